homework-title = Tarea
homework-label =
    { $all ->
        [yes] Todos los temas, { $size }, semilla { $seed }
       *[no] { $topics }, { $size }, semilla { $seed }
    }
homework-lead = Tienes { $count } problemas solo para ti. Cuenta tu primera respuesta a cada uno, y cada error se explica. Al final recibes un código para entregar.
homework-name = Tu nombre
homework-name-advice = Escríbelo de modo que tu profe te distinga del resto de la clase.
homework-name-empty = Primero escribe tu nombre.
homework-name-no-letter = Un nombre necesita al menos una letra o una cifra.
homework-name-long = Ese nombre es muy largo. Usa { $most } letras como máximo.
homework-is-this-you = Alguien que se llama { $name } ya empezó esta tarea en este dispositivo. ¿Eres tú?
homework-it-is-me = Sí, continuar
homework-not-me = No, soy otra persona
homework-name-taken = Entonces escribe un nombre distinto. Añade tu apellido, o su inicial.
homework-ask-remove = ¿Borrar tus respuestas y tu código de este dispositivo? No se puede deshacer, así que entrega antes el código.
homework-remove = Borrar mi trabajo de este dispositivo
homework-start = Empezar
homework-place = { $name }: problema { $place } de { $count }
homework-change-name = Cambiar nombre

## The problems

homework-ask-to-decimal = ¿Qué número es { $bits }?
    .advice = Cada 1 vale el número que tiene encima.
homework-ask-to-binary = Escribe { $number } en binario.
    .advice = Pulsa las celdas para poner los bits. Una celda vacía cuenta como 0.
homework-ask-parity = ¿La cantidad de caras es par o impar?
    .advice = Las caras son las monedas doradas.
homework-ask-xor = ¿Cuánto es { $one } XOR { $other }?
    .advice = Las celdas vacías son para tu cálculo. Responde con un número.
homework-ask-read = ¿A qué casilla apunta este tablero?
    .advice = Pulsa una máscara para verla. Calcula en las celdas y pulsa una casilla.
homework-ask-flip = La llave está en la casilla { $key }. ¿Qué moneda volteas?
homework-need-bits = Primero pon algún bit.
homework-need-parity = Primero elige par o impar.
homework-need-square = Primero pulsa una casilla.

homework-right = **Bien.**
homework-missed = **No es eso.** Respondiste { $given }.
homework-missed-bits = **No es eso.** Escribiste { $bits }, que es { $given }.
homework-missed-parity =
    { $parity ->
        [odd] **No es eso.** Elegiste impar.
       *[even] **No es eso.** Elegiste par.
    }
homework-missed-square = **No es esa.** Elegiste la casilla { $given }.
homework-why-bits = { $bits } es { $sum }.
homework-why-pairs =
    { $parity ->
        [odd] Al emparejar las caras sobra una, así que su cantidad, { $heads }, es impar.
       *[even] Al emparejar las caras no sobra ninguna, así que su cantidad, { $heads }, es par.
    }
homework-why-value = Una máscara con una cantidad impar de caras da un 1. Sale { $bits }, así que el tablero apunta a la casilla { $square }.
homework-why-flip = El valor es { $value }. El volteo tiene un 1 donde valor y llave difieren: { $value } XOR { $key } = { $flip }.

## The end

homework-score = { $name }, acertaste { $right } de { $count }.
homework-hand-in = Envía este código a tu profe, como prefieras. Contiene tu nombre y tus primeras respuestas.
homework-copy = Copiar código
homework-honest = El código muestra que practicaste. No impide hacer trampa.
homework-revise = Para repasar lo que fallaste:
homework-marked =
    { $right ->
        [yes] Problema { $place }: bien
       *[no] Problema { $place }: mal
    }
homework-framed = Dentro de la página de otro sitio, algunos navegadores olvidan tu trabajo al cerrarse.
homework-open-alone = Ábrela en su propia pestaña
