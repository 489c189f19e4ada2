lesson-two-squares =
    .title = Dos casillas
    .summary = Busca un plan para el tablero más pequeño.

lesson-two-squares-plan =
    .title = Haz un plan
    .ask = Dos monedas pueden quedar de cuatro formas, y cada flecha es un volteo. Pulsa una casilla de cada tablero: ese patrón dirá «la llave está aquí». Cada tablero necesita un vecino que diga «izquierda» y otro que diga «derecha».
    .early = Cada uno de los cuatro tableros necesita un significado. Pulsa una de sus dos casillas.
    .wrong =
        Supón que el guardián pone el tablero tachado. { $missing ->
            [left] Los dos volteos llevan a «derecha», así que una llave a la izquierda se pierde.
           *[right] Los dos volteos llevan a «izquierda», así que una llave a la derecha se pierde.
        }
    .right =
        Funciona. Fíjate bien: { $speaking ->
            [left] la moneda izquierda, en el recuadro azul, lleva todo el mensaje.
           *[right] la moneda derecha, en el recuadro azul, lleva todo el mensaje.
        }

lesson-two-squares-send =
    .title = Envía el mensaje
    .ask =
        Desde ahora solo habla la moneda derecha: cara es derecha, y cruz es izquierda. { $hidden ->
            [left] La llave está a la izquierda.
           *[right] La llave está a la derecha.
        } Voltea una moneda para decirlo.
    .live =
        { $says ->
            [left] El tablero dice **izquierda**.
           *[right] El tablero dice **derecha**.
        }
    .wrong = La moneda izquierda no dice nada, así que el tablero sigue señalando el lado equivocado.
    .right = Sí. La moneda derecha señalaba el lado equivocado, y la volteaste. La línea de trazos marca tu volteo.

lesson-two-squares-stay =
    .title = Nada que cambiar
    .ask =
        { $hidden ->
            [left] El mismo plan, y la llave está a la izquierda.
           *[right] El mismo plan, y la llave está a la derecha.
        } El guardián dejó un tablero que ya lo dice, pero debes voltear una moneda. ¿Cuál?
    .live =
        { $says ->
            [left] El tablero dice **izquierda**.
           *[right] El tablero dice **derecha**.
        }
    .wrong = Eso lo estropeó. Ahora el tablero señala el otro lado.
    .right = Sí. Resulta que una moneda que no cambia nada es útil.

lesson-two-squares-stars =
    .title = Gana tres estrellas

lesson-two-squares-listen =
    .star = Eres el adivino. Habla la moneda derecha: cara es derecha, y cruz es izquierda. Pulsa la casilla de la llave.
    .answer =
        { $says ->
            [left] La moneda derecha es cruz, así que la llave está a la izquierda.
           *[right] La moneda derecha es cara, así que la llave está a la derecha.
        }

lesson-two-squares-speak =
    .star =
        Eres el volteador, con el mismo plan. { $hidden ->
            [left] La llave está a la izquierda.
           *[right] La llave está a la derecha.
        } Voltea una moneda.
    .answer =
        { $flipped ->
            [left] El mensaje ya estaba bien, así que se voltea la moneda muda.
           *[right] El mensaje estaba mal, así que se voltea la moneda que habla.
        } { $says ->
            [left] El tablero dice izquierda.
           *[right] El tablero dice derecha.
        }

lesson-two-squares-rule =
    .star =
        { $speaking ->
            [left] En un plan nuevo, solo habla la moneda izquierda.
           *[right] En un plan nuevo, solo habla la moneda derecha.
        } { $meaning ->
            [left] Cara es izquierda, y cruz es derecha.
           *[right] Cara es derecha, y cruz es izquierda.
        } En cada tablero, pulsa la casilla que señala.
    .early = Cada uno de los cuatro tableros necesita un significado. Pulsa una de sus dos casillas.
    .answer =
        Solo importa la moneda del recuadro. { $meaning ->
            [left] Donde es cara, el tablero dice izquierda.
           *[right] Donde es cara, el tablero dice derecha.
        }
