teach-tabs = Para docentes
teach-tab-plan = Clase
teach-tab-homework = Tarea
teach-tab-results = Resultados
teach-tab-print = Imprimir

## The plan

teach-plan-title = Binario y XOR en 40 minutos
teach-plan-lead = Una clase para estudiantes de unos 14 años, sin conocimientos previos. No hay que registrarse, y ningún dato de tu clase sale de tu dispositivo. Imprime esta página para tener en papel las notas de cada diapositiva.
teach-present = Presentar
teach-go-on = Seguir desde la diapositiva { $slide }
teach-aims = Al terminar sabrán
    .read = Leer en un tablero el número de una casilla, preguntando si ciertos grupos de caras son impares.
    .explain = Explicar por qué siempre basta un volteo.
    .binary = Escribir en binario los números del 0 al 63, y calcular el XOR de dos de ellos.
    .win = Encontrar el volteo en un tablero de 4×4, sin ayuda.
teach-terms = En el temario
    .text = Binario, paridad, XOR y detección de errores. Cada máscara es un control de paridad, y juntas [localizan un bit cambiado](#/learn/errors).
teach-needs = Necesitas
    .text = Un proyector y dos monedas por pareja. Los dispositivos de la clase ayudan, y el papel puede sustituirlos.
teach-support = Para apoyar
    .text = Quédate en 4×4, con [fichas](#/print?size=4&topics=parity,read,flip&answers=table) que traen resuelto el primer problema de cada tipo.
teach-stretch = Para ampliar
    .text = Pregunta si se puede ganar con tres casillas, y abre después [por qué debe ser una potencia de dos](#/learn/why-64).
teach-lesson-parts = La clase
teach-after = Después
    .homework = [Manda tarea](#/teach/homework?size=4) con un solo enlace. Cada estudiante recibe diez problemas propios.
    .results = [Mira quién lo entendió](#/teach/results). Pega los códigos que te entreguen y se corrigen solos.
    .print = [Imprime fichas](#/print?size=4&answers=table), una distinta por estudiante, o la [tarjeta de bolsillo](#/train/card) del truco.
    .play = Deja que dos estudiantes [jueguen de verdad](#/play/two).
teach-minutes = Minutos { $from } a { $to }
teach-part-hook = El gancho
teach-part-small = Tableros pequeños
teach-part-binary = Binario y XOR
teach-part-guesser = El adivino
teach-part-flip = El volteo
teach-part-alone = Sin ayuda
teach-confusions = Las confusiones habituales
    .from-one = **Contar desde 1.** Casillas, filas y columnas empiezan en 0.
    .digits = **Monedas como dígitos.** Caras y cruces no son los bits. Un bit dice si toda una máscara tiene una cantidad impar.
    .backwards = **Leer al revés.** El bit de la izquierda es el que más vale.
    .carrying = **Sumar llevando.** En XOR, 1 y 1 dan 0, y nada pasa a la columna siguiente.
    .key = **Voltear la casilla de la llave.** El volteo es valor XOR llave, que solo es la casilla de la llave si el valor es 0.
    .half = **Contar solo en la mitad elegida.** Cada máscara se cuenta en todo el tablero.
    .coin = **Buscar la moneda volteada.** El adivino nunca sabe cuál fue, ni lo necesita.

## Slides

teach-slide-title = Diapositiva { $number }: { $title }
teach-slide-of = { $number } / { $count }
teach-slides = Diapositivas
teach-leave = Salir
teach-notes = Notas
teach-join = Unirse
teach-join-title = El mismo problema, en tu dispositivo
teach-new-problem = Otro problema
teach-full-screen = Pantalla completa
teach-note-answer = La respuesta
teach-note-confusion = La confusión habitual
teach-qr = Un código QR del enlace
teach-qr-too-long = Este enlace es demasiado largo para un código QR.

## Each slide's notes, named after its lesson and step

teach-notes-puzzle-chances =
    .do = Cuenta la historia y haz una votación antes de pulsar nada.
    .ask = ¿Con qué frecuencia ganarían sin un plan? ¿Y con el mejor plan?
    .answer = Una partida de cada 64. Con el plan adecuado las ganan todas.
    .confusion = Buscan una trampa, como una moneda inclinada. No la hay: solo cuentan las caras y las cruces.
teach-notes-puzzle-warden =
    .do = Que alguien haga de guardián y lo ponga lo más difícil que pueda. Juega dos veces.
    .ask = El adivino nunca vio el tablero antes. Entonces, ¿qué puede estar leyendo?
    .answer = Todo el tablero. Cada patrón de monedas señala una casilla, y el volteo cambia cuál.
    .confusion = El adivino nunca sabe qué moneda se volteó, ni lo necesita.
teach-notes-two-squares-send =
    .do = Da dos monedas a cada pareja, y que prueben este plan con las dos llaves.
    .ask = Si una moneda maneja la luz, ¿para qué sirve la otra?
    .answer = Hay que voltear una. La otra permite voltear y dejar la luz como está.
    .confusion = Planes como «volteo la moneda de la llave» fallan, porque el adivino no ve qué cambió.
teach-notes-odd-even-inside =
    .do = Que la clase prediga par o impar antes de cada volteo. Una vez resuelto, sigue volteando.
    .ask = ¿Importa si la moneda que volteo es cara o cruz?
    .answer = No. La cantidad sube o baja en uno, y en ambos casos par e impar se intercambian.
    .confusion = Intentan llevar la cuenta exacta. Solo importa si es par o impar.
teach-notes-four-squares-name =
    .do = Que media clase cuente para la luz rosa, y la otra media, para la azul.
    .ask = ¿Por qué bastan dos luces para cuatro casillas?
    .answer = Una da la fila, y la otra, la columna. Solo una casilla cuadra con las dos.
    .confusion = Una máscara sin caras. El 0 es par, así que su luz se apaga.
teach-notes-four-squares-both =
    .do = Pide que voten cada casilla a mano alzada, y prueba la favorita.
    .ask = ¿Cómo puede una moneda cambiar dos luces?
    .answer = Está en línea con las dos franjas, y las dos cuentas cambian en uno.
    .confusion = Quieren dos volteos, uno por luz.
teach-notes-four-squares-neither =
    .do = Recuerda a la clase que el volteador debe voltear una moneda.
    .ask = ¿Para qué sirve una casilla que no hace nada?
    .answer = Cuando el tablero ya apunta a la llave, te da un volteo que no estropea nada.
    .confusion = Esperan que todo volteo cambie una luz. Una casilla no tiene color.
teach-notes-binary-cards =
    .do = Que la clase diga qué tarjetas voltear, para tres o cuatro números.
    .ask = ¿Hay algún número que se pueda formar de dos maneras?
    .answer = No. Cada tarjeta tiene más puntos que todas las menores juntas, así que nunca se puede elegir.
    .confusion = Empezar por la tarjeta menor. Hay que empezar por la mayor que quepa.
teach-notes-binary-byte =
    .do = Luego pulsa X y elige Contador. Cuenta desde 0, y que la clase cante el bit de paridad.
    .ask = ¿Cuál es el mayor número que cabe en un byte?
    .answer = 255, con los ocho bits encendidos. Uno más, y vuelve a 0.
    .confusion = El bit de paridad mira cuántos unos hay, no si el número es impar.
teach-notes-xor-table =
    .do = Luego pulsa X, oculta el XOR y destápalo para dos números que diga la clase.
    .ask = ¿Cuánto es un número XOR él mismo?
    .answer = 0, porque todas las columnas coinciden.
    .confusion = Sumar. Dos unos coinciden, así que dan 0, y no se lleva nada.
teach-notes-read-lamps =
    .do = Reparte los colores entre la clase, y recoge sus luces.
    .ask = ¿Hay algún tablero que no señale nada?
    .answer = No. Toda cuenta es par o impar, y cada mezcla de colores tiene su casilla.
    .confusion = Contar un solo tramo de la franja. Todos los tramos de un color se cuentan juntos.
teach-notes-binary-value =
    .do = Haz ver que los dígitos del marco son los números de las casillas en binario.
    .ask = ¿Por qué las luces dan el número de la casilla?
    .answer = Los colores de una casilla son los unos de su número, y la del puntero tiene justo los encendidos.
    .confusion = Caras y cruces no son los bits. Un bit es una luz: el bit de paridad de toda una máscara.
teach-notes-flip-switches =
    .do = Que la clase diga qué luces cambiar, y busque una elección sin moneda.
    .ask = ¿Cómo puede una moneda cambiar cualquier mezcla de seis luces?
    .answer = Las ocho filas tienen todas las mezclas de tres colores, y las columnas también. La moneda está donde se cruzan.
    .confusion = Elegir una moneda con colores de más. Cambiaría una luz que debe quedarse.
teach-notes-flip-aim =
    .do = Ve luz por luz, votando a mano alzada si cambia o se queda.
    .ask = ¿Puede ganar un guardián que conoce el plan?
    .answer = No. Fallen las luces que fallen, incluso ninguna, una moneda cambia justo esas.
    .confusion = Cambiar cada luz que la llave pide encendida. Solo se cambian las que fallan.
teach-notes-xor-sum =
    .do = Haz ver que la fila de abajo es la fila Cambiar de la diapositiva anterior.
    .ask = Si una luz ya coincide con la llave, ¿qué debe hacerle el volteo?
    .answer = Nada. Solo deben cambiar los bits que difieren.
    .confusion = Restar los dos números. A veces da lo mismo, pero por casualidad.
teach-notes-flip-full =
    .do = Que todos anoten su casilla antes de que la voltees.
    .ask = ¿Por qué los bits que difieren forman el número de la moneda?
    .answer = El número de una casilla dice qué máscaras la cubren, y buscamos la moneda que solo cubren esas.
    .confusion = Voltear la casilla de la llave. Solo sirve si el valor es 0.
teach-notes-ladder-recap =
    .do = Que cada pareja se explique los tres pasos con sus propias palabras.
    .ask = ¿Por qué siempre basta un volteo?
    .answer = Para cada elección de máscaras hay justo una moneda bajo esas y ninguna otra.
    .confusion = No quieren voltear nada si valor y llave coinciden. La casilla 0 es el volteo que no cambia nada.
teach-notes-ladder-flipper =
    .do = Pulsa Unirse y que cada estudiante juegue una ronda, o reparte fichas. Luego [manda la tarea](#/teach/homework?size=4).
    .ask = ¿Cómo puedes comprobar tu volteo antes de que entre tu amigo?
    .answer = Lee el tablero otra vez, como hará el adivino. Debe apuntar a la llave.
    .confusion = Voltear la casilla a la que apunta el tablero. El volteo es valor XOR llave.

## Setting homework

teach-set-title = Mandar tarea
teach-set-lead = Todos reciben el mismo enlace. Cada estudiante escribe su nombre, resuelve diez problemas propios y entrega un código corto.
teach-set-choose = 1. Elige los temas
teach-set-share = 2. Comparte el enlace
    .how = Cópialo en un correo o en la página de tu clase, o proyecta el código QR.
teach-set-collect = 3. Recoge los códigos
    .how = [Pégalos en Resultados](#/teach/results) y se corrigen solos.
teach-set-try = Probar como estudiante
teach-set-before = Tareas anteriores
teach-honest = Un código muestra que alguien practicó. No impide hacer trampa: se puede pedir ayuda o empezar de nuevo en otro dispositivo.

## Results

teach-results-title = Resultados
teach-results-lead = Pega los códigos de tus estudiantes tal como llegaron, del correo, del chat o de una hoja de cálculo. No importa si hay más texto alrededor.
teach-codes = Códigos de resultados
teach-load = Cargar
teach-added =
    { $count ->
        [0] No se añadió a nadie.
        [one] Se añadió 1 estudiante.
       *[other] Se añadieron { $count } estudiantes.
    }
teach-refused-no-code = En este texto no hay ningún código de resultados. Un código empieza por ICHB1.
teach-refused-too-many = Este texto tiene más de { $most } códigos, así que no se cargó ninguno. Pégalo por partes.
teach-refused-too-long = Este texto ocupa más de { $most } KiB, así que no se cargó nada. Pégalo por partes.
teach-file-damaged = Este archivo de resultados está dañado, así que solo se leyeron sus códigos. Cada uno lleva el nombre que escribió su alumno.
teach-code-damaged = Línea { $line }: hay un código dañado o incompleto. Pídelo de nuevo.
teach-code-damaged-of = Línea { $line }: hay un código dañado o incompleto. Parece ser de { $name }. Pídelo de nuevo.
teach-code-newer = Línea { $line }: hay un código dañado, o hecho con una versión más nueva de esta aplicación.
teach-code-repeat = Línea { $line }: el código de { $name } está repetido. Cuenta una vez, salvo que sea otra persona con el mismo nombre.
teach-code-second = Línea { $line }: otro código de { $name }, con { $right } de { $of }. Cuenta el primero, salvo que sea otra persona con el mismo nombre.
teach-keep-both = Conservar ambos
teach-edit-row = Renombrar o quitar a { $name }
teach-row-name = Nombre
teach-rename = Renombrar
teach-remove = Quitar
teach-code-other = Línea { $line }: el código de { $name } es de otra tarea ({ $homework }). Se guardó con esa tarea.
teach-no-results = La tabla aparecerá aquí. ¿Aún no tienes códigos? Primero [manda tarea](#/teach/homework).
teach-which-homework = Tarea mostrada
teach-pupil = Estudiante
teach-total = Total
teach-slip = Error más común
teach-class =
    { $count ->
        [one] 1 estudiante
       *[other] Los { $count } estudiantes
    }
teach-score = { $right }/{ $of }
teach-percent = { $percent }{ "\u202F" }%
teach-csv-out-of = { $topic } (de { $of })
teach-weakest = Tema más débil
teach-weakest-score = Respuestas correctas: { $right } de { $of }.
teach-no-weakest = Ninguno. Todas las respuestas fueron correctas.
teach-no-slip = Ninguno. Ninguna respuesta encaja con un error conocido.
teach-slip-count =
    { $answers ->
        [one] Encaja con 1 respuesta.
       *[other]
            { $pupils ->
                [one] Encaja con { $answers } respuestas, de 1 estudiante.
               *[other] Encaja con { $answers } respuestas, de { $pupils } estudiantes.
            }
    }
teach-go-over = Repasar: { $step }
teach-slip-swapped = Intercambiar fila y columna
teach-slip-squares-from-one = Numerar las casillas desde 1
teach-slip-lines-from-one = Numerar filas y columnas desde 1
teach-slip-backwards = Leer los bits al revés
teach-slip-carried = Sumar llevando en XOR
teach-slip-flipped-key = Voltear la casilla de la llave
teach-slip-flipped-pointed = Voltear la casilla a la que apunta el tablero
teach-export = Exportar CSV
teach-copy-homework = Copiar enlace de la tarea
teach-csv-file = tarea-{ $seed }.csv
teach-clear = Borrar resultados
teach-name-taken = Otra fila ya tiene ese nombre.
teach-save-all = Guardar todos los resultados
teach-load-file = Cargar un archivo
teach-cleared =
    { $count ->
        [one] Se borró 1 resultado: { $homework }.
       *[other] Se borraron { $count } resultados: { $homework }.
    }
teach-removed = Se quitó la fila de { $name }.
teach-discard-kept = Borrar los datos apartados
teach-kept = Los resultados solo se guardan en este navegador. Para conservarlos más tiempo, o para llevarlos a otro, guárdalos en un archivo.
teach-show-slide = Volver a mostrar la diapositiva
teach-edit-advice = Pulsa un nombre para cambiarlo, o para quitar su fila.

## Dos números

bits-title = Dos números
bits-number = Número { $row }
bits-bit = Fila { $row }, bit { $bit }: { $digit }
bits-digit =
    { $is_known ->
        [yes] Bit { $bit }: { $digit }
       *[no] Bit { $bit }: oculto
    }
bits-counter = Contador
bits-hide = Ocultar el XOR
bits-uncover = Destapar columna
bits-parity = Bit de paridad
bits-byte = Ocho bits son un byte. Su bit de paridad hace par el número de unos.
bits-truth-table = Tabla de verdad
