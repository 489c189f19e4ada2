lesson-four-squares =
    .title = Cuatro casillas
    .summary = Dos grupos que se superponen.

lesson-four-squares-name =
    .title = Dos respuestas, una casilla
    .ask = Usa dos [grupos](group): la fila de abajo y la columna derecha. Impar dice «tengo la llave». Par dice «no la tengo», y 0 caras es par. Pulsa la casilla que señalan.
    .star = Eres el adivino. Los grupos son la fila de abajo y la columna derecha, e impar significa «tengo la llave». Pulsa la casilla que señalan estas monedas.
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
    .right = Sí. Una respuesta elige la fila y la otra, la columna. Solo una casilla cumple las dos.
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
    .wrong-neither = Esa casilla no está en ningún grupo, así que no cambió ninguna respuesta.
    .wrong-both = Esa casilla está en los dos grupos, así que cambiaron las dos respuestas.
    .wrong = Esa casilla solo está en la columna derecha, así que cambió la otra respuesta.
    .right = Sí. Esa casilla está en la fila de abajo y fuera de la columna derecha.

lesson-four-squares-both =
    .title = Cambia las dos
    .ask = Ahora cambia las dos respuestas. Sigues teniendo un solo volteo.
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
    .wrong-neither = Esa casilla no está en ningún grupo, así que no cambió ninguna respuesta.
    .wrong = Solo cambió una respuesta. Busca una casilla que esté en los dos grupos.
    .right = Sí. Donde los grupos se superponen, un volteo hace dos trabajos.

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
    .wrong-both = Esa casilla está en los dos grupos, así que cambiaron las dos respuestas.
    .wrong = Esa casilla está en un grupo, y su respuesta cambió.
    .right = Sí. Un volteo puede cambiar una respuesta, la otra, las dos o ninguna.

lesson-four-squares-round =
    .title = Una ronda de verdad
    .ask = El guardián escondió la llave. Un grupo que la tenga debe ser impar, y uno que no, par. ¿Qué respuestas deben cambiar? Voltea una moneda y entrará tu amigo.
    .star = Eres el volteador. Voltea una moneda para que cada grupo sea impar si tiene la llave, y par si no.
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
    .wrong = Tu amigo lee las dos respuestas y levanta la moneda equivocada. Deshaz tu volteo y mira, grupo por grupo, si su respuesta debe cambiar.
    .right = Tu amigo lee las dos respuestas, levanta una moneda y encuentra la llave. Resolviste cuatro casillas. Para 64 hacen falta más grupos, y una buena forma de elegirlos.
    .answer =
        { $flip ->
            [0] No debía cambiar ninguna respuesta, así que se voltea la casilla que no está en ningún grupo.
            [1] Solo debía cambiar la columna derecha, así que se voltea arriba a la derecha.
            [2] Solo debía cambiar la fila de abajo, así que se voltea abajo a la izquierda.
           *[other] Debían cambiar las dos respuestas, así que se voltea la casilla que está en los dos grupos.
        }

lesson-four-squares-stars =
    .title = Gana tres estrellas
