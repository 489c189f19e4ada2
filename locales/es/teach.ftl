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
    .homework = [Manda tarea](#/teach/homework) con un solo enlace. Cada estudiante recibe diez problemas propios.
    .results = [Mira quién lo entendió](#/teach/results). Pega los códigos que te entreguen y se corrigen solos.
    .print = [Imprime fichas](#/print?answers=table), una distinta por estudiante, o la [tarjeta de bolsillo](#/train/card) del truco.
    .play = Deja que dos estudiantes [jueguen de verdad](#/play/two).
teach-minutes = Minutos { $from } a { $to }
teach-part-hook = El gancho
teach-part-small = Tableros pequeños
teach-part-binary = Binario
teach-part-guesser = El adivino
teach-part-flip = El volteo y XOR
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
teach-notes-two-squares-plan =
    .do = Da a cada pareja dos monedas de verdad y dos minutos para acordar un plan.
    .ask = Si una moneda lleva el mensaje, ¿para qué sirve la otra?
    .answer = Hay que voltear una moneda. La otra permite voltear sin cambiar el mensaje.
    .confusion = Planes como «voltearé la moneda de la llave» fallan, porque el adivino no ve qué cambió.
teach-notes-odd-even-inside =
    .do = Pide a la clase que prediga par o impar antes de cada volteo.
    .ask = ¿Importa si la moneda que volteo es cara o cruz?
    .answer = No. La cantidad sube o baja en uno, y en ambos casos par e impar se intercambian.
    .confusion = Intentan llevar la cuenta exacta. Solo importa si es par o impar.
teach-notes-four-squares-name =
    .do = Que media clase cuente la fila de abajo, y la otra media la columna derecha.
    .ask = ¿Por qué bastan dos respuestas para cuatro casillas?
    .answer = Una elige la fila y la otra la columna. Solo una casilla encaja con las dos.
    .confusion = Un grupo sin caras. El 0 es par, así que la llave está fuera de él.
teach-notes-four-squares-both =
    .do = Pide que voten cada casilla a mano alzada, y prueba la favorita.
    .ask = ¿Cómo puede una moneda cambiar dos respuestas?
    .answer = Está en los dos grupos, así que las dos cantidades cambian en uno.
    .confusion = Quieren dos volteos, uno por respuesta.
teach-notes-four-squares-neither =
    .do = Recuerda a la clase que el volteador debe voltear una moneda.
    .ask = ¿Para qué sirve una casilla que no hace nada?
    .answer = Cuando el tablero ya apunta a la llave, te da un volteo que no estropea nada.
    .confusion = Esperan que todo volteo cambie una respuesta. Una casilla queda fuera de los dos grupos.
teach-notes-binary-cards =
    .do = Que la clase diga qué tarjetas voltear, para tres o cuatro números.
    .ask = ¿Hay algún número que se pueda formar de dos maneras?
    .answer = No. Cada tarjeta tiene más puntos que todas las menores juntas, así que nunca se puede elegir.
    .confusion = Empezar por la tarjeta menor. Hay que empezar por la mayor que quepa.
teach-notes-questions-paint =
    .do = Que alguien pinte. Haz que pare a la mitad para que la clase prediga el resto.
    .ask = ¿Cuántas casillas quedarán pintadas?
    .answer = Justo la mitad. Lo mismo pasa con cualquier otro bit.
    .confusion = Estos bits son del número de la casilla. Aún no tienen nada que ver con las monedas.
teach-notes-questions-sixty-four =
    .do = Antes de cada pregunta, pide que digan cuántas casillas quedarán.
    .ask = ¿Podrían bastar cinco preguntas de sí o no para las 64?
    .answer = No. Cinco respuestas solo forman 32 patrones. Seis forman 64.
    .confusion = Un «no» dice tanto como un «sí». Deja la otra mitad.
teach-notes-read-small =
    .do = Da cada máscara a una parte de la clase y reúne sus bits.
    .ask = ¿Hay algún tablero que no apunte a ningún lado?
    .answer = No. Toda cantidad es par o impar, así que todo tablero da un número. Si todo son cruces, da 0.
    .confusion = Caras y cruces no son los bits. Un bit dice si toda una máscara tiene una cantidad impar.
teach-notes-read-guess =
    .do = Pulsa Unirse, y que cada cual lea el mismo tablero en su dispositivo.
    .ask = ¿Importa el orden de las máscaras?
    .answer = Se pueden contar en cualquier orden, siempre que cada bit vaya en su columna.
    .confusion = Contar solo en la mitad que queda. Cada máscara se cuenta en todo el tablero.
teach-notes-flip-switches =
    .do = Que la clase diga qué respuestas cambiar, y busque una elección que no tenga moneda.
    .ask = ¿Cómo puede una moneda cambiar cualquier combinación de seis respuestas?
    .answer = Cada interruptor deja la mitad de las monedas, esté como esté. Seis mitades de 64 dejan una.
    .confusion = Creen que dejar una respuesta no descarta nada. Descarta todas las monedas bajo esa máscara.
teach-notes-flip-aim =
    .do = Ve máscara por máscara, y que voten a mano alzada si hay que cambiarla o dejarla.
    .ask = ¿Puede ganar alguna vez un guardián que conoce el plan?
    .answer = No. Fallen las respuestas que fallen, incluso ninguna, una moneda cambia justo esas.
    .confusion = Activan cada máscara que cubre la llave. Solo hay que activar las que dan la respuesta equivocada.
teach-notes-xor-differ =
    .do = Haz notar que esta fila son otra vez los interruptores, antes de darle a XOR su nombre.
    .ask = Si un bit del valor ya coincide con la llave, ¿qué debe hacerle el volteo?
    .answer = Nada. Solo deben cambiar los bits que difieren.
    .confusion = Sumar. Dos unos coinciden, así que dan 0, y no se lleva nada.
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
    .do = Pulsa Unirse y que cada estudiante juegue una ronda, o reparte fichas. Luego [manda la tarea](#/teach/homework).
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
