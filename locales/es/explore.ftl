explore-title = Taller

## The heading, which follows the board

explore-summary-no-basis = Estas máscaras aún no son una base: no hay puntero.
explore-summary-basis = Estas máscaras son una base. El <pointer>puntero está en la { $pointer }.
explore-summary-no-key = Las monedas ponen el <pointer>puntero en la { $pointer }.
explore-summary-on-key = El <pointer>puntero está en la <key>llave, la { $pointer }. <flip>Voltea la { $flip } y seguirá ahí.
explore-summary-off-key = El <pointer>puntero está en la { $pointer }. <flip>Voltea la { $flip } para ir a la <key>llave, la { $key }.

## Controls

explore-tool = Herramienta
explore-tool-flip = Voltear
explore-tool-paint = Pintar
explore-tool-key = Llave
explore-tool-mask = Máscaras
explore-redo = Rehacer
explore-paste = Pegar
explore-more = Más
explore-close = Cerrar
explore-topic = Ajustes
explore-topic-board = Tablero
explore-topic-display = Vista
explore-topic-basis = Base
explore-topic-rotation = Giro
explore-random = Al azar
explore-clear = Vaciar
explore-invert = Voltear todas
explore-chess-names = Nombres de ajedrez
explore-destinations = Destino de cada volteo
    .about = Cada volteo deja un punto donde mandaría el puntero. Cada casilla recibe exactamente uno. Señala una moneda para seguir su volteo.
explore-play = Jugar este tablero
explore-play-basis = Las rondas usan la base Cuadrante, así que allí el puntero puede estar en otra casilla.
explore-save-svg = Guardar SVG
explore-save-png = Guardar PNG
explore-copy-text = Copiar texto

## Experiments

explore-experiments = Haz un experimento
explore-still = Un volteo neutro
    .question = Hay un volteo que no mueve el puntero. ¿Lo encuentras?
explore-still-moved = La casilla { $flipped } movió el puntero de la { $from } a la { $to }. Voltéala de nuevo y prueba otra.
explore-still-several = Ya cambiaron { $count } monedas. Déjalas como estaban y prueba una por una.
explore-still-found =
    { $reading ->
        [lines] La casilla { $square } está en la fila 0 y la columna 0, que se saltan, así que su volteo no cambia nada.
       *[masks] La casilla { $square } no está en ninguna máscara, así que su volteo no cambia ninguna cantidad.
    } El volteador la usa cuando el puntero ya está en la llave.
explore-opposite = El otro lado
    .question = Si se voltean todas las monedas, ¿adónde va el puntero?
explore-opposite-found = Se queda en la { $pointer }. Cada máscara cubre { $covered } monedas, un número par, así que lo impar sigue impar y lo par sigue par.
explore-turning = Un cuarto de giro
    .question = Las monedas giran y las máscaras no. ¿Gira también el puntero?
    .again = Voltea una moneda cualquiera y gira otra vez.
explore-three = Tres caras
    .question = ¿Pueden tres caras exactas poner el puntero en la 0?
explore-three-missed = Estas dan { $heads } = { $pointer }. Deja dos y mira dónde ponen el puntero.
explore-three-found = Sí: { $heads } = 0. Dos cualesquiera ponen el puntero en la tercera.
explore-mend = Máscaras rotas
    .question = Al pulsar una casilla, entra en la máscara puesta o sale de ella. ¿Puedes dar a cada casilla su propio código?
explore-mend-found = Cada casilla tiene su propio código, así que estas máscaras siempre ganan.

## Ways of reading

explore-only-masks = Solo la base Cuadrante se puede leer por filas y columnas, o por cuadrantes.
explore-way-quadrants = Cuadrantes
explore-level = Reducir a
explore-level-quadrant = Cuadrante
explore-level-large-block = Gran bloque
explore-level-block = Bloque
explore-level-square = Casilla
explore-half =
    { $parity ->
        [odd]
            { $axis ->
                [row] La máscara { $bit } cuenta { $count }, que es impar: queda la mitad de **abajo**.
               *[column] La máscara { $bit } cuenta { $count }, que es impar: queda la mitad **derecha**.
            }
       *[even]
            { $axis ->
                [row] La máscara { $bit } cuenta { $count }, que es par: queda la mitad de **arriba**.
               *[column] La máscara { $bit } cuenta { $count }, que es par: queda la mitad **izquierda**.
            }
    }
explore-count-whole-board = Las casillas oscuras están descartadas, pero sus caras siguen contando.
explore-row-key-code = Cód. llave
explore-row-flip-code = Cód. volteo

## Bases

explore-basis-quadrant = Cuadrante
    .about = Una base son máscaras que dan a cada casilla un código propio. Aquí el código de una casilla es su número.
explore-basis-spectrum = Espectro
    .about = Franjas de frecuencia creciente. El código de una casilla ya no es su número.
explore-basis-shuffled = Mezclada
    .about = Los códigos se reparten al azar. También gana, pero cuesta recordarla.
explore-basis-own = La tuya
    .about = Con la herramienta Máscaras, pulsa una máscara y luego las casillas que quieras añadir o quitar.
explore-basis-borrowed = Prestada
explore-shuffle = Mezclar otra vez
explore-zero-square = Casilla cero
# This is written on a square.
explore-note-zero = cero
explore-clash = Las <wrong>casillas { $squares } comparten el código { $code }. { $more ->
        [0] Cada una necesita el suyo.
        [one] Hay otro código compartido.
       *[other] Hay otros { $more } códigos compartidos.
    }
explore-compare = Comparar
explore-compare-with = Junto a
explore-compare-same-masks = Las dos tienen las mismas máscaras, así que siempre coinciden.
explore-compare-agree = Por ahora las dos apuntan a la { $pointer }. Voltea unas monedas para ver si siguen así.
explore-compare-disagree = Las mismas monedas apuntan a la { $ours } o a la { $theirs }, así que la pareja debe acordar una base.
explore-sketch-pointer = Puntero en la { $pointer }
explore-sketch-no-pointer = Sin puntero

## Rotation

explore-turn-left = A la izquierda
explore-turn-right = A la derecha
explore-turned-none = Ahora
explore-turned-right = Derecha
explore-turned-half = Medio giro
explore-turned-left = Izquierda
explore-turn-with-coins = El puntero gira con las monedas.
explore-turn-swaps = El puntero no gira: un cuarto de giro intercambia su fila y su columna.
explore-turn-stays = El puntero se queda donde está.
explore-turn-scatters = El puntero no gira con las monedas.
explore-turn-why =
    { $parity ->
        [odd] La cantidad de caras, { $heads }, es impar, y en un tablero impar el puntero siempre gira.
       *[even] La cantidad de caras, { $heads }, es par, y en un tablero par fila y columna siempre se intercambian.
    }
explore-turn-no-rule = Estas máscaras no tienen por qué seguir una regla al girar.
explore-turn-no-pointer = Arregla las máscaras para ver dónde cae el puntero.

## Pasting

explore-paste-field = Texto del tablero
explore-paste-forms = Filas de «cara» y «cruz», celdas de una hoja de cálculo, una lista de las caras o un enlace.
explore-paste-preview =
    { $heads ->
        [one] { $size }, con 1 cara
       *[other] { $size }, con { $heads } caras
    }
explore-load = Cargar
explore-swap = Invertir caras y cruces
explore-loaded =
    { $heads ->
        [one] Cargado: { $size }, con 1 cara.
       *[other] Cargado: { $size }, con { $heads } caras.
    }
explore-loaded-symbol =
    { $heads ->
        [yes] «{ $symbol }» se tomó como cara.
       *[no] «{ $symbol }» se tomó como cruz.
    }
explore-loaded-key = La llave está en la { $key }.
explore-loaded-list =
    { $heads ->
        [yes] El texto se leyó como una lista de las caras.
       *[no] El texto se leyó como una lista de las cruces.
    }
explore-loaded-blanks =
    { $heads ->
        [yes] Las celdas vacías se tomaron como caras.
       *[no] Las celdas vacías se tomaron como cruces.
    }
explore-loaded-margins = Se omitieron los rótulos o totales del borde, y la moneda de arriba a la izquierda es la casilla 0.
explore-loaded-left-out = En la línea { $line } se omitió «{ $text }».
explore-loaded-more-left-out =
    { $count ->
        [one] Se omitió una línea más.
       *[other] Se omitieron { $count } líneas más.
    }

explore-paste-too-long = Este texto supera el límite de 64 KiB. Pega solo el tablero.
explore-paste-no-coins = No se encontraron monedas. Escribe filas de «cara» y «cruz» o de 1 y 0, o una lista de las casillas con cara.
explore-paste-bare-code = Parece un código de tablero, en hexadecimal. Pega el enlace entero, o filas de «cara» y «cruz».
explore-paste-stray = En la línea { $line }, «{ $symbol }» no es una moneda. Usa un símbolo para cara y otro para cruz.
explore-paste-row-length =
    { $found ->
        [one] La fila de la línea { $line } tiene 1 moneda y necesita { $needed }.
       *[other] La fila de la línea { $line } tiene { $found } monedas y necesita { $needed }.
    }
explore-paste-no-power =
    { $rows ->
        [one] Las monedas de la línea { $first } son una fila de { $columns }, que no es una potencia de dos.
       *[other] Las líneas { $first } a { $last } tienen { $rows } filas de { $columns }, y { $area } no es una potencia de dos.
    } Los tamaños válidos son 2×2, 4×4, 8×8 y 16×16.
explore-paste-shape =
    { $rows ->
        [one] Las monedas de la línea { $first } son una fila de { $columns }.
       *[other] Las líneas { $first } a { $last } tienen { $rows } filas de { $columns }.
    } Los tamaños válidos son 2×2, 4×4, 8×8 y 16×16.
explore-paste-no-such-square = En la línea { $line }, «{ $name }» no es una casilla del tablero de { $size }, que va de 0 a { $last }. Los nombres de ajedrez son solo para 8×8.
explore-paste-repeated = En la línea { $line }, la casilla { $name } aparece por segunda vez.
explore-paste-pairs = La línea { $line } parece dar parejas de fila y columna. Escribe números de casilla o nombres de ajedrez, con una coma tras cada uno.
explore-paste-unclear-list = En la línea { $line }, «{ $words }» puede cambiar el sentido de la lista. Pega solo la lista, de caras o de cruces.
explore-paste-empty-cell = En la línea { $line } hay una celda vacía. Llénala, o deja vacías todas las cruces.
explore-paste-unclear-edges = Desde la línea { $line }, la tabla mide { $rows } por { $columns } con sus celdas vacías, y no se sabe dónde acaba el tablero. Copia exactamente 2×2, 4×4, 8×8 o 16×16 celdas.
explore-paste-gaps = Solo aparece «{ $symbol }», y la línea { $line } tiene un hueco que podrían ser monedas. Escribe un símbolo por casilla.
explore-paste-bad-link = Hay un error en el enlace de la línea { $line }. { $problem }
explore-paste-empty-link = El enlace de la línea { $line } no contiene ningún tablero.

## Masks in a link

explore-link-unknown-basis = «{ $given }» no es «quadrant», «spectrum» ni una lista de máscaras.
explore-link-bad-mask = La máscara número { $place } de la lista no es un código de tablero. { $cause }
explore-link-mixed-sizes = Sus máscaras son de tamaños distintos.
explore-link-mask-count = Un tablero de { $size } necesita { $needed } máscaras, no { $found }.
explore-link-other-size = Sus máscaras son de { $masks }, y el tablero es de { $board }.
explore-link-unfinished = Las casillas { $one } y { $other } comparten código. Aquí puedes arreglar las máscaras.

## Files

file-sent = Busca { $name } en tus descargas.
file-from-frame = Busca { $name } en tus descargas. Si no llegó, la página que rodea a la aplicación prohíbe descargar: abre la aplicación en su propia pestaña.
file-failed = Este navegador no pudo crear el archivo.
