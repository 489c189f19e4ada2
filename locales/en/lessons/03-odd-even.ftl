lesson-odd-even =
    .title = Odd or even
    .summary = An answer that any one flip can change.

lesson-odd-even-count =
    .title = A group can speak
    .ask = With more squares, let a whole **group** of coins give one answer. Look at the heads in the outlined group. Is their number odd or even?
    .star = Is the number of heads in the outlined [group](group) odd or even?
    .choice-odd = Odd
    .choice-even = Even
    .wrong =
        Pair off the heads inside the outline. { $parity ->
            [odd] One is left over.
           *[even] None is left over.
        }
    .right =
        Yes. You need not count: pair the heads off. { $parity ->
            [odd] One is left over, so { $heads } is odd. With none left over it would be even.
           *[even] None is left over, so { $heads } is even. With one left over it would be odd.
        }
    .answer =
        { $parity ->
            [odd] The { $heads } heads pair off with one left over, so the answer is odd.
           *[even] The { $heads } heads pair off with none left over, so the answer is even.
        }

lesson-odd-even-inside =
    .title = Change the answer
    .ask =
        { $before ->
            [odd] The warden made this group odd: a dotted ring marks a head left over. Flip one coin to make it even.
           *[even] The warden made this group even, with no head left over. Flip one coin to make it odd.
        }
    .star =
        { $before ->
            [odd] The warden made this group odd. Flip one coin to make it even.
           *[even] The warden made this group even. Flip one coin to make it odd.
        }
    .live =
        { $parity ->
            [odd] Heads in the group: **{ $heads }**, which is **odd**.
           *[even] Heads in the group: **{ $heads }**, which is **even**.
        }
    .wrong = That coin is outside the group, so the pairs stayed as they were.
    .right = Yes. Any coin inside the group works. One head more or one fewer, odd and even swap.
    .answer = Any coin inside the group changes its answer, whether it is a head or a tail.

lesson-odd-even-outside =
    .title = Keep the answer
    .ask =
        { $before ->
            [odd] The warden made this group odd, and that suits you. You must still flip a coin. Keep it odd.
           *[even] The warden made this group even, and that suits you. You must still flip a coin. Keep it even.
        }
    .live =
        { $parity ->
            [odd] Heads in the group: **{ $heads }**, which is **odd**.
           *[even] Heads in the group: **{ $heads }**, which is **even**.
        }
    .wrong = That coin is inside the group, so its answer changed.
    .right = Yes. A flip inside a group always changes its answer, and a flip outside never does.

lesson-odd-even-predict =
    .title = Without looking
    .ask =
        { $before ->
            [odd] The warden made this group odd.
           *[even] The warden made this group even.
        } A friend flips one coin inside it while you look away. What is the answer then?
    .choice-odd = Odd
    .choice-even = Even
    .choice-depends = It depends on the coin
    .wrong = A flip inside adds a head or takes one away, so the answer cannot stay as it is.
    .wrong-depends = Try both: one head more, and one head fewer. Is a head left over?
    .right = Yes. One more or one fewer, odd and even swap. So the flipper can change the answer whatever the warden lays.

lesson-odd-even-stars =
    .title = Three for stars

lesson-odd-even-odd-row =
    .star = Take each row as a group. Just one row has an odd number of heads. Press any square in it.
    .answer = The heads of each row pair off. Only the outlined row has one left over.
