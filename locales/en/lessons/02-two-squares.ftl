lesson-two-squares =
    .title = Two squares
    .summary = Find a plan for the smallest board.

lesson-two-squares-plan =
    .title = Make a plan
    .ask = Two coins can lie in four ways, and each arrow is one flip. On each board, press a square: that pattern will say “the key is here”. Every board needs one neighbour that says “left”, and one that says “right”.
    .early = Each of the four boards needs a meaning. Press one of its two squares.
    .wrong =
        Suppose that the warden lays the board with the cross. { $missing ->
            [left] Both flips lead to “right”, so a key on the left is lost.
           *[right] Both flips lead to “left”, so a key on the right is lost.
        }
    .right =
        That works. Look closely: { $speaking ->
            [left] the left-hand coin, outlined in blue, carries the whole message.
           *[right] the right-hand coin, outlined in blue, carries the whole message.
        }

lesson-two-squares-send =
    .title = Send the message
    .ask =
        From now on, only the right-hand coin speaks: heads means right, and tails means left. { $hidden ->
            [left] The key is on the left.
           *[right] The key is on the right.
        } Flip one coin to say so.
    .live =
        { $says ->
            [left] The board says **left**.
           *[right] The board says **right**.
        }
    .wrong = The left-hand coin says nothing, so the board still names the wrong side.
    .right = Yes. The right-hand coin named the wrong side, so you flipped it. The dashed line marks your flip.

lesson-two-squares-stay =
    .title = Nothing to change
    .ask =
        { $hidden ->
            [left] Same plan, and the key is on the left.
           *[right] Same plan, and the key is on the right.
        } The warden left a board that says so already, but you must flip a coin. Which one?
    .live =
        { $says ->
            [left] The board says **left**.
           *[right] The board says **right**.
        }
    .wrong = That spoiled it. Now the board names the other side.
    .right = Yes. A coin that changes nothing turns out to be useful.

lesson-two-squares-stars =
    .title = Three for stars

lesson-two-squares-listen =
    .star = You are the guesser. The right-hand coin speaks: heads means right, and tails means left. Press the square with the key.
    .answer =
        { $says ->
            [left] The right-hand coin is tails, so the key is on the left.
           *[right] The right-hand coin is heads, so the key is on the right.
        }

lesson-two-squares-speak =
    .star =
        You are the flipper, with the same plan. { $hidden ->
            [left] The key is on the left.
           *[right] The key is on the right.
        } Flip one coin.
    .answer =
        { $flipped ->
            [left] The message was right already, so the flip is the silent coin.
           *[right] The message was wrong, so the flip is the coin that speaks.
        } { $says ->
            [left] The board says left.
           *[right] The board says right.
        }

lesson-two-squares-rule =
    .star =
        { $speaking ->
            [left] In a new plan, only the left-hand coin speaks.
           *[right] In a new plan, only the right-hand coin speaks.
        } { $meaning ->
            [left] Heads means left, and tails means right.
           *[right] Heads means right, and tails means left.
        } On each board, press the square that it names.
    .early = Each of the four boards needs a meaning. Press one of its two squares.
    .answer =
        Only the outlined coin matters. { $meaning ->
            [left] Where it is heads, the board says left.
           *[right] Where it is heads, the board says right.
        }
