### Why one flip is enough: the switches, and the screens that answer "How?" after the warden's game.

switches-turn = Flip that coin
switches-put-back = Put it back
switches-left =
    { $changes ->
        [0] <flip>One coin is left. It lies outside every mask.
       *[other] <flip>One coin is left. It lies under just the masks set to change.
    }
switches-changed =
    { $changes ->
        [0] That <flipped>coin changed no answer.
        [one] That <flipped>coin changed just that answer.
       *[other] That <flipped>coin changed just those { $changes } answers.
    }
switches-lands = That <flipped>coin put the <pointer>pointer on the <key>key.
switches-misses = The <pointer>pointer missed. Change just the answers that differ from the <key>key’s.

## How?

reason-spell-title = The coins spell a square.
reason-spell =
    The guesser cannot tell which coin was turned. So the two agreed on a way to read **any** board as one square: the <pointer>pointer.
    { $is_on_key ->
        [yes] Your board already pointed at your <key>key, so the flipper had to keep it there.
       *[no] Before the flip it was here, and the flipper had to move it to your <key>key.
    }
reason-questions-title = Six questions find that square.
reason-questions = Each coloured **mask** asks: is my count of heads odd or even? They agreed that “odd” puts the <pointer>pointer under it, and “even” outside. Press each mask to see.
reason-coin-title = A coin changes some answers.
reason-coin = A <flipped>turned coin adds a head or takes one away. So odd and even swap in **every mask that covers it**, and in no other. Turn any coin.
reason-choice-title = There is a coin for any change.
reason-choice = To change an answer, use a coin under that mask. To keep it, use one outside. Each choice halves the coins, so **six choices always leave one**, even if you change nothing. Try it.
reason-game-title = So one flip is always enough.
reason-game =
    The <key>key needs odd from each mask that covers it, and even from the rest.
    { $wrong ->
        [0] No answer on your board was wrong, so the flipper chose the one coin that changes none.
        [one] One answer on your board was wrong, so the flipper chose the one coin that changes just that.
       *[other] On your board { $wrong } answers were wrong, so the flipper chose the one coin that changes just those.
    }
reason-learn = The course
