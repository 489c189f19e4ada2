lesson-read =
    .title = Read the board
    .summary = Every board already points somewhere.
lesson-read-lamps =
    .title = Light the lamps
    .ask = Press each [mask](mask), and count its heads. If they are odd, light its lamp. Then press the square with just the lit colours.
    .wrong = Not that square.
    .right = Yes. That is the guesser’s whole job.


lesson-read-one-mask =
    .title = The coins answer
    .ask = Let the coins under a [mask](mask) give its answer. An odd number of heads means 1, and an even number means 0. What is the answer of mask { $bit }?
    .star = Do the coins under [mask](mask) { $bit } answer 0 or 1?
    .choice-zero = 0
    .choice-one = 1
    .wrong =
        { $parity ->
            [odd] The heads pair off with one left over. That is odd, and odd means 1.
           *[even] The heads pair off with none left over. That is even, and even means 0.
        }
    .right =
        { $parity ->
            [odd] Yes. { $heads } heads pair off with **one** left over, so the answer is **1**.
           *[even] Yes. { $heads } heads pair off with **none** left over, so the answer is **0**.
        }
    .answer =
        { $parity ->
            [odd] { $heads } heads pair off with one left over, so the answer is 1.
           *[even] { $heads } heads pair off with none left over, so the answer is 0.
        }

lesson-read-small =
    .title = Four masks, one number
    .ask = Sixteen squares need only four masks. Now the coins answer: odd is 1, and even is 0. Press each mask to pair off its heads. If it is odd, press its 0 to make it 1.
    .star = Find this board’s [value](value). Under each mask, write 1 for an odd number of heads, and 0 for even.
    .wrong = Look again.
    .right = The odd masks add up to the board’s **value**: { $sum }. The <pointer>pointer is on that square.
    .answer = The odd masks give { $sum }, so the <pointer>pointer is on that square.

lesson-read-tails =
    .title = What about tails?
    .ask = Mask { $bit } covers { $heads } heads. Suppose that your friend counts its tails instead, with odd as 1 and even as 0. Which bit do they get?
    .choice-same = The same bit
    .choice-opposite = The opposite bit
    .wrong =
        Now the { $tails } tails are paired off. { $parity ->
            [odd] One is left over, just as with the heads.
           *[even] None is left over, just as with the heads.
        }
    .right =
        { $parity ->
            [odd] Yes: { $heads } heads and { $tails } tails, both odd.
           *[even] Yes: { $heads } heads and { $tails } tails, both even.
        } A mask covers an even number of coins, so count whichever is fewer: the [value](value) is the same.

lesson-read-guess =
    .title = Be the guesser
    .ask = The heads are counted for you. Add up the numbers of the odd masks, and press that square. To find it, add the numbers on the frame.
    .star = The heads under each mask are counted for you. Press the square that this board points at.
    .wrong = Not square { $chosen }.
    .right = Yes: { $sum }. That is the guesser’s whole job.
    .answer = The odd masks give { $sum }.

lesson-read-stars =
    .title = Test yourself
