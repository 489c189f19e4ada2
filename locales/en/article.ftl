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
    .plan = Start small. The prisoners agree on a **stripe** beside the right-hand square. Its **lamp** is on when the heads in line with it are odd: here, when that coin is a head. On means the right-hand square, and off means the left. The square that is meant is the **<pointer>pointer**.
    .flip = If the lamp is wrong, the flipper turns the right-hand coin. If it is right already, they turn the left, which changes nothing.
    .figure = Turn each coin, and watch the pointer.

article-four = Four squares
    .masks = Add a second stripe, beside the bottom row. Now each square has its own mix of colours: none, blue, pink or both. The pointer is on the square with just the lit colours.
    .coins = Turning a coin adds a head or takes one away, so it swaps odd and even. **A coin changes the lamps of its own colours**, and no others.
    .figure = Turn a coin, and see which lamps change.

article-six = Six stripes
    .halves = The chessboard takes three stripes for its rows, and three for its columns. A stripe may have several bars. All the squares in line with its colour are its **mask**, and they make one count.
    .guesser = The guesser counts the heads on each mask, and imagines its lamp. Three lamps pick a row, and three pick a column. So any board at all points at one square.
    .figure = Press a lamp to lay its mask on the board.

article-switches = One coin for every change
    .need = The warden’s board seldom points at the key. Some lamps are wrong, and one coin must change just those.
    .halves = Look along the frame. The eight rows have every mix of their three colours, even none. So do the eight columns. Take the row and the column with the wrong colours, and turn the coin where they cross.
    .trick = **Whichever lamps are wrong, exactly one coin has just those colours.** That is the whole trick.
    .figure = Set any lamps to Change, or press any coin.

article-game = A whole game
    .rows = The lamps must show the colours that are in line with the <key>key. Set each one that differs to Change, and flip the coin that is left.
    .figure = Your turn, on a smaller board.

article-names = Binary and XOR
    .binary = Number the squares from 0, along the rows. Write 1 on each colour and 0 on each gap, and let the stripes be worth <32>, <16>, <8>, <4>, <2> and <1>. A square’s colours now add up to its number: 41 is 32 + 8 + 1. That is **binary**, and each digit is a **bit**. The lit lamps add up to the pointer’s number, which is the board’s **value**.
    .xor = Write a 1 wherever value and key differ. That is called **XOR**. Its 1s are the wrong lamps, so it is the number of the coin to <flip>flip.
    .figure = Press a square to move the key.

article-method = The method
    .read = Count odd or even on each mask. The lamps are the value.
    .flip = The flipper turns the coin with the colours of the wrong lamps: the one numbered **value XOR key**.
    .guess = The guesser reads the new value, which is the key.

article-sizes = Why 64?
    .three = On three squares, no plan works. Three coins have 8 layouts, and a plan says which square each one means. From any layout there are just three flips, and each must point at a different square. Otherwise the warden could pick the square that is left out.
    .groups = Say the key is on the left. Some layouts tell the guesser “left”: call them **targets**. From each of the 8 layouts, exactly one flip must reach a target. Draw each such flip as a line, and there must be 8. But 3 lines arrive at every target, one for each coin, and threes never add up to 8.
    .figure = Targets are green. Press layouts under “After” to choose others. Can you give every starting layout exactly one line?
    .powers = Five squares fail too, as fives never add up to their 32 layouts. The number of squares must divide the number of layouts. Each coin doubles the layouts, so only 2, 4, 8, 16 squares and so on will do: the **powers of two**.

article-next = Where next
    .links = [Try a round with lamps](#/play/flipper?size=4&help=lamps). [Put a plan of your own on trial](#/explore/what-if). [Take the course](#/learn) to do it unaided, or [perform it](#/train/tonight) with a friend and real coins.
    .sources = The masks follow [The (Almost) Impossible Chessboard Problem](http://thesmolens.com/chessboard/solution). For more, read [Greg Egan](https://www.gregegan.net/SCIENCE/TellTaleBoard/TellTaleBoard.html) and [ermouth](https://cloudwall.me/etc/impossible-chessboard-puzzle), or watch [Stand-up Maths](https://www.youtube.com/watch?v=as7Gkm7Y7h4) and [3Blue1Brown](https://www.youtube.com/watch?v=wTJI_WuZSwE), who explains the powers of two.

article-description = Two prisoners, 64 coins and one flip. Why one flip is always enough to find the key, with figures to touch and no binary needed.
