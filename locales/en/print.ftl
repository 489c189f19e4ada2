### Worksheets, the crib and the board for real coins.

print-title = Paper for the class
print-lead = No two sheets are the same. This page’s link always gives the same problems.
print-paper = What to print
print-paper-worksheets = Worksheets
print-paper-crib = Crib
print-paper-board = Big board
print-topics = Topics
print-keep-a-topic = Keep at least one topic.
print-copies = Copies
print-bad-copies = Copies: { $cause } For more, print again with new problems.
print-seed = Seed
print-bad-seed = Seed: { $cause }
print-keys = Answer keys
print-keys-table = One table
print-keys-worked = Worked, a page each
print-keys-none = None
print-new-problems = New problems
print-ready =
    { $pages ->
        [one] 1 page, for A4 or Letter.
       *[other] { $pages } pages, for A4 or Letter.
    }
print-preparing = Preparing { $pages } pages.
print-unfinished = Some pages were not ready. Print again.
print-card = For performers there is also a [pocket card](#/train/card).

## A worksheet. An instruction has room for two lines at most.

print-sheet-title = Impossible chessboard: sheet { $copy }
print-key-title = Answers to sheet { $copy }
print-table-title = Answers
print-table-sheet = Sheet
print-name = Name
print-sheet-seed = Seed { $seed }
print-example = Example
print-topic-binary = Binary
    .instruction = **Binary.** Each 1 is worth the number above it. Fill in the bits, or the number that they make.
print-topic-parity = Odd or even
    .instruction = **Odd or even.** Count the heads ({ coin-heads }). Is the count odd or even?
print-topic-xor = XOR
    .instruction = **XOR.** Write 1 where the two lines differ, and 0 where they agree. Then add up the bits.
print-topic-read = Read a board
    .instruction = **Read a board.** Count the heads under each mask. Write 1 for odd and 0 for even, then add up the bits.
print-topic-flip = Find the flip
    .instruction = **Find the flip.** Read the value, and write the key in bits. The flip has a 1 where they differ.
print-equals = =
print-heads = Heads:
print-count =
    { $parity ->
        [odd] { $heads }, odd
       *[even] { $heads }, even
    }
print-xor = { $one } XOR { $other } =
print-key = Key { $key }
print-points-at = It points at
print-flip-square = Flip square

## The crib and the board

print-crib-title = Impossible chessboard: crib
print-crib-numbers = Squares, rows and columns count from 0 at the top left. **Square = 8 × row + column.**
print-crib-masks = The six masks
    .rule = A mask with an odd count of heads gives a 1. Add up those masks to get the **value**.
print-crib-triples = The seven triples
    .rule = In each, any two XOR to the third. Also, x XOR x = 0 and x XOR 0 = x.
print-crib-guesser = The guesser
    .first = Go down the rows, keeping a running XOR of the numbers of those with an odd count of heads. The last total is the **row**. Skip row 0. With no odd rows it is 0.
    .second = Do the same across the columns, for the **column**. The key is where they meet.
    .example = Example: odd rows 2, 3, 4, 7 give the totals 2, 1, 5, 2. The row is 2.
print-crib-flipper = The flipper
    .first = Find the board’s row and column, as the guesser would.
    .second = XOR that row with the key’s row, and that column with the key’s column. Flip the coin there.
    .example = Example: the board points at row 2, column 6, and the key is at row 5, column 2. Flip row 7, column 4. If the board already points at the key, flip square 0.
print-crib-trick = The party trick
    .rule = The assistant flips the square that the board points at. After a guest’s secret flip, the board points at the guest’s coin.
print-board-rule = Square = 8 × row + column
