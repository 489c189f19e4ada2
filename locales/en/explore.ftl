### The sandbox, and saving files.

explore-title = Sandbox

## The heading, which follows the board

explore-summary-no-basis = These masks are no basis yet, so there is no pointer.
explore-summary-basis = These masks are a basis. The <pointer>pointer is on { $pointer }.
explore-summary-no-key = The coins put the <pointer>pointer on { $pointer }.
explore-summary-on-key = The <pointer>pointer is on the <key>key, { $pointer }. <flip>Flip { $flip } to stay there.
explore-summary-off-key = The <pointer>pointer is on { $pointer }. <flip>Flip { $flip } to reach the <key>key, { $key }.

## Controls

explore-tool = Tool
explore-tool-flip = Flip
explore-tool-paint = Paint
explore-tool-key = Key
explore-tool-mask = Masks
explore-redo = Redo
explore-paste = Paste a board
explore-more = More
explore-close = Close
explore-topic = Settings
explore-topic-board = Board
explore-topic-display = Display
explore-topic-basis = Basis
explore-topic-rotation = Rotation
explore-random = Random
explore-clear = Clear
explore-invert = Flip all
explore-chess-names = Chess names
explore-destinations = Where flips lead
    .about = Each flip puts a dot where it would send the pointer. Every square gets exactly one. Point at a coin to follow its flip.
explore-play = Play this board
explore-play-basis = A round uses the quadrant basis, so there the pointer may be elsewhere.
explore-save-svg = Save as SVG
explore-save-png = Save as PNG
explore-copy-text = Copy as text

## Experiments

explore-experiments = Try an experiment
explore-still = An idle flip
    .question = One flip leaves the pointer where it is. Can you find it?
explore-still-moved = Square { $flipped } moved the pointer from { $from } to { $to }. Flip it back, and try another.
explore-still-several = Now { $count } coins have changed. Flip them back, and try one at a time.
explore-still-found =
    { $reading ->
        [lines] Square { $square } is in row 0 and column 0, which are skipped, so its flip changes nothing.
       *[masks] Square { $square } is under no mask, so its flip changes no count.
    } The flipper uses it when the pointer is already on the key.
explore-opposite = The other side
    .question = If every coin is flipped, where does the pointer go?
explore-opposite-found = It stays on { $pointer }. Each mask covers { $covered } coins, an even number, so odd stays odd and even stays even.
explore-turning = A quarter turn
    .question = The coins turn, and the masks stay still. Does the pointer turn too?
    .again = Flip any one coin, and turn again.
explore-three = Three heads
    .question = Can exactly three heads put the pointer on 0?
explore-three-missed = These give { $heads } = { $pointer }. Keep two, and see where they put the pointer.
explore-three-found = Yes: { $heads } = 0. Any two of them put the pointer on the third.
explore-mend = Broken masks
    .question = A press adds a square to the mask that is laid, or takes it out. Can you give every square its own code?
explore-mend-found = Every square has its own code, so these masks always win.

## Ways of reading

explore-only-masks = Only the quadrant basis can be read by rows and columns, or by quadrants.
explore-way-quadrants = Quadrants
explore-level = Narrow to
explore-level-quadrant = Quadrant
explore-level-large-block = Large block
explore-level-block = Block
explore-level-square = Square
explore-half =
    { $parity ->
        [odd]
            { $axis ->
                [row] Mask { $bit } counts { $count }, which is odd, so keep the **bottom**.
               *[column] Mask { $bit } counts { $count }, which is odd, so keep the **right**.
            }
       *[even]
            { $axis ->
                [row] Mask { $bit } counts { $count }, which is even, so keep the **top**.
               *[column] Mask { $bit } counts { $count }, which is even, so keep the **left**.
            }
    }
explore-count-whole-board = Dark squares are ruled out, but their heads still count.
explore-row-key-code = Key’s code
explore-row-flip-code = Flip’s code

## Bases

explore-basis-quadrant = Quadrant
    .about = A basis is masks that give each square a code of its own. Here a square’s code is its number.
explore-basis-spectrum = Spectrum
    .about = Stripes of rising frequency. A square’s code is no longer its number.
explore-basis-shuffled = Shuffled
    .about = The codes are dealt at random. It wins too, but is hard to remember.
explore-basis-own = Your own
    .about = With the Masks tool, press a mask, then press squares to add them or take them out.
explore-basis-borrowed = Borrowed
explore-shuffle = Shuffle again
explore-zero-square = Zero square
# This is written on a square.
explore-note-zero = zero
explore-clash = <wrong>Squares { $squares } share the code { $code }. { $more ->
        [0] Each needs its own.
        [one] One more code is shared too.
       *[other] { $more } more codes are shared too.
    }
explore-compare = Compare
explore-compare-with = Beside
explore-compare-same-masks = These two have the same masks, so they always agree.
explore-compare-agree = Both point at { $pointer } for now. Flip a few coins to see whether that lasts.
explore-compare-disagree = The same coins point at { $ours } or at { $theirs }, so the pair must agree on one basis.
explore-sketch-pointer = Pointer on { $pointer }
explore-sketch-no-pointer = No pointer

## Rotation

explore-turn-left = Turn left
explore-turn-right = Turn right
explore-turned-none = Now
explore-turned-right = Right
explore-turned-half = Half
explore-turned-left = Left
explore-turn-with-coins = The pointer turns with the coins.
explore-turn-swaps = The pointer does not turn: a quarter turn swaps its row and column.
explore-turn-stays = The pointer stays where it is.
explore-turn-scatters = The pointer does not turn with the coins.
explore-turn-why =
    { $parity ->
        [odd] The count of heads, { $heads }, is odd, and on an odd board the pointer always turns.
       *[even] The count of heads, { $heads }, is even, and on an even board row and column always swap.
    }
explore-turn-no-rule = These masks need not follow any rule under a turn.
explore-turn-no-pointer = Mend the masks to see where the pointer lands.

## Pasting

explore-paste-field = Board text
explore-paste-forms = Rows of H and T, cells from a spreadsheet, a list of the heads, or a link.
explore-paste-preview =
    { $heads ->
        [one] { $size }, with 1 head
       *[other] { $size }, with { $heads } heads
    }
explore-load = Load
explore-swap = Swap heads and tails
explore-loaded =
    { $heads ->
        [one] Loaded: { $size }, with 1 head.
       *[other] Loaded: { $size }, with { $heads } heads.
    }
explore-loaded-symbol =
    { $heads ->
        [yes] “{ $symbol }” was taken as heads.
       *[no] “{ $symbol }” was taken as tails.
    }
explore-loaded-key = The key is on { $key }.
explore-loaded-list =
    { $heads ->
        [yes] The text was read as a list of the heads.
       *[no] The text was read as a list of the tails.
    }
explore-loaded-blanks =
    { $heads ->
        [yes] Blank cells were taken as heads.
       *[no] Blank cells were taken as tails.
    }
explore-loaded-margins = The labels or totals round the edge were left out, and the top left coin is square 0.
explore-loaded-left-out = On line { $line }, “{ $text }” was left out.
explore-loaded-more-left-out =
    { $count ->
        [one] One more line was left out.
       *[other] { $count } more lines were left out.
    }

explore-paste-too-long = This text is over the limit of 64 KiB. Paste the board alone.
explore-paste-no-coins = No coins found. Write rows of H and T or of 1 and 0, or list the squares that show heads.
explore-paste-bare-code = This looks like a board code, in hex. Paste the whole link, or rows of H and T.
explore-paste-stray = On line { $line }, “{ $symbol }” is not a coin. Use one symbol for heads and one for tails.
explore-paste-row-length =
    { $found ->
        [one] The row on line { $line } has 1 coin where { $needed } are needed.
       *[other] The row on line { $line } has { $found } coins where { $needed } are needed.
    }
explore-paste-no-power =
    { $rows ->
        [one] The coins on line { $first } are one row of { $columns }, and that is not a power of two.
       *[other] Lines { $first } to { $last } hold { $rows } rows of { $columns }, and { $area } squares is not a power of two.
    } The sizes that work are 2×2, 4×4, 8×8 and 16×16.
explore-paste-shape =
    { $rows ->
        [one] The coins on line { $first } are one row of { $columns }.
       *[other] Lines { $first } to { $last } hold { $rows } rows of { $columns }.
    } The sizes that work are 2×2, 4×4, 8×8 and 16×16.
explore-paste-no-such-square = On line { $line }, “{ $name }” is not a square of the { $size } board, which has 0 to { $last }. Chess names need 8×8.
explore-paste-repeated = On line { $line }, square { $name } is listed a second time.
explore-paste-pairs = Line { $line } seems to give pairs of a row and a column. List square numbers or chess names, with a comma after each.
explore-paste-unclear-list = On line { $line }, “{ $words }” may change what the list means. Paste a list alone, of heads or of tails.
explore-paste-empty-cell = On line { $line }, a cell is blank. Fill it in, or leave all the tails blank.
explore-paste-unclear-edges = From line { $line }, the table is { $rows } by { $columns } with its blank cells, so the board’s edges are unclear. Copy exactly 2×2, 4×4, 8×8 or 16×16 cells.
explore-paste-gaps = Only “{ $symbol }” is written, and line { $line } has a gap that could be coins. Write a symbol for every square.
explore-paste-bad-link = There is a fault in the link on line { $line }. { $problem }
explore-paste-empty-link = The link on line { $line } holds no board.

## Masks in a link

explore-link-unknown-basis = “{ $given }” is not quadrant, spectrum or a list of masks.
explore-link-bad-mask = Mask number { $place } in the list is no board code. { $cause }
explore-link-mixed-sizes = Its masks are of different sizes.
explore-link-mask-count = A { $size } board needs { $needed } masks, not { $found }.
explore-link-other-size = Its masks are { $masks }, and the board is { $board }.
explore-link-unfinished = Squares { $one } and { $other } share a code. The masks are here to be mended.

## Files

file-sent = Look for { $name } in your downloads.
file-from-frame = Look for { $name } in your downloads. If nothing came, the page around this app forbids downloads: open the app in a tab of its own.
file-failed = This browser would not make the file.
