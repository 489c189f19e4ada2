lesson-four-squares =
    .title = Cuatro casillas
    .summary = Dos máscaras que se superponen.

lesson-four-squares-name =
    .title = Dos respuestas, una casilla
    .ask = Usa dos [máscaras](mask). Impar significa «cubro la casilla». Par significa «no la cubro», y 0 es par. Pulsa la casilla que señalan.
    .star = Eres el adivino. Las máscaras son la fila de abajo y la columna derecha, e impar significa «cubro la casilla». Pulsa la casilla que señalan estas monedas.
    .bottom-row =
        { $bottom ->
            [odd] Fila de abajo: **impar**
           *[even] Fila de abajo: **par**
        }
    .right-column =
        { $right ->
            [odd] Columna derecha: **impar**
           *[even] Columna derecha: **par**
        }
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
    .right = Sí. Solo una casilla cumple las dos respuestas, así que el <pointer>puntero está ahí.
    .answer =
        { $bottom ->
            [odd] La fila de abajo es impar, así que la llave está en ella.
           *[even] La fila de abajo es par, así que la llave está en la de arriba.
        } { $right ->
            [odd] La columna derecha es impar, así que la llave está en ella.
           *[even] La columna derecha es par, así que la llave está a la izquierda.
        }

lesson-four-squares-one =
    .title = Cambia una respuesta
    .ask = Voltea una moneda para que cambie la respuesta de la fila de abajo, pero no la de la columna derecha.
    .bottom-row =
        { $bottom ->
            [odd] Fila de abajo: **impar**
           *[even] Fila de abajo: **par**
        }
    .right-column =
        { $right ->
            [odd] Columna derecha: **impar**
           *[even] Columna derecha: **par**
        }
    .wrong-neither = Ninguna máscara cubre esa moneda, así que no cambió ninguna respuesta.
    .wrong-both = Las dos máscaras cubren esa moneda, así que cambiaron las dos respuestas.
    .wrong = Esa casilla solo está en la columna derecha, así que cambió la otra respuesta.
    .right = Sí. Esa casilla está en la fila de abajo y fuera de la columna derecha.

lesson-four-squares-both =
    .title = Cambia las dos
    .ask = Cambia las dos respuestas con un solo volteo.
    .bottom-row =
        { $bottom ->
            [odd] Fila de abajo: **impar**
           *[even] Fila de abajo: **par**
        }
    .right-column =
        { $right ->
            [odd] Columna derecha: **impar**
           *[even] Columna derecha: **par**
        }
    .wrong-neither = Ninguna máscara cubre esa moneda, así que no cambió ninguna respuesta.
    .wrong = Solo cambió una respuesta. Busca una moneda que esté bajo las dos máscaras.
    .right = Sí. Un volteo cambia la respuesta de cada máscara que lo cubre, y ninguna otra.

lesson-four-squares-neither =
    .title = No cambies ninguna
    .ask = Las dos respuestas son justo las que quieres, pero debes voltear una moneda. ¿Cuál?
    .bottom-row =
        { $bottom ->
            [odd] Fila de abajo: **impar**
           *[even] Fila de abajo: **par**
        }
    .right-column =
        { $right ->
            [odd] Columna derecha: **impar**
           *[even] Columna derecha: **par**
        }
    .wrong-both = Las dos máscaras cubren esa moneda, así que cambiaron las dos respuestas.
    .wrong = Una máscara cubre esa moneda, y su respuesta cambió.
    .right = Sí. Un volteo puede cambiar una respuesta, la otra, las dos o ninguna.

lesson-four-squares-round =
    .title = Una ronda de verdad
    .ask = El <pointer>puntero debe acabar en la <key>llave. Una máscara debe ser impar si cubre la llave, y par si no. ¿Qué respuestas deben cambiar? Voltea una moneda.
    .star = Eres el volteador. Voltea una moneda para que cada máscara sea impar si cubre la <key>llave, y par si no.
    .bottom-row =
        { $bottom ->
            [odd] Fila de abajo: **impar**
           *[even] Fila de abajo: **par**
        }
    .right-column =
        { $right ->
            [odd] Columna derecha: **impar**
           *[even] Columna derecha: **par**
        }
    .wrong = El puntero no está en la llave. Deshaz tu volteo y mira, máscara por máscara, si su respuesta debe cambiar.
    .right = Sí. Puede hacer falta cambiar una respuesta, la otra, las dos o ninguna. Hay una moneda para cada caso.
    .answer =
        { $flip ->
            [0] No debía cambiar ninguna respuesta, así que se voltea la moneda que ninguna máscara cubre.
            [1] Solo debía cambiar la columna derecha, así que se voltea arriba a la derecha.
            [2] Solo debía cambiar la fila de abajo, así que se voltea abajo a la izquierda.
           *[other] Debían cambiar las dos respuestas, así que se voltea la moneda que cubren las dos máscaras.
        }

lesson-four-squares-stars =
    .title = Ponte a prueba
