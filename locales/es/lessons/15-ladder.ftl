lesson-ladder =
    .title = Sin ayuda
    .summary = El método entero y dos rondas que ganar.

lesson-ladder-guesser =
    .title = Adivino en 4×4

lesson-ladder-flipper =
    .title = Volteador en 4×4

lesson-ladder-recap =
    .title = El método entero
    .read = **Lee** el <pointer>valor: 1 por máscara impar.
    .compare = **XOR** con la <key>llave: 1 si difieren.
    .flip = <flip>**Voltea** la casilla de ese número.
    .ask = Cada elección de máscaras tiene su casilla, así que siempre basta un volteo. Voltea la { $square }.
    .wrong = Esa es otra casilla. Deshaz el volteo.
    .right = Ahora el valor es la llave. El adivino solo lo lee.

lesson-ladder-counted =
    .title = El tablero de verdad

lesson-ladder-stars =
    .title = Ponte a prueba

lesson-ladder-guesser-8 =
    .title = Adivino en 8×8

lesson-ladder-flipper-8 =
    .title = Volteador en 8×8
