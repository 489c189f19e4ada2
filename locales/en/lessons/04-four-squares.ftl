lesson-four-squares =
    .title = Four squares
    .summary = Two stripes, and a coin for each mix.

lesson-four-squares-name =
    .title = Two lamps name a square
    .ask = A lamp is on when its [mask](mask), the squares in line with its stripe, has an odd number of heads. Press the square that is in line with just the lit colours.
    .star = You are the guesser, and the lamps are dark. Count for each, and press the square with just the odd colours.
    .wrong-row =
        { $bottom ->
            [odd] The bottom row is odd, so the key is in that row.
           *[even] The bottom row is even, so the key is not in that row.
        }
    .wrong =
        The row is right. { $right ->
            [odd] The right column is odd, so the key is in that column.
           *[even] The right column is even, so the key is not in that column.
        }
    .right = Yes. Only one square has just those colours, so the <pointer>pointer is there.
    .answer =
        { $bottom ->
            [odd] The bottom row is odd, so the key is in it.
           *[even] The bottom row is even, so the key is in the top row.
        } { $right ->
            [odd] The right column is odd, so the key is in it.
           *[even] The right column is even, so the key is on the left.
        }

lesson-four-squares-one =
    .title = Change one lamp
    .ask = Flip one coin so that the pink lamp changes, and the blue one does not.
    .wrong-neither = That coin has no colour, so no lamp changed.
    .wrong-both = That coin has both colours, so both lamps changed.
    .wrong = That coin is in line with blue alone.
    .right = Yes. That coin is in line with pink, and not with blue.

lesson-four-squares-both =
    .title = Change both
    .ask = Change both lamps with one flip.
    .wrong-neither = That coin has no colour, so no lamp changed.
    .wrong = Only one lamp changed. Find a coin that is in line with both colours.
    .right = Yes. A coin changes the lamps of its own colours, and no others.

lesson-four-squares-neither =
    .title = Change neither
    .ask = Both lamps are just as you want them, but you must flip a coin. Which one?
    .wrong-both = That coin has both colours, so both lamps changed.
    .wrong = That coin has a colour, and its lamp changed.
    .right = Yes. So one flip can change either lamp, both, or neither.

lesson-four-squares-round =
    .title = A real round
    .ask = The lamps must show the colours that are in line with the <key>key. Which lamps are wrong? Flip the coin with just those colours.
    .star = You are the flipper. Flip one coin, so that a mask is odd just when it covers the <key>key.
    .wrong = The pointer is not on the key. Put your coin back, and ask of each lamp whether it must change.
    .right = Yes. One lamp may be wrong, or the other, or both, or neither. There is a coin for each.
    .answer =
        { $flip ->
            [0] Neither lamp had to change, so the flip is the coin with no colour.
            [1] Only blue had to change, so the flip is at the top right.
            [2] Only pink had to change, so the flip is at the bottom left.
           *[other] Both lamps had to change, so the flip is the coin with both colours.
        }

lesson-four-squares-stars =
    .title = Test yourself
