### The checkerboard lab, the gallery of bases, and the page of sources.

lab-tabs = Part of Explore
lab-tab-sandbox = Sandbox
lab-tab-bases = Bases
lab-tab-checkerboard = Checkerboard
lab-tab-sources = Sources
lab-parts = Part of the lab
lab-part-game = A game
lab-part-symmetry = Symmetry
lab-part-losses = Losses
lab-part-estimate = 1 in 41
lab-unfit-board = The board is { $size }, and the lab takes 4×4 or 8×8.

## A game

lab-game-title = Which way is up?
lab-premise = A checkerboard has no numbers, and the guesser may come to the far side. So the pair need a rule for which way up to hold it.
lab-rule = Rule
lab-rule-halves = Halves
lab-rule-mismatch = First mismatch
lab-rule-dominoes = Dominoes
lab-about-halves = With an even number of heads, find the first mask with unequal heads inside and outside. Hold the board with more outside.
lab-about-mismatch = With an even number of heads, find the first coin that differs from its opposite. Hold the board with that head in the top half.
lab-about-dominoes = With an even number of heads, pair the squares into dominoes. Find the first where it and its opposite are one odd, one even. Hold the odd one in the top half. If the value is odd, invert its other bits.
lab-new-board = New board
lab-show-loss = Show a lost game
lab-numbers = Show the numbers
lab-edit = Set up a game
lab-key-tool = A press moves the key
lab-clear = All tails
lab-won =
    { $flips ->
        [one] **Won.** The marked <flip>flip leads to the <key>key from both sides.
       *[other] **Won.** Each marked <flip>flip leads to the <key>key from both sides.
    }
lab-won-by =
    { $count ->
        [one] **Won.** <flip>Flip { $flips } leads to the <key>key, on { $key }, from both sides.
       *[other] **Won.** <flip>Flips { $flips } each lead to the <key>key, on { $key }, from both sides.
    }
lab-lost = **Lost.** Only { $flips } <wrong>flips could lead to the <key>key, and each fails from one side or both.
lab-lost-by = **Lost.** Only <wrong>flips { $flips } could lead to the <key>key, on { $key }, and each fails from one side or both.
lab-tries = Flip to try
lab-nth-flip =
    { $nth ->
        [1] First flip
        [2] Second flip
       *[other] Third flip
    }
lab-flip = Flip { $square }

## What the guesser makes of it

lab-after-flip = After the <flipped>flip, the guesser goes to the <pointer>pointer.
lab-near-side = From the flipper’s side
lab-far-side = From the far side
lab-finds = Finds the key
lab-misses = Misses the key
lab-clue-odd = The number of heads is odd, so either way up names the same coin.
lab-clue-tie = Nothing tells the sides apart, so they read it as it lies.
lab-clue-mask =
    { $inside ->
        [one] The mask has 1 head inside and { $outside } outside.
       *[other] The mask has { $inside } heads inside and { $outside } outside.
    }
lab-clue-numbered-mask =
    { $inside ->
        [one] Mask { $bit } has 1 head inside and { $outside } outside.
       *[other] Mask { $bit } has { $inside } heads inside and { $outside } outside.
    }
lab-clue-dominoes-match = All the dominoes match, so they use First mismatch.
lab-clue-pair =
    { $turns ->
        [yes] Of the two tinted coins, the head is at the bottom.
       *[no] Of the two tinted coins, the head is at the top.
    }
lab-clue-domino =
    { $turns ->
        [yes] Of the two tinted dominoes, the odd one is at the bottom.
       *[no] Of the two tinted dominoes, the odd one is at the top.
    }
lab-holds =
    { $turns ->
        [yes] So they turn the board.
       *[no] So they read it as it lies.
    }
lab-reads = Its value is { $value }.
lab-inverts = Its value is { $value }, which inverts to { $inverted }.
lab-lands = In this picture that is square { $square }, and the key is on { $key }.

## Symmetry

lab-symmetry-title = No rule wins every game
lab-half-turn = Half turn
lab-quarter-turn = Quarter turn
lab-mirrors = Mirrors
lab-symmetry-why = This board looks the same from both sides. The guesser sees one picture, so the <pointer>pointer is in the same place. On the table, that is two different coins. The far side’s is in brackets.
lab-half-turn-remark = A half turn changes nothing here. With the usual masks, such a board points at the top left corner or the bottom right.
lab-quarter-turn-remark = Even a quarter turn changes nothing here. With the usual masks, such a board always points at the top left corner.
lab-mirrors-remark = Left mirrors right here, and top mirrors bottom. With the usual masks, such a board always points at the top left corner.
lab-lopsided = Try lopsided masks
lab-lopsided-remark = Lopsided masks can move the pointer, but they move it in both pictures alike. The guesser lays the masks from where they stand, so no [basis](#/explore/bases) can tell the sides apart.
lab-bound = No won game can end on a board like this. So every rule loses at least 1 game in 4,294,967,296.

## Losses

lab-losses-title = How often does each rule lose?
lab-games = Games
lab-length-small = Every game on 4×4
lab-length-million = 1 million
lab-length-ten-million = 10 million
lab-length-hundred-million = 100 million
lab-length-billion = 1 billion
lab-start = Start
lab-pause = Pause
lab-resume = Resume
lab-reset = Reset
lab-ready = Not started.
lab-running = Running.
lab-paused = Paused.
lab-finished = Finished.
lab-played = Played: { $games } of { $target }
lab-lost-column = Lost
lab-rate-column = How often
lab-one-in = 1 in { $games }
lab-between = likely { $low } to { $high }
lab-open = Open a game
lab-open-name = Open a game that { $rule } lost
lab-about-exact = Every board is played with every key, so the finished counts are exact.
lab-about-random = All three rules play the same random games on 8×8, here and now. Each range is a 95% interval.
lab-details = Seed and speed
lab-seed = Seed
lab-bad-seed = { $cause } The seed stays { $seed }.
lab-speed = { $rule }, in millions of games a second:
lab-chart = Games lost, as more are played
lab-chart-bound = No rule ends below this
lab-chart-published = Published estimate for Halves

## 1 in 41

lab-estimate-title = Why 1 in 4,096 is really 1 in 41
lab-estimate-published = Halves was published with an estimate of 1 loss in 4,096. That counts only symmetric boards. But most lost games are not symmetric at all.
lab-estimate-example = Here two <flip>flips could lead to the <key>key: one if the guesser will turn the board, and one if they will not. But the guesser goes by the heads inside and outside this mask, and a flip changes that count. Each of the two makes them hold the board the wrong way for that flip.
lab-example-name = A game that Halves loses
lab-open-example = Open this game
lab-census-games = **{ $games } random games**, played just now. The estimate expects { $predicted } losses.
lab-census-close = **{ $close } are close**, or 1 in { $one_in }: the top half and the bottom differ by one head, so a flip can tip them.
lab-census-lost = **{ $lost } are lost**: 1 in { $one_in } of the close games, and 1 in { $overall } of all. Losses in which the guesser cannot decide: { $tied }.
lab-estimate-cure = Dominoes nearly always mends this. Its two flips lie in one domino, so both leave the guesser holding the board the same way.

## Bases

lab-bases-title = A gallery of bases
lab-bases-lead = A **basis** is six masks that give each square a code of its own. Any basis wins, if both prisoners use it. Press one to try it in the sandbox.
lab-symmetric-bases = Symmetric
    .note = A half turn leaves each mask as it was, or swaps its inside and outside. So a board with an odd number of heads names the same coin from both sides.
lab-lopsided-bases = Lopsided
    .note = A half turn gives new masks, so a board with an odd number of heads can name two coins, too. And they still [cannot save a symmetric board](#/explore/checkerboard?part=symmetry).
lab-quadrant = Quadrant
    .note = The usual masks. A square’s code is its number.
lab-spectrum = Spectrum
    .note = The signs of three cosines, across and down.
lab-tartan = Tartan
    .note = Three masks of stripes, and three of checks.
lab-zigzag = Zigzag
    .note = The codes run to and fro along the diagonals.
lab-spiral = Spiral
    .note = The codes wind in from the corner.
lab-shifted = Shifted
    .note = The usual order, starting three squares along.
lab-swapped = One swap
    .note = The usual codes, but two squares have swapped.
lab-shuffled = Shuffled
    .note = The codes are dealt at random.
lab-waves = From cosines to stripes
    .how = Draw a cosine across the board, and keep only its sign in each column. Shade the columns whose sign differs from the last column’s. Those stripes are a mask of the spectrum basis.
    .note = A JPEG builds each 8×8 block of a picture from these same cosines, and five more. This basis is our reconstruction from ermouth’s description in words.
lab-wave =
    { $halves ->
        [1] **Half a wave**
        [2] **One wave**
       *[other] **Two waves**
    }: mask { $across }. Drawn down the board, it gives mask { $down }.

## Sources

lab-sources-title = Where the ideas come from
# One link a line. A line may not start with a bare bracket.
lab-smolens = Smolens
    .work = “[The (Almost) Impossible Chessboard Problem](http://thesmolens.com/chessboard/solution)”, thesmolens.com
    .ideas =
        { "[" }Place values](#/learn/binary)
        { "[" }The six masks](#/learn/questions)
        { "[" }Play, and Find the Key](#/play/flipper)
lab-egan = Greg Egan
    .work = “[The Tell-Tale Board](https://www.gregegan.net/SCIENCE/TellTaleBoard/TellTaleBoard.html)”, 2020
    .ideas =
        { "[" }Rows and columns](#/learn/in-your-head)
        { "[" }The seven triples](#/train/triples)
        { "[" }The party trick](#/play/trick/assistant)
        { "[" }The algebra behind it](#/learn/other-plans/field)
lab-ermouth = ermouth
    .work = “[Impossible chessboard puzzle](https://cloudwall.me/etc/impossible-chessboard-puzzle)”, 2021
    .ideas =
        { "[" }Bases, and the cosines](#/explore/bases)
        { "[" }Turning the board](#/learn/other-plans/turn)
        { "[" }The Halves rule](#/explore/checkerboard)
        { "[" }Symmetric boards](#/explore/checkerboard?part=symmetry)
        { "[" }How often Halves loses](#/explore/checkerboard?part=estimate)
lab-videos = 3Blue1Brown
    .work = A [video on the puzzle](https://www.youtube.com/watch?v=wTJI_WuZSwE), made beside [Stand-up Maths’s](https://www.youtube.com/watch?v=as7Gkm7Y7h4)
    .ideas =
        { "[" }Colouring a cube](#/learn/why-64/cube)
        { "[" }Which sizes can work](#/learn/why-64/sizes)
lab-in-this-app = In this app:
lab-own-work = The rules First mismatch and Dominoes, and the proof of how often any rule must lose, were worked out for this project.
lab-numbering = If your numbers are different
    .why = Other tellings number things in other ways. That changes the numbers, and it can change the coin to flip. It never changes the method: the flip is the value XOR the key. The pair must only agree.
    .board = One game, in this app’s numbering
    .column = Numbering
    .note = Each line works this same game, in its own numbers. If you count rows and columns from 1, take 1 from each before you start.
lab-numbering-usual = This app’s
lab-numbering-even = An even count is 1
lab-numbering-far = From the far corner
lab-numbering-transposed = Rows and columns swapped
