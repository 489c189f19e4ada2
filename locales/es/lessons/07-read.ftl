lesson-read =
    .title = Lee el tablero
    .summary = Todo tablero ya apunta a algún lugar.
lesson-read-lamps =
    .title = Enciende las luces
    .ask = Pulsa cada [máscara](mask) y cuenta sus caras. Si son impares, enciende su luz. Luego pulsa la casilla con justo los colores encendidos.
    .wrong = Esa casilla no.
    .right = Sí. Esa es toda la tarea del adivino.


lesson-read-one-mask =
    .title = Las monedas responden
    .ask = Deja que respondan las monedas bajo una [máscara](mask). Una cantidad impar de caras es 1, y una par, 0. ¿Qué responde la máscara { $bit }?
    .star = ¿Las monedas bajo la [máscara](mask) { $bit } responden 0 o 1?
    .choice-zero = 0
    .choice-one = 1
    .wrong =
        { $parity ->
            [odd] Al emparejar las caras sobra una. Es impar, e impar es 1.
           *[even] Al emparejar las caras no sobra ninguna. Es par, y par es 0.
        }
    .right =
        { $parity ->
            [odd] Sí. Al emparejar { $heads } caras sobra **una**, así que la respuesta es **1**.
           *[even] Sí. Al emparejar { $heads } caras no sobra **ninguna**, así que la respuesta es **0**.
        }
    .answer =
        { $parity ->
            [odd] Al emparejar { $heads } caras sobra una, así que la respuesta es 1.
           *[even] Al emparejar { $heads } caras no sobra ninguna, así que la respuesta es 0.
        }

lesson-read-small =
    .title = Cuatro máscaras, un número
    .ask = Para 16 casillas bastan cuatro máscaras. Ahora responden las monedas: impar es 1 y par es 0. Pulsa cada máscara para emparejar sus caras. Si sobra una, pulsa su 0.
    .star = Halla el [valor](value) de este tablero. Bajo cada máscara, escribe 1 si la cantidad de caras es impar y 0 si es par.
    .wrong = Mira otra vez.
    .right = Las máscaras impares suman el **valor** del tablero: { $sum }. El <pointer>puntero está en esa casilla.
    .answer = Las máscaras impares dan { $sum }, así que el <pointer>puntero está en esa casilla.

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
    .ask = Las caras ya están contadas. Suma los números de las máscaras impares y pulsa esa casilla. Para hallarla, suma los números del marco.
    .star = Las caras de cada máscara ya están contadas. Pulsa la casilla a la que apunta este tablero.
    .wrong = No es la casilla { $chosen }.
    .right = Sí: { $sum }. Ese es todo el trabajo del adivino.
    .answer = Las máscaras impares dan { $sum }.

lesson-read-stars =
    .title = Ponte a prueba
