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
    .homework = [Set homework](#/teach/homework) with one link. Each pupil gets ten problems of their own.
    .results = [See who understood](#/teach/results). Paste the codes that they hand in, and they are marked.
    .print = [Print worksheets](#/print?answers=table), a different one for each pupil, or the performer’s [pocket card](#/train/card).
    .play = Let two pupils [play for real](#/play/two).
teach-minutes = { $from } to { $to } minutes
teach-part-hook = The hook
teach-part-small = Small boards
teach-part-binary = Binary
teach-part-guesser = The guesser
teach-part-flip = The flip, and XOR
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
teach-notes-two-squares-plan =
    .do = Give each pair two real coins, and two minutes to agree on a plan.
    .ask = If one coin carries the message, what is the other one for?
    .answer = You must flip a coin. The other one lets you flip and leave the message as it is.
    .confusion = Plans such as “I will flip the key’s coin” fail, since the guesser cannot see what changed.
teach-notes-odd-even-inside =
    .do = Have the class predict odd or even before each flip.
    .ask = Does it matter whether the coin that I flip is a head or a tail?
    .answer = No. The count goes up or down by one, and either way odd and even swap.
    .confusion = Pupils try to keep the exact count. Only odd or even matters.
teach-notes-four-squares-name =
    .do = Have half of the class count the bottom row, and the other half the right column.
    .ask = Why are two answers enough for four squares?
    .answer = One picks the row, and the other picks the column. Only one square fits both.
    .confusion = A group with no heads. 0 is even, so the key is outside it.
teach-notes-four-squares-both =
    .do = Ask for a show of hands on each square, then try the favourite.
    .ask = How can one coin change two answers?
    .answer = It lies in both groups, so both counts change by one.
    .confusion = Pupils want two flips, one for each answer.
teach-notes-four-squares-neither =
    .do = Remind the class that the flipper must flip a coin.
    .ask = Why is a square that does nothing useful?
    .answer = When the board already points at the key, it gives you a flip that spoils nothing.
    .confusion = Pupils expect every flip to change an answer. One square is outside both groups.
teach-notes-binary-cards =
    .do = Let the class call out which cards to turn, for three or four numbers.
    .ask = Can any number be made in two ways?
    .answer = No. Each card has more dots than all the smaller cards together, so you never have a choice.
    .confusion = Starting from the smallest card. Start from the largest that fits.
teach-notes-questions-paint =
    .do = Let a pupil paint, and stop them halfway so that the class can predict the rest.
    .ask = How many of the squares will be painted?
    .answer = Exactly half. The same is true for every other bit.
    .confusion = The bits here belong to the square’s number. They have nothing to do with coins yet.
teach-notes-questions-sixty-four =
    .do = Before each question, ask how many squares will be left.
    .ask = Could five questions, each answered yes or no, ever be enough for all 64?
    .answer = No. Five answers make only 32 patterns. Six make 64.
    .confusion = A “no” tells you as much as a “yes”. It keeps the other half.
teach-notes-read-small =
    .do = Give each mask to a part of the class, and collect their bits.
    .ask = Is there a board that points nowhere?
    .answer = No. Every count is odd or even, so every board gives a number. All tails gives 0.
    .confusion = Heads and tails are not the bits. A bit says whether a whole mask has an odd count.
teach-notes-read-guess =
    .do = Press Join, and let everyone read the same board on their own device.
    .ask = Does the order of the masks matter?
    .answer = You can count them in any order, as long as each bit goes in its own column.
    .confusion = Counting only inside the half that is left. Every mask is counted over the whole board.
teach-notes-flip-switches =
    .do = Let the class call out which answers to change, and try to find a choice that has no coin.
    .ask = How can one coin change any mix of six answers?
    .answer = Each switch keeps half of the coins, whichever way it is set. Six halvings of 64 leave one.
    .confusion = Thinking that “keep” rules nothing out. It rules out every coin under that mask.
teach-notes-flip-aim =
    .do = Take the masks one at a time, with a show of hands for change or keep.
    .ask = Can a warden who knows the plan ever win?
    .answer = No. Whichever answers are wrong, even none, one coin changes just those.
    .confusion = Setting a switch for each mask that covers the key. Set it only where the answer is wrong.
teach-notes-xor-differ =
    .do = Point out that this row is the switches again, before you give XOR its name.
    .ask = If a bit of the value already agrees with the key, what should the flip do to it?
    .answer = Nothing. Only the bits that differ must change.
    .confusion = Adding. Two 1s agree, so they give 0, and nothing carries.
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
    .do = Press Join and let each pupil play a round, or hand out worksheets. Then [set the homework](#/teach/homework).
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
