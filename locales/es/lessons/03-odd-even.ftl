lesson-odd-even =
    .title = Par o impar
    .summary = Una respuesta que cambia con cualquier volteo.

lesson-odd-even-count =
    .title = Un grupo puede hablar
    .ask = Con más casillas, deja que todo un **grupo** de monedas dé una respuesta. Mira las caras del grupo del recuadro. ¿Su cantidad es par o impar?
    .star = ¿La cantidad de caras del [grupo](group) del recuadro es par o impar?
    .choice-odd = Impar
    .choice-even = Par
    .wrong =
        Empareja las caras del recuadro. { $parity ->
            [odd] Sobra una.
           *[even] No sobra ninguna.
        }
    .right =
        Sí. Ni siquiera hace falta contar: empareja las caras. { $parity ->
            [odd] Sobra una, así que { $heads } es impar. Si no sobrara ninguna, sería par.
           *[even] No sobra ninguna, así que { $heads } es par. Si sobrara una, sería impar.
        }
    .answer =
        { $parity ->
            [odd] Al emparejar las caras sobra una, así que su cantidad, { $heads }, es impar.
           *[even] Al emparejar las caras no sobra ninguna, así que su cantidad, { $heads }, es par.
        }

lesson-odd-even-inside =
    .title = Cambia la respuesta
    .ask =
        { $before ->
            [odd] El guardián dejó este grupo impar: el aro punteado marca la cara que sobra. Voltea una moneda para que sea par.
           *[even] El guardián dejó este grupo par, sin que sobrara ninguna cara. Voltea una moneda para que sea impar.
        }
    .star =
        { $before ->
            [odd] El guardián dejó este grupo impar. Voltea una moneda para que sea par.
           *[even] El guardián dejó este grupo par. Voltea una moneda para que sea impar.
        }
    .live =
        { $parity ->
            [odd] Caras del grupo: **{ $heads }**, que es **impar**.
           *[even] Caras del grupo: **{ $heads }**, que es **par**.
        }
    .wrong = Esa moneda está fuera del grupo, así que las parejas siguen igual.
    .right = Sí. Sirve cualquier moneda del grupo. Con una cara más o una menos, par e impar se intercambian.
    .answer = Cualquier moneda del grupo cambia su respuesta, sea cara o cruz.

lesson-odd-even-outside =
    .title = Conserva la respuesta
    .ask =
        { $before ->
            [odd] El guardián dejó este grupo impar, y eso te conviene. Aun así debes voltear una moneda. Que siga impar.
           *[even] El guardián dejó este grupo par, y eso te conviene. Aun así debes voltear una moneda. Que siga par.
        }
    .live =
        { $parity ->
            [odd] Caras del grupo: **{ $heads }**, que es **impar**.
           *[even] Caras del grupo: **{ $heads }**, que es **par**.
        }
    .wrong = Esa moneda está dentro del grupo, así que su respuesta cambió.
    .right = Sí. Un volteo dentro de un grupo siempre cambia su respuesta, y uno fuera, nunca.

lesson-odd-even-predict =
    .title = Sin mirar
    .ask =
        { $before ->
            [odd] El guardián dejó este grupo impar.
           *[even] El guardián dejó este grupo par.
        } Un amigo voltea una de sus monedas mientras no miras. ¿Cuál es entonces la respuesta?
    .choice-odd = Impar
    .choice-even = Par
    .choice-depends = Depende de la moneda
    .wrong = Un volteo dentro añade o quita una cara, así que la respuesta no puede seguir igual.
    .wrong-depends = Prueba las dos cosas: una cara más y una menos. ¿Sobra alguna?
    .right = Sí. Con una más o una menos, par e impar se intercambian. El volteador puede cambiar la respuesta, ponga lo que ponga el guardián.

lesson-odd-even-stars =
    .title = Gana tres estrellas

lesson-odd-even-odd-row =
    .star = Toma cada fila como un grupo. Solo una tiene una cantidad impar de caras. Pulsa cualquiera de sus casillas.
    .answer = Empareja las caras de cada fila. Solo en la del recuadro sobra una.
