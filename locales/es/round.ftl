round-find-the-key = Buscar llave
round-reveal = Revelar
round-tick = Marcar al contar
round-use-numbers = Usar binario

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
round-chose-and-pointer = Elegiste la casilla { $square }. El <pointer>puntero está en la { $pointed }.
round-choose-pointer = El valor es { $pointed }, así que el <pointer>puntero está en esa casilla. Elígela.
round-square-place = La casilla { $square } está en la fila { $row }, columna { $column }.
round-put-back = Elegiste la casilla { $square }. Púlsala otra vez para seguir con las preguntas.
round-tried =
    <flipped>Cambiaste la casilla { $square } y el <pointer>puntero está en la { $pointed }. { $is_right ->
        [yes]
            Bien. Pulsa { $role ->
                [flipper] **Buscar llave**.
               *[other] **Revelar**.
            }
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
        [flipper] Las monedas ponen el <pointer>puntero en la { $pointed }. <flip>Voltea la { $square } para llevarlo a la <key>llave.
       *[other] El valor es { $pointed }, en el <pointer>puntero. <flip>Cambia la casilla { $square } para llevarlo al 0.
    }
round-working-done =
    { $role ->
        [flipper] El cálculo está hecho. <flip>Voltea la casilla { $square }.
       *[other] El cálculo está hecho. <flip>Cambia la casilla { $square }.
    }
round-ticking =
    { $look ->
        [pieces] Pulsa cada pieza al contarla.
       *[other] Pulsa cada cara al contarla.
    } Mientras marcas no se elige nada.
round-ticked =
    { $parity ->
        [odd] Marcadas: **{ $count }**, que es impar.
       *[even] Marcadas: **{ $count }**, que es par.
    }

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
round-lost-flipper = Perdiste. Tu amigo va a la <pointer>casilla { $pointed }.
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
round-show-why = Ver por qué
round-key-was = La llave estaba en la casilla { $key }.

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
walk-asks-mask = «Máscara { $bit }: ¿par o impar?»
walk-lays-mask =
    { $look ->
        [pieces] Ponla. Solo cuentan las piezas que cubre.
       *[other] Ponla. Solo cuentan las caras que cubre.
    }
walk-pairs =
    { $parity ->
        [odd] Emparéjalas. Sobra una: el bit { $bit } es 1.
       *[even] Emparéjalas. No sobra: el bit { $bit } es 0.
    }
walk-keeps =
    { $parity ->
        [odd] El <pointer>puntero está dentro: quedan { $left }.
       *[even] El <pointer>puntero está fuera: quedan { $left }.
    }
walk-pointer =
    { $parity ->
        [odd] El <pointer>puntero está dentro: casilla { $square }.
       *[even] El <pointer>puntero está fuera: casilla { $square }.
    }
walk-compares =
    { $differ ->
        [yes] «Valor y llave difieren en el bit { $bit }».
       *[no] «Valor y llave coinciden en el bit { $bit }».
    }
walk-must =
    { $differ ->
        [yes] Ese bit debe cambiar: mi casilla está bajo su máscara.
       *[no] Ese bit debe quedarse: mi casilla está fuera de su máscara.
    }
walk-keeps-coins = Quedan { $left } casillas que podría <flip>voltear.
walk-flip = Solo queda la casilla { $square } por <flip>voltear.
walk-turn =
    { $look ->
        [pieces] «<flipped>Cambio la casilla { $square }».
       *[other] «<flipped>Volteo la moneda de la casilla { $square }».
    }
walk-lands = Cambian justo los bits que diferían, y el <pointer>puntero cae sobre la <key>llave, en la { $square }. El adivino lee el tablero como yo, y la encuentra.
walk-stays =
    { $reading ->
        [lines] Su fila y su columna no cuentan, así que el <pointer>puntero sigue sobre la <key>llave.
       *[masks] Esa casilla no está en ninguna máscara, así que el <pointer>puntero sigue sobre la <key>llave.
    } El adivino lee el tablero como yo, y la encuentra.
walk-total =
    { $parity ->
        [odd] El total pasa a { $before } XOR { $line } = { $total }.
       *[even] El total sigue en { $total }.
    }
walk-row = Era la última fila, así que el <pointer>puntero está en la fila { $row }.
walk-column = Era la última columna, así que el <pointer>puntero está en la casilla { $square }.
walk-compares-lines =
    { $axis ->
        [row] «El puntero está en la fila { $value }, y la llave en la fila { $key }».
       *[column] «El puntero está en la columna { $value }, y la llave en la columna { $key }».
    }
walk-flip-line =
    { $axis ->
        [row] { $value } XOR { $key } = { $line }, así que mi casilla está en la fila { $line }.
       *[column] { $value } XOR { $key } = { $line }, así que mi casilla está en la columna { $line }.
    }
walk-makes-zero = Es la casilla a la que apuntaba el tablero, así que ahora el valor es 0. Cambie la casilla que cambie el invitado, su número pasa a ser el valor.
