lesson-odd-even =
    .title = Odd or even
    .summary = An answer that any one flip can change.

lesson-odd-even-count =
    .title = A mask gives one answer
    .ask = With more squares, many coins answer together. The coloured half is a **mask**. Is the number of heads under it odd or even?
    .star = Is the number of heads under the [mask](mask) odd or even?
    .choice-odd = Odd
    .choice-even = Even
    .wrong =
        Pair off the heads under the mask. { $parity ->
            [odd] One is left over.
           *[even] None is left over.
        }
    .right =
        { $parity ->
            [odd] Yes. The { $heads } heads pair off with one left over, so the mask’s answer is **odd**.
           *[even] Yes. The { $heads } heads pair off with none left over, so the mask’s answer is **even**.
        }
    .answer =
        { $parity ->
            [odd] The { $heads } heads pair off with one left over, so the answer is odd.
           *[even] The { $heads } heads pair off with none left over, so the answer is even.
        }

lesson-odd-even-inside =
    .title = Odd, even, odd
    .ask =
        { $before ->
            [odd] The warden made this mask odd. Flip one coin to make it even.
           *[even] The warden made this mask even. Flip one coin to make it odd.
        }
    .star =
        { $before ->
            [odd] The warden made this mask odd. Flip one coin to make it even.
           *[even] The warden made this mask even. Flip one coin to make it odd.
        }
    .live =
        { $parity ->
            [odd] Heads under it: **{ $heads }, odd**.
           *[even] Heads under it: **{ $heads }, even**.
        }
    .wrong = That coin is outside the mask, so its count stays.
    .right = Yes. Any flip **under** a mask swaps odd and even, as it adds or takes one head. A flip **outside** never does.
    .answer = Any coin under the mask changes its answer, whether it is a head or a tail.

lesson-odd-even-outside =
    .title = Keep the answer
    .ask =
        { $before ->
            [odd] The warden made this mask odd, and that suits you. You must still flip a coin. Keep it odd.
           *[even] The warden made this mask even, and that suits you. You must still flip a coin. Keep it even.
        }
    .live =
        { $parity ->
            [odd] Heads under it: **{ $heads }, odd**.
           *[even] Heads under it: **{ $heads }, even**.
        }
    .wrong = That coin is under the mask, so its answer changed.
    .right = Yes. A flip under a mask always changes its answer, and a flip outside never does.

lesson-odd-even-predict =
    .title = Without looking
    .ask =
        { $before ->
            [odd] The warden made this mask odd.
           *[even] The warden made this mask even.
        } A friend flips one coin under it while you look away. What is the answer then?
    .choice-odd = Odd
    .choice-even = Even
    .choice-depends = It depends on the coin
    .wrong = A flip under the mask adds a head or takes one away, so the answer cannot stay as it is.
    .wrong-depends = Try both: one head more, and one head fewer. Is a head left over?
    .right = Yes. One more or one fewer, odd and even swap. So the flipper can change the answer whatever the warden lays.

lesson-odd-even-stars =
    .title = Test yourself

lesson-odd-even-odd-row =
    .star = Just one row has an odd number of heads. Press any square in it.
    .answer = Only in the coloured row do the heads pair off with one left over.
