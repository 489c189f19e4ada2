lesson-four-squares =
    .title = Four squares
    .summary = Two groups that overlap.

lesson-four-squares-name =
    .title = Two answers name a square
    .ask = Use two [groups](group): the bottom row and the right column. Odd says “the key is in me”. Even says “it is not”, and 0 heads is even. Press the square that they name.
    .star = You are the guesser. The groups are the bottom row and the right column, and odd means “the key is in me”. Press the square that these coins name.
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
    .right = Yes. One answer picks the row, and the other picks the column. Only one square fits both.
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
    .wrong-neither = That square is in neither group, so neither answer changed.
    .wrong-both = That square is in both groups, so both answers changed.
    .wrong = That square is only in the right column, so the wrong answer changed.
    .right = Yes. That square is in the bottom row, and outside the right column.

lesson-four-squares-both =
    .title = Change both
    .ask = Now change both answers. You still have only one flip.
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
    .wrong-neither = That square is in neither group, so neither answer changed.
    .wrong = Only one answer changed. Find a square that is in both groups.
    .right = Yes. Where groups overlap, one flip does two jobs.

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
    .wrong-both = That square is in both groups, so both answers changed.
    .wrong = That square is in one group, and its answer changed.
    .right = Yes. So one flip can change either answer, both, or neither.

lesson-four-squares-round =
    .title = A real round
    .ask = The warden has hidden the key. A group with the key in it must be odd, and a group without it even. Which answers must change? Flip one coin, and your friend will come in.
    .star = You are the flipper. Flip one coin, so that a group is odd just when the key is in it.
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
    .wrong = Your friend reads the two answers, and lifts the wrong coin. Put yours back, and ask of each group whether its answer must change.
    .right = Your friend reads the two answers, lifts a coin, and finds the key. You have solved four squares. For 64 we need more groups, and a neat way to choose them.
    .answer =
        { $flip ->
            [0] Neither answer had to change, so the flip is the square in neither group.
            [1] Only the right column had to change, so the flip is at the top right.
            [2] Only the bottom row had to change, so the flip is at the bottom left.
           *[other] Both answers had to change, so the flip is the square in both groups.
        }

lesson-four-squares-stars =
    .title = Three for stars
