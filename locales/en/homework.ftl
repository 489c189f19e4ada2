### A pupil's homework.

homework-title = Homework
homework-label =
    { $all ->
        [yes] All topics, { $size }, seed { $seed }
       *[no] { $topics }, { $size }, seed { $seed }
    }
homework-lead = You get { $count } problems of your own. Your first answer to each one counts, and any miss is explained. At the end you get a code to hand in.
homework-name = Your name
homework-name-advice = Write it so that your teacher can tell you from the rest of the class.
homework-name-empty = Type your name first.
homework-name-no-letter = A name needs at least one letter or digit.
homework-name-long = That name is too long. Keep it to { $most } letters.
homework-is-this-you = Someone called { $name } has begun this homework on this device. Is this you?
homework-it-is-me = Yes, go on
homework-not-me = No, I am someone else
homework-name-taken = Then type a name that differs. Add your surname, or its first letter.
homework-ask-remove = Remove your answers and your code from this device? That cannot be undone, so hand in the code first.
homework-remove = Remove my work from this device
homework-framed = Inside another site’s page, some browsers forget your work when they close.
homework-open-alone = Open it in a tab of its own
homework-start = Start
homework-place = { $name }: problem { $place } of { $count }
homework-change-name = Change name

## The problems

homework-ask-to-decimal = Which number is { $bits }?
    .advice = Each 1 is worth the number above it.
homework-ask-to-binary = Write { $number } in binary.
    .advice = Press the boxes to set the bits. An empty box counts as 0.
homework-ask-parity = Is the count of heads odd or even?
    .advice = The heads are the gold coins.
homework-ask-xor = What is { $one } XOR { $other }?
    .advice = The empty boxes are for your working. Give the answer as a number.
homework-ask-read = Which square does this board point at?
    .advice = Press a mask to see it. Work in the boxes, then press a square.
homework-ask-flip = The key is under square { $key }. Which coin do you flip?
homework-need-bits = Set some bits first.
homework-need-parity = Choose odd or even first.
homework-need-square = Press a square first.

homework-right = **Right.**
homework-missed = **Not quite.** You gave { $given }.
homework-missed-bits = **Not quite.** You wrote { $bits }, which is { $given }.
homework-missed-parity =
    { $parity ->
        [odd] **Not quite.** You chose odd.
       *[even] **Not quite.** You chose even.
    }
homework-missed-square = **Not quite.** You chose square { $given }.
homework-why-bits = { $bits } is { $sum }.
homework-why-pairs =
    { $parity ->
        [odd] The { $heads } heads pair off with one left over, so the count is odd.
       *[even] The { $heads } heads pair off with none left over, so the count is even.
    }
homework-why-value = A mask with an odd count of heads gives a 1. That makes { $bits }, so the board points at square { $square }.
homework-why-flip = The value is { $value }. The flip has a 1 where value and key differ: { $value } XOR { $key } = { $flip }.

## The end

homework-score = { $name }, you got { $right } of { $count }.
homework-hand-in = Send this code to your teacher, in any way you like. It holds your name and your first answers.
homework-copy = Copy code
homework-honest = The code shows that you have practised. It is not proof against cheating.
homework-revise = To go over what you missed:
homework-marked =
    { $right ->
        [yes] Problem { $place }: right
       *[no] Problem { $place }: missed
    }
