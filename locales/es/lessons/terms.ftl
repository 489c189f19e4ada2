lesson-term-binary = En **binario**, cada posición vale el doble que la anterior: 1, 2, 4, 8 y así. Un 1 suma su posición, y un 0 no.
lesson-term-bit = Un **bit** es un dígito de un número binario, 0 o 1. Lo nombramos por lo que vale su posición.
lesson-term-mask = Una **máscara** son todas las casillas en línea con una franja. Su luz se enciende si tienen un número impar de caras.
lesson-term-value = El **valor** de un tablero tiene un 1 por cada máscara que cubre una cantidad impar de caras. El <pointer>puntero está en la casilla con ese número.
lesson-term-pointer = El <pointer>**puntero** marca la casilla que señalan las monedas. Es donde buscará el adivino.
lesson-term-xor = **XOR** escribe 1 donde los bits de dos números difieren y 0 donde coinciden. Las tarjetas iguales se emparejan, y quedan las demás.
lesson-term-triple = Un **trío** son tres números en los que el XOR de dos cualesquiera da el tercero, como 1, 2 y 3.
