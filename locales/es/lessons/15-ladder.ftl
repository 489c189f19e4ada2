lesson-ladder =
    .title = Sin ayuda
    .summary = Rondas enteras, solo con un espacio para anotar.

lesson-ladder-guesser =
    .title = Adivino en 4×4

lesson-ladder-flipper =
    .title = Volteador en 4×4

lesson-ladder-stars =
    .title = Tres rondas, tres estrellas

lesson-ladder-guesser-8 =
    .title = Adivino en 8×8

lesson-ladder-flipper-8 =
    .title = Volteador en 8×8
