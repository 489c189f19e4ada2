# Cara and cruz both start with C, so cruz takes the letter that looks like one.
coin-heads = C
coin-tails = X
hue-blue = azul
hue-purple = morada
hue-green = verde
hue-pink = rosa
hue-yellow = amarilla
hue-orange = naranja
hue-teal = turquesa
hue-red = roja

## What a screen reader hears

board-name = Tablero de { $size }
board-square = Casilla { $square }
board-face =
    { $look ->
        [pieces]
            { $heads ->
                [yes] pieza
               *[no] vacía
            }
       *[other]
            { $heads ->
                [yes] cara
               *[no] cruz
            }
    }
board-heads =
    { $look ->
        [pieces] Casillas con pieza: { $squares }.
       *[other] Casillas con cara: { $squares }.
    }
board-pointer = El puntero está en la { $square }.
board-leads = su volteo lleva a la { $square }
board-in-line = franjas: { $hues }
board-lit = Luces encendidas: { $hues }.
board-one-left = sobra una: impar
board-none-left = no sobra: par
board-free = Libres
mark-key = llave
mark-flip = el volteo
mark-pointed = puntero
mark-chosen = elegida
mark-masked = bajo la máscara
mark-out = descartada
mark-ticked = contada
mark-wrong = incorrecta
mark-unreachable = ningún volteo llega

## The working

row-masks = Máscara
row-weights = Bit
row-heads = Caras
row-rows = Filas
row-columns = Columnas
row-running = XOR
row-value = Valor
row-key = Llave
row-flip = Volteo
row-before = Antes
row-goal = Meta
row-now = Ahora
row-number = Número
row-result = XOR
row-yours = Lo tuyo
row-your-flip = Tu volteo
row-right-flip = Volteo correcto
row-switch = Cambiar
row-lamps = Luces
row-key-needs = La llave
row-squares-left = Quedan
row-odd-line =
    { $axis ->
        [row] Fila impar
       *[column] Col. impar
    }
mask-name = Máscara { $bit }
mask-name-by-hue = Máscara { $hue }
cell-skipped = omitir
cell-empty = vacía
cell-parity =
    { $parity ->
        [odd] impar
       *[even] par
    }
cell-switch-name = Cambiar la luz { $hue }
cell-lamp =
    { $is_known ->
        [yes]
            { $is_on ->
                [yes] La luz { $hue } está encendida
               *[no] La luz { $hue } está apagada
            }
       *[no] La luz { $hue } no se sabe
    }
cell-axis =
    { $axis ->
        [row] fila
       *[column] columna
    }
cell-of-bit = { $row }, bit { $bit }
cell-of-line =
    { $axis ->
        [row] { $row }, fila { $line }
       *[column] { $row }, columna { $line }
    }
cell-of-axis =
    { $axis ->
        [row] { $row }, su fila
       *[column] { $row }, su columna
    }
cell-of-total = { $row }, como número

lens-square =
    { $count ->
        [0] La casilla { $square } es { $code }: en ninguna máscara.
        [one] La casilla { $square } es { $code }: en la máscara { $masks }.
       *[other] La casilla { $square } es { $code }: en las máscaras { $masks }.
    }
lens-count =
    { $look ->
        [pieces] Cuenta las piezas bajo la máscara { $bit }.
       *[other] Cuenta las caras bajo la máscara { $bit }.
    }
lens-invitation = Pulsa una máscara para verla en el tablero.

## Facts

fact-mask-count =
    { $look ->
        [pieces]
            { $heads ->
                [one] La máscara { $bit } cubre 1 pieza.
               *[other] La máscara { $bit } cubre { $heads } piezas.
            }
       *[other]
            { $heads ->
                [one] La máscara { $bit } cubre 1 cara.
               *[other] La máscara { $bit } cubre { $heads } caras.
            }
    } { $parity ->
        [odd] Es impar, así que su bit es 1.
       *[even] Es par, así que su bit es 0.
    }
fact-line-count =
    { $axis ->
        [row] La fila { $line }
       *[column] La columna { $line }
    } { $look ->
        [pieces]
            { $heads ->
                [one] tiene 1 pieza.
               *[other] tiene { $heads } piezas.
            }
       *[other]
            { $heads ->
                [one] tiene 1 cara.
               *[other] tiene { $heads } caras.
            }
    } { $parity ->
        [odd] Es impar.
       *[even] Es par.
    }
fact-no-odd-line =
    { $axis ->
        [row] Tras la fila 0 no hay ninguna impar, así que el total sigue en 0.
       *[column] Tras la columna 0 no hay ninguna impar, así que el total sigue en 0.
    }
fact-one-odd-line =
    { $axis ->
        [row] La única fila impar que cuenta es la { $line }.
       *[column] La única columna impar que cuenta es la { $line }.
    }
fact-odd-lines =
    { $axis ->
        [row] Las filas impares dan { $lines } = { $total }.
       *[column] Las columnas impares dan { $lines } = { $total }.
    }
fact-xor-agrees = { $number } XOR { $number } = 0, porque coinciden en todos los bits.
fact-xor-differs = { $one } XOR { $other } = { $result }: { $one_bits } y { $other_bits } difieren donde { $result_bits } tiene un 1.

perhaps-swapped = Quizá intercambiaste fila y columna.
perhaps-squares-from-one = Quizá numeraste las casillas desde 1. Empiezan en 0.
perhaps-lines-from-one = Quizá numeraste filas y columnas desde 1. Empiezan en 0.
perhaps-backwards = Quizá leíste los bits al revés.
perhaps-carried = Quizá sumaste llevando. En XOR nunca se lleva nada.
perhaps-flipped-key = Quizá volteaste la casilla de la llave.
perhaps-flipped-pointed = Quizá volteaste la casilla a la que apuntaba el tablero.
