lesson-puzzle =
    .title = El acertijo
    .summary = Un volteo, 64 escondites y ni una palabra.

lesson-puzzle-chances =
    .title = Dos amigos y una llave
    .ask = Un **guardián** esconde una <key>llave bajo una moneda. El **volteador** ve dónde y debe voltear una moneda. El **adivino** solo ve las monedas. Con un buen plan, ¿con qué frecuencia encuentran la llave?
    .choice-rarely = 1 vez de cada 64
    .choice-half = Más o menos la mitad
    .choice-always = Siempre
    .wrong-rarely = Eso es elegir a ciegas. Un plan acordado de antemano ayuda mucho.
    .wrong-half = Eso ya sería asombroso, pero pueden hacerlo mejor.
    .right = Siempre, haga lo que haga el guardián. En estas lecciones construirás el plan.

lesson-puzzle-warden =
    .title = Eres el guardián
    .ask = Eres el **guardián** de dos prisioneros, que han acordado un plan. El **volteador** te ve esconder una llave bajo una moneda y debe voltear una moneda. Luego el **adivino** tiene un intento para encontrarla.

lesson-puzzle-message =
    .title = ¿Dónde está el mensaje?
    .ask = Ahora eres el adivino. Ves estas caras (C) y cruces (X) por primera vez. ¿Qué puede decirte dónde está la llave?
    .choice-moved = La moneda que se movió
    .choice-signal = Una señal secreta
    .choice-pattern = El patrón de caras
    .wrong-moved = No puedes distinguirla. Una moneda volteada se ve igual que las demás.
    .wrong-signal = No hay palabras, marcas ni trampas. Solo hay monedas.
    .right = Sí. No ves qué moneda se volteó, así que el plan debe hacer que cada patrón señale una casilla. Un <pointer>**puntero** marca esa casilla.

lesson-puzzle-suspects =
    .star = Eres el adivino y ves estas { $coins } monedas por primera vez. ¿Cuántas de ellas podrían ser la que volteó el volteador?
    .answer = Las { $coins }. Nunca habías visto el tablero, así que solo su patrón puede decirte algo.

lesson-puzzle-stars =
    .title = Ponte a prueba

lesson-puzzle-moves =
    .star = Este tablero tiene { $coins } monedas, y el volteador debe voltear exactamente una. ¿Cuántos patrones distintos puede dejar?
    .answer = Un patrón por moneda: son { $coins }. La llave también tiene { $coins } escondites, así que hay justo las opciones necesarias.

lesson-puzzle-numbering =
    .star = Las casillas se numeran por filas, como se lee un libro, pero desde 0. Pulsa la casilla { $square }.
    .answer = Esta es la casilla { $square }. Si sueles contar desde 1, aquí cada número es uno menos.
