lesson-binary =
    .title = Binary
    .summary = A square’s number lists its masks.

lesson-binary-tens =
    .title = Places have values
    .ask = In everyday numbers, a digit’s worth depends on its place. In { $number }, what is the { $digit } worth?
    .wrong-digit = It would be worth { $digit } in the last place. Here each one counts for { $place }.
    .wrong = The { $digit } stands in the place that is worth { $place }. Multiply the two.
    .right = Yes, { $digit } × { $place } = { $worth }. Each place is worth ten times the one on its right.

lesson-binary-cards =
    .title = Places that double
    .ask = Each card has twice the dots of the next. Press cards until exactly { $number } dots show. Start with the biggest that fits.
    .star = Turn cards over until exactly { $number } dots show.
    .live = Dots showing: **{ $sum }**
    .wrong-high = That is too many. Turn a card back.
    .wrong = That is too few. Go through the cards from the biggest down, and show each one that still fits.
    .right = Yes. Write 1 for a card that shows, and 0 for the rest: { $binary }. That is { $number } in **binary**. Each digit is a **bit**.
    .answer = Take the biggest card that still fits, and repeat: { $sum }.

lesson-binary-read =
    .title = Read a binary number
    .ask = Add up the cards whose [bit](bit) is 1, and skip those with 0. What is { $binary } as an everyday number?
    .star = What is { $binary } as an everyday number?
    .wrong-backwards = You read it from the wrong end. The bit on the left is worth <32>.
    .wrong-count = That is how many 1s there are. Add up the dots on their cards.
    .wrong = The cards with a 1 now show. Add up their dots.
    .right = Yes: { $sum }. The small raised numbers count doublings from 1. Six bits write each number from 0 to 63 in just one way: one for each square of a chessboard.
    .answer = Add up the places that hold a 1: { $sum }.

lesson-binary-write =
    .title = Write a binary number
    .ask = Write { $number } in [binary](binary). Press a bit to change it. Start with <32>, and take each place that still fits.
    .star = Write { $number } in [binary](binary). Press a bit to change it.
    .wrong-high = You wrote { $sum }, which is too much. Look again at the marked bit.
    .wrong = You wrote { $sum }, which is too little. Look again at the marked bit.
    .right = Yes: { $sum }. No other bits make that number.
    .answer = Take each place that still fits, from the left: { $sum }.
lesson-binary-byte =
    .title = A byte and its parity bit
    .ask = Eight bits are a **byte**. To catch errors, computers add a **parity bit**, which makes the number of 1s even. Which is it here?
    .choice-zero = 0
    .choice-one = 1
    .wrong = This byte has { $ones } ones. With the parity bit, they must be even.
    .right = Yes. A parity bit is a lamp: it is on when the 1s are odd. If any one bit changes, it no longer fits.


lesson-binary-masks =
    .title = The stripes are binary
    .ask = Each stripe now has a 1 on its colour, and a 0 on its gaps. Follow the line from square { $square } to the frame, and copy the digit of each colour.
    .wrong = Look again at the mask that is on the board. Does it cover square { $square }?
    .right = Masks { $masks }, and { $sum }. A square’s number in [binary](binary) lists the masks that cover it.
lesson-binary-value =
    .title = The lamps are a number
    .ask = Write 1 in a lamp that is on, and 0 in one that is off. These lamps say { $binary }. Add up their 1s, and press the square with that number.
    .wrong = Add the numbers that stand above the 1s.
    .right = Yes: { $sum }. That is the board’s **value**, and the <pointer>pointer is there.


lesson-binary-stars =
    .title = Test yourself
