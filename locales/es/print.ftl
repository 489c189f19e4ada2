print-title = Material para imprimir
print-lead = No hay dos fichas iguales. El enlace de esta página da siempre los mismos problemas.
print-paper = Qué imprimir
print-paper-worksheets = Fichas
print-paper-crib = Resumen
print-paper-board = Tablero grande
print-topics = Temas
print-keep-a-topic = Deja al menos un tema.
print-copies = Copias
print-bad-copies = Copias: { $cause } Si necesitas más, imprime otra vez con otros problemas.
print-seed = Semilla
print-bad-seed = Semilla: { $cause }
print-keys = Soluciones
print-keys-table = Una tabla
print-keys-worked = Una página por ficha
print-keys-none = Ninguna
print-new-problems = Otros problemas
print-ready =
    { $pages ->
        [one] 1 página, para A4 o carta.
       *[other] { $pages } páginas, para A4 o carta.
    }
print-preparing = Preparando { $pages } páginas.
print-unfinished = Algunas páginas no estaban listas. Imprime otra vez.
print-card = Para hacer el truco hay también una [tarjeta de bolsillo](#/train/card).

## A worksheet. An instruction has room for two lines at most.

print-sheet-title = El tablero imposible: ficha { $copy }
print-key-title = Soluciones de la ficha { $copy }
print-table-title = Soluciones
print-table-sheet = Ficha
print-name = Nombre
print-sheet-seed = Semilla { $seed }
print-example = Ejemplo
print-topic-binary = Binario
    .instruction = **Binario.** Cada 1 vale el número que tiene encima. Completa los bits o el número que forman.
print-topic-parity = Par o impar
    .instruction = **Par o impar.** Cuenta las caras ({ coin-heads }). ¿La cantidad es par o impar?
print-topic-xor = XOR
    .instruction = **XOR.** Escribe 1 donde las dos líneas difieren y 0 donde coinciden. Luego suma los bits.
print-topic-read = Leer un tablero
    .instruction = **Leer un tablero.** Cuenta las caras bajo cada máscara. Escribe 1 si es impar y 0 si es par, y suma los bits.
print-topic-flip = Hallar el volteo
    .instruction = **Hallar el volteo.** Lee el valor y escribe la llave en bits. El volteo tiene un 1 donde difieren.
print-equals = =
print-heads = Caras:
print-count =
    { $parity ->
        [odd] { $heads }, impar
       *[even] { $heads }, par
    }
print-xor = { $one } XOR { $other } =
print-key = Llave { $key }
print-points-at = Apunta a la
print-flip-square = Voltea la

## The crib and the board

print-crib-title = El tablero imposible: resumen
print-crib-numbers = Casillas, filas y columnas se cuentan desde 0, arriba a la izquierda. **Casilla = 8 × fila + columna.**
print-crib-masks = Las seis máscaras
    .rule = Una máscara con una cantidad impar de caras da un 1. Suma esas máscaras para obtener el **valor**.
print-crib-triples = Los siete tríos
    .rule = En cada uno, el XOR de dos da el tercero. Además, x XOR x = 0 y x XOR 0 = x.
print-crib-guesser = El adivino
    .first = Baja por las filas y acumula el XOR de los números de las que tienen una cantidad impar de caras. El último total es la **fila**. Omite la fila 0. Sin filas impares, es 0.
    .second = Haz lo mismo con las columnas para hallar la **columna**. La llave está donde se cruzan.
    .example = Ejemplo: las filas impares 2, 3, 4, 7 dan los totales 2, 1, 5, 2. La fila es la 2.
print-crib-flipper = El volteador
    .first = Halla la fila y la columna del tablero, como el adivino.
    .second = Haz XOR de esa fila con la de la llave, y de esa columna con la de la llave. Voltea esa moneda.
    .example = Ejemplo: el tablero apunta a fila 2, columna 6, y la llave está en fila 5, columna 2. Voltea fila 7, columna 4. Si el tablero ya apunta a la llave, voltea la casilla 0.
print-crib-trick = El truco de magia
    .rule = El ayudante voltea la casilla a la que apunta el tablero. Tras el volteo secreto de un invitado, el tablero apunta a su moneda.
print-board-rule = Casilla = 8 × fila + columna
