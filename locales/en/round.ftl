### A round: its task, its help and its verdict. Then the walk-through.

round-find-the-key = Find the Key
round-reveal = Reveal
round-tick = Tick as you count
round-use-numbers = Use binary

round-task-flipper = The key is under square { $key }. Flip one coin.
round-task-guesser = Your friend has flipped. Find the key.
round-task-assistant = Change one square to make the value 0.
round-task-magician = Which square did the guest change?

## Advice

round-work-it-out =
    { $role ->
        [flipper] Work it out in the boxes, and flip a coin. **Find the Key** sends in your friend.
        [guesser] Work it out in the boxes, press a square, and then press **Find the Key**.
       *[other] Work it out in the boxes, press a square, and then press **Reveal**.
    }
round-chose = You chose square { $square }.
round-chose-and-pointer = You chose square { $square }. The <pointer>pointer is on { $pointed }.
round-choose-pointer = The value is { $pointed }, so the <pointer>pointer is on that square. Choose it.
round-square-place = Square { $square } is in row { $row }, column { $column }.
round-put-back = You chose square { $square }. Press it again to go on with the questions.
round-tried =
    You <flipped>changed square { $square }, and the <pointer>pointer is on { $pointed }. { $is_right ->
        [yes]
            Right. Now press { $role ->
                [flipper] **Find the Key**.
               *[other] **Reveal**.
            }
       *[no] Try another.
    }
round-already-right =
    { $role ->
        [flipper] The board already points at the key, but one coin must still be flipped.
       *[other] The value is already 0, but one square must still change.
    } { $reading ->
        [lines] Row 0 and column 0 are skipped, so choose square 0.
       *[masks] Square 0 is in no mask, so choose that.
    }
round-watch =
    { $role ->
        [flipper] The coins put the <pointer>pointer on { $pointed }. <flip>Flip square { $square }, and it goes to the <key>key.
       *[other] The value is { $pointed }, at the <pointer>pointer. <flip>Change square { $square } to move it to 0.
    }
round-working-done =
    { $role ->
        [flipper] The working is done. <flip>Flip square { $square }.
       *[other] The working is done. <flip>Change square { $square }.
    }
round-ticking =
    { $look ->
        [pieces] Press each piece as you count it.
       *[other] Press each head as you count it.
    } Nothing is chosen while you tick.
round-ticked =
    { $parity ->
        [odd] Ticked: **{ $count }**, which is odd.
       *[even] Ticked: **{ $count }**, which is even.
    }

## Guide me

guide-odd = Odd
guide-even = Even
round-not-quite = **Not quite.**
guide-mask =
    { $look ->
        [pieces] Count the pieces under mask { $bit }. Odd or even?
       *[other] Count the heads under mask { $bit }. Odd or even?
    }
guide-line =
    { $look ->
        [pieces]
            { $axis ->
                [row] Count the pieces in row { $line }.
               *[column] Count the pieces in column { $line }.
            }
       *[other]
            { $axis ->
                [row] Count the heads in row { $line }.
               *[column] Count the heads in column { $line }.
            }
    } Odd or even?
guide-total = The total so far is { $before }. What is { $before } XOR { $line }?
guide-bits-as-number =
    { $is_flip ->
        [yes] The flip is { $bits }.
       *[no] The value is { $bits }.
    } What number is that?
guide-place-as-number =
    { $is_flip ->
        [yes] The flip is row { $row }, column { $column }.
       *[no] The value is row { $row }, column { $column }.
    } What number is that?
guide-key-bits = Write the key, { $key }, in bits. Press a bit to change it.
guide-flip-bits = Put a 1 in the flip wherever value and key differ.
guide-flip-line =
    { $axis ->
        [row] The value’s row is { $value } and the key’s is { $key }.
       *[column] The value’s column is { $value } and the key’s is { $key }.
    } What is { $value } XOR { $key }?

## Steps worked out

worked-sum =
    { $is_flip ->
        [yes] The flip is { $sum }.
       *[no] The value is { $sum }.
    }
worked-place =
    { $is_flip ->
        [yes] The flip is { $width } × { $row } + { $column } = { $number }.
       *[no] The value is { $width } × { $row } + { $column } = { $number }.
    }
worked-key-bits = The key is { $sum }, or { $bits }.
worked-flip-bits =
    { $count ->
        [0] Value and key agree in every bit.
        [one] Value and key differ only in bit { $bits }. That is XOR.
       *[other] Value and key differ in bits { $bits }. That is XOR.
    }
worked-flip-line =
    { $axis ->
        [row] For the row, { $sum }
       *[column] For the column, { $sum }
    }
worked-done = That is all the working. Choose square { $square }.

## The end of a round

round-looking-friend = Your friend looks at the coins…
round-looking-magician = The magician looks at the board…
round-looking-coins = Where does the board point?

round-won-flipper = Won. Your friend finds the key at { $pointed }.
round-lost-flipper = Lost. Your friend goes to <pointer>square { $pointed }.
round-won-assistant = Right. The value is now 0.
round-lost-assistant = Not yet. The value is { $pointed }, not 0.
round-shown-flip =
    { $role ->
        [flipper] The square to flip is { $square }.
       *[other] The square to change is { $square }.
    }
round-won-guesser = Won. The key was under square { $pointed }.
round-lost-guesser = Lost. The key was under square { $pointed }.
round-won-reading = Well read. The board points at { $pointed }.
round-lost-reading = Not quite. The board points at { $pointed }.
round-won-magician = Right. The guest changed square { $pointed }.
round-lost-magician = No. The guest changed square { $pointed }.
round-shown = The board points at square { $pointed }.
round-show-why = Show why
round-key-was = The key was under square { $key }.

round-not-scored = You chose no square, so this round is not scored.
round-why =
    { $role ->
        [flipper] Your flip changed just the bits in which value and key differed.
        [assistant] Whichever square the guest changes now, its number becomes the value.
        [guesser] The value of the board is the number of the key’s square.
       *[magician] The value was 0, so one change made it that square’s number.
    }
round-ask-flipper = Only the flipper can say whether the key is there.
round-zero-changes-nothing =
    { $reading ->
        [lines] Row 0 and column 0 are skipped, so changing square 0 leaves the value as it is.
       *[masks] Square 0 is in no mask, so changing it leaves the value as it is.
    }
round-or-no-change = A guest who changes nothing also reads as square 0.
round-bit-should-be =
    { $role ->
        [flipper] The key needs a { $digit } there.
        [assistant] The trick needs a { $digit } there.
       *[other] Your square has a { $digit } there.
    }
round-line-should-be =
    { $role ->
        [flipper]
            { $axis ->
                [row] The key is in row { $line }.
               *[column] The key is in column { $line }.
            }
        [assistant] The trick needs { $line }.
       *[other]
            { $axis ->
                [row] Your square is in row { $line }.
               *[column] Your square is in column { $line }.
            }
    }
round-chose-instead = You chose { $square }, and { $right } was right.
round-wrong-bits = They differ in bits { $bits }.
round-first-slip = The first slip is marked in the working ({ $cell }). You wrote { $wrote }, and { $right } belongs there.
round-first-slip-line =
    { $axis ->
        [row] The first slip was at row { $line }.
       *[column] The first slip was at column { $line }.
    } { $parity ->
        [odd] As dealt, it was odd.
       *[even] As dealt, it was even.
    }

## The walk-through

walk-open = Step through
walk-close = Close
walk-autoplay = Autoplay
walk-pause = Pause
walk-start =
    { $flips ->
        [yes] “Every board points at one square. I read it before I flip.”
       *[no] “Every board points at one square.”
    }
walk-masks-plan = A mask covers half of the squares. I ask each mask one question: is its count odd or even?
walk-lines-plan = I find its row, and then its column, by asking which lines have an odd count.
walk-asks-mask = “Mask { $bit }: odd or even?”
walk-lays-mask =
    { $look ->
        [pieces] Lay it. Only the pieces under it count.
       *[other] Lay it. Only the heads under it count.
    }
walk-pairs =
    { $parity ->
        [odd] Pair them off. One is left, so bit { $bit } is 1.
       *[even] Pair them off. None is left, so bit { $bit } is 0.
    }
walk-keeps =
    { $parity ->
        [odd] The <pointer>pointer is under the mask: { $left } left.
       *[even] The <pointer>pointer is outside the mask: { $left } left.
    }
walk-pointer =
    { $parity ->
        [odd] The <pointer>pointer is under it: square { $square }.
       *[even] The <pointer>pointer is outside it: square { $square }.
    }
walk-compares =
    { $differ ->
        [yes] “Value and key differ in bit { $bit }.”
       *[no] “Value and key agree in bit { $bit }.”
    }
walk-must =
    { $differ ->
        [yes] That bit must change, so my square is under its mask.
       *[no] That bit must stay, so my square is outside its mask.
    }
walk-keeps-coins = That leaves { $left } squares that I could <flip>flip.
walk-flip = Only square { $square } is left to <flip>flip.
walk-turn =
    { $look ->
        [pieces] “I <flipped>change square { $square }.”
       *[other] “I <flipped>turn the coin on square { $square }.”
    }
walk-lands = Just the bits that differed change, and the <pointer>pointer lands on the <key>key at { $square }. The guesser reads the board as I did, and finds it.
walk-stays =
    { $reading ->
        [lines] Its row and its column are skipped, so the <pointer>pointer stays on the <key>key.
       *[masks] That square is in no mask, so the <pointer>pointer stays on the <key>key.
    } The guesser reads the board as I did, and finds it.
walk-total =
    { $parity ->
        [odd] The total becomes { $before } XOR { $line } = { $total }.
       *[even] The total stays { $total }.
    }
walk-row = That was the last row, so the <pointer>pointer is in row { $row }.
walk-column = That was the last column, so the <pointer>pointer is on square { $square }.
walk-compares-lines =
    { $axis ->
        [row] “The pointer is in row { $value }, and the key in row { $key }.”
       *[column] “The pointer is in column { $value }, and the key in column { $key }.”
    }
walk-flip-line =
    { $axis ->
        [row] { $value } XOR { $key } = { $line }, so my square is in row { $line }.
       *[column] { $value } XOR { $key } = { $line }, so my square is in column { $line }.
    }
walk-makes-zero = That is the square that the board pointed at, so the value is now 0. Whichever square the guest changes, its number becomes the value.
