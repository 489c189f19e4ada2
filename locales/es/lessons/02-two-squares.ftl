lesson-two-squares =
    .title = Dos casillas
    .summary = Un plan para el tablero más pequeño.

lesson-two-squares-plan =
    .title = Haz un plan
    .ask = Dos monedas pueden quedar de cuatro formas, y cada flecha es un volteo. Pulsa una casilla de cada tablero para poner ahí su <pointer>puntero. Desde cada tablero, un volteo debe llevar a «izquierda» y el otro a «derecha».
    .early = Cada uno de los cuatro tableros necesita un significado. Pulsa una de sus dos casillas.
    .wrong =
        Supón que el guardián pone el tablero tachado. { $missing ->
            [left] Los dos volteos llevan a «derecha», así que una llave a la izquierda se pierde.
           *[right] Los dos volteos llevan a «izquierda», así que una llave a la derecha se pierde.
        }
    .right =
        Funciona. { $speaking ->
            [left] La moneda izquierda lleva todo el mensaje.
           *[right] La moneda derecha lleva todo el mensaje.
        }

lesson-two-squares-send =
    .title = Envía el mensaje
    .ask = Los presos acuerdan una franja. Su **luz** se enciende si la moneda en línea con ella es cara. Encendida, pone el <pointer>puntero en el lado azul, y apagada, en el otro. Voltea una moneda para llevarlo a la <key>llave.
    .wrong = <flipped>Volteaste la moneda izquierda, que no dice nada. El puntero no se movió.
    .right = Sí. Esa <flipped>moneda cambió la luz, y el adivino hallará la llave.

lesson-two-squares-stay =
    .title = Nada que cambiar
    .ask = El mismo plan. El <pointer>puntero ya está en la <key>llave, pero debes voltear una moneda. ¿Cuál?
    .wrong = Eso lo estropeó. El puntero dejó la llave.
    .right = Sí. Una moneda cambia la luz, y la otra la deja igual.

lesson-two-squares-stars =
    .title = Ponte a prueba

lesson-two-squares-listen =
    .star = Eres el adivino. Habla la moneda derecha: cara es derecha, y cruz es izquierda. Pulsa la casilla de la llave.
    .answer =
        { $says ->
            [left] La moneda derecha es cruz, así que la llave está a la izquierda.
           *[right] La moneda derecha es cara, así que la llave está a la derecha.
        }

lesson-two-squares-speak =
    .star = Eres el volteador, con el mismo plan. Voltea una moneda para que el tablero señale la casilla de la <key>llave.
    .answer =
        { $flipped ->
            [left] El mensaje ya estaba bien, así que se voltea la moneda muda.
           *[right] El mensaje estaba mal, así que se voltea la moneda que habla.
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
        Solo importa la moneda coloreada. { $meaning ->
            [left] Donde es cara, el tablero dice izquierda.
           *[right] Donde es cara, el tablero dice derecha.
        }
