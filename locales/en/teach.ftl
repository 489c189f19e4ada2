### The teacher's pages.

teach-tabs = For teachers
teach-tab-plan = Lesson
teach-tab-homework = Homework
teach-tab-results = Results
teach-tab-print = Print

## The plan

teach-plan-title = Binary and XOR in 40 minutes
teach-plan-lead = A lesson for pupils of about 14, with no background. There are no accounts, and nothing about your class leaves your device. Print this page to have every slide’s notes on paper.
teach-present = Present
teach-go-on = Go on from slide { $slide }
teach-aims = Pupils will be able to
    .read = Read a square’s number from a board, by asking whether groups of heads are odd.
    .explain = Explain why one flip is always enough.
    .binary = Write the numbers 0 to 63 in binary, and XOR two of them.
    .win = Find the flip on a 4×4 board, unaided.
teach-terms = On a syllabus
    .text = Binary, parity, XOR and error detection. Each mask is a parity check, and together they [find a flipped bit](#/learn/errors).
teach-needs = You need
    .text = A projector, and two coins for each pair. Pupils’ own devices help, and paper can stand in for them.
teach-support = To support
    .text = Stay on 4×4, with [worksheets](#/print?size=4&topics=parity,read,flip&answers=table) that work the first problem of each kind.
teach-stretch = To stretch
    .text = Ask whether a board of three squares can be won, then open [why it must be a power of two](#/learn/why-64).
teach-lesson-parts = The lesson
teach-after = Afterwards
    .homework = [Set homework](#/teach/homework?size=4) with one link. Each pupil gets ten problems of their own.
    .results = [See who understood](#/teach/results). Paste the codes that they hand in, and they are marked.
    .print = [Print worksheets](#/print?size=4&answers=table), a different one for each pupil, or the performer’s [pocket card](#/train/card).
    .play = Let two pupils [play for real](#/play/two).
teach-minutes = { $from } to { $to } minutes
teach-part-hook = The hook
teach-part-small = Small boards
teach-part-binary = Binary and XOR
teach-part-guesser = The guesser
teach-part-flip = The flip
teach-part-alone = On their own
teach-confusions = The usual confusions
    .from-one = **Counting from 1.** Squares, rows and columns all start at 0.
    .digits = **Coins as digits.** Heads and tails are not the bits. A bit says whether a whole mask has an odd count.
    .backwards = **Reading backwards.** The bit on the left is worth the most.
    .carrying = **Carrying.** In XOR, 1 and 1 make 0, and nothing moves to the next column.
    .key = **Flipping the key’s square.** The flip is value XOR key, which is the key’s square only when the value is 0.
    .half = **Counting inside the chosen half only.** Every mask is counted over the whole board.
    .coin = **Finding the flipped coin.** The guesser never learns which coin it was, and does not need to.

## Slides

teach-slide-title = Slide { $number }: { $title }
teach-slide-of = { $number } / { $count }
teach-slides = Slides
teach-leave = Leave
teach-notes = Notes
teach-join = Join
teach-join-title = The same problem, on your device
teach-new-problem = New problem
teach-full-screen = Full screen
teach-show-slide = Show the slide again
teach-note-answer = Its answer
teach-note-confusion = The usual confusion
teach-qr = A QR code of the link
teach-qr-too-long = This link is too long for a QR code.

## Each slide's notes, named after its lesson and step

teach-notes-puzzle-chances =
    .do = Tell the story, and take a vote before anyone presses anything.
    .ask = How often would they win with no plan? And with the best plan?
    .answer = One game in 64. With the right plan they win every game.
    .confusion = Pupils look for a trick, such as a tilted coin. There is none: only heads and tails count.
teach-notes-puzzle-warden =
    .do = Let a pupil be the warden, and make it as hard as they can. Play twice.
    .ask = The guesser never saw the board before. So what can they be reading?
    .answer = The whole board. Every pattern of coins names one square, and the flip changes which.
    .confusion = The guesser never learns which coin was flipped, and does not need to.
teach-notes-two-squares-send =
    .do = Give each pair two real coins, and let them play this plan with both keys.
    .ask = If one coin works the lamp, what is the other one for?
    .answer = You must flip a coin. The other one lets you flip and leave the lamp as it is.
    .confusion = Plans such as “I will flip the key’s coin” fail, since the guesser cannot see what changed.
teach-notes-odd-even-inside =
    .do = Have the class predict odd or even before each flip. Once it is solved, go on flipping.
    .ask = Does it matter whether the coin that I flip is a head or a tail?
    .answer = No. The count goes up or down by one, and either way odd and even swap.
    .confusion = Pupils try to keep the exact count. Only odd or even matters.
teach-notes-four-squares-name =
    .do = Have half of the class count for the pink lamp, and the other half for the blue.
    .ask = Why are two lamps enough for four squares?
    .answer = One picks the row, and the other picks the column. Only one square fits both.
    .confusion = A mask with no heads. 0 is even, so its lamp is off.
teach-notes-four-squares-both =
    .do = Ask for a show of hands on each square, then try the favourite.
    .ask = How can one coin change two lamps?
    .answer = It is in line with both stripes, so both counts change by one.
    .confusion = Pupils want two flips, one for each lamp.
teach-notes-four-squares-neither =
    .do = Remind the class that the flipper must flip a coin.
    .ask = Why is a square that does nothing useful?
    .answer = When the board already points at the key, it gives you a flip that spoils nothing.
    .confusion = Pupils expect every flip to change a lamp. One square has no colour.
teach-notes-binary-cards =
    .do = Let the class call out which cards to turn, for three or four numbers.
    .ask = Can any number be made in two ways?
    .answer = No. Each card has more dots than all the smaller cards together, so you never have a choice.
    .confusion = Starting from the smallest card. Start from the largest that fits.
teach-notes-binary-byte =
    .do = Then press X and choose Counter. Count up from 0, and have the class call the parity bit.
    .ask = What is the largest number that a byte can hold?
    .answer = 255, with all eight bits on. One more, and it starts again from 0.
    .confusion = The parity bit is about how many 1s there are, not whether the number is odd.
teach-notes-xor-table =
    .do = Then press X, hide the XOR, and uncover it for two numbers that the class calls out.
    .ask = What is any number XOR itself?
    .answer = 0, since every column agrees.
    .confusion = Adding. Two 1s agree, so they give 0, and nothing carries.
teach-notes-read-lamps =
    .do = Give each colour to a part of the class, and collect their lamps.
    .ask = Is there a board that points nowhere?
    .answer = No. Every count is odd or even, and every mix of colours has a square.
    .confusion = Counting one bar of a stripe alone. All the bars of a colour make one count.
teach-notes-binary-value =
    .do = Point out that the digits on the frame are the squares’ numbers in binary.
    .ask = Why do the lamps spell the number of the square?
    .answer = A square’s colours are the 1s of its number, and the pointer’s square has just the lit colours.
    .confusion = Heads and tails are not the bits. A bit is a lamp: the parity bit of a whole mask.
teach-notes-flip-switches =
    .do = Let the class call out which lamps to change, and try to find a choice that has no coin.
    .ask = How can one coin change any mix of six lamps?
    .answer = The eight rows have every mix of three colours, and so do the columns. The coin is where they cross.
    .confusion = Choosing a coin with extra colours. It would change a lamp that must stay.
teach-notes-flip-aim =
    .do = Take the lamps one at a time, with a show of hands for change or keep.
    .ask = Can a warden who knows the plan ever win?
    .answer = No. Whichever lamps are wrong, even none, one coin changes just those.
    .confusion = Changing each lamp that the key needs on. Change only those that are wrong.
teach-notes-xor-sum =
    .do = Point out that the bottom row is the Change row of the last slide.
    .ask = If a lamp already agrees with the key, what should the flip do to it?
    .answer = Nothing. Only the bits that differ must change.
    .confusion = Subtracting the two numbers. It sometimes gives the same answer, but only by luck.
teach-notes-flip-full =
    .do = Have everyone write down their square before you flip it.
    .ask = Why do the bits that differ spell the number of the coin?
    .answer = A square’s number lists the masks that cover it, and we need the coin under just those masks.
    .confusion = Flipping the key’s own square. That works only when the value is 0.
teach-notes-ladder-recap =
    .do = Have each pair say the three steps to each other, in their own words.
    .ask = Why is one flip always enough?
    .answer = Every choice of masks has exactly one coin under those and no others.
    .confusion = Wanting to flip nothing when value and key agree. Square 0 is the flip that changes no answer.
teach-notes-ladder-flipper =
    .do = Press Join and let each pupil play a round, or hand out worksheets. Then [set the homework](#/teach/homework?size=4).
    .ask = How can you check your flip before your friend comes in?
    .answer = Read the board again, as the guesser will. It should point at the key.
    .confusion = Flipping the square that the board points at. The flip is value XOR key.

## Setting homework

teach-set-title = Set homework
teach-set-lead = Everyone gets the same link. Each pupil types their name, answers ten problems of their own, and hands in a short code.
teach-set-choose = 1. Choose the topics
teach-set-share = 2. Share the link
    .how = Copy it into an email or your class’s page, or put the QR code on the projector.
teach-set-collect = 3. Collect the codes
    .how = [Paste them into Results](#/teach/results), and they are marked.
teach-set-try = Try it as a pupil
teach-set-before = Set before
teach-honest = A code shows that a pupil has practised. It is not proof against cheating: they can get help, or start again on another device.

## Results

teach-results-title = Results
teach-results-lead = Paste your pupils’ codes as they came, from email, chat or a spreadsheet. Other text around them does no harm.
teach-codes = Result codes
teach-load = Load
teach-added =
    { $count ->
        [0] No pupil was added.
        [one] 1 pupil was added.
       *[other] { $count } pupils were added.
    }
teach-refused-no-code = There is no result code in this text. A code starts with ICHB1.
teach-refused-too-many = This text has more than { $most } codes, so none was loaded. Paste it in parts.
teach-refused-too-long = This text is longer than { $most } KiB, so nothing was loaded. Paste it in parts.
teach-file-damaged = This file of results is damaged, so only its codes were read. Each has the name that its pupil typed.
teach-code-damaged = Line { $line }: a code is damaged or cut short. Ask for it again.
teach-code-damaged-of = Line { $line }: a code is damaged or cut short. It seems to be from { $name }. Ask for it again.
teach-code-newer = Line { $line }: a code is damaged, or was made by a newer version of this app.
teach-code-repeat = Line { $line }: the code from { $name } is a repeat. It counts once, unless this is a second pupil with that name.
teach-code-second = Line { $line }: another code from { $name }, worth { $right } of { $of }. The first one counts, unless this is a second pupil with that name.
teach-keep-both = Keep both
teach-edit-row = Rename or remove { $name }
teach-row-name = Name
teach-rename = Rename
teach-remove = Remove
teach-edit-advice = Press a name to rename that pupil, or to remove their row.
teach-code-other = Line { $line }: the code from { $name } is for other homework ({ $homework }). It is filed under that homework.
teach-no-results = The table will appear here. No codes yet? [Set homework](#/teach/homework) first.
teach-which-homework = Homework shown
teach-pupil = Pupil
teach-total = Total
teach-slip = Commonest slip
teach-class =
    { $count ->
        [one] 1 pupil
       *[other] All { $count } pupils
    }
teach-score = { $right }/{ $of }
teach-percent = { $percent }%
teach-csv-out-of = { $topic } (of { $of })
teach-weakest = Weakest topic
teach-weakest-score = { $right } of { $of } answers were right.
teach-no-weakest = None. Every answer was right.
teach-no-slip = None. No answer fits a known slip.
teach-slip-count =
    { $answers ->
        [one] It fits 1 answer.
       *[other]
            { $pupils ->
                [one] It fits { $answers } answers, from 1 pupil.
               *[other] It fits { $answers } answers, from { $pupils } pupils.
            }
    }
teach-go-over = Go over it: { $step }
teach-slip-swapped = Swapping row and column
teach-slip-squares-from-one = Numbering squares from 1
teach-slip-lines-from-one = Numbering rows and columns from 1
teach-slip-backwards = Reading the bits backwards
teach-slip-carried = Carrying in XOR
teach-slip-flipped-key = Flipping the key’s square
teach-slip-flipped-pointed = Flipping the square pointed at
teach-export = Export CSV
teach-copy-homework = Copy homework link
teach-csv-file = homework-{ $seed }.csv
teach-clear = Clear results
teach-name-taken = Another row has that name.
teach-save-all = Save all results
teach-load-file = Load a file
teach-cleared =
    { $count ->
        [one] 1 result was cleared: { $homework }.
       *[other] { $count } results were cleared: { $homework }.
    }
teach-removed = The row of { $name } was removed.
teach-discard-kept = Delete the data kept aside
teach-kept = Results are kept in this browser alone. To keep them longer, or to move them, save them as a file.

## Two numbers

bits-title = Two numbers
bits-number = Number { $row }
bits-bit = Row { $row }, bit { $bit }: { $digit }
bits-digit =
    { $is_known ->
        [yes] Bit { $bit }: { $digit }
       *[no] Bit { $bit }: hidden
    }
bits-counter = Counter
bits-hide = Hide the XOR
bits-uncover = Uncover a column
bits-parity = Parity bit
bits-byte = Eight bits are a byte. Its parity bit makes the number of 1s even.
bits-truth-table = Truth table
