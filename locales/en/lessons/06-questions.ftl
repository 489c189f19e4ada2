lesson-questions =
    .title = Six questions
    .summary = A square’s number is a list of answers.

lesson-questions-paint =
    .title = Paint a pattern
    .ask = Each square shows its number in [binary](binary): four bits are enough for 0 to 15. Press every square whose last [bit](bit) is 1, to paint it.
    .wrong-extra = The square with the cross is { $slip }, which ends in 0. Press it again to clear it.
    .wrong = The square with the cross is { $slip }, which ends in 1. Paint it too.
    .right = Stripes. A [group](group) picked out by one bit is called a **mask**. The last bit is worth 1, so this is mask <1>.

lesson-questions-paint-next =
    .title = The next mask
    .ask = We name each bit by its worth, so bit <2> is second from the right. Paint every square where it is 1.
    .wrong-extra = The square with the cross is { $slip }, where bit <2> is 0. Press it again to clear it.
    .wrong = The square with the cross is { $slip }, where bit <2> is 1. Paint it too.
    .right = That is mask <2>. Every bit has its own [mask](mask): press one of the four to see it. So a square’s bits tell you which masks cover it.

lesson-questions-stripes =
    .title = The same bit, a bigger board
    .ask = On 4×4, mask <8> is the bottom half: squares 8 to 15. On 8×8 they fill just one row. Which squares here have a 1 in bit <8>, the fourth from the right?
    .inset = Mask <8> on 4×4
    .choice-half = The bottom half
    .choice-rows = Every other row
    .choice-columns = Every other column
    .wrong-half = Look at square 32, which is `100000`. It is in the bottom half, but its bit <8> is 0.
    .wrong-columns = Squares 8 to 15 all have it, and they lie side by side. Where does it come next?
    .right = Yes. Bit <8> is 0 for eight numbers, then 1 for eight, and so on. The rows are longer here, so other masks change shape too.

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
    .live = Squares left: **{ $left }**
    .early = It could be, but more than one square is left. Ask about another mask.
    .wrong = My answers have ruled that square out. Only a lit square can be mine.
    .right = Yes. Each answer halves what is left, and the answers spell the number: { $sum }.

lesson-questions-sixty-four =
    .title = Six questions, 64 squares
    .ask = I am thinking of a square. Press a [mask](mask) to ask “does it cover your square?” I answer 1 for yes and 0 for no. When one square is left, press it.
    .live = Squares left: **{ $left }**
    .early = It could be, but more than one square is left. Ask about another mask.
    .wrong = My answers have ruled that square out. Only a lit square can be mine.
    .right = Yes. Each answer halves what is left, and together they spell the number: { $sum }. So the coins need to give just six answers.

lesson-questions-stars =
    .title = Three for stars

lesson-questions-paint-any =
    .star = Paint [mask](mask) { $bit }: every square with a 1 in the bit worth { $bit }.
    .answer = Mask { $bit } is the lit squares. Each has a 1 in the place that is worth { $bit }.

lesson-questions-locate =
    .star = Here are four answers: 1 if the [mask](mask) covers my square, and 0 if not. Press my square.
    .answer = Only this square is in masks { $masks } and in no other. Its number is { $sum }.
