### Y si…: las preguntas de siempre. El mensaje de una sección es su título, y sus atributos son sus párrafos.

what-if-name = Y si…
what-if-title = ¿Y si los presos probaran otra cosa?
what-if-description = ¿Por qué no sumar? ¿Y en 6×6? ¿Y si el guardián oye el plan? Prueba tu propio plan para el tablero imposible, y mira cómo lo vence el guardián.
what-if-lead = Un plan es una regla con la que el adivino saca de las monedas una casilla. Gana si, esté donde esté la llave, algún volteo hace que la regla dé esa casilla. [El plan de siempre](#/how) lo logra. Combina los números de las casillas con cara mediante XOR, que es sumar en binario sin llevar.

what-if-add = ¿Por qué no sumar las caras, sin más?
    .answer = Porque el guardián decide si un volteo suma o resta. Voltear una cruz suma el número de su casilla, voltear una cara lo resta, y las monedas las pone él. Con XOR, un volteo hace lo mismo esté como esté la moneda.
    .figure = Elige un plan y pruébalo.
what-if-odd-lines = ¿Por qué no usar la fila impar y la columna impar?
    .answer = Porque casi todo tablero tiene varias filas impares, y un volteo cambia una sola. Si se acuerda usar la primera, casi ningún volteo la mueve. Pruébalo [arriba](#/explore/what-if/add).
what-if-warden = ¿Y si el guardián oye el plan?
    .answer = El XOR gana igual, pues tiene un volteo para cada tablero y cada llave. Un plan que pueda perder una partida las pierde ahora todas: él prepara justo esa.
what-if-sizes = ¿Y en 6×6?
    .answer = Con 36 casillas, ningún plan gana siempre, se coloquen como se coloquen. Toma las primeras 36 de un tablero de ajedrez, del 0 al 35. El XOR pide a menudo una moneda que no existe: entre todos los tableros, solo gana 9 partidas de 16.
    .figure = Pulsa una casilla para mover la llave.
    .reason = ¿Serviría un plan más listo? Con 36 volteos para 36 escondites, no sobra ninguno. Elige una casilla, y llama especial a cada disposición de monedas que la señale. Desde cualquier disposición, justo 1 volteo de 36 lleva a una especial. Así que justo 1 disposición de cada 36 debe ser especial. Pero hay 2 × 2 × 2 y así, una vez por moneda, y 36 no divide ese número: tiene un factor 3. El tamaño debe ser una [potencia de dos](#/how/sizes).
what-if-short-flip =
    Las monedas ponen el <pointer>puntero en la { $pointed }, y la <key>llave está en la { $key }. Hay que voltear { $pointed } XOR { $key }, que es la <flip>moneda { $flip }.
    { $is_there ->
        [yes] Esa moneda existe, y esta partida se gana.
       *[no] **Esa moneda no existe.** En este tablero pasa lo mismo con cada casilla rayada.
    }
what-if-skip = ¿Se puede no voltear nada?
    .answer = En este acertijo no, pero si se permite, también valen 3, 7, 15 y 63 casillas. La casilla 0 no cambia nada: quítala, y no voltees cuando el XOR la pida. Eso no salva todos los tamaños: [con cinco sigue fallando](#/learn/why-64/five).
what-if-no-marks = ¿Y si el tablero no tiene marcas?
    .answer = Entonces el adivino puede verlo al revés, y ningún plan gana siempre. Uno bueno pierde cerca de 1 de cada 4 millones. [Prueba el damero](#/explore/checkerboard).
what-if-masks = ¿Valdrían otras máscaras?
    .answer = Sí: valen seis cualesquiera, si no hay dos casillas bajo justo las mismas. [Mira otras bases](#/explore/bases).
what-if-code = ¿Cómo es en código?
    .answer = Cada tarea es una línea o dos. Ambas reciben los números de las casillas con cara.
    .copy = Copiar
what-if-elsewhere = ¿Dónde más aparece esto?
    .hamming = Los **códigos de Hamming** protegen la memoria de un ordenador con estas máscaras. Si un bit se estropea, las comprobaciones que fallan dicen cuál es.
    .raid = **RAID 5** guarda como reserva el XOR de varios discos. Si uno muere, el XOR de los demás lo reconstruye.
    .nim = En el **Nim** se quitan fichas de unos montones, por turnos. Quien debe mover cuando el XOR de los montones es 0 pierde ante un buen rival.
    .pictures = Para **ocultar datos en imágenes** se usa el truco del volteador. El método F5 puede ocultar seis bits entre 63 números de una imagen cambiando uno como mucho.

## Un plan a prueba

plan-choice = Plan
plan-beat = Que el guardián intente vencerlo
plan-count =
    .name = Contar caras
    .rule = El número de caras da la casilla, pero un volteo solo lo mueve en uno.
    .wins = Con monedas al azar gana 2 partidas de 64.
plan-six-coins =
    .name = Seis monedas
    .rule = Las seis primeras monedas dan la casilla en binario, pero un volteo cambia un dígito como mucho.
    .wins = Con monedas al azar gana 7 partidas de 64.
plan-odd-lines =
    .name = Fila y columna impares
    .rule = La primera fila impar y la primera columna impar dan la casilla.
    .wins = Con monedas al azar gana unas 14 partidas de 100.
plan-add =
    .name = Sumar
    .rule = Suma los números de las caras, y vuelve a 0 después de 63.
    .wins = Con monedas al azar gana 97 partidas de 128.
plan-xor =
    .name = XOR
    .rule = Haz el XOR de los números de las caras.
    .wins = No necesita suerte, y gana siempre.
plan-reach =
    { $lost ->
        [0] **Se llega a todas las llaves.**
        [one] **Ningún volteo llega a la casilla rayada.**
       *[other] **Ningún volteo llega a las { $lost } casillas rayadas.**
    }
plan-flip = Con la <key>llave en la { $key }, <flip>voltea la moneda { $flip }.
plan-no-flip = La <key>llave está en la { $key }, y esta partida se pierde.
plan-no-step = La suma es { $sum }, y la <key>llave está en la { $key }. Valdría sumar { $up }, pero la moneda { $up } ya es cara. Restar { $down } llegaría pasando por 0, pero la moneda { $down } es cruz.
