lesson-flip =
    .title = The flip
    .summary = Why one coin is always enough.

lesson-flip-small =
    .title = One coin does it all
    .ask = In the Flip row, write 1 (one press) where value and key differ, and 0 (two presses) where they agree. Each rules out half of the coins. Flip the one left lit.
    .star = Flip the coin that moves the <pointer>[pointer](pointer) to the <key>key. You may use the Flip row to narrow it down.
    .wrong-key = That is the key’s own coin, and it sent the pointer to { $value }. Look where value and key differ.
    .wrong = The pointer went to { $value }. You need the coin under just masks { $bits }, where value and key differed.
    .right = Your coin is square { $sum }. It is under just masks { $bits }, so just those answers changed.
    .answer = Value and key differed at masks { $bits }, so the flip is square { $sum }.

lesson-flip-full =
    .title = Be the flipper
    .ask = Move the <pointer>pointer to the <key>key. In the Flip row, write value [XOR](xor) key. Then flip the coin with that number.
    .star = Flip the coin that moves the <pointer>[pointer](pointer) to the <key>key.
    .wrong-key = That is the key’s own coin, and it sent the pointer to { $value }. You need square value XOR key.
    .wrong = The pointer went to { $value }. Before, value and key differed in bits { $bits }: add those up to get the square.
    .right = Yes: { $sum }. Read the value, XOR it with the key, and flip that square.
    .answer = Value and key differed at masks { $bits }, so the flip is square { $sum }.

lesson-flip-already =
    .title = The warden’s last try
    .ask = This time the <pointer>pointer is on the <key>key already. You must still flip a coin. Which one?
    .wrong = That moved the pointer to { $value }. No bit should change, so you need a square that is in no mask.
    .right = Yes. Value XOR key is 0, and square 0 is in no mask. The same rule works even here.

lesson-flip-reach =
    .title = Six bits from one coin
    .ask = You have 64 coins to choose from, and one flip. To how many different squares can you send the <pointer>[pointer](pointer)?
    .choice-six = 6
    .choice-half = 32
    .choice-all = 64
    .wrong-six = There are six masks, but one flip can change any mix of them.
    .wrong-half = Could two flips lead to the same square? They would have to be in just the same masks.
    .right = Each flip has put a dot where it sends the pointer, and every square has one. Point at a coin to follow its flip. The six bits are not in the coin, but in your choice of coin.

lesson-flip-switches =
    .title = A coin for every change
    .ask = The rows have every mix of their three colours, and so do the columns. Set any lamps to Change, and <flip>flip the one coin that is left.
    .early = That coin has no colour, so no lamp changed. Now set some to Change.
    .right = Any mix is one row and one column, so it has **exactly one coin**.

lesson-flip-aim =
    .title = Aim at the key
    .ask = The lamps must match the <key>key’s colours. Set each wrong lamp to Change, then <flip>flip.
    .wrong = The <pointer>pointer missed.
    .right = Yes. Whichever lamps are wrong, one coin mends just those. So **one flip is always enough**.

lesson-flip-stars =
    .title = Test yourself
