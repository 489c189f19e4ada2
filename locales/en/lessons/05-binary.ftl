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
    .ask = These cards have the masks’ numbers. Press cards until exactly { $number } dots show. Start with the biggest that fits.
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

lesson-binary-masks =
    .title = A number lists its masks
    .ask = Which masks cover square { $square }? Press the 0 under each that does, to make it 1.
    .wrong = Look again at the mask that is on the board. Does it cover square { $square }?
    .right = Masks { $masks }, and { $sum }. A square’s number in [binary](binary) lists the masks that cover it.

lesson-binary-stars =
    .title = Test yourself
