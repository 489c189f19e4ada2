lesson-errors =
    .title = Corregir errores
    .summary = La misma idea repara mensajes dañados.

lesson-errors-send =
    .title = Sella un mensaje
    .ask = Estas monedas son un mensaje. Solo están libres las casillas coloreadas: 1, 2, 4 y 8. Voltea las que necesites de ellas para que el [valor](value) sea 0.
    .star = Deja el valor en 0 volteando solo casillas coloreadas.
    .wrong-message = Cambiaste una moneda del mensaje. Déjala como estaba y usa solo las casillas coloreadas.
    .wrong = El valor es { $value }. Cada casilla libre está en una sola máscara, así que voltea las de los bits que siguen en 1.
    .right = Sellado. Sea cual sea el mensaje, las casillas libres pueden dejar su valor en 0.
    .answer = Cada casilla libre cambia solo su bit. Al voltear { $spares }, el valor queda en 0.

lesson-errors-mend =
    .title = Encuentra el daño
    .ask = Este tablero se envió con valor 0, pero una moneda se volteó por el camino. Encuéntrala y déjala como estaba.
    .star = Este tablero se envió con valor 0, y una moneda se dañó. Déjala como estaba.
    .wrong = Ahora el valor es { $value }, así que el mensaje sigue dañado. Deshaz ese volteo y suma las máscaras impares.
    .right = Reparado, sin haber visto el original. Esto es un **código de Hamming**. Las memorias informáticas usan códigos así para repararse.
    .answer = Las máscaras impares daban { $damaged }. Con esa moneda como estaba, todas son pares.

lesson-errors-two =
    .title = Dos errores
    .ask = Este tablero se envió con valor 0, y se dañaron dos monedas: la { $one } y la { $other }. ¿Adónde apunta ahora?
    .choice-one = A la { $one }
    .choice-other = A la { $other }
    .choice-neither = A una casilla sin daño
    .wrong = Cada moneda dañada hace XOR de su número con el valor. ¿Cuánto es { $one } [XOR](xor) { $other }?
    .right = Sí, a la { $value }. Repararla dañaría una tercera moneda. Este código corrige un error, pero no puede con dos.

lesson-errors-stars =
    .title = Ponte a prueba
