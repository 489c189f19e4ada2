switches-turn = Voltear esa
switches-put-back = Devolverla
switches-left =
    { $changes ->
        [0] Queda <flip>una moneda. Está fuera de todas las máscaras.
       *[other] Queda <flip>una moneda. Solo la cubren las máscaras que quieres cambiar.
    }
switches-changed =
    { $changes ->
        [0] Esa <flipped>moneda no cambió ninguna respuesta.
        [one] Esa <flipped>moneda cambió solo esa respuesta.
       *[other] Esa <flipped>moneda cambió solo esas { $changes } respuestas.
    }
switches-lands = Esa <flipped>moneda llevó el <pointer>puntero a la <key>llave.
switches-misses = El <pointer>puntero falló. Cambia solo las respuestas distintas de las de la <key>llave.

## How?

reason-spell-title = Las monedas señalan una casilla.
reason-spell =
    El adivino no sabe qué moneda se volteó. Por eso acordaron cómo leer **cualquier** tablero como una casilla: el <pointer>puntero.
    { $is_on_key ->
        [yes] Tu tablero ya señalaba tu <key>llave, y el volteador tenía que dejarlo ahí.
       *[no] Antes del volteo estaba aquí, y había que llevarlo a tu <key>llave.
    }
reason-questions-title = Seis preguntas dan esa casilla.
reason-questions = Cada **máscara** de color pregunta: ¿mi número de caras es par o impar? Acordaron que «impar» pone el <pointer>puntero debajo, y «par», fuera. Pulsa cada máscara.
reason-coin-title = Una moneda cambia respuestas.
reason-coin = Una <flipped>moneda volteada pone o quita una cara. Par e impar se cambian en **cada máscara que la cubre**, y en ninguna otra. Voltea cualquiera.
reason-choice-title = Cada cambio tiene su moneda.
reason-choice = Para cambiar una respuesta, usa una moneda bajo esa máscara. Para dejarla, una de fuera. Siempre queda la mitad: **tras seis, queda una**, aunque no cambies nada. Pruébalo.
reason-game-title = Por eso basta con una moneda.
reason-game =
    La <key>llave pide impar a cada máscara que la cubre, y par a las demás.
    { $wrong ->
        [0] En tu tablero no fallaba ninguna respuesta, y el volteador eligió la única moneda que no cambia nada.
        [one] En tu tablero fallaba una respuesta, y el volteador eligió la única moneda que cambia solo esa.
       *[other] En tu tablero fallaban { $wrong } respuestas, y el volteador eligió la única moneda que cambia solo esas.
    }
reason-learn = El curso
