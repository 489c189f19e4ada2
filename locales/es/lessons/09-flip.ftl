lesson-flip =
    .title = El volteo
    .summary = Por qué siempre basta una moneda.

lesson-flip-small =
    .title = Una moneda lo hace todo
    .ask = En la fila Volteo, escribe 1 (una pulsación) donde valor y llave difieran, y 0 (dos) donde coincidan. Cada uno descarta la mitad de las monedas. Voltea la que quede.
    .star = Voltea la moneda que lleva el <pointer>[puntero](pointer) a la <key>llave. Puedes usar la fila Volteo para descartar casillas.
    .wrong-key = Esa es la moneda de la llave, y llevó el puntero a la { $value }. Mira dónde difieren valor y llave.
    .wrong = El puntero fue a la { $value }. Necesitas la moneda que solo cubren las máscaras { $bits }, donde diferían valor y llave.
    .right = Tu moneda es la casilla { $sum }. Solo la cubren las máscaras { $bits }, y solo cambiaron esas respuestas.
    .answer = Valor y llave diferían en las máscaras { $bits }, así que el volteo es la casilla { $sum }.

lesson-flip-full =
    .title = Sé el volteador
    .ask = Lleva el <pointer>puntero a la <key>llave. En la fila Volteo, escribe valor [XOR](xor) llave. Luego voltea la moneda con ese número.
    .star = Voltea la moneda que lleva el <pointer>[puntero](pointer) a la <key>llave.
    .wrong-key = Esa es la moneda de la llave, y llevó el puntero a la { $value }. Necesitas la casilla valor XOR llave.
    .wrong = El puntero fue a la { $value }. Antes, valor y llave diferían en los bits { $bits }: súmalos para hallar la casilla.
    .right = Sí: { $sum }. Lee el valor, haz XOR con la llave y voltea esa casilla.
    .answer = Valor y llave diferían en las máscaras { $bits }, así que el volteo es la casilla { $sum }.

lesson-flip-already =
    .title = El último intento del guardián
    .ask = Esta vez el <pointer>puntero ya está en la <key>llave. Aun así debes voltear una moneda. ¿Cuál?
    .wrong = Eso llevó el puntero a la { $value }. No debe cambiar ningún bit, así que necesitas una casilla que no esté en ninguna máscara.
    .right = Sí. Valor XOR llave es 0, y la casilla 0 no está en ninguna máscara. La misma regla sirve también aquí.

lesson-flip-reach =
    .title = Seis bits con una moneda
    .ask = Tienes 64 monedas para elegir y un volteo. ¿A cuántas casillas distintas puedes llevar el <pointer>[puntero](pointer)?
    .choice-six = 6
    .choice-half = 32
    .choice-all = 64
    .wrong-six = Hay seis máscaras, pero un volteo puede cambiar cualquier combinación de ellas.
    .wrong-half = ¿Podrían dos volteos llevar a la misma casilla? Tendrían que estar justo en las mismas máscaras.
    .right = Cada volteo ha dejado un punto donde manda el puntero, y cada casilla tiene uno. Señala una moneda para seguir su volteo. Los seis bits no están en la moneda, sino en cuál eliges.

lesson-flip-switches =
    .title = Una moneda para cada cambio
    .ask = Las filas tienen todas las mezclas de sus tres colores, y las columnas también. Marca Cambiar en las luces que quieras, y <flip>voltea la moneda que queda.
    .early = Esa moneda no tiene color, y no cambió ninguna luz. Ahora marca Cambiar en algunas.
    .right = Cada mezcla es una fila y una columna: tiene **exactamente una moneda**.

lesson-flip-aim =
    .title = Apunta a la llave
    .ask = Las luces deben coincidir con los colores de la <key>llave. Marca Cambiar en las que fallan, y <flip>voltea.
    .wrong = El <pointer>puntero falló.
    .right = Sí. Fallen las luces que fallen, una moneda arregla justo esas. **Siempre basta un volteo**.

lesson-flip-stars =
    .title = Ponte a prueba
