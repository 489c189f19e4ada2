lesson-ladder =
    .title = On your own
    .summary = The whole method, and two rounds to win.

lesson-ladder-guesser =
    .title = Guesser on 4×4

lesson-ladder-flipper =
    .title = Flipper on 4×4

lesson-ladder-recap =
    .title = The whole method
    .read = **Read** the <pointer>value: 1 for each odd mask.
    .compare = **XOR** the <key>key: 1 where they differ.
    .flip = <flip>**Flip** the square with that number.
    .ask = Every choice of masks has its own square, so one flip is always enough. Flip square { $square }.
    .wrong = That is another square. Put the coin back.
    .right = Now the value is the key. The guesser just reads it.

lesson-ladder-counted =
    .title = The real board

lesson-ladder-stars =
    .title = Test yourself

lesson-ladder-guesser-8 =
    .title = Guesser on 8×8

lesson-ladder-flipper-8 =
    .title = Flipper on 8×8
