lesson-flip =
    .title = The flip
    .summary = Put it together, and win every time.

lesson-flip-small =
    .title = One coin does it all
    .ask = Flipping a coin changes the bit of each [mask](mask) it is in. Fill the Flip row: 1 (one press) where value and key differ, 0 (two presses) where they agree. Each bit rules out half of the coins. Flip the one left lit.
    .star = Flip the coin that moves the [dot](dot) to the key. You may use the Flip row to narrow it down.
    .wrong-key = That is the key’s own coin, and it sent the dot to { $value }. You need the bits where value and key differ.
    .wrong = The dot went to { $value }. Before, value and key differed in bits { $bits }: you need the coin in just those masks.
    .right = Your coin is square { $sum }. It is in just masks { $bits }, so just those bits changed. Every mix of masks has its own square, so this always works.
    .answer = Value and key differed in bits { $bits }, so the flip is square { $sum }.

lesson-flip-full =
    .title = Be the flipper
    .ask = Now the real thing. In the Flip row, write value [XOR](xor) key. Then flip the coin with that number.
    .star = Flip the coin that moves the [dot](dot) to the key.
    .wrong-key = That is the key’s own coin, and it sent the dot to { $value }. You need square value XOR key.
    .wrong = The dot went to { $value }. Before, value and key differed in bits { $bits }: add those up to get the square.
    .right = Yes: { $sum }. You have solved the impossible chessboard: read the value, XOR it with the key, and flip that square.
    .answer = Value and key differed in bits { $bits }, so the flip is square { $sum }.

lesson-flip-already =
    .title = The warden’s last try
    .ask = This time the warden laid a board that points at the key already. You must still flip a coin. Which one?
    .wrong = That moved the dot to { $value }. No bit should change, so you need a square that is in no mask.
    .right = Yes. Value XOR key is 0, and square 0 is in no mask. The same rule works even here.

lesson-flip-reach =
    .title = Six bits from one coin
    .ask = You have 64 coins to choose from, and one flip. To how many different squares can you send the [dot](dot)?
    .choice-six = 6
    .choice-half = 32
    .choice-all = 64
    .wrong-six = There are six masks, but one flip can change any mix of them.
    .wrong-half = Could two flips lead to the same square? They would have to be in just the same masks.
    .right = Each square now shows where its flip sends the dot, and all 64 appear. The six bits are not in the coin, but in your choice of coin.

lesson-flip-stars =
    .title = Three for stars
