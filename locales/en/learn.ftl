### The course's index, and what every lesson shares. The lessons themselves are in lessons/.

## The index

learn-title = From “impossible” to your own solution
learn-start = Start: { $lesson }
learn-continue = Continue: { $lesson }
learn-play = Play on your own
learn-fresh = You need no maths beyond odd and even. The main path takes about { $minutes } minutes.
learn-article = Would you rather read it on one page?
learn-under-way =
    { $finished ->
        [0] You have begun.
        [one] One lesson done.
       *[other] { $finished } lessons done.
    } About { $minutes } minutes to go.
learn-path-done = You have finished the main path. Each lesson has stars to earn, under Test yourself.
learn-further = Going further
learn-minutes =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
learn-is-next = Next
learn-finished = Finished
learn-stars =
    { $stars ->
        [one] 1 star of 3
       *[other] { $stars } stars of 3
    }
learn-foot = Teaching this? See [the plan for a class](#/teach). The ideas come from [these sources](#/explore/sources).

## A step

learn-step-title = { $step } · { $lesson }
learn-skip = Skip
learn-next-lesson = Next lesson
learn-finish = Finish
learn-another = Another one
learn-put-back = Put it back
learn-two-numbers = Try your own in [Two numbers](#/teach/bits).
learn-free-dots = Dots showing: **{ $sum }**
learn-free-heads =
    { $parity ->
        [odd] Heads under it: **{ $heads }, odd**.
       *[even] Heads under it: **{ $heads }, even**.
    }
learn-show-answer = Show the answer
learn-unreadable = Type a whole number from 0 to { $high }, using digits only.
learn-more = More in this lesson
learn-extra = { $step } (extra)
learn-copy-link = Copy a link to this problem

## Stars

learn-star-title = Problem { $number } of 3
learn-star-rule = Right first time earns a star.
learn-star-lost = This one is for practice.
learn-right = Right.
learn-missed = Not this time.
learn-gave = You gave { $given }.
learn-enter-first = Nothing is entered yet. Give your answer, then press **Check**.
learn-next-problem = Next problem
learn-try-new = Try a new one
learn-again = Go again
learn-choose-first = Press a square first.
learn-counted = The heads are counted for you. Fill in the rows, flip a coin, and press **Find the Key**.
learn-solved = **You have done it.** You have solved the impossible chessboard, and no warden can beat you.
learn-play-at = Play on { $size }
learn-earned =
    { $stars ->
        [0] No stars yet. Go again for new problems.
        [one] You earned 1 star. Your best result stays.
        [3] You earned all 3 stars.
       *[other] You earned { $stars } stars. Your best result stays.
    }

## Figures

learn-row-covers = Covers
learn-row-answer = Answer
learn-row-head = Head
learn-card = Card of { $bit }
learn-cards = Cards with dots. Those that show are worth { $cards }.
learn-cancelling = Two rows of cards, which make { $one } and { $other }.
learn-tens = { $hundreds } hundreds, { $tens } tens and { $ones } ones.
learn-plan-choice =
    { $is_right ->
        [yes] { $coins } names the right square
       *[no] { $coins } names the left square
    }
learn-plan-means =
    { $is_right ->
        [yes] says right
       *[no] says left
    }
learn-plan-open = says ?
learn-at-fault = The cross is on { $coins }.
learn-corner = { $coins }: { $colour }
learn-corner-blank = { $coins }: no colour
learn-cube = Boards as corners, joined where they are one flip apart.
learn-fano = Seven numbers, joined in lines of three: (1, 2, 3), (1, 4, 5), (1, 6, 7), (2, 4, 6), (2, 5, 7), (3, 4, 7) and (3, 5, 6).
learn-shares = { $boards } boards, to be shared among the colours.
