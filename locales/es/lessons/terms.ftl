lesson-term-group = Un **grupo** son unas casillas que dan juntas una respuesta: si su cantidad de caras es par o impar.
lesson-term-binary = En **binario**, cada posición vale el doble que la anterior: 1, 2, 4, 8 y así. Un 1 suma su posición, y un 0 no.
lesson-term-bit = Un **bit** es un dígito de un número binario, 0 o 1. Lo nombramos por lo que vale su posición.
lesson-term-mask = Una **máscara** es el grupo de casillas cuyos números tienen un 1 en cierto bit. Esta es la máscara <1>.
lesson-term-value = El **valor** de un tablero tiene un 1 por cada máscara que cubre una cantidad impar de caras. El punto está en la casilla con ese número.
lesson-term-dot = El **punto** marca la casilla a la que apunta el tablero: aquella cuyo número es el valor del tablero.
lesson-term-xor = **XOR** escribe 1 donde los bits de dos números difieren y 0 donde coinciden. Las tarjetas iguales se emparejan, y quedan las demás.
lesson-term-triple = Un **trío** son tres números en los que el XOR de dos cualesquiera da el tercero, como 1, 2 y 3.
