lesson-xor =
    .title = What must change?
    .summary = Compare two numbers, bit by bit.

lesson-xor-differ =
    .title = From the dot to the key
    .ask = The [dot](dot) starts on { $start }, and must reach the key on { $key }. Which of its bits must change? Wherever the two rows differ, press the 0 in the Change row.
    .star = The dot starts on { $start }, and the key is under { $key }. Write 1 under each bit that must change.
    .live = With your changes, the dot would be on **{ $reached }**.
    .wrong-extra = In bit { $slip }, value and key agree. That bit must stay, so write 0.
    .wrong = In bit { $slip }, value and key differ. That bit must change, so write 1.
    .right = Each changed bit makes the dot hop by its worth, + or −. Writing 1 where bits differ is called **XOR**, said “ex-or”: { $start } XOR { $key } = { $result }.
    .answer = They differ in bits { $bits }. Each is one hop, + or −, on the way from { $start } to the key.

lesson-xor-table =
    .title = The four cases
    .ask = [XOR](xor) looks at one pair of bits at a time, so it has only four cases. Here they are, side by side. Write 1 where the two bits differ.
    .wrong-extra = The two bits under { $slip } agree, so write 0.
    .wrong = The two bits under { $slip } differ, so write 1.
    .right = That is all of XOR. It is just like adding, except that 1 and 1 make 0.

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
    .title = Three for stars
