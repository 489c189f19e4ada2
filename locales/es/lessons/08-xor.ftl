lesson-xor =
    .title = XOR
    .summary = Las luces que fallan, como número.

lesson-xor-differ =
    .title = ¿Qué bits difieren?
    .ask = El <pointer>puntero empieza en la { $start }, y la <key>llave está en la { $key }. Una luz falla donde sus [bits](bit) difieren. Escribe ahí un 1, en la fila Volteo.
    .star = El <pointer>puntero sale de la { $start } y la <key>llave está en la { $key }. Escribe 1 bajo cada bit que deba cambiar.
    .wrong-extra = En el bit { $slip }, valor y llave coinciden. Ese bit no debe cambiar: escribe 0.
    .wrong = En el bit { $slip }, valor y llave difieren. Ese bit debe cambiar: escribe 1.
    .right = «Qué bits difieren» se llama **XOR**: { $start } XOR { $key } = { $result }. La casilla { $result } está justo bajo esas máscaras, y <flip>voltearla lleva el puntero de la { $start } a la llave.
    .answer = Difieren en los bits { $bits }, así que la casilla que hay que <flip>voltear es la { $result }.

lesson-xor-table =
    .title = XOR: 1 donde difieren
    .ask = El **XOR** compara dos bits. Su **tabla de verdad** tiene solo cuatro casos. En la fila de abajo, enciende cada columna cuyos bits difieren.
    .wrong-extra = Los dos bits bajo el { $slip } coinciden: escribe 0.
    .wrong = Los dos bits bajo el { $slip } difieren: escribe 1.
    .right = Eso es todo XOR. Es como sumar, salvo que 1 y 1 dan 0.
lesson-xor-sum =
    .title = Las luces que fallan son un XOR
    .ask = Las luces dicen { $start }, y la llave está en la { $goal }. En la fila de abajo, enciende cada luz que falla.
    .wrong-extra = Los dos bits bajo el { $slip } coinciden: esa luz está bien.
    .wrong = Los dos bits bajo el { $slip } difieren: esa luz falla.
    .right = { $start } XOR { $goal } = { $result }. La casilla { $result } tiene justo esos colores, así que es la que se voltea.


lesson-xor-no-carry =
    .title = Las parejas se anulan
    .ask = Aquí están { $one } y { $other } en tarjetas. En [XOR](xor), dos tarjetas iguales se emparejan y se van, y la que no tiene pareja se queda. ¿Cuánto es { $one } XOR { $other }?
    .star = ¿Cuánto es { $one } [XOR](xor) { $other }?
    .wrong-sum = Esa es la suma normal. En XOR una pareja no vale nada, así que cuenta solo las tarjetas que bajaron.
    .wrong = Las tarjetas sin pareja bajaron. Suma sus puntos.
    .right = Sí: { $sum }. Queda una tarjeta justo donde los bits difieren. Es sumar sin llevar: 1 y 1 dan 0.
    .answer = Las tarjetas iguales se emparejan. Las que no tienen pareja dan { $sum }.

lesson-xor-undo =
    .title = Dos veces es nada
    .ask = { $start } XOR { $other } es { $one }. Ahora haz lo mismo otra vez. ¿Cuánto es { $one } XOR { $other }?
    .wrong-sum = Esa es la suma normal. En XOR, dos tarjetas iguales se emparejan y se van.
    .wrong = XOR con { $other } cambia algunos bits. ¿Qué pasa si esos mismos bits cambian otra vez?
    .right = Sí: { $sum }, como al principio. XOR se deshace a sí mismo, igual que una moneda volteada dos veces queda como estaba.

lesson-xor-stars =
    .title = Ponte a prueba
