lesson-four-squares =
    .title = Cuatro casillas
    .summary = Dos franjas, y una moneda por mezcla.

lesson-four-squares-name =
    .title = Dos luces dan una casilla
    .ask = Una luz se enciende si su [máscara](mask), las casillas en línea con su franja, tiene un número impar de caras. Pulsa la casilla que tiene justo los colores encendidos.
    .star = Eres el adivino, y no ves las luces. Cuenta para cada una, y pulsa la casilla con justo los colores impares.
    .wrong-row =
        { $bottom ->
            [odd] La fila de abajo es impar, así que la llave está en esa fila.
           *[even] La fila de abajo es par, así que la llave no está en esa fila.
        }
    .wrong =
        La fila está bien. { $right ->
            [odd] La columna derecha es impar, así que la llave está en esa columna.
           *[even] La columna derecha es par, así que la llave no está en esa columna.
        }
    .right = Sí. Solo una casilla tiene justo esos colores, y ahí está el <pointer>puntero.
    .answer =
        { $bottom ->
            [odd] La fila de abajo es impar, así que la llave está en ella.
           *[even] La fila de abajo es par, así que la llave está en la de arriba.
        } { $right ->
            [odd] La columna derecha es impar, así que la llave está en ella.
           *[even] La columna derecha es par, así que la llave está a la izquierda.
        }

lesson-four-squares-one =
    .title = Cambia una luz
    .ask = Voltea una moneda para que cambie la luz rosa, y la azul no.
    .wrong-neither = Esa moneda no tiene color, y no cambió ninguna luz.
    .wrong-both = Esa moneda tiene los dos colores, y cambiaron las dos luces.
    .wrong = Esa moneda solo está en línea con el azul.
    .right = Sí. Esa moneda está en línea con el rosa, y no con el azul.

lesson-four-squares-both =
    .title = Cambia las dos
    .ask = Cambia las dos luces con un volteo.
    .wrong-neither = Esa moneda no tiene color, y no cambió ninguna luz.
    .wrong = Solo cambió una luz. Busca una moneda en línea con los dos colores.
    .right = Sí. Una moneda cambia las luces de sus colores, y ninguna más.

lesson-four-squares-neither =
    .title = No cambies ninguna
    .ask = Las dos luces están como quieres, pero debes voltear una moneda. ¿Cuál?
    .wrong-both = Esa moneda tiene los dos colores, y cambiaron las dos luces.
    .wrong = Esa moneda tiene un color, y su luz cambió.
    .right = Sí. Un volteo puede cambiar una luz, la otra, las dos o ninguna.

lesson-four-squares-round =
    .title = Una ronda de verdad
    .ask = Las luces deben mostrar los colores en línea con la <key>llave. ¿Cuáles fallan? Voltea la moneda con justo esos colores.
    .star = Eres el volteador. Voltea una moneda para que cada máscara sea impar si cubre la <key>llave, y par si no.
    .wrong = El puntero no está en la llave. Devuelve tu moneda, y mira si cada luz debe cambiar.
    .right = Sí. Puede fallar una luz, la otra, las dos o ninguna. Hay una moneda para cada caso.
    .answer =
        { $flip ->
            [0] Ninguna luz debía cambiar: se voltea la moneda sin color.
            [1] Solo debía cambiar la azul: se voltea arriba a la derecha.
            [2] Solo debía cambiar la rosa: se voltea abajo a la izquierda.
           *[other] Debían cambiar las dos: se voltea la moneda con los dos colores.
        }

lesson-four-squares-stars =
    .title = Ponte a prueba
