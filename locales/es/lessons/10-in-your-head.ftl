lesson-in-your-head =
    .title = Cálculo mental
    .summary = Filas, columnas y siete tríos.

lesson-in-your-head-column =
    .title = El XOR de las caras
    .ask = Cada cara suma uno a cada máscara que la cubre. Por eso el [valor](value) es el [XOR](xor) de los números de las caras. Escribe 1 bajo cada columna con una cantidad impar de unos.
    .wrong = Cuenta otra vez los unos bajo el { $slip }. Impar da 1, y par, 0.
    .right = Sí: { $sum }, y ahí está el puntero. No hicieron falta máscaras.

lesson-in-your-head-pairs =
    .title = Las parejas se anulan
    .ask = Los tres primeros bits del número de una casilla son su fila, y los tres últimos, su columna. Las dos caras están en la fila { $line }. ¿En qué fila está el puntero?
    .choice-twice = { $twice }
    .choice-once = { $line }
    .choice-zero = 0
    .wrong-twice = Esa es la suma normal. ¿Cuánto da el XOR de un número consigo mismo?
    .wrong-once = Una cara daría { $line }. La segunda vuelve a cambiar los mismos bits.
    .right = Sí. Dos caras de una fila se anulan. Solo importan las filas con una cantidad impar de caras, y lo mismo pasa con las columnas.

lesson-in-your-head-totals =
    .title = Apila las filas impares
    .ask = Las filas impares destacan en el borde. Aquí están sus números, apilados en binario. Súmalos sin llevar. ¿Cuál es el total en decimal?
    .star = Aquí están apiladas las filas impares. ¿A qué fila apunta este tablero?
    .wrong-sum = Esa es la suma normal. En XOR nunca se lleva nada, así que un total nunca pasa de 7.
    .wrong = Ve de dos en dos. Los dos primeros dan { $first }. Ahora haz XOR de eso con el tercero.
    .right = Sí: { $rows } = { $row }, así que el tablero apunta a la fila { $row }. Ve acumulando el total en tu mente: primero { $first }, luego { $row }.
    .answer = { $rows } = { $row }. Los dos primeros dan { $first }.

lesson-in-your-head-table =
    .title = Una tabla pequeña
    .ask = Filas y columnas solo llegan al 7, así que esta tabla tiene todos los XOR que necesitas. Falta una pareja. ¿Cuánto es { $one } XOR { $other }?
    .wrong = Ninguna línea de la tabla repite un número. ¿Cuál del 0 al 7 falta en la línea { $one }, aparte del propio { $one }?
    .right = Sí. Ahora busca { $one } XOR { $result }, y { $other } XOR { $result }. Siempre vuelven los mismos tres números.

lesson-in-your-head-triples =
    .title = Siete tríos
    .ask = La tabla tiene solo siete **tríos**, en los que dos números cualesquiera dan el tercero. En este dibujo, el plano de Fano, cada trío es una línea. El círculo cuenta como una. Pulsa { $one } XOR { $other }.
    .star = Pulsa { $one } XOR { $other }.
    .wrong-given = Ese es uno de los dos de partida. Sigue su línea hasta el tercer número.
    .wrong = Ese número no está en la línea que pasa por { $one } y { $other }. No olvides el círculo.
    .right = Sí. Apréndete los siete: (1, 2, 3), (1, 4, 5), (1, 6, 7), (2, 4, 6), (2, 5, 7), (3, 4, 7) y (3, 5, 6).
    .answer = { $one }, { $other } y { $result } son un [trío](triple).

lesson-in-your-head-lines =
    .title = Lee todo un tablero
    .ask = Suma sin llevar las filas impares, y luego las columnas impares. Pulsa la casilla donde se cruzan los dos totales. Se cuenta desde 0: la primera columna es la 0, no la 1.
    .star = Lee este tablero por filas y columnas. Pulsa la casilla a la que apunta.
    .wrong-swapped = Intercambiaste los totales. Las filas se numeran en el lateral, y las columnas, arriba.
    .wrong = No es esa casilla.
    .right = Sí: fila { $row }, columna { $column }. La línea 0 no suma nada, así que se omite. Con los [ejercicios](#/train) ganarás velocidad.
    .answer = Las filas impares dan { $row }, y las columnas impares, { $column }.

lesson-in-your-head-stars =
    .title = Ponte a prueba
