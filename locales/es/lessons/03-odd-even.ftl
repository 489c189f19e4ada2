lesson-odd-even =
    .title = Par o impar
    .summary = Una respuesta que cambia con cualquier volteo.

lesson-odd-even-count =
    .title = Una máscara da una respuesta
    .ask = Con más casillas, muchas monedas responden juntas. La mitad coloreada es una **máscara**. ¿La cantidad de caras que cubre es par o impar?
    .star = ¿La cantidad de caras bajo la [máscara](mask) es par o impar?
    .choice-odd = Impar
    .choice-even = Par
    .wrong =
        Empareja las caras bajo la máscara. { $parity ->
            [odd] Sobra una.
           *[even] No sobra ninguna.
        }
    .right =
        { $parity ->
            [odd] Sí. Al emparejar las { $heads } caras sobra una, así que la respuesta es **impar**.
           *[even] Sí. Al emparejar las { $heads } caras no sobra ninguna, así que la respuesta es **par**.
        }
    .answer =
        { $parity ->
            [odd] Al emparejar las caras sobra una, así que su cantidad, { $heads }, es impar.
           *[even] Al emparejar las caras no sobra ninguna, así que su cantidad, { $heads }, es par.
        }

lesson-odd-even-inside =
    .title = Impar, par, impar
    .ask =
        { $before ->
            [odd] El guardián dejó esta máscara impar. Voltea una moneda para que sea par.
           *[even] El guardián dejó esta máscara par. Voltea una moneda para que sea impar.
        }
    .star =
        { $before ->
            [odd] El guardián dejó esta máscara impar. Voltea una moneda para que sea par.
           *[even] El guardián dejó esta máscara par. Voltea una moneda para que sea impar.
        }
    .live =
        { $parity ->
            [odd] Caras que cubre: **{ $heads }, impar**.
           *[even] Caras que cubre: **{ $heads }, par**.
        }
    .wrong = Esa moneda está fuera de la máscara, y su cuenta no cambia.
    .right = Sí. Todo volteo **bajo** una máscara cambia par por impar, pues pone o quita una cara. Uno de **fuera**, nunca.
    .answer = Cualquier moneda bajo la máscara cambia su respuesta, sea cara o cruz.

lesson-odd-even-outside =
    .title = Conserva la respuesta
    .ask =
        { $before ->
            [odd] El guardián dejó esta máscara impar, y eso te conviene. Aun así debes voltear una moneda. Que siga impar.
           *[even] El guardián dejó esta máscara par, y eso te conviene. Aun así debes voltear una moneda. Que siga par.
        }
    .live =
        { $parity ->
            [odd] Caras que cubre: **{ $heads }, impar**.
           *[even] Caras que cubre: **{ $heads }, par**.
        }
    .wrong = Esa moneda está bajo la máscara, así que su respuesta cambió.
    .right = Sí. Un volteo bajo una máscara siempre cambia su respuesta, y uno fuera, nunca.

lesson-odd-even-predict =
    .title = Sin mirar
    .ask =
        { $before ->
            [odd] El guardián dejó esta máscara impar.
           *[even] El guardián dejó esta máscara par.
        } Un amigo voltea una de sus monedas mientras no miras. ¿Cuál es entonces la respuesta?
    .choice-odd = Impar
    .choice-even = Par
    .choice-depends = Depende de la moneda
    .wrong = Un volteo bajo la máscara añade o quita una cara, así que la respuesta no puede seguir igual.
    .wrong-depends = Prueba las dos cosas: una cara más y una menos. ¿Sobra alguna?
    .right = Sí. Con una más o una menos, par e impar se intercambian. El volteador puede cambiar la respuesta, ponga lo que ponga el guardián.

lesson-odd-even-stars =
    .title = Ponte a prueba

lesson-odd-even-odd-row =
    .star = Solo una fila tiene una cantidad impar de caras. Pulsa cualquiera de sus casillas.
    .answer = Solo en la fila coloreada sobra una cara al emparejarlas.
