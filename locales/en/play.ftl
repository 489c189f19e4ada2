### Play: the welcome, the warden's game, two players and the party trick. A round's own words are in round.ftl.

play-ways = Way to play
play-warden = Warden
play-two = Two players
play-trick = Party trick
play-amaze = Amaze someone
role-flipper = Flipper
role-guesser = Guesser
role-assistant = Assistant
role-magician = Magician

play-deal = Play
play-hint = Hint
play-done = Done
play-try-again = Try again
play-options = Options

## The welcome

welcome-title = The impossible chessboard
welcome-story = A **warden** hides a key under one of 64 coins. One prisoner, the **flipper**, sees where, and must turn just one coin. The other, the **guesser**, sees only the coins. With the right plan, they always find the key.
welcome-hide = You are the warden. Press a coin to hide the key.

## One player

solo-tally =
    { $unhelped ->
        [0] Won { $won } of { $played }
       *[other] Won { $won } of { $played }, { $unhelped } unhelped
    }
solo-helped = This win counts as helped: some of the working for this board had been shown.
solo-scored-before = This board has scored before, so it does not count again.
solo-offer-smaller = Try a { $size } board
solo-offer-larger = Move up to { $size }
solo-offer-more-help = Try with more help
solo-offer-lamps = Now find it yourself, with lamps
solo-offer-guided = Try with less help
solo-offer-alone = Try on your own
play-continue = **Continue**: { $title }

## The warden's turn

setup-hide = Hide the key anywhere.
setup-hide-advice = Press a square to put the <key>key under its coin.
setup-turn = Now turn any coins.
setup-turn-advice = As many as you like. Make it hard for them.
setup-paint-advice = Drag over the coins. They all take the face that the first one gets.
setup-tool = Tool
setup-tool-coins = Turn coins
setup-tool-paint = Paint
setup-tool-key = Move the key
setup-mix = Mix the coins
setup-key-first = Hide the key first: press its square.
setup-key-is-under = The key is under square { $key }.
setup-turned =
    { $heads ->
        [yes] Square { $square } now shows heads.
       *[no] Square { $square } now shows tails.
    }
setup-mixed = The coins are mixed.

## The warden's game

warden-flipped = The flipper turns one coin, and leaves.
warden-no-signs = The mark on the <flipped>turned coin is only for you. They may not speak, or leave any sign.
warden-send-in = Send in the guesser
warden-looking = The guesser looks at the coins…
warden-left =
    { $squares ->
        [one] One square is left.
       *[other] { $squares } squares are left…
    }
warden-skip = Skip
warden-here = “Here.”
warden-found = The guesser saw only the coins, and went straight to your key.
warden-score = **Prisoners { $prisoners }, warden { $warden }.**
warden-luck =
    { $is_less ->
        [yes] By luck alone, that would happen less than 1 time in { $odds }.
       *[no] By luck alone, that would happen 1 time in { $odds }.
    }
warden-how = How?

## Two players

duel-rules = The flipper may watch. The guesser must not.
duel-flip-first = Flip one coin first.
duel-work-it-out = Work it out in the boxes, flip a coin, and then press **Done**.
duel-choose-first = Choose a square first.
duel-copy = Copy guesser link
duel-pass = Pass the device to the guesser.
duel-covered = The key and the flip are out of sight from here on.
duel-no-peeking = No peeking.
duel-uncover = I am the guesser
duel-where = Guesser, where is the key?
duel-both-right = Won. Both steps were right.
duel-guesser-wrong = Lost. The guesser’s step went wrong.
duel-flipper-wrong = Lost. The flipper’s step went wrong.
duel-lucky = Won by luck. Both steps went wrong.
duel-both-wrong = Lost. Both steps went wrong.
duel-squares = The key was under square { $key }. The flipper <flipped>turned { $flip }, and the guesser named { $guess }.
duel-flipper-mistake = **Flipper:**
duel-guesser-mistake = **Guesser:**

## The app performs the trick

amaze-arrange = Arrange the board any way you like.
amaze-arrange-advice = Press squares to change them. Make it hard.
amaze-mix = Random
amaze-clear = Clear
amaze-change = Now change one square in secret.
amaze-assisted = My assistant has <flipped>changed square { $square }. The magician is out of the room.
amaze-named =
    { $square ->
        [0] You changed square 0, or nothing at all.
       *[other] You changed square { $square }.
    }
amaze-saw-only = The magician saw only the board as it is now.
amaze-again = Again
amaze-about = The app plays both assistant and magician. [Learn the trick](#/learn/party-trick) to do it with a friend.
