### Train: Tonight, the path to 8×8, the drills, and the pocket card.

## The index

train-heading = Perform it, and get fast
train-lead = Practice times you in both roles. Each other drill is one step of the trick, and what you miss comes up more often. The first four are all that a real table needs.
train-at-hand = To have beside the coins: the [pocket card](#/train/card?size=4), and [Check a real board](#/train/your-board).
train-drills = Drills
train-next = Next: { $title }
train-all-drills = All drills

train-to-binary = Decimal to binary
    .summary = Turn the key’s number into bits.
train-to-decimal = Binary to decimal
    .summary = Turn bits into a square’s number.
train-find-square = Find a numbered square
    .summary = A real board has no numbers on it.
train-odd-even = Odd or even at a glance
    .summary = Pair off the heads in a line.
train-triples = The seven triples
    .summary = In a triple, any two numbers XOR to the third.
train-running-xor = A running XOR
    .summary = Hold one small total as you go.
train-xor = Six-bit XOR
    .summary = Find where two numbers differ.
train-practice = Practice
    .summary = Six boards against the clock, as flipper and guesser in turn.
train-read-board = Read a whole board
train-find-flip = Find the flip
train-sized = { $drill }, { $size }

## Questions

train-ask-bits = Write this in six bits.
train-ask-number = What number is this?
train-ask-square = Find square { $square }.
train-ask-odd-even =
    { $axis ->
        [row] Heads in row { $line }: odd or even?
       *[column] Heads in column { $line }: odd or even?
    }
train-ask-total = XOR these numbers.
train-ask-xor = XOR these: 1 where they differ.
train-ask-corner = Your corner is marked 0. Find row { $row }, column { $column }.
train-ask-check = Your friend calls these lines odd. Does that pass the check?
train-ask-recount = Count again. Press the line that your friend got wrong.
train-ask-guesser = You are the guesser. Where does this board point?
train-ask-flipper = You are the flipper. Which coin makes the board point at the <key>key?
train-key-is = The key is in row { $row }, column { $column }.
train-ask-assistant = You are the assistant. Which coin makes the board point at corner 0?
train-ask-magician = You are the magician. Which coin did the guest flip?
train-ask-lines = Press the lines that you found odd.

train-part = Your part

## Answering

train-xor-sign = XOR
train-keypad = Keypad
train-odd = Odd
train-even = Even
# The keys that answer Odd and Even, in lower case.
train-key-odd = o
train-key-even = e
train-passes = It passes
train-fails = It fails
train-erase = Erase
train-ok = OK
train-hint = Hint
train-go-on = Go on
train-find-miscount = Find my miscount
train-compare = Compare
train-working = The working
train-line-name =
    { $axis ->
        [row] Row { $line }
       *[column] Column { $line }
    }
train-lines-along =
    { $axis ->
        [row] Odd rows
       *[column] Odd columns
    }
train-lines-listed =
    { $axis ->
        [row] Odd rows: **{ $lines }**
       *[column] Odd columns: **{ $lines }**
    }
train-type-bits = Keyboard: type six bits.
train-type-number = Keyboard: type the number, with Enter after 0 to 6.
train-run-unsaved = It could not be saved.
train-type-digit = Keyboard: type one digit.
train-type-parity = Keyboard: O or E.
train-type-place = Keyboard: type the row, then the column.
train-keys = Keys (?)
    .start = **Enter** starts a run, and goes on after an answer.
    .square = **Two digits** choose a square: its row, then its column, from 0.
    .erase = **Backspace** takes the row back.
    .hint = **H** gives a hint.

## Replies

train-right = **Right.**
train-was-right = **The last one was right.**
train-missed = **Missed.**
train-missed-gave = **Missed.** You gave { $given }.
train-missed-chose = **Missed.** You chose <wrong>row { $row }, column { $column }.
train-missed-line =
    { $axis ->
        [row] **Missed.** Your friend had row { $line } right.
       *[column] **Missed.** Your friend had column { $line } right.
    }
train-bits-are = The bits { $bits } make { $sum }.
train-square-is = Square { $square } is 8 × { $row } + { $column }, so it is in row { $row }, column { $column }.
train-triple-is = In the triple { $triple }, any two give the third: { $one } XOR { $other } = { $total }.
train-xor-step = { $one } XOR { $other } = { $total }
train-xor-steps = The steps are { $steps }.
train-xor-is = The XOR of { $one } and { $other } is { $result }.
train-corner-is =
    { $quarters ->
        [0] From the corner, go down to row { $row }, then right to column { $column }.
        [1] From the corner, go left to row { $row }, then down to column { $column }.
        [2] From the corner, go up to row { $row }, then left to column { $column }.
       *[3] From the corner, go right to row { $row }, then up to column { $column }.
    }
train-check-result = { $rows ->
        [one] 1 row is odd.
       *[other] { $rows } rows are odd.
    } { $columns ->
        [one] 1 column is odd.
       *[other] { $columns } columns are odd.
    } { $passes ->
        [no] One number is odd and the other even, so the check fails.
       *[yes]
            { $parity ->
                [odd] Both numbers are odd, so the check passes.
               *[even] Both numbers are even, so the check passes.
            }
    }
train-points = The board <pointer>points at row { $row }, column { $column }{ $reading ->
        [masks] : square { $square }.
       *[lines] {"."}
    }
train-flip-is = The <flip>flip is in row { $row }, column { $column }{ $reading ->
        [masks] : square { $square }.
       *[lines] {"."}
    }
train-odd-masks = The masks with odd counts make the value { $sum }.
train-flip-by-masks = With the key, { $value } XOR { $key } = { $flip }.
train-flip-by-lines = With the <key>key’s row, { $row } XOR { $key_row } = { $flip_row }. With its column, { $column } XOR { $key_column } = { $flip_column }.
train-miscounted-one =
    { $axis ->
        [row] **You miscounted row { $line }.**
       *[column] **You miscounted column { $line }.**
    }
train-miscounted-several = **You miscounted { $lines }.**
train-counted-right = **You counted right.** The slip came later.
train-another-slip = Your lines do not lead to the square that you chose, so there was a second slip after the count.
train-check-would-catch = [The check](#/train/table/check) would have caught that.

## Runs and records

train-time-seconds = Time { $seconds } s
train-time-boards = Time { $boards } boards
train-practise = Practise
train-standing-practice = Untimed · { $right } right · { $missed } missed
train-standing-seconds = { $seconds } s left · { $right } right · { $missed } missed
train-standing-boards = Board { $board } of { $boards }
train-lap = { $role } { $seconds } s
train-run-over = Run over: { $run }.
train-run-best = That is your best.
train-run-recorded = It is in your record.
train-run-helped = You took a hint, so it is not recorded.
train-run-empty = You gave no answers, so it is not recorded.
train-run-boards = **{ $seconds } s a board**, { $right } of { $boards } right
train-run-score = score { $score } ({ $right } right, { $missed } missed)
train-unit-score = score
train-unit-boards = seconds a board
train-score-rule = A miss cancels a right answer, but a score never goes below 0.
train-record = Your record
train-best = Best: { $run }
train-best-on = Best on { $size }: { $run }
train-no-best = No best run yet.
train-weakest = Weakest: { $facts }
train-runs-as-text = Latest runs, oldest first
train-chart-scores = Score in the last { $runs } runs
train-chart-times = Seconds a board, in your last { $runs } runs with no miss
train-day-summary = { $date }: { $runs }
train-chart-days = Seconds a board, day by day
train-fact-number = { $number }
train-fact-heads =
    { $heads ->
        [one] 1 head
       *[other] { $heads } heads
    }
train-fact-triple = triple { $triple }
train-fact-bits = { $one } XOR { $other }
train-fact-mask = mask { $bit }
train-fact-line =
    { $axis ->
        [row] row { $line }
       *[column] column { $line }
    }

## Tonight

train-tonight = Tonight
    .summary = Sixteen coins, 4×4, and about ten minutes to learn both jobs.
    .done = Ready to perform
    .back = Back
    .next = Next
    .skip = Skip
    .again = Another
    .plain-coins = Press a square. A head shows a face, and a tail shows a star. Corner 0 is at the top left.
train-tonight-titled = Tonight: { $title }
train-tonight-table = Lay out the table
    .trick = A guest sets the coins and picks a square, the **key**. The **flipper** flips one coin. The **guesser** then walks in and finds the key.
    .coins = Lay out 16 coins, four by four. Agree in secret on **corner 0**, such as the one nearest the door.
    .count = Stand so that it is the far corner on your left, as here. Count rows and columns from there: 0, 1, 2, 3.
train-tonight-read = Guesser: read the board
    .fact = **Any two of 1, 2, 3 give the missing one.**
train-tonight-flip = Flipper: find the flip
train-tonight-guesser = Your turn to guess
train-tonight-flipper = Your turn to flip
train-tonight-guests = What to say to the guests
    .alone = **No partner?** You flip, and [the app guesses](#/train/your-board?board=0000): a guest copies the coins into it, and presses **Done**, then **Let the app answer**.
    .onward = For a full board, take [the path to 8×8](#/train/table).

## The method on 4×4, for Tonight and the card

train-rule-read = Count the heads in rows 1, 2 and 3, from end to end. Which counts are **odd**?
    .if-one = Just one
    .one = that row
    .if-two = Two of them
    .two = missing one
    .if-else = None, or all
    .else = row 0
    .columns = Do the same for columns 1, 2 and 3. The board **points at** that row and column.
train-rule-flip = Read the board first. Its <pointer>row and the <key>key’s row give the row to flip in:
    .if-same = The same
    .same = row 0
    .if-zero = One is 0
    .zero = the other
    .if-else = Two of 1, 2, 3
    .else = missing one
    .columns = Find its column alike, and flip that coin. If it is corner 0, flip it anyway.
train-script =
    .leave = **Guesser:** “I will leave the room. Set the coins any way you like.”
    .flip = **Flipper:** “Show me a square to hide a key under. I will flip just one coin.” Flip it, and stand back.
    .find = **Guesser:** come in, read the board, and touch that square. “Your key is here.”
train-small-odd-lines =
    { $axis ->
        [row]
            { $count ->
                [0] Rows 1 to 3 count even, so row 0.
                [1] Of rows 1 to 3, only row { $total } is odd.
               *[other] Rows { $lines } count odd, so row { $total }.
            }
       *[column]
            { $count ->
                [0] Columns 1 to 3 count even, so column 0.
                [1] Of columns 1 to 3, only column { $total } is odd.
               *[other] Columns { $lines } count odd, so column { $total }.
            }
    }
train-small-flip =
    { $axis ->
        [row] Row { $line } and the <key>key’s row { $key } give { $flip }.
       *[column] Column { $line } and the key’s column { $key } give { $flip }.
    }

## The path

train-path = The path to 8×8
    .summary = A full board of 64 coins, in seven short days.
    .lead = A few minutes a day, and you are ready in a week. Nothing is locked, so go as fast as you like. Do each day on your own, then try it with your friend.
train-path-met = { $met } of { $all } goals met.
train-path-back = All days
train-path-table = At the table
train-goal = Goal: { $goal } right in a row
train-goal-met = Goal met
train-streak = { $streak } of { $goal } in a row
train-streak-hinted = With a hint, this one does not count.
train-start = Start
train-again = Go again
train-example = **In the picture.**
train-method = The method
train-together = Now with your friend
train-day-numbered = Day { $number }: { $title }

train-day-triples = The seven triples
    .idea = A **triple** is three numbers of which any two XOR to the third. For 2 XOR 7, think of (2, 5, 7) and say 5.
    .method = Rows and columns are numbered 0 to 7, so seven triples are all that you need: (1, 2, 3), (1, 4, 5), (1, 6, 7), (2, 4, 6), (2, 5, 7), (3, 4, 7) and (3, 5, 6).
    .together = One of you says two numbers from 1 to 7, and the other says the third. Swap when someone has to stop and think.
train-day-totals = One running total
    .idea = At the table you hold just one number in your head. Each odd line changes it.
    .method = XOR the first two numbers, then that total with the next. Say only the totals to yourself. A number XOR itself is 0, and 0 XOR a number is that number.
    .together = One of you calls out four numbers from 1 to 7, slowly. Each keeps a total in silence. Then say your totals at once.
train-day-corner = Agree on corner 0
    .idea = A real board has no top. If you two count from different corners, the trick fails. Agree on one first, such as **the corner nearest the door**.
    .method = Stand so that it is the far corner on your left. Row 0 is then the far row, and column 0 the left one. If you cannot walk round, turn the board in your mind, as you must here.
    .together = Put a board on a table, and agree on its corner 0. One of you names a row and a column, and the other touches that square. Try it from all four sides.
train-day-read = Read the coins
    .idea = This is the guesser’s job, and the magician’s. Real coins are all one colour. Here a head shows a face, and a tail shows a star.
    .method = Pair off the heads in each row. If one is left over, XOR that row’s number into your total. The last total is the row. Do the same for the columns.
    .together = Lay out 64 coins. Each read the board in silence, then point at once. If you differ, [check your board](#/train/your-board) here.
train-day-check = Catch a miscount
    .idea = Count the odd rows and the odd columns, with row 0 and column 0. **Both counts are odd, or both are even.** If not, a line was miscounted.
    .method = Use a thumb for each count: raise or lower it at each odd line. If the check fails, touch nothing. It does not say which line is wrong, so count the rows again, then the columns. Two slips can hide each other.
    .together = Read a real board with the check. Agree on a line to say when it fails, such as “Someone is thinking too loudly”, so that counting again looks like part of the act.
train-day-flip = Find the flip
    .idea = This is the flipper’s job. It is the guesser’s, with one more step.
    .method = Read the board as before. XOR its row with the key’s row, and its column with the key’s column. Flip the coin there. In the party trick there is no key, so flip the coin that the board points at.
    .together = One of you names a square as the key, and the other flips one coin. Then read the board together. It should point at the key.
train-day-rehearsal = Full rehearsal
    .idea = Four boards, with no numbers and no hints. Play both parts of the puzzle, then both parts of the party trick.
    .method = The flipper makes the board point at the key, and the guesser reads it. The assistant flips the coin that the board points at. A guest then flips any coin, and the magician reads which.
    .together = You are ready. Run the whole trick on a real board, with one of you out of the room, then swap parts. With no board to hand, [play on one screen](#/play/two). Take the [pocket card](#/train/card) with you.

## A real board

train-own = Check a real board
    .summary = Copy your coins in a few strokes. The answer stays hidden until you give yours.
train-own-paint = Press or drag to copy your heads, with corner 0 at the top left.
train-own-heads =
    { $heads ->
        [one] 1 head so far.
       *[other] { $heads } heads so far.
    }
train-own-hide = Press the square that hides the key, or give its row and its column.
train-own-hidden = The answer stays hidden until you press a square.
train-own-show = Let the app answer
train-lines-of-key =
    { $axis ->
        [row] Key’s row
       *[column] Key’s column
    }
train-own-clear = Clear
train-own-done = Done
train-own-edit = Change the coins
train-own-size = This page takes a 4×4 or an 8×8 board.

## The pocket card

train-card = Pocket card
    .summary = Both jobs, a worked board and a script, to print and fold.
    .lead = One page prints two cards, one for each of you. Cut along the solid line, and fold along the dotted one.
train-card-sized = Pocket card, { $size }
train-card-worked = A worked board
train-card-corner = Corner 0
    .words = Make it the far corner on your left. Rows and columns count from 0 there. Ours is:
train-card-read = Guesser: read the board
    .rows = Go down the rows. XOR the numbers of those with an odd count of heads. That is the **row**.
    .columns = Do the same across, for the **column**. With no odd line, the total is 0. The board **points at** that square.
train-card-flip = Flipper: point it at the key
    .words = Read the board. XOR its row with the key’s row, and its column with the key’s column. Flip that coin.
train-card-triples = The triples
    .words = Any two give the third: 2 XOR 7 = 5. A number XOR itself is 0, and XOR 0 changes nothing.
train-card-check = The check
    .words = Count the odd rows and the odd columns, with row 0 and column 0. Both counts are odd, or both are even. If not, touch nothing and count again.
train-card-script = The party trick
    .leave = **Magician:** “I will leave the room. Set the coins any way you like.”
    .zero = **Assistant:** when they have finished, read the board. “Let me see how hard you have made it. No, too easy. I will flip one more.” Flip the coin that it points at.
    .guest = **Assistant:** “Now one of you flip any coin, and remember it.” Call the magician, and stand well back.
    .name = **Magician:** read the board, and run the check. Touch the coin that it points at. “This one is still warm.”
    .corner = If it points at corner 0: “Either this one, or you flipped none at all.”
