### What if: the questions that people ask. A section's message is its heading, and its attributes are its paragraphs.

what-if-name = What if
what-if-title = What if the prisoners tried something else?
what-if-description = Why not just add? What about 6×6? What if the warden hears the plan? Try your own plan for the impossible chessboard, and watch the warden beat it.
what-if-lead = A plan is a rule by which the guesser turns the coins into one square. It wins if, wherever the key is, some flip makes the rule name that square. [The usual plan](#/how) always does. It combines the numbers of the heads’ squares by XOR, which is adding in binary with no carrying.

what-if-add = Why not just add up the heads?
    .answer = Because the warden decides whether a flip adds or takes away. Turning a tail adds its square’s number, turning a head takes it away, and he lays the coins. With XOR, a flip does the same whichever side is up.
    .figure = Choose a plan, and try it.
what-if-odd-lines = Why not use the odd row and the odd column?
    .answer = Because most boards have several odd rows, and one flip changes just one row. If you agree on the first odd one, most flips leave it where it was. Try it [above](#/explore/what-if/add).
what-if-warden = What if the warden hears the plan?
    .answer = XOR still wins, since it has a flip for every board and every key. Any plan that can lose one game now loses them all: he simply lays that game.
what-if-sizes = What about 6×6?
    .answer = No plan always wins on 36 squares, however they are arranged. Take the first 36 of a chessboard, numbered 0 to 35. XOR then often asks for a coin that is not there: over all boards, it wins only 9 games in 16.
    .figure = Press a square to move the key.
    .reason = Could a cleverer plan do it? With 36 flips for 36 hiding places, no flip can be wasted. Pick one square, and call a layout of coins special if it names that square. From any layout, exactly 1 flip in 36 leads to a special one. So exactly 1 layout in 36 must be special. But the number of layouts is 2 × 2 × 2 and so on, once for each coin, and 36 cannot divide that: it has a factor of 3. So the size must be a [power of two](#/how/sizes).
what-if-short-flip =
    The coins put the <pointer>pointer on { $pointed }, and the <key>key is on { $key }. The coin to turn is { $pointed } XOR { $key }, which is <flip>coin { $flip }.
    { $is_there ->
        [yes] That coin is there, so this game is won.
       *[no] **That coin is not there.** On this board, the same goes for every hatched square.
    }
what-if-skip = May the flipper skip the flip?
    .answer = Not in this puzzle, but if they may, 3, 7, 15 and 63 squares work too. Square 0 changes nothing, so take it away, and skip whenever XOR asks for it. That does not save every size: [five squares still fail](#/learn/why-64/five).
what-if-no-marks = What if the board has no marks?
    .answer = Then the guesser may hold it upside down, and no plan wins every game. A good one loses about 1 in 4 million. [Try the checkerboard](#/explore/checkerboard).
what-if-masks = Would other masks work?
    .answer = Yes: any six masks will do, if no two squares lie under just the same ones. [See some other bases](#/explore/bases).
what-if-code = What does it look like in code?
    .answer = Each job is a line or two. Both take the numbers of the squares that show heads.
    .copy = Copy
what-if-elsewhere = Where else does this turn up?
    .hamming = **Hamming codes** protect computer memory with the same masks. When one bit goes wrong, the checks that fail spell out its place.
    .raid = **RAID 5** keeps the XOR of several disks as spare data. If one disk dies, the XOR of the rest rebuilds it.
    .nim = In **Nim**, players take turns to remove counters from heaps. Whoever must move when the heaps XOR to 0 will lose against good play.
    .pictures = **Hiding data in pictures** uses the flipper’s trick. The F5 method can hide six bits among 63 of a picture’s numbers by changing at most one.

## A plan on trial

plan-choice = Plan
plan-beat = Let the warden try to beat it
plan-count =
    .name = Count heads
    .rule = The number of heads names the square, but a flip moves it by only one.
    .wins = With random coins it wins 2 games in 64.
plan-six-coins =
    .name = Six coins
    .rule = The first six coins spell the square in binary, but a flip changes one digit at most.
    .wins = With random coins it wins 7 games in 64.
plan-odd-lines =
    .name = Odd row and column
    .rule = The first odd row and the first odd column name the square.
    .wins = With random coins it wins about 14 games in 100.
plan-add =
    .name = Add
    .rule = Add the heads’ numbers, starting again from 0 after 63.
    .wins = With random coins it wins 97 games in 128.
plan-xor =
    .name = XOR
    .rule = XOR the heads’ numbers.
    .wins = It needs no luck, and wins every game.
plan-reach =
    { $lost ->
        [0] **Every key can be reached.**
        [one] **No flip reaches the hatched square.**
       *[other] **No flip reaches the { $lost } hatched squares.**
    }
plan-flip = For the <key>key on { $key }, <flip>flip coin { $flip }.
plan-no-flip = The <key>key is on { $key }, so this game is lost.
plan-no-step = The sum is { $sum }, and the <key>key is on { $key }. Adding { $up } would do, but coin { $up } is a head already. Taking away { $down } would go round past 0 to it, but coin { $down } is a tail.
