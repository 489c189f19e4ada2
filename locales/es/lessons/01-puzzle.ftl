lesson-puzzle =
    .title = El acertijo
    .summary = Un volteo, 64 escondites y ni una palabra.

lesson-puzzle-chances =
    .title = Dos amigos y una llave
    .ask = Un **guardián** esconde una llave bajo una moneda. El **volteador** ve dónde y debe voltear una moneda. El **adivino** solo ve las monedas. Con un buen plan, ¿con qué frecuencia encuentran la llave?
    .choice-rarely = 1 vez de cada 64
    .choice-half = Más o menos la mitad
    .choice-always = Siempre
    .wrong-rarely = Eso es elegir a ciegas. Un plan acordado de antemano ayuda mucho.
    .wrong-half = Eso ya sería asombroso, pero pueden hacerlo mejor.
    .right = Siempre, haga lo que haga el guardián. En estas lecciones construirás el plan.

lesson-puzzle-warden =
    .title = Eres el guardián
    .ask = Eres el **guardián** de dos prisioneros. Las monedas muestran cara (C) o cruz (X). El **volteador** te ve esconder la llave y debe voltear exactamente una moneda. Luego entra el **adivino**, con un intento para encontrarla.

lesson-puzzle-message =
    .title = ¿Dónde está el mensaje?
    .ask = Ahora eres el adivino. El volteador volteó una de estas monedas y se fue. Nunca habías visto el tablero. ¿Qué puede decirte dónde está la llave?
    .choice-moved = La moneda que se movió
    .choice-signal = Una señal secreta
    .choice-pattern = El patrón de caras
    .wrong-moved = ¿La distingues? Una moneda volteada se ve igual que las demás.
    .wrong-signal = No hay palabras, marcas ni trampas. Solo hay monedas.
    .right = Sí. Las monedas doradas son caras (C) y las plateadas, cruces (X). Los amigos acuerdan antes una regla que da una casilla para cada patrón.

lesson-puzzle-stars =
    .title = Gana tres estrellas

lesson-puzzle-spot =
    .star = El tablero pequeño muestra cómo dejó las monedas el guardián. Luego el volteador volteó una. Púlsala en el tablero grande.
    .inset = Antes del volteo
    .answer = Esta es la única moneda distinta. El adivino nunca ve el tablero pequeño, así que no puede encontrarla de este modo.

lesson-puzzle-moves =
    .star = Este tablero tiene { $coins } monedas, y el volteador debe voltear exactamente una. ¿Cuántos patrones distintos puede dejar?
    .answer = Un patrón por moneda: son { $coins }. La llave también tiene { $coins } escondites, así que hay justo las opciones necesarias.

lesson-puzzle-numbering =
    .star = Las casillas se numeran por filas, como se lee un libro, pero desde 0. Pulsa la casilla { $square }.
    .answer = Esta es la casilla { $square }. Si sueles contar desde 1, aquí cada número es uno menos.
