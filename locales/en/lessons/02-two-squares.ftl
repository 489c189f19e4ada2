lesson-two-squares =
    .title = Two squares
    .summary = A plan for the smallest board.

lesson-two-squares-plan =
    .title = Make a plan
    .ask = Two coins can lie in four ways, and each arrow is one flip. Press a square on each board to put its <pointer>pointer there. From every board, one flip must lead to “left” and the other to “right”.
    .early = Each of the four boards needs a meaning. Press one of its two squares.
    .wrong =
        Suppose that the warden lays the board with the cross. { $missing ->
            [left] Both flips lead to “right”, so a key on the left is lost.
           *[right] Both flips lead to “left”, so a key on the right is lost.
        }
    .right =
        That works. { $speaking ->
            [left] The left-hand coin carries the whole message.
           *[right] The right-hand coin carries the whole message.
        }

lesson-two-squares-send =
    .title = Send the message
    .ask = The prisoners agree on a stripe. Its **lamp** is on when the coin in line with it is a head. On puts the <pointer>pointer on the blue side, and off on the other. Flip one coin to put it on the <key>key.
    .wrong = You <flipped>flipped the left-hand coin, which says nothing. The pointer has not moved.
    .right = Yes. That <flipped>coin changed the lamp, so the guesser will find the key.

lesson-two-squares-stay =
    .title = Nothing to change
    .ask = Same plan. The <pointer>pointer is on the <key>key already, but you must flip a coin. Which one?
    .wrong = That spoiled it. The pointer has left the key.
    .right = Yes. One coin changes the lamp, and the other keeps it.

lesson-two-squares-stars =
    .title = Test yourself

lesson-two-squares-listen =
    .star = You are the guesser. The right-hand coin speaks: heads means right, and tails means left. Press the square with the key.
    .answer =
        { $says ->
            [left] The right-hand coin is tails, so the key is on the left.
           *[right] The right-hand coin is heads, so the key is on the right.
        }

lesson-two-squares-speak =
    .star = You are the flipper, with the same plan. Flip one coin, so that the board names the square with the <key>key.
    .answer =
        { $flipped ->
            [left] The message was right already, so the flip is the silent coin.
           *[right] The message was wrong, so the flip is the coin that speaks.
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
        Only the coloured coin matters. { $meaning ->
            [left] Where it is heads, the board says left.
           *[right] Where it is heads, the board says right.
        }
