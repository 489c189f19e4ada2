lesson-other-plans =
    .title = Other plans
    .summary = Why XOR, other masks, and a board that turns.

lesson-other-plans-adding =
    .title = Why not just add?
    .ask = Try a plan that adds the heads’ numbers, wrapping round so that 3 + 1 = 0. Here the total is { $total }. Each square shows what its flip would add or take away. Press the square that no flip can name.
    .star = This plan adds the heads’ numbers, and 3 + 1 = 0. The total is { $total }. Press the square that no flip can name.
    .wrong = Flipping square { $flip } would make the total { $chosen }. Work out the total after each of the four flips.
    .right = Yes. A flip adds for a tail but subtracts for a head, so the warden can make two flips do the same. Here squares 1 and 3 both lead to { $twice }. [See it on 64 squares](#/explore/what-if/add).
    .answer = Flipping 1 and flipping 3 both lead to { $twice }, so no flip is left for square { $chosen }.

lesson-other-plans-field =
    .title = Adding is subtracting
    .ask = The plan needs a flip to do the same whether the coin was heads or tails. So adding 1 must equal subtracting 1. In such an arithmetic, what is 1 + 1?
    .choice-two = 2
    .choice-one = 1
    .choice-zero = 0
    .wrong-two = 1 + 1 must equal 1 − 1. Is that 2?
    .wrong-one = Then adding 1 would change nothing. 1 + 1 must equal 1 − 1.
    .right = Yes, and that is [XOR](xor). This arithmetic of 0 and 1 is the field **GF(2)**. Numbers of n bits, added in this way, form the group **(Z₂)ⁿ**, in which everything undoes itself. A chessboard uses (Z₂)⁶.

lesson-other-plans-spectrum =
    .title = Other masks
    .ask = Press these masks to see them. They are stripes, like the waves that a JPEG picture is built from. No two squares are in just the same masks. Can a pair who both use them always win?
    .choice-yes = Yes
    .choice-no = No
    .wrong = Nothing in the plan needed our usual masks. Is there still a square for every mix of bits that must change?
    .right = Yes. Each square now shows the code that its masks spell, and all 64 appear. Such a set of masks is a **basis**. [Compare some in Explore](#/explore?basis=spectrum).

lesson-other-plans-turn =
    .title = Upside down
    .ask = The small board has an even number of heads, and points at square { $before }. Turned upside down, it is the big board. Press the square that it points at now.
    .star = The small board points at square { $before }. Turned upside down, it is the big board. Press the square that it points at now.
    .inset = Before the turn
    .wrong-followed = That is where the coin went, and with an odd number of heads the pointer would follow it. Work out { $numbers }.
    .wrong = XOR the heads’ numbers: { $numbers }.
    .right = The same place, and so another coin. On a board with no numbers, that is a real problem. Take it on in [the lab](#/explore/checkerboard).
    .answer = { $numbers } = { $value }. The pointer turns with an odd number of heads, and stays put with an even one.

lesson-other-plans-stars =
    .title = Test yourself

lesson-other-plans-code =
    .star = These are other masks. Write 1 under each that covers square { $square }.
    .answer = In this basis, square { $square } is in masks { $masks }.
