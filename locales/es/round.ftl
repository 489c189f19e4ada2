round-find-the-key = Buscar llave
round-reveal = Revelar
round-tick = Marcar al contar

round-task-flipper = La llave está en la casilla { $key }. Voltea una moneda.
round-task-guesser = Tu amigo ya volteó una moneda. Encuentra la llave.
round-task-assistant = Cambia una casilla para que el valor sea 0.
round-task-magician = ¿Qué casilla cambió el invitado?

## Advice

round-work-it-out =
    { $role ->
        [flipper] Calcula en las celdas y voltea una moneda. **Buscar llave** llama a tu amigo.
        [guesser] Calcula en las celdas, pulsa una casilla y luego **Buscar llave**.
       *[other] Calcula en las celdas, pulsa una casilla y luego **Revelar**.
    }
round-chose = Elegiste la casilla { $square }.
round-put-back = Elegiste la casilla { $square }. Púlsala otra vez para seguir con las preguntas.
round-tried =
    Al cambiar la casilla { $square }, el tablero apunta a la { $pointed }. { $is_right ->
        [yes] Ahí es donde debe apuntar.
       *[no] Prueba otra.
    }
round-already-right =
    { $role ->
        [flipper] El tablero ya apunta a la llave, pero hay que voltear una moneda.
       *[other] El valor ya es 0, pero hay que cambiar una casilla.
    } { $reading ->
        [lines] La fila 0 y la columna 0 no cuentan: elige la casilla 0.
       *[masks] La casilla 0 no está en ninguna máscara: elige esa.
    }
round-watch =
    { $role ->
        [flipper] Las monedas siempre apuntan a una casilla: ahora a la { $pointed }, la del punto. Voltea la { $square } y mira cómo se mueve.
       *[other] El valor del tablero es { $pointed }, donde está el punto. Cambia la casilla { $square } y mira cómo se mueve.
    }
round-working-done =
    { $role ->
        [flipper] El cálculo está hecho. Voltea la casilla { $square }.
       *[other] El cálculo está hecho. Cambia la casilla { $square }.
    }
round-chose-and-dot = Elegiste la casilla { $square }. El tablero apunta a la { $pointed }.
round-choose-dot = El valor del tablero es { $pointed }, donde está el punto. Elige esa casilla.
round-ticking = Pulsa cada cara al contarla. Mientras marcas no eliges nada.
round-ticked =
    { $parity ->
        [odd] Marcadas: **{ $count }**, que es impar.
       *[even] Marcadas: **{ $count }**, que es par.
    }
round-lines-caption = Acumula el XOR de las líneas impares. Si no hay, queda en 0.

## Guide me

guide-odd = Impar
guide-even = Par
round-not-quite = **No es eso.**
guide-mask =
    { $look ->
        [pieces] Cuenta las piezas bajo la máscara { $bit }. ¿Impar o par?
       *[other] Cuenta las caras bajo la máscara { $bit }. ¿Impar o par?
    }
guide-line =
    { $look ->
        [pieces]
            { $axis ->
                [row] Cuenta las piezas de la fila { $line }.
               *[column] Cuenta las piezas de la columna { $line }.
            }
       *[other]
            { $axis ->
                [row] Cuenta las caras de la fila { $line }.
               *[column] Cuenta las caras de la columna { $line }.
            }
    } ¿Impar o par?
guide-total = El total va en { $before }. ¿Cuánto es { $before } XOR { $line }?
guide-bits-as-number =
    { $is_flip ->
        [yes] El volteo es { $bits }.
       *[no] El valor es { $bits }.
    } ¿Qué número es?
guide-place-as-number =
    { $is_flip ->
        [yes] El volteo es fila { $row }, columna { $column }.
       *[no] El valor es fila { $row }, columna { $column }.
    } ¿Qué número es?
guide-key-bits = Escribe la llave, { $key }, en bits. Pulsa un bit para cambiarlo.
guide-flip-bits = Pon un 1 en el volteo donde valor y llave difieran.
guide-flip-line =
    { $axis ->
        [row] La fila del valor es { $value } y la de la llave, { $key }.
       *[column] La columna del valor es { $value } y la de la llave, { $key }.
    } ¿Cuánto es { $value } XOR { $key }?

## Steps worked out

worked-sum =
    { $is_flip ->
        [yes] El volteo es { $sum }.
       *[no] El valor es { $sum }.
    }
worked-place =
    { $is_flip ->
        [yes] El volteo es { $width } × { $row } + { $column } = { $number }.
       *[no] El valor es { $width } × { $row } + { $column } = { $number }.
    }
worked-key-bits = La llave es { $sum }, o sea, { $bits }.
worked-flip-bits =
    { $count ->
        [0] Valor y llave coinciden en todos los bits.
        [one] Valor y llave solo difieren en el bit { $bits }. Eso es XOR.
       *[other] Valor y llave difieren en los bits { $bits }. Eso es XOR.
    }
worked-flip-line =
    { $axis ->
        [row] Para la fila, { $sum }
       *[column] Para la columna, { $sum }
    }
worked-done = Ese es todo el cálculo. Elige la casilla { $square }.

## The end of a round

round-looking-friend = Tu amigo mira las monedas…
round-looking-magician = El mago mira el tablero…
round-looking-coins = ¿Adónde apunta el tablero?

round-won-flipper = Ganaste. Tu amigo encuentra la llave en la { $pointed }.
round-lost-flipper = Perdiste. Tu amigo elige la casilla { $pointed }.
round-won-assistant = Bien. Ahora el valor es 0.
round-lost-assistant = Aún no. El valor es { $pointed }, no 0.
round-shown-flip =
    { $role ->
        [flipper] Hay que voltear la casilla { $square }.
       *[other] Hay que cambiar la casilla { $square }.
    }
round-won-guesser = Ganaste. La llave estaba en la casilla { $pointed }.
round-lost-guesser = Perdiste. La llave estaba en la casilla { $pointed }.
round-won-reading = Bien leído. El tablero apunta a la { $pointed }.
round-lost-reading = No es esa. El tablero apunta a la { $pointed }.
round-won-magician = Bien. El invitado cambió la casilla { $pointed }.
round-lost-magician = No. El invitado cambió la casilla { $pointed }.
round-shown = El tablero apunta a la casilla { $pointed }.

round-not-scored = No elegiste ninguna casilla, así que esta ronda no puntúa.
round-why =
    { $role ->
        [flipper] Tu volteo cambió justo los bits en los que valor y llave diferían.
        [assistant] Cambie la casilla que cambie el invitado, su número será el valor.
        [guesser] El valor del tablero es el número de la casilla de la llave.
       *[magician] El valor era 0, así que un cambio lo convirtió en el número de esa casilla.
    }
round-ask-flipper = Solo el volteador puede decir si la llave está ahí.
round-zero-changes-nothing =
    { $reading ->
        [lines] La fila 0 y la columna 0 no cuentan, así que cambiar la casilla 0 deja el valor igual.
       *[masks] La casilla 0 no está en ninguna máscara, así que cambiarla deja el valor igual.
    }
round-or-no-change = Si el invitado no cambia nada, también se lee la casilla 0.
round-bit-should-be =
    { $role ->
        [flipper] La llave necesita ahí un { $digit }.
        [assistant] El truco necesita ahí un { $digit }.
       *[other] Tu casilla tiene ahí un { $digit }.
    }
round-line-should-be =
    { $role ->
        [flipper]
            { $axis ->
                [row] La llave está en la fila { $line }.
               *[column] La llave está en la columna { $line }.
            }
        [assistant] El truco necesita un { $line }.
       *[other]
            { $axis ->
                [row] Tu casilla está en la fila { $line }.
               *[column] Tu casilla está en la columna { $line }.
            }
    }
round-chose-instead = Elegiste la { $square }, y era la { $right }.
round-wrong-bits = Bits en los que difieren: { $bits }.
round-first-slip = El primer error está marcado en el cálculo ({ $cell }). Escribiste { $wrote }, y ahí va { $right }.
round-first-slip-line =
    { $axis ->
        [row] El primer error fue en la fila { $line }.
       *[column] El primer error fue en la columna { $line }.
    } { $parity ->
        [odd] Al empezar, era impar.
       *[even] Al empezar, era par.
    }

## The walk-through

walk-open = Paso a paso
walk-close = Cerrar
walk-autoplay = Animar
walk-pause = Pausar
walk-start =
    { $flips ->
        [yes] «Todo tablero apunta a una casilla. Primero lo leo».
       *[no] «Todo tablero apunta a una casilla».
    }
walk-masks-plan = Una máscara cubre la mitad de las casillas. A cada una le hago una pregunta: ¿su cantidad es par o impar?
walk-lines-plan = Busco su fila y luego su columna, mirando qué líneas tienen una cantidad impar.
walk-pairs =
    { $look ->
        [pieces]
            { $parity ->
                [odd] «Bajo la máscara { $bit }, emparejo las piezas y sobra una».
               *[even] «Bajo la máscara { $bit }, emparejo las piezas y no sobra ninguna».
            }
       *[other]
            { $parity ->
                [odd] «Bajo la máscara { $bit }, emparejo las caras y sobra una».
               *[even] «Bajo la máscara { $bit }, emparejo las caras y no sobra ninguna».
            }
    }
walk-keeps =
    { $parity ->
        [odd] Es impar, así que escribo 1 y conservo las casillas bajo la máscara: quedan { $left }.
       *[even] Es par, así que escribo 0 y conservo las casillas fuera de la máscara: quedan { $left }.
    }
walk-dot =
    { $parity ->
        [odd] Es impar, así que escribo 1 y solo queda la casilla { $square }: ese es el punto.
       *[even] Es par, así que escribo 0 y solo queda la casilla { $square }: ese es el punto.
    }
walk-compares =
    { $differ ->
        [yes] «Valor y llave difieren en el bit { $bit }».
       *[no] «Valor y llave coinciden en el bit { $bit }».
    }
walk-keeps-coins =
    { $differ ->
        [yes] Ese bit debe cambiar, así que mi casilla está bajo la máscara: quedan { $left }.
       *[no] Ese bit no debe cambiar, así que mi casilla está fuera de la máscara: quedan { $left }.
    }
walk-flip =
    { $differ ->
        [yes] Ese bit debe cambiar, y solo queda la casilla { $square }: ese es el volteo.
       *[no] Ese bit no debe cambiar, y solo queda la casilla { $square }: ese es el volteo.
    }
walk-turn =
    { $look ->
        [pieces] «Cambio la casilla { $square }».
       *[other] «Volteo la moneda de la casilla { $square }».
    }
walk-lands = Cambian justo los bits que diferían, y el punto cae sobre la llave, en la { $square }. El adivino lee el tablero como yo, y la encuentra.
walk-stays =
    { $reading ->
        [lines] Su fila y su columna no cuentan, así que el punto sigue sobre la llave.
       *[masks] Esa casilla no está en ninguna máscara, así que el punto sigue sobre la llave.
    } El adivino lee el tablero como yo, y la encuentra.
walk-total =
    { $parity ->
        [odd] El total pasa a { $before } XOR { $line } = { $total }.
       *[even] El total sigue en { $total }.
    }
walk-row = { $total } Era la última fila, así que el punto está en la fila { $row }.
walk-column = { $total } Era la última columna, así que el punto está en la casilla { $square }.
walk-compares-lines =
    { $axis ->
        [row] «El punto está en la fila { $value }, y la llave en la { $key }».
       *[column] «El punto está en la columna { $value }, y la llave en la { $key }».
    }
walk-flip-line =
    { $axis ->
        [row] { $value } XOR { $key } = { $line }, así que mi casilla está en la fila { $line }.
       *[column] { $value } XOR { $key } = { $line }, así que mi casilla está en la columna { $line }.
    }
round-square-place = La casilla { $square } está en la fila { $row }, columna { $column }.
walk-makes-zero = Es la casilla a la que apuntaba el tablero, así que ahora el valor es 0. Cambie la casilla que cambie el invitado, su número pasa a ser el valor.
