lesson-four-squares =
    .title = Four squares
    .summary = Two masks that overlap.

lesson-four-squares-name =
    .title = Two answers name a square
    .ask = Use two [masks](mask). Odd means “the square is under me”. Even means “it is outside”, and 0 is even. Press the square that they name.
    .star = You are the guesser. The masks are the bottom row and the right column, and odd means “the square is under me”. Press the square that these coins name.
    .bottom-row =
        { $bottom ->
            [odd] Bottom row: **odd**
           *[even] Bottom row: **even**
        }
    .right-column =
        { $right ->
            [odd] Right column: **odd**
           *[even] Right column: **even**
        }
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
    .right = Yes. Only one square fits both answers, so the <pointer>pointer is there.
    .answer =
        { $bottom ->
            [odd] The bottom row is odd, so the key is in it.
           *[even] The bottom row is even, so the key is in the top row.
        } { $right ->
            [odd] The right column is odd, so the key is in it.
           *[even] The right column is even, so the key is on the left.
        }

lesson-four-squares-one =
    .title = Change one answer
    .ask = Flip one coin so that the bottom row’s answer changes, and the right column’s does not.
    .bottom-row =
        { $bottom ->
            [odd] Bottom row: **odd**
           *[even] Bottom row: **even**
        }
    .right-column =
        { $right ->
            [odd] Right column: **odd**
           *[even] Right column: **even**
        }
    .wrong-neither = That coin is under neither mask, so neither answer changed.
    .wrong-both = That coin is under both masks, so both answers changed.
    .wrong = That square is only in the right column, so the wrong answer changed.
    .right = Yes. That square is in the bottom row, and outside the right column.

lesson-four-squares-both =
    .title = Change both
    .ask = Change both answers with one flip.
    .bottom-row =
        { $bottom ->
            [odd] Bottom row: **odd**
           *[even] Bottom row: **even**
        }
    .right-column =
        { $right ->
            [odd] Right column: **odd**
           *[even] Right column: **even**
        }
    .wrong-neither = That coin is under neither mask, so neither answer changed.
    .wrong = Only one answer changed. Find a coin that is under both masks.
    .right = Yes. A flip changes the answer of every mask that covers it, and no other.

lesson-four-squares-neither =
    .title = Change neither
    .ask = Both answers are just what you want, but you must flip a coin. Which one?
    .bottom-row =
        { $bottom ->
            [odd] Bottom row: **odd**
           *[even] Bottom row: **even**
        }
    .right-column =
        { $right ->
            [odd] Right column: **odd**
           *[even] Right column: **even**
        }
    .wrong-both = That coin is under both masks, so both answers changed.
    .wrong = That coin is under one mask, whose answer changed.
    .right = Yes. So one flip can change either answer, both, or neither.

lesson-four-squares-round =
    .title = A real round
    .ask = The <pointer>pointer must end on the <key>key. So a mask must be odd if it covers the key, and even if not. Which answers must change? Flip one coin.
    .star = You are the flipper. Flip one coin, so that a mask is odd just when it covers the <key>key.
    .bottom-row =
        { $bottom ->
            [odd] Bottom row: **odd**
           *[even] Bottom row: **even**
        }
    .right-column =
        { $right ->
            [odd] Right column: **odd**
           *[even] Right column: **even**
        }
    .wrong = The pointer is not on the key. Put your coin back, and ask of each mask whether its answer must change.
    .right = Yes. You may need to change one answer, the other, both or neither. There is a coin for each.
    .answer =
        { $flip ->
            [0] Neither answer had to change, so the flip is the coin under neither mask.
            [1] Only the right column had to change, so the flip is at the top right.
            [2] Only the bottom row had to change, so the flip is at the bottom left.
           *[other] Both answers had to change, so the flip is the coin under both masks.
        }

lesson-four-squares-stars =
    .title = Test yourself
