lesson-questions =
    .title = Six questions
    .summary = Six answers pick one square of 64.

lesson-questions-paint =
    .title = Paint a pattern
    .ask = Each square shows its number in [binary](binary): four bits are enough for 0 to 15. Press every square whose last [bit](bit) is 1, to paint it.
    .wrong-extra = The square with the cross is { $slip }, which ends in 0. Press it again to clear it.
    .wrong = The square with the cross is { $slip }, which ends in 1. Paint it too.
    .right = Stripes. The squares that one bit picks out are a [mask](mask). The last bit is worth 1, so this is mask <1>.

lesson-questions-paint-next =
    .title = The next mask
    .ask = We name each bit by its worth, so bit <2> is second from the right. Paint every square where it is 1.
    .wrong-extra = The square with the cross is { $slip }, where bit <2> is 0. Press it again to clear it.
    .wrong = The square with the cross is { $slip }, where bit <2> is 1. Paint it too.
    .right = That is mask <2>. Every bit has its own [mask](mask): press one of the four to see it. So a square’s bits tell you which masks cover it.

lesson-questions-stripes =
    .title = The same bit, a bigger board
    .ask = On 4×4, mask <8> is the bottom half: squares 8 to 15. On 8×8 they fill just one row. Counting on, bit <8> is 0 for eight numbers, and then 1 again. What is the whole mask?
    .inset = Mask <8> on 4×4
    .choice-half = The bottom half
    .choice-rows = Every other row
    .choice-columns = Every other column
    .wrong-half = Look at square 32, which is `100000`. It is in the bottom half, but its bit <8> is 0.
    .wrong-columns = Squares 8 to 15 all have it, and they lie side by side. Where does it come next?
    .right = Yes. A row holds eight numbers, so bit <8> changes with each row. Other masks change shape too.

lesson-questions-cover =
    .title = A mask for each bit
    .ask = Press each small [mask](mask) to lay it on the board. Under it, write 1 if it covers square { $square }, and 0 if not.
    .star = Which [masks](mask) cover square { $square }? Write 1 under those that do. Press a mask to lay it on the board.
    .wrong = Look again at the mask that is on the board. Is square { $square } inside it?
    .right = Now read your bits: { $sum }. A square’s number in binary lists the masks that cover it.
    .answer = Square { $square } is in masks { $masks }, since { $sum }.

lesson-questions-sixteen =
    .title = Four questions, 16 squares
    .ask = I am thinking of a square. Press a [mask](mask) to ask “does it cover your square?” I answer 1 for yes and 0 for no. When one square is left, press it.
    .early = It could be, but more than one square is left. Ask about another mask.
    .wrong = My answers have ruled that square out. Only a lit square can be mine.
    .right = Yes. Each answer halves what is left, and the answers spell the number: { $sum }.

lesson-questions-sixty-four =
    .title = Six questions, 64 squares
    .ask = Leave the coins for now. I am thinking of a square. Press each [mask](mask) to ask whether it covers mine: 1 is yes, 0 is no. Then press my square.
    .early = It could be, but more than one square is left. Ask about another mask.
    .wrong = My answers have ruled that square out. Only a lit square can be mine.
    .right = Each answer halves what is left, so six pick one square. Add the numbers of the masks that said yes, and you have the square’s: { $sum }.

lesson-questions-stars =
    .title = Test yourself

lesson-questions-locate =
    .star = Here are four answers: 1 if the [mask](mask) covers my square, and 0 if not. Press my square.
    .answer = Only this square is under masks { $masks } and no other. Its number is { $sum }.
