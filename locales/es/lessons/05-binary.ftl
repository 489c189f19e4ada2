lesson-binary =
    .title = Binario
    .summary = El número de una casilla enumera sus máscaras.

lesson-binary-tens =
    .title = Cada posición vale algo
    .ask = En los números de siempre, lo que vale un dígito depende de su posición. En { $number }, ¿cuánto vale el { $digit }?
    .wrong-digit = Valdría { $digit } en la última posición. Aquí cada unidad cuenta por { $place }.
    .wrong = El { $digit } está en la posición que vale { $place }. Multiplica los dos.
    .right = Sí, { $digit } × { $place } = { $worth }. Cada posición vale diez veces la de su derecha.

lesson-binary-cards =
    .title = Cada vez el doble
    .ask = Cada tarjeta tiene el doble de puntos que la siguiente. Pulsa tarjetas hasta que se vean justo { $number } puntos. Empieza por la mayor que quepa.
    .star = Voltea tarjetas hasta que los puntos a la vista sumen { $number }.
    .live = Puntos a la vista: **{ $sum }**
    .wrong-high = Son demasiados. Vuelve a tapar una tarjeta.
    .wrong = Son muy pocos. Recorre las tarjetas de mayor a menor, y muestra cada una que todavía quepa.
    .right = Sí. Escribe 1 si la tarjeta se ve y 0 si no: { $binary }. Eso es { $number } en **binario**. Cada dígito es un **bit**.
    .answer = Toma la tarjeta más grande que aún quepa, y repite: { $sum }.

lesson-binary-read =
    .title = Lee un número binario
    .ask = Suma las tarjetas cuyo [bit](bit) es 1 y salta las que tienen 0. ¿Cuánto es { $binary } en decimal?
    .star = ¿Cuánto es { $binary } en decimal?
    .wrong-backwards = Lo leíste al revés. El bit de la izquierda vale <32>.
    .wrong-count = Esa es la cantidad de unos. Suma los puntos de sus tarjetas.
    .wrong = Ahora se ven las tarjetas con un 1. Suma sus puntos.
    .right = Sí: { $sum }. Los exponentes cuentan las veces que se duplica el 1. Seis bits escriben cada número del 0 al 63 de una sola forma: uno por casilla del tablero de ajedrez.
    .answer = Suma las posiciones que tienen un 1: { $sum }.

lesson-binary-write =
    .title = Escribe un número binario
    .ask = Escribe { $number } en [binario](binary). Pulsa un bit para cambiarlo. Empieza por el <32> y toma cada posición que aún quepa.
    .star = Escribe { $number } en [binario](binary). Pulsa un bit para cambiarlo.
    .wrong-high = Escribiste { $sum }, y te pasas. Revisa el bit marcado.
    .wrong = Escribiste { $sum }, y no alcanza. Revisa el bit marcado.
    .right = Sí: { $sum }. No hay otros bits que formen ese número.
    .answer = Desde la izquierda, toma cada posición que aún quepa: { $sum }.
lesson-binary-byte =
    .title = Un byte y su bit de paridad
    .ask = Ocho bits son un **byte**. Para detectar errores se añade un **bit de paridad**, que hace par el número de unos. ¿Cuál es aquí?
    .choice-zero = 0
    .choice-one = 1
    .wrong = Este byte tiene { $ones } unos. Con el bit de paridad deben ser pares.
    .right = Sí. Un bit de paridad es una luz: se enciende si los unos son impares. Si cambia un solo bit, deja de cuadrar.


lesson-binary-masks =
    .title = Las franjas son binario
    .ask = Cada franja lleva ahora un 1 en su color, y un 0 en sus huecos. Sigue la línea de la casilla { $square } hasta el marco, y copia el dígito de cada color.
    .wrong = Mira otra vez la máscara que está en el tablero. ¿Cubre la casilla { $square }?
    .right = Las máscaras { $masks }, y { $sum }. El número de una casilla, en [binario](binary), enumera las máscaras que la cubren.
lesson-binary-value =
    .title = Las luces son un número
    .ask = Escribe 1 en una luz encendida, y 0 en una apagada. Estas luces dicen { $binary }. Suma sus unos, y pulsa la casilla con ese número.
    .wrong = Suma los números que hay sobre los unos.
    .right = Sí: { $sum }. Ese es el **valor** del tablero, y ahí está el <pointer>puntero.


lesson-binary-stars =
    .title = Ponte a prueba
