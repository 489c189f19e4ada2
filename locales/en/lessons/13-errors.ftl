lesson-errors =
    .title = Fixing errors
    .summary = The same idea mends damaged messages.

lesson-errors-send =
    .title = Seal a message
    .ask = These coins are a message. Only the coloured squares, 1, 2, 4 and 8, are spare. Flip as many of those as you need to make the [value](value) 0.
    .star = Make the value 0, by flipping only the coloured squares.
    .wrong-message = You changed a coin of the message itself. Turn it back, and use only the coloured squares.
    .wrong = The value is { $value }. Each spare square is in just one mask, so flip those whose bits are still 1.
    .right = Sealed. Whatever the message, the spare squares can make its value 0.
    .answer = Each spare square changes only its own bit. Flipping { $spares } makes the value 0.

lesson-errors-mend =
    .title = Find the damage
    .ask = This board was sent with value 0, but one coin was turned over on the way. Find it, and flip it back.
    .star = This board was sent with value 0, and one coin was damaged. Flip it back.
    .wrong = Now the value is { $value }, so the message is still damaged. Put that coin back, and then add up the odd masks.
    .right = Mended, without ever seeing the original. This is a **Hamming code**. Computer memory uses such codes to mend itself.
    .answer = The odd masks gave { $damaged }. With that coin flipped back, every mask is even.

lesson-errors-two =
    .title = Two errors
    .ask = This board was sent with value 0, and two coins were damaged: { $one } and { $other }. Where does it point now?
    .choice-one = At { $one }
    .choice-other = At { $other }
    .choice-neither = At an undamaged square
    .wrong = Each damaged coin XORs its number into the value. What is { $one } [XOR](xor) { $other }?
    .right = Yes, at { $value }. Mending that would damage a third coin. This code mends one error, and two defeat it.

lesson-errors-stars =
    .title = Test yourself
