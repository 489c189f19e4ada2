lesson-party-trick =
    .title = El truco de magia
    .summary = Di qué moneda volteó en secreto un invitado.

lesson-party-trick-zero =
    .title = La jugada del ayudante
    .ask = El mago está fuera, y los invitados ponen las monedas. Tú, el ayudante, volteas una más «para complicarlo». En realidad dejas los dos totales en 0. ¿Qué moneda es?
    .star = Eres el ayudante. Voltea la moneda que deja los dos totales en 0.
    .wrong = Ahora los totales son { $row } y { $column }. Deshaz el volteo, suma cada pila sin llevar y voltea donde se cruzan los totales.
    .right = Sí. Los totales eran fila { $flip_row } y columna { $flip_column }. Un volteo ahí anula los dos, porque el [XOR](xor) de un número consigo mismo es 0.
    .answer = Los totales eran fila { $flip_row } y columna { $flip_column }. El volteo ahí anuló los dos.

lesson-party-trick-guest =
    .title = La jugada del mago
    .ask = Después, un invitado volteó una moneda en secreto. Eres el mago y acabas de volver. Suma cada pila sin llevar y pulsa la casilla donde se cruzan los totales.
    .star = Eres el mago. Pulsa la moneda que volteó el invitado.
    .wrong-swapped = Intercambiaste los totales. Las filas se numeran en el lateral, y las columnas, arriba.
    .wrong = No es esa moneda.
    .right = Sí: fila { $row }, columna { $column }. Esa es la moneda del invitado.
    .answer = Las filas impares dan { $row }, y las columnas impares, { $column }. La moneda del invitado está donde se cruzan.

lesson-party-trick-why =
    .title = Por qué funciona
    .ask = El ayudante dejó este tablero con [valor](value) 0. Un invitado voltea la casilla { $square }, en la fila { $guest_row } y la columna { $guest_column }. ¿Cuál es entonces el valor?
    .star = El ayudante dejó este tablero con valor 0. Un invitado voltea la casilla { $square }. ¿Cuál es entonces el valor?
    .wrong-zero = Solo la casilla 0 deja el valor igual. Este volteo cambia la fila { $guest_row } y la columna { $guest_column }.
    .wrong = Los dos totales eran 0. Pasan a ser { $guest_row } y { $guest_column }. ¿Qué número tiene la casilla donde se cruzan?
    .right = Sí. El valor 0 es una hoja en blanco, en la que un volteo escribe su fila y su columna. [Prueba el truco](#/play/trick/assistant).
    .answer = Los totales pasan de 0 a { $guest_row } y { $guest_column }, así que el valor es { $square }.

lesson-party-trick-stars =
    .title = Ponte a prueba
