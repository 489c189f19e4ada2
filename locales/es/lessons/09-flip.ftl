lesson-flip =
    .title = El volteo
    .summary = Júntalo todo y gana siempre.

lesson-flip-small =
    .title = Una moneda lo hace todo
    .ask = Voltear una moneda cambia el bit de cada [máscara](mask) que la cubre. En la fila Volteo, pulsa una vez (1) donde valor y llave difieran, y dos (0) donde coincidan. Cada bit apaga la mitad de las monedas. Voltea la que quede.
    .star = Voltea la moneda que lleva el [punto](dot) a la llave. Puedes usar la fila Volteo para descartar casillas.
    .wrong-key = Esa es la moneda de la llave, y llevó el punto a la { $value }. Necesitas los bits donde valor y llave difieren.
    .wrong = El punto fue a la { $value }. Antes, valor y llave diferían en los bits { $bits }: necesitas la moneda que está justo en esas máscaras.
    .right = Tu moneda es la casilla { $sum }. Solo está en las máscaras { $bits }, y solo cambiaron esos bits. Cada combinación de máscaras tiene su casilla: siempre funciona.
    .answer = Valor y llave diferían en los bits { $bits }, así que el volteo es la casilla { $sum }.

lesson-flip-full =
    .title = Sé el volteador
    .ask = Ahora, en serio. En la fila Volteo, escribe valor [XOR](xor) llave. Luego voltea la moneda con ese número.
    .star = Voltea la moneda que lleva el [punto](dot) a la llave.
    .wrong-key = Esa es la moneda de la llave, y llevó el punto a la { $value }. Necesitas la casilla valor XOR llave.
    .wrong = El punto fue a la { $value }. Antes, valor y llave diferían en los bits { $bits }: súmalos para hallar la casilla.
    .right = Sí: { $sum }. Resolviste el tablero imposible: lee el valor, haz XOR con la llave y voltea esa casilla.
    .answer = Valor y llave diferían en los bits { $bits }, así que el volteo es la casilla { $sum }.

lesson-flip-already =
    .title = El último intento del guardián
    .ask = Esta vez el guardián puso un tablero que ya apunta a la llave. Aun así debes voltear una moneda. ¿Cuál?
    .wrong = Eso llevó el punto a la { $value }. No debe cambiar ningún bit, así que necesitas una casilla que no esté en ninguna máscara.
    .right = Sí. Valor XOR llave es 0, y la casilla 0 no está en ninguna máscara. La misma regla sirve también aquí.

lesson-flip-reach =
    .title = Seis bits con una moneda
    .ask = Tienes 64 monedas para elegir y un volteo. ¿A cuántas casillas distintas puedes llevar el [punto](dot)?
    .choice-six = 6
    .choice-half = 32
    .choice-all = 64
    .wrong-six = Hay seis máscaras, pero un volteo puede cambiar cualquier combinación de ellas.
    .wrong-half = ¿Podrían dos volteos llevar a la misma casilla? Tendrían que estar justo en las mismas máscaras.
    .right = Ahora cada casilla muestra adónde lleva el punto su volteo, y aparecen las 64. Los seis bits no están en la moneda, sino en cuál eliges.

lesson-flip-stars =
    .title = Gana tres estrellas
