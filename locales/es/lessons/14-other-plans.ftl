lesson-other-plans =
    .title = Otros planes
    .summary = Por qué XOR, otras máscaras y un tablero que gira.

lesson-other-plans-adding =
    .title = ¿Por qué no sumar?
    .ask = Prueba un plan que suma los números de las caras y vuelve a 0 al llegar a 4, de modo que 3 + 1 = 0. Aquí el total es { $total }. Cada casilla muestra lo que su volteo sumaría o restaría. Pulsa la casilla que ningún volteo puede señalar.
    .star = Este plan suma los números de las caras, y 3 + 1 = 0. El total es { $total }. Pulsa la casilla que ningún volteo puede señalar.
    .wrong = Al voltear la casilla { $flip }, el total sería { $chosen }. Calcula el total tras cada uno de los cuatro volteos.
    .right = Sí. Un volteo suma si era cruz y resta si era cara, y el guardián puede hacer que dos den lo mismo. Aquí las casillas 1 y 3 llevan a { $twice }. [Míralo con 64 casillas](#/explore/what-if/add).
    .answer = Voltear la 1 y voltear la 3 llevan a la { $twice }, así que no queda volteo para la casilla { $chosen }.

lesson-other-plans-field =
    .title = Sumar es restar
    .ask = El plan necesita que un volteo haga lo mismo, sea la moneda cara o cruz. Así que sumar 1 debe ser igual que restar 1. En esa aritmética, ¿cuánto es 1 + 1?
    .choice-two = 2
    .choice-one = 1
    .choice-zero = 0
    .wrong-two = 1 + 1 debe ser igual a 1 − 1. ¿Eso da 2?
    .wrong-one = Entonces sumar 1 no cambiaría nada. 1 + 1 debe ser igual a 1 − 1.
    .right = Sí, y eso es [XOR](xor). Esta aritmética del 0 y el 1 es el cuerpo **GF(2)**. Los números de n bits, sumados así, forman el grupo **(Z₂)ⁿ**, en el que todo se deshace a sí mismo. Un tablero de ajedrez usa (Z₂)⁶.

lesson-other-plans-spectrum =
    .title = Otras máscaras
    .ask = Pulsa estas máscaras para verlas. Son franjas, como las ondas que forman una imagen JPEG. No hay dos casillas que estén justo en las mismas máscaras. Si los dos amigos las usan, ¿pueden ganar siempre?
    .choice-yes = Sí
    .choice-no = No
    .wrong = Nada del plan exigía las máscaras de siempre. ¿Sigue habiendo una casilla para cada combinación de bits que deban cambiar?
    .right = Sí. Ahora cada casilla muestra el código que forman sus máscaras, y aparecen los 64. Un conjunto de máscaras así es una **base**. [Compara algunas en Explora](#/explore?basis=spectrum).

lesson-other-plans-turn =
    .title = Al revés
    .ask = El tablero pequeño tiene una cantidad par de caras y apunta a la casilla { $before }. Con medio giro, es el tablero grande. Pulsa la casilla a la que apunta ahora.
    .star = El tablero pequeño apunta a la casilla { $before }. Con medio giro, es el tablero grande. Pulsa la casilla a la que apunta ahora.
    .inset = Antes del giro
    .wrong-followed = Ahí fue a parar la moneda, y con una cantidad impar de caras el puntero la seguiría. Calcula { $numbers }.
    .wrong = Haz XOR de los números de las caras: { $numbers }.
    .right = El mismo lugar, y por tanto otra moneda. En un tablero sin números, eso es un problema serio. Enfréntate a él en [el laboratorio](#/explore/checkerboard).
    .answer = { $numbers } = { $value }. El puntero gira si la cantidad de caras es impar, y se queda quieto si es par.

lesson-other-plans-stars =
    .title = Ponte a prueba

lesson-other-plans-code =
    .star = Estas son otras máscaras. Escribe 1 bajo cada una que cubra la casilla { $square }.
    .answer = En esta base, la casilla { $square } está en las máscaras { $masks }.
