lesson-xor =
    .title = XOR
    .summary = The wrong lamps, as a number.

lesson-xor-differ =
    .title = Which bits differ?
    .ask = The <pointer>pointer starts on { $start }, and the <key>key is on { $key }. A lamp is wrong where their [bits](bit) differ. Write 1 there, in the Flip row.
    .star = The <pointer>pointer starts on { $start }, and the <key>key is on { $key }. Write 1 under each bit that must change.
    .wrong-extra = In bit { $slip }, value and key agree. That bit must stay, so write 0.
    .wrong = In bit { $slip }, value and key differ. That bit must change, so write 1.
    .right = “Which bits differ” is called **XOR**: { $start } XOR { $key } = { $result }. Square { $result } is under just those masks, so it is the <flip>flip that takes the pointer from { $start } to the key.
    .answer = They differ in bits { $bits }, so the square to <flip>flip is { $result }.

lesson-xor-table =
    .title = XOR: 1 where they differ
    .ask = **XOR** compares two bits. Its **truth table** has just four cases. In the bottom row, light each column whose two bits differ.
    .wrong-extra = The two bits under { $slip } agree, so write 0.
    .wrong = The two bits under { $slip } differ, so write 1.
    .right = That is all of XOR. It is just like adding, except that 1 and 1 make 0.
lesson-xor-sum =
    .title = The wrong lamps are an XOR
    .ask = The lamps say { $start }, and the key is on { $goal }. In the bottom row, light each lamp that is wrong.
    .wrong-extra = The two bits under { $slip } agree, so that lamp is right.
    .wrong = The two bits under { $slip } differ, so that lamp is wrong.
    .right = { $start } XOR { $goal } = { $result }. Square { $result } has just those colours, so it is the coin to flip.


lesson-xor-no-carry =
    .title = Pairs cancel
    .ask = Here are { $one } and { $other } as cards. In [XOR](xor), two equal cards pair off and go, and a card with no partner stays. What is { $one } XOR { $other }?
    .star = What is { $one } [XOR](xor) { $other }?
    .wrong-sum = That is ordinary adding. In XOR a pair counts for nothing, so count only the cards that came down.
    .wrong = The cards with no partner have come down. Add up their dots.
    .right = Yes: { $sum }. A card stays just where the bits differ. This is adding without carry: 1 and 1 make 0.
    .answer = Equal cards pair off. Those with no partner make { $sum }.

lesson-xor-undo =
    .title = Twice is nothing
    .ask = { $start } XOR { $other } is { $one }. Now do the same again. What is { $one } XOR { $other }?
    .wrong-sum = That is ordinary adding. In XOR, two equal cards pair off and go.
    .wrong = XOR with { $other } changes some bits. What happens if the same bits change a second time?
    .right = Yes: { $sum }, where you began. XOR undoes itself, just as a coin flipped twice lies as it did.

lesson-xor-stars =
    .title = Test yourself
