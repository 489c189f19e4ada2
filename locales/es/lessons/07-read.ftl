lesson-read =
    .title = Lee el tablero
    .summary = Todo tablero ya apunta a algún lugar.

lesson-read-one-mask =
    .title = Las monedas responden
    .ask = Deja que respondan las monedas bajo una [máscara](mask). Una cantidad impar de caras es 1, y una par, 0. ¿Cuál es el bit de la máscara { $bit }?
    .star = ¿Qué bit dan las monedas para la [máscara](mask) { $bit }?
    .choice-zero = 0
    .choice-one = 1
    .wrong =
        { $parity ->
            [odd] Al emparejar las caras sobra una. Es impar, e impar es 1.
           *[even] Al emparejar las caras no sobra ninguna. Es par, y par es 0.
        }
    .right =
        { $parity ->
            [odd] Sí. Al emparejar { $heads } caras sobra **una**, así que el bit es **1**.
           *[even] Sí. Al emparejar { $heads } caras no sobra **ninguna**, así que el bit es **0**.
        }
    .answer =
        { $parity ->
            [odd] Al emparejar { $heads } caras sobra una, así que el bit es 1.
           *[even] Al emparejar { $heads } caras no sobra ninguna, así que el bit es 0.
        }

lesson-read-small =
    .title = Cuatro máscaras, un número
    .ask = Pulsa cada máscara para verla en el tablero, y sus caras se emparejan. Si sobra una, pulsa el bit de esa máscara para ponerlo en 1.
    .star = Halla el [valor](value) de este tablero. Bajo cada máscara, escribe 1 si la cantidad de caras es impar y 0 si es par.
    .wrong = Mira otra vez.
    .right = Los bits dan { $sum }. Ese es el **valor** del tablero. El **punto** azul con aro marca la casilla con ese número: el tablero **apunta** a ella.
    .answer = Las máscaras impares dan { $sum }, así que el punto está en esa casilla.

lesson-read-tails =
    .title = ¿Y las cruces?
    .ask = La máscara { $bit } cubre { $heads } caras. Supón que tu amigo cuenta las cruces, con impar como 1 y par como 0. ¿Qué bit le sale?
    .choice-same = El mismo bit
    .choice-opposite = El bit contrario
    .wrong =
        Ahora están emparejadas las { $tails } cruces. { $parity ->
            [odd] Sobra una, igual que con las caras.
           *[even] No sobra ninguna, igual que con las caras.
        }
    .right =
        { $parity ->
            [odd] Sí: { $heads } caras y { $tails } cruces, dos números impares.
           *[even] Sí: { $heads } caras y { $tails } cruces, dos números pares.
        } Una máscara cubre una cantidad par de monedas, así que cuenta las que sean menos: el [valor](value) es el mismo.

lesson-read-guess =
    .title = Sé el adivino
    .ask = Las caras ya están contadas. Donde sean impares, toma el número que hay sobre la máscara. Suma esos números y pulsa esa casilla.
    .star = Las caras de cada máscara ya están contadas. Pulsa la casilla a la que apunta este tablero.
    .wrong = No es la casilla { $chosen }.
    .right = Sí: { $sum }. Ese es todo el trabajo del adivino. Todo tablero apunta a algún lugar, y el volteador debe hacer que apunte a la llave.
    .answer = Las máscaras impares dan { $sum }.

lesson-read-stars =
    .title = Gana tres estrellas
