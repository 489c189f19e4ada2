### The board and the working, and statements about them.

# One letter, stamped on the coin.
coin-heads = H
coin-tails = T
hue-blue = blue
hue-purple = purple
hue-green = green
hue-pink = pink
hue-yellow = yellow
hue-orange = orange
hue-teal = teal
hue-red = red

## What a screen reader hears

board-name = { $size } board
board-square = Square { $square }
board-face =
    { $look ->
        [pieces]
            { $heads ->
                [yes] piece
               *[no] empty
            }
       *[other]
            { $heads ->
                [yes] heads
               *[no] tails
            }
    }
board-heads =
    { $look ->
        [pieces] Squares with a piece: { $squares }.
       *[other] Squares with a head: { $squares }.
    }
board-pointer = The pointer is on { $square }.
board-leads = its flip leads to { $square }
board-in-line = colours: { $hues }
board-lit = Lamps that are on: { $hues }.
board-one-left = one left: odd
board-none-left = none left: even
board-free = Free
mark-key = key
mark-flip = the flip
mark-pointed = pointer
mark-chosen = chosen
mark-masked = under the mask
mark-out = ruled out
mark-ticked = counted
mark-wrong = wrong
mark-unreachable = no flip reaches it

## The working

row-masks = Mask
row-weights = Bit
row-heads = Heads
row-rows = Rows
row-columns = Columns
row-running = XOR
row-value = Value
row-key = Key
row-flip = Flip
row-before = Before
row-goal = Goal
row-now = Now
row-number = Number
row-result = XOR
row-yours = Yours
row-your-flip = Your flip
row-right-flip = Right flip
row-switch = Change
row-lamps = Lamps
row-key-needs = Key needs
row-squares-left = Squares left
row-odd-line =
    { $axis ->
        [row] Odd row
       *[column] Odd column
    }
mask-name = Mask { $bit }
mask-name-by-hue = The { $hue } mask
cell-skipped = skip
cell-empty = empty
cell-parity =
    { $parity ->
        [odd] odd
       *[even] even
    }
cell-switch-name = Change the { $hue } lamp
cell-lamp =
    { $is_known ->
        [yes]
            { $is_on ->
                [yes] The { $hue } lamp is on
               *[no] The { $hue } lamp is off
            }
       *[no] The { $hue } lamp is not known
    }
cell-axis =
    { $axis ->
        [row] row
       *[column] column
    }
cell-of-bit = { $row }, bit { $bit }
cell-of-line =
    { $axis ->
        [row] { $row }, row { $line }
       *[column] { $row }, column { $line }
    }
cell-of-axis =
    { $axis ->
        [row] { $row }, its row
       *[column] { $row }, its column
    }
cell-of-total = { $row }, as a number

lens-square =
    { $count ->
        [0] Square { $square } is { $code }: in no mask.
        [one] Square { $square } is { $code }: in mask { $masks }.
       *[other] Square { $square } is { $code }: in masks { $masks }.
    }
lens-count =
    { $look ->
        [pieces] Count the pieces under mask { $bit }.
       *[other] Count the heads under mask { $bit }.
    }
lens-invitation = Press a mask to lay it on the board.

## Facts

fact-mask-count =
    { $look ->
        [pieces]
            { $heads ->
                [one] Mask { $bit } covers 1 piece.
               *[other] Mask { $bit } covers { $heads } pieces.
            }
       *[other]
            { $heads ->
                [one] Mask { $bit } covers 1 head.
               *[other] Mask { $bit } covers { $heads } heads.
            }
    } { $parity ->
        [odd] That is odd, so its bit is 1.
       *[even] That is even, so its bit is 0.
    }
fact-line-count =
    { $axis ->
        [row] Row { $line }
       *[column] Column { $line }
    } { $look ->
        [pieces]
            { $heads ->
                [one] has 1 piece.
               *[other] has { $heads } pieces.
            }
       *[other]
            { $heads ->
                [one] has 1 head.
               *[other] has { $heads } heads.
            }
    } { $parity ->
        [odd] That is odd.
       *[even] That is even.
    }
fact-no-odd-line =
    { $axis ->
        [row] No row after row 0 is odd, so the total stays 0.
       *[column] No column after column 0 is odd, so the total stays 0.
    }
fact-one-odd-line =
    { $axis ->
        [row] The one odd row that counts is { $line }.
       *[column] The one odd column that counts is { $line }.
    }
fact-odd-lines =
    { $axis ->
        [row] The odd rows give { $lines } = { $total }.
       *[column] The odd columns give { $lines } = { $total }.
    }
fact-xor-agrees = { $number } XOR { $number } = 0, since they agree in every bit.
fact-xor-differs = { $one } XOR { $other } = { $result }: { $one_bits } and { $other_bits } differ where { $result_bits } has a 1.

perhaps-swapped = Perhaps you swapped row and column.
perhaps-squares-from-one = Perhaps you numbered the squares from 1. They start at 0.
perhaps-lines-from-one = Perhaps you numbered rows and columns from 1. They start at 0.
perhaps-backwards = Perhaps you read the bits backwards.
perhaps-carried = Perhaps you added with carry. XOR never carries.
perhaps-flipped-key = Perhaps you flipped the key’s own square.
perhaps-flipped-pointed = Perhaps you flipped the square that the board pointed at.
