### How it works: the article. A section's message is its heading, and its attributes are its paragraphs.

article-name = How it works
article-title = The impossible chessboard puzzle, and why it works
article-new-game = New game
article-flipper-knows = The flipper knows the <key>key and the <flipped>turned coin.
article-guesser-sees = The guesser sees only this.
article-targets = The 8 layouts of three coins, before and after the flip. A line shows each flip that reaches a target.
    .before = Before the flip
    .after = After
article-targets-count =
    { $targets ->
        [one] **1 target gives { $flips } lines.**
       *[other] **{ $targets } targets give { $flips } lines.**
    } A plan needs 8.

article-puzzle = A warden puts a coin on each square of a chessboard, heads or tails as he likes, and hides a key under one. One prisoner, the flipper, sees where, and must turn over exactly one coin. Then the other, the guesser, comes in and has one guess. They may agree on a plan first.
    .spell = They can win every time. Yet the guesser has never seen this board, and cannot tell which coin was turned. So **the coins themselves have to spell a square**.
    .figure = Press a square to move the key.

article-two = Two squares
    .plan = Start small, with this plan. If the right-hand coin shows heads, the guesser picks the right-hand square. If it shows tails, the left. The square that the coins spell is the **<pointer>pointer**.
    .flip = When the pointer is on the wrong square, the flipper turns the right-hand coin. When it is on the key already, the flipper turns the left, which the plan ignores. One coin says “move”, and the other says “stay”.
    .figure = Turn each coin, and watch the pointer.

article-four = Four squares
    .need = Finding one square in four takes two questions: bottom row or not, right column or not. With one coin for each answer, a single flip could never change both.
    .masks = So ask about groups. Lay a **mask** over the bottom row, and count the heads under it. An odd count puts the pointer under the mask. An even count puts it outside. A second mask covers the right column.
    .coins = Turning any coin under a mask adds a head or takes one away, so it always swaps odd and even. The bottom right coin lies under both masks, and changes both answers. Its two neighbours change one each. The top left changes neither.
    .figure = Turn a coin, and see which answers change.

article-six = Six questions
    .halves = The chessboard takes six masks. The first covers the bottom four rows, the second every other pair of rows, and the third every other row. Three more split the columns alike. “Odd” keeps the squares under a mask, and “even” those outside, so every answer halves what is left: 32, 16, 8, 4, 2, 1.
    .guesser = So any board at all points at one square. The guesser asks the six questions, and goes there.
    .figure = Press a mask to lay it on the board.

article-switches = One coin for every change
    .need = The warden’s board seldom points at the key. Some of its answers must change and the rest must stay, all with one coin.
    .halves = A coin changes the answer of every mask that covers it, and no other. So to change an answer, use a coin under that mask. To keep it, use one outside. Either way half of the coins are left, and six halvings leave one.
    .trick = **Whichever answers are wrong, exactly one coin lies under those masks and no others.** That is the whole trick.
    .figure = Set the switches any way you like, or press any coin.

article-game = A whole game
    .rows = The smaller board below needs only four masks. First count the heads under each, for the answers that it gives now. Then find the answers that the <key>key needs: odd for each mask that covers it, and even for the rest. Where the two differ, set the switch to change. Flip the coin that is left, and the guesser will read the key.
    .figure = Flip the coin. Then set the switches yourself in a new game.

article-names = Binary and XOR
    .binary = Number the squares from 0 to 63, and name each mask after the first square that it covers: <32>, <16>, <8>, <4>, <2> and <1>. The masks over any square add up to its number: square 41 lies under 32, 8 and 1. Write odd as 1 and even as 0, and these six **bits** are the pointer’s number in **binary**. This is the board’s **value**.
    .xor = Compare it with the key’s number, bit by bit, and write a 1 wherever they differ. That is called **XOR**. Its 1s are the switches to change, so it gives the number of the coin to <flip>flip.
    .figure = Press a square to move the key.

article-method = The method
    .read = Ask odd or even under each mask. The answers are the value.
    .flip = The flipper turns the coin under just the masks whose answers are wrong: the one numbered **value XOR key**.
    .guess = The guesser reads the new value, which is the key.

article-sizes = Why 64?
    .three = On three squares, no plan works. Three coins have 8 layouts, and a plan says which square each one means. From any layout there are just three flips, and each must point at a different square. Otherwise the warden could pick the square that is left out.
    .groups = Say the key is on the left. Some layouts tell the guesser “left”: call them **targets**. From each of the 8 layouts, exactly one flip must reach a target. Draw each such flip as a line, and there must be 8. But 3 lines arrive at every target, one for each coin, and threes never add up to 8.
    .figure = Targets are green. Press layouts under “After” to choose others. Can you give every starting layout exactly one line?
    .powers = Five squares fail too, as fives never add up to their 32 layouts. The number of squares must divide the number of layouts. Each coin doubles the layouts, so only 2, 4, 8, 16 squares and so on will do: the **powers of two**.

article-next = Where next
    .links = [Hide the key yourself](#/play/warden), and try to beat the prisoners. [Take the course](#/learn) to do it unaided, or [perform it](#/train/tonight) with a friend and real coins.
    .sources = The masks follow [The (Almost) Impossible Chessboard Problem](http://thesmolens.com/chessboard/solution). For more, read [Greg Egan](https://www.gregegan.net/SCIENCE/TellTaleBoard/TellTaleBoard.html) and [ermouth](https://cloudwall.me/etc/impossible-chessboard-puzzle), or watch [Stand-up Maths](https://www.youtube.com/watch?v=as7Gkm7Y7h4) and [3Blue1Brown](https://www.youtube.com/watch?v=wTJI_WuZSwE), who explains the powers of two.

article-description = Two prisoners, 64 coins and one flip. Why one flip is always enough to find the key, with figures to touch and no binary needed.
