lesson-ladder =
    .title = On your own
    .summary = Whole rounds, with nothing but a scratchpad.

lesson-ladder-guesser =
    .title = Guesser on 4×4

lesson-ladder-flipper =
    .title = Flipper on 4×4

lesson-ladder-stars =
    .title = Three rounds for stars

lesson-ladder-guesser-8 =
    .title = Guesser on 8×8

lesson-ladder-flipper-8 =
    .title = Flipper on 8×8
