lesson-xor =
    .title = ¿Qué debe cambiar?
    .summary = Compara dos números, bit a bit.

lesson-xor-differ =
    .title = Del punto a la llave
    .ask = El [punto](dot) sale de la { $start } y debe llegar a la llave, en la { $key }. ¿Qué bits deben cambiar? Donde las dos filas difieran, pulsa el 0 de la fila Cambio.
    .star = El punto empieza en la { $start }, y la llave está en la { $key }. Escribe 1 bajo cada bit que deba cambiar.
    .live = Con tus cambios, el punto estaría en la **{ $reached }**.
    .wrong-extra = En el bit { $slip }, valor y llave coinciden. Ese bit no debe cambiar: escribe 0.
    .wrong = En el bit { $slip }, valor y llave difieren. Ese bit debe cambiar: escribe 1.
    .right = Cada bit cambiado hace saltar el punto lo que vale, + o −. Escribir 1 donde los bits difieren se llama **XOR**, u «o exclusivo»: { $start } XOR { $key } = { $result }.
    .answer = Difieren en los bits { $bits }. Cada uno es un salto, + o −, de la { $start } a la llave.

lesson-xor-table =
    .title = Los cuatro casos
    .ask = [XOR](xor) mira una pareja de bits cada vez, así que solo tiene cuatro casos. Aquí están, uno junto a otro. Escribe 1 donde los dos bits difieran.
    .wrong-extra = Los dos bits bajo el { $slip } coinciden: escribe 0.
    .wrong = Los dos bits bajo el { $slip } difieren: escribe 1.
    .right = Eso es todo XOR. Es como sumar, salvo que 1 y 1 dan 0.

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
    .title = Gana tres estrellas
