## The index

train-heading = Preséntalo, y gana velocidad
train-lead = Práctica te cronometra en los dos papeles. Los demás ejercicios son un paso del truco, y lo que fallas sale más. Los cuatro primeros bastan para una mesa de verdad.
train-at-hand = Para tener junto a las monedas: la [tarjeta de bolsillo](#/train/card?size=4) y [Comprobar un tablero real](#/train/your-board).
train-drills = Ejercicios
train-next = Sigue: { $title }
train-all-drills = Ejercicios

train-to-binary = De decimal a binario
    .summary = Pasa a bits el número de la llave.
train-to-decimal = De binario a decimal
    .summary = Pasa los bits a un número de casilla.
train-find-square = Hallar una casilla
    .summary = Un tablero real no tiene números.
train-odd-even = Par o impar de un vistazo
    .summary = Empareja las caras de una línea.
train-triples = Los siete tríos
    .summary = En un trío, el XOR de dos números da el tercero.
train-running-xor = XOR acumulado
    .summary = Recuerda un solo total pequeño.
train-xor = XOR de seis bits
    .summary = Busca dónde difieren dos números.
train-practice = Práctica
    .summary = Seis tableros contra el reloj, de volteador y de adivino por turnos.
train-read-board = Leer todo un tablero
train-find-flip = Hallar el volteo
train-sized = { $drill }, { $size }

## Questions

train-ask-bits = Escríbelo con seis bits.
train-ask-number = ¿Qué número es este?
train-ask-square = Busca la casilla { $square }.
train-ask-odd-even =
    { $axis ->
        [row] Caras de la fila { $line }: ¿par o impar?
       *[column] Caras de la columna { $line }: ¿par o impar?
    }
train-ask-total = Haz XOR de estos números.
train-ask-xor = Haz XOR: 1 donde difieran.
train-ask-corner = Tu esquina lleva un 0. Busca la fila { $row }, columna { $column }.
train-ask-check = Tu amigo dice que estas líneas son impares. ¿Pasa la prueba?
train-ask-recount = Cuenta otra vez. Pulsa la línea que tu amigo contó mal.
train-ask-guesser = Eres el adivino. ¿Adónde apunta este tablero?
train-ask-flipper = Eres el volteador. ¿Qué volteo hace que apunte a la <key>llave?
train-key-is = La llave está en la fila { $row }, columna { $column }.
train-ask-assistant = Eres el ayudante. ¿Qué moneda hace que el tablero apunte a la esquina 0?
train-ask-magician = Eres el mago. ¿Qué moneda volteó el invitado?
train-ask-lines = Pulsa las líneas que te salieron impares.

train-part = Tu papel

## Answering

train-xor-sign = XOR
train-keypad = Teclado
train-odd = Impar
train-even = Par
# The keys that answer Impar and Par, in lower case.
train-key-odd = i
train-key-even = p
train-passes = La pasa
train-fails = No la pasa
train-erase = Borrar
train-ok = OK
train-hint = Pista
train-go-on = Seguir
train-find-miscount = Buscar mi error
train-compare = Comparar
train-working = El cálculo
train-line-name =
    { $axis ->
        [row] Fila { $line }
       *[column] Columna { $line }
    }
train-lines-along =
    { $axis ->
        [row] Filas impares
       *[column] Columnas impares
    }
train-lines-listed =
    { $axis ->
        [row] Filas impares: **{ $lines }**
       *[column] Columnas impares: **{ $lines }**
    }
train-type-bits = Teclado: escribe seis bits.
train-type-number = Teclado: escribe el número, con Intro después de 0 a 6.
train-run-unsaved = No se pudo guardar.
train-type-digit = Teclado: escribe un dígito.
train-type-parity = Teclado: I o P.
train-type-place = Teclado: escribe la fila y luego la columna.
train-keys = Teclas (?)
    .start = **Intro** empieza un reto, y sigue tras una respuesta.
    .square = **Dos dígitos** eligen una casilla: su fila y su columna, desde 0.
    .erase = **Retroceso** borra la fila.
    .hint = **H** da una pista.

## Replies

train-right = **Bien.**
train-was-right = **La anterior estaba bien.**
train-missed = **No.**
train-missed-gave = **No.** Respondiste { $given }.
train-missed-chose = **No.** Elegiste la <wrong>fila { $row }, columna { $column }.
train-missed-line =
    { $axis ->
        [row] **No.** Tu amigo contó bien la fila { $line }.
       *[column] **No.** Tu amigo contó bien la columna { $line }.
    }
train-bits-are = Los bits { $bits } dan { $sum }.
train-square-is = La casilla { $square } es 8 × { $row } + { $column }, así que está en la fila { $row }, columna { $column }.
train-triple-is = En el trío { $triple }, dos dan el tercero: { $one } XOR { $other } = { $total }.
train-xor-step = { $one } XOR { $other } = { $total }
train-xor-steps = Los pasos son { $steps }.
train-xor-is = El XOR de { $one } y { $other } es { $result }.
train-corner-is =
    { $quarters ->
        [0] Desde la esquina, baja a la fila { $row } y ve a la derecha hasta la columna { $column }.
        [1] Desde la esquina, ve a la izquierda hasta la fila { $row } y baja a la columna { $column }.
        [2] Desde la esquina, sube a la fila { $row } y ve a la izquierda hasta la columna { $column }.
       *[3] Desde la esquina, ve a la derecha hasta la fila { $row } y sube a la columna { $column }.
    }
train-check-result = { $rows ->
        [one] Hay 1 fila impar.
       *[other] Hay { $rows } filas impares.
    } { $columns ->
        [one] Hay 1 columna impar.
       *[other] Hay { $columns } columnas impares.
    } { $passes ->
        [no] Un número es impar y el otro par, así que no pasa la prueba.
       *[yes]
            { $parity ->
                [odd] Los dos números son impares, así que pasa la prueba.
               *[even] Los dos números son pares, así que pasa la prueba.
            }
    }
train-points = El tablero <pointer>apunta a la fila { $row }, columna { $column }{ $reading ->
        [masks] : la casilla { $square }.
       *[lines] {"."}
    }
train-flip-is = El <flip>volteo va en la fila { $row }, columna { $column }{ $reading ->
        [masks] : la casilla { $square }.
       *[lines] {"."}
    }
train-odd-masks = Las máscaras impares dan el valor { $sum }.
train-flip-by-masks = Con la llave, { $value } XOR { $key } = { $flip }.
train-flip-by-lines = Con la fila de la <key>llave, { $row } XOR { $key_row } = { $flip_row }. Con su columna, { $column } XOR { $key_column } = { $flip_column }.
train-miscounted-one =
    { $axis ->
        [row] **Contaste mal la fila { $line }.**
       *[column] **Contaste mal la columna { $line }.**
    }
train-miscounted-several = **Contaste mal: { $lines }.**
train-counted-right = **Contaste bien.** El error vino después.
train-another-slip = Tus líneas no llevan a la casilla que elegiste, así que hubo otro error después de contar.
train-check-would-catch = [La prueba](#/train/table/check) lo habría detectado.

## Runs and records

train-time-seconds = Reto de { $seconds } s
train-time-boards = Reto de { $boards } tableros
train-practise = Practicar
train-standing-practice = Sin reloj · { $right } bien · { $missed } mal
train-standing-seconds = Quedan { $seconds } s · { $right } bien · { $missed } mal
train-standing-boards = Tablero { $board } de { $boards }
train-lap = { $role } { $seconds } s
train-run-over = Fin del reto: { $run }.
train-run-best = Es tu mejor marca.
train-run-recorded = Queda en tu historial.
train-run-helped = Usaste una pista, así que no se guarda.
train-run-empty = No respondiste nada, así que no se guarda.
train-run-boards = **{ $seconds } s por tablero**, { $right } de { $boards } bien
train-run-score = puntuación { $score } ({ $right } bien, { $missed } mal)
train-unit-score = puntuación
train-unit-boards = segundos por tablero
train-score-rule = Un error anula un acierto, pero la puntuación nunca baja de 0.
train-record = Tu historial
train-best = Mejor marca: { $run }
train-best-on = Mejor marca en { $size }: { $run }
train-no-best = Aún no tienes marca.
train-weakest = Te cuesta más: { $facts }
train-runs-as-text = Últimos retos, del más antiguo al más nuevo
train-chart-scores = Puntuación en los últimos { $runs } retos
train-chart-times = Segundos por tablero, en tus últimos { $runs } retos sin fallos
train-day-summary = { $date }: { $runs }
train-chart-days = Segundos por tablero, día a día
train-fact-number = { $number }
train-fact-heads =
    { $heads ->
        [one] 1 cara
       *[other] { $heads } caras
    }
train-fact-triple = trío { $triple }
train-fact-bits = { $one } XOR { $other }
train-fact-mask = máscara { $bit }
train-fact-line =
    { $axis ->
        [row] fila { $line }
       *[column] columna { $line }
    }

## Tonight

train-tonight = Esta noche
    .summary = Dieciséis monedas, 4×4, y unos diez minutos para aprender los dos papeles.
    .done = Todo listo para actuar
    .back = Atrás
    .next = Siguiente
    .skip = Saltar
    .again = Otro
    .plain-coins = Pulsa una casilla. La cara muestra un rostro, y la cruz, una estrella. La esquina 0 está arriba a la izquierda.
train-tonight-titled = Esta noche: { $title }
train-tonight-table = Prepara la mesa
    .trick = Un invitado coloca las monedas y elige una casilla, la **llave**. El **volteador** voltea una moneda. Luego entra el **adivino** y halla la llave.
    .coins = Pon 16 monedas, cuatro por cuatro. Acuerda en secreto la **esquina 0**, como la más cercana a la puerta.
    .count = Colócate de modo que quede al fondo a tu izquierda, como aquí. Cuenta filas y columnas desde ahí: 0, 1, 2, 3.
train-tonight-read = Adivino: lee el tablero
    .fact = **Dos de 1, 2 y 3 dan el restante.**
train-tonight-flip = Volteador: halla el volteo
train-tonight-guesser = Te toca adivinar
train-tonight-flipper = Te toca voltear
train-tonight-guests = Qué decir a los invitados
    .alone = **¿Sin pareja?** Tú volteas y [la aplicación adivina](#/train/your-board?board=0000): un invitado copia ahí las monedas y pulsa **Listo** y **Que responda la aplicación**.
    .onward = Para un tablero entero, sigue [el camino al 8×8](#/train/table).

## The method on 4×4, for Tonight and the card

train-rule-read = Cuenta las caras de las filas 1, 2 y 3, de punta a punta. ¿Cuáles dan **impar**?
    .if-one = Solo una
    .one = esa fila
    .if-two = Dos
    .two = la restante
    .if-else = Cero o tres
    .else = la fila 0
    .columns = Igual con las columnas 1, 2 y 3. El tablero **apunta** a esa fila y esa columna.
train-rule-flip = Lee antes el tablero. Su <pointer>fila y la de la <key>llave dan la fila del volteo:
    .if-same = Son iguales
    .same = la fila 0
    .if-zero = Una es 0
    .zero = la otra
    .if-else = Dos de 1, 2, 3
    .else = la restante
    .columns = Halla igual la columna y voltea esa moneda. Si es la esquina 0, voltéala igualmente.
train-script =
    .leave = **Adivino:** «Voy a salir. Pongan las monedas como quieran».
    .flip = **Volteador:** «Señalen dónde esconder una llave. Voltearé una sola moneda». Voltéala y apártate.
    .find = **Adivino:** entra, lee el tablero y toca esa casilla. «La llave está aquí».
train-small-odd-lines =
    { $axis ->
        [row]
            { $count ->
                [0] Sin contar la 0, ninguna fila es impar: fila 0.
                [1] Sin contar la 0, solo la fila { $total } es impar.
               *[other] Las filas { $lines } son impares: fila { $total }.
            }
       *[column]
            { $count ->
                [0] Sin la 0, ninguna columna es impar: columna 0.
                [1] Sin la 0, solo la columna { $total } es impar.
               *[other] Las columnas { $lines } son impares: columna { $total }.
            }
    }
train-small-flip =
    { $axis ->
        [row] La fila { $line } y la fila { $key } de la <key>llave dan { $flip }.
       *[column] La columna { $line } y la { $key } de la llave dan { $flip }.
    }

## The path

train-path = El camino al 8×8
    .summary = Un tablero entero de 64 monedas, en siete días.
    .lead = Con unos minutos al día, lo dominas en una semana. Nada está bloqueado, así que ve a tu ritmo. Haz cada día a solas y luego pruébalo con tu amigo.
train-path-met = Metas logradas: { $met } de { $all }.
train-path-back = Todos los días
train-path-table = En la mesa
train-goal = Meta: { $goal } aciertos seguidos
train-goal-met = Meta lograda
train-streak = { $streak } de { $goal } seguidos
train-streak-hinted = Con pista, este no cuenta.
train-start = Empezar
train-again = Repetir
train-example = **En el dibujo.**
train-method = El método
train-together = Ahora con tu amigo
train-day-numbered = Día { $number }: { $title }

train-day-triples = Los siete tríos
    .idea = Un **trío** son tres números en los que el XOR de dos da el tercero. Para 2 XOR 7, piensa en (2, 5, 7) y di 5.
    .method = Filas y columnas van del 0 al 7, así que bastan siete tríos: (1, 2, 3), (1, 4, 5), (1, 6, 7), (2, 4, 6), (2, 5, 7), (3, 4, 7) y (3, 5, 6).
    .together = Uno dice dos números del 1 al 7, y el otro dice el tercero. Se cambia de papel cuando alguien tenga que pararse a pensar.
train-day-totals = Un total acumulado
    .idea = En la mesa solo recuerdas un número. Cada línea impar lo cambia.
    .method = Haz XOR de los dos primeros números, y luego de ese total con el siguiente. Repite para ti solo los totales. El XOR de un número consigo mismo es 0, y con 0 es el mismo número.
    .together = Uno dice despacio cuatro números del 1 al 7. Cada cual lleva el total en silencio. Luego los dos lo dicen a la vez.
train-day-corner = Acordar la esquina 0
    .idea = Un tablero real no tiene parte de arriba. Si cada uno cuenta desde una esquina distinta, el truco falla. Hay que acordar una, como **la más cercana a la puerta**.
    .method = Colócate de modo que sea la esquina del fondo a tu izquierda. Así la fila 0 es la del fondo, y la columna 0, la de la izquierda. Si no puedes rodear la mesa, gira el tablero en tu mente, como aquí.
    .together = Pon un tablero en una mesa y acuerda con tu amigo la esquina 0. Uno dice una fila y una columna, y el otro toca esa casilla. Prueba desde los cuatro lados.
train-day-read = Leer las monedas
    .idea = Es el trabajo del adivino, y el del mago. Las monedas reales son de un solo color. Aquí la cara muestra un rostro, y la cruz, una estrella.
    .method = Empareja las caras de cada fila. Si sobra una, haz XOR de tu total con el número de esa fila. El último total es la fila. Haz lo mismo con las columnas.
    .together = Coloca 64 monedas. Cada uno lee el tablero en silencio, y los dos señalan a la vez. Si no hay acuerdo, [comprueba tu tablero](#/train/your-board) aquí.
train-day-check = Detectar un error
    .idea = Cuenta las filas impares y las columnas impares, incluidas la fila 0 y la columna 0. **Las dos cantidades son pares, o las dos son impares.** Si no, alguna línea se contó mal.
    .method = Usa un pulgar para cada cantidad: súbelo o bájalo con cada línea impar. Si la prueba falla, no toques nada. No dice qué línea está mal, así que cuenta otra vez las filas y luego las columnas. Dos errores pueden taparse entre sí.
    .together = Lee un tablero real con la prueba. Acuerda con tu amigo una frase para cuando falle, como «Alguien piensa demasiado alto». Así volver a contar parece parte del espectáculo.
train-day-flip = Hallar el volteo
    .idea = Es el trabajo del volteador. Es el del adivino, con un paso más.
    .method = Lee el tablero como antes. Haz XOR de su fila con la de la llave, y de su columna con la de la llave. Voltea esa moneda. En el truco de magia no hay llave, así que voltea la moneda a la que apunta el tablero.
    .together = Uno elige una casilla como llave, y el otro voltea una moneda. Luego los dos leen el tablero. Debe apuntar a la llave.
train-day-rehearsal = Ensayo general
    .idea = Cuatro tableros, sin números ni pistas. Haz los dos papeles del acertijo y luego los dos del truco de magia.
    .method = El volteador hace que el tablero apunte a la llave, y el adivino lo lee. El ayudante voltea la moneda a la que apunta el tablero. Luego un invitado voltea una cualquiera, y el mago lee cuál.
    .together = Ya lo tienes. Haz el truco entero en un tablero real, con uno de los dos fuera de la sala, y luego cambia de papel. Si no tienes tablero, [juega en una pantalla](#/play/two). Lleva contigo la [tarjeta de bolsillo](#/train/card).

## A real board

train-own = Comprobar un tablero real
    .summary = Copia tus monedas con unos pocos toques. La respuesta queda oculta hasta que des la tuya.
train-own-paint = Pulsa o arrastra para copiar tus caras, con la esquina 0 arriba a la izquierda.
train-own-heads =
    { $heads ->
        [one] Llevas 1 cara.
       *[other] Llevas { $heads } caras.
    }
train-own-hide = Pulsa la casilla que esconde la llave, o indica su fila y su columna.
train-own-hidden = La respuesta queda oculta hasta que pulses una casilla.
train-own-show = Que responda la aplicación
train-lines-of-key =
    { $axis ->
        [row] Fila de la llave
       *[column] Columna de la llave
    }
train-own-clear = Vaciar
train-own-done = Listo
train-own-edit = Cambiar monedas
train-own-size = Esta página admite tableros de 4×4 y de 8×8.

## The pocket card

train-card = Tarjeta de bolsillo
    .summary = Los dos papeles, un tablero resuelto y un guion, para imprimir y doblar.
    .lead = En una página salen dos tarjetas, una para cada uno. Corta por la línea continua y dobla por la de puntos.
train-card-sized = Tarjeta de bolsillo, { $size }
train-card-worked = Un tablero resuelto
train-card-corner = Esquina 0
    .words = Que quede al fondo a tu izquierda. Filas y columnas empiezan ahí en 0. La nuestra es:
train-card-read = Adivino: lee el tablero
    .rows = Baja por las filas. Haz XOR de los números de las que tienen una cantidad impar de caras. Esa es la **fila**.
    .columns = Haz igual a lo ancho, para la **columna**. Sin líneas impares, da 0. El tablero **apunta** a esa casilla.
train-card-flip = Volteador: apunta a la llave
    .words = Lee el tablero. Haz XOR de su fila con la de la llave, y lo mismo con la columna. Voltea esa moneda.
train-card-triples = Los tríos
    .words = Dos dan el tercero: 2 XOR 7 = 5. Un número XOR él mismo da 0, y XOR 0 no cambia nada.
train-card-check = La prueba
    .words = Cuenta las filas impares y las columnas impares, incluidas la fila 0 y la columna 0. Ambas cantidades son pares, o ambas impares. Si no, no toques nada y repite.
train-card-script = El truco de magia
    .leave = **Mago:** «Voy a salir. Pongan las monedas como quieran».
    .zero = **Ayudante:** cuando acaben, lee el tablero. «A ver si quedó difícil. No, muy fácil. Voy a voltear una más». Voltea la moneda a la que apunta.
    .guest = **Ayudante:** «Que alguien voltee una moneda y la recuerde». Llama al mago y apártate.
    .name = **Mago:** lee el tablero y haz la prueba. Toca la moneda a la que apunta. «Esta aún está tibia».
    .corner = Si apunta a la esquina 0: «O fue esta, o no fue ninguna».
