### Why one flip is enough: the lamps, their switches, and the screens that answer "How?" after the warden's game.

lamp-count =
    { $look ->
        [pieces]
            { $heads ->
                [one] The { $hue } mask has 1 piece:
               *[other] The { $hue } mask has { $heads } pieces:
            }
       *[other]
            { $heads ->
                [one] The { $hue } mask has 1 head:
               *[other] The { $hue } mask has { $heads } heads:
            }
    } { $parity ->
        [odd] odd, so its lamp is on.
       *[even] even, so its lamp is off.
    }
lamp-is-wrong = The { $hue } lamp is wrong for the <key>key.

switches-turn = Flip that coin
switches-put-back = Put it back
switches-aim = Set each wrong lamp to Change.
switches-left =
    { $changes ->
        [0] <flip>One coin is in line with no colour.
       *[other] <flip>One coin is in line with just those colours.
    }
switches-changed =
    { $changes ->
        [0] That <flipped>coin changed no lamp.
        [one] That <flipped>coin changed just that lamp.
       *[other] That <flipped>coin changed just those { $changes } lamps.
    }
switches-lands = That <flipped>coin put the <pointer>pointer on the <key>key.

## How?

reason-two =
    .title = Coins can point.
    .idea = The prisoners agree on a blue stripe. Its round **lamp** is on when the stripe has an odd number of heads. On means the right-hand square, and off the left, as the **<pointer>pointer** shows.
    .task = Turn one coin, to point at the <key>key.
    .done = Any flip on a stripe swaps odd and even.
reason-four =
    .title = One coin, two lamps.
    .idea = Each square wears the colours of its stripes. The <pointer>pointer always goes to the square with just the lit colours. The <key>key’s square needs pink on, and blue off.
    .task = Turn the coin that changes both lamps.
    .done = A coin changes the lamps of its own colours.
reason-stay =
    .title = No lamp is wrong.
    .idea = The <pointer>pointer is on the <key>key, but the flipper must flip.
    .task = Turn the coin that changes nothing.
    .done = That corner has no colour.
reason-guess =
    .title = Be the guesser.
    .idea = The frame gives the colours. One colour’s squares are its **mask**. Odd lights its lamp.
reason-guess-count = Count the heads on the { $hue } mask. Odd or even?
reason-guess-press = Press the square with the lit colours, and no others.
reason-guess-missed =
    { $is_on ->
        [yes] The { $hue } lamp is on, and that square is not in line with { $hue }.
       *[no] The { $hue } lamp is off, and that square is in line with { $hue }.
    }
reason-guess-found = You found it from the coins alone.
reason-flip =
    .title = Be the flipper.
    .idea = A lamp is wrong if it differs from the <key>key’s colours.
    .task = Set each wrong lamp to Change. The board dims to one row and one column. Turn the coin where they cross.
    .done = Its colours were just the wrong lamps.
reason-yours =
    .title = Your own board.
    .idea = The rows have every mix of the left colours, and the columns every mix of the top ones.
    .task = Turn the coin with the wrong lamps’ colours.
    .done = Whichever lamps are wrong, exactly one coin has just those colours. **So one flip is always enough.**
reason-again = A coin changes the lamps of its own colours. Try another coin.
reason-now-you-try = Now you try

## A round with lamps

lamps-task =
    { $role ->
        [flipper] Flip one coin, to point at the key.
        [assistant] Change one square, to put every lamp out.
        [guesser] Your friend has flipped. Find the key.
       *[magician] Which square did the guest change?
    }
lamps-advice =
    { $role ->
        [flipper] Which lamps differ from the <key>key’s? Flip the coin with just those colours.
        [assistant] Change the square that is in line with just the lit colours.
       *[other] Press the square that is in line with just the lit colours.
    }
lamps-chosen =
    { $role ->
        [flipper] When the lamps match the <key>key’s, **Find the Key** sends in your friend.
        [guesser] If that is your guess, press **Find the Key**.
       *[other] If that is your choice, press **Reveal**.
    }
lamps-count =
    { $look ->
        [pieces] Count the pieces on the { $hue } mask. Odd or even?
       *[other] Count the heads on the { $hue } mask. Odd or even?
    }
lamps-hint-change =
    { $is_wrong ->
        [yes] The { $hue } lamp is wrong, so your coin must be in line with { $hue }.
       *[no] The { $hue } lamp is right, so your coin must not be in line with { $hue }.
    }
lamps-hint-coin =
    { $changes ->
        [0] No lamp is wrong. Take the one coin that is in line with no colour.
       *[other] Those are all the wrong lamps. Take the coin where the bright row and column cross.
    }
lamps-hint-row = The lamps of the left stripes pick the row, and those of the top stripes pick the column.
lamps-won =
    { $role ->
        [flipper] Won. Your friend finds the key.
        [guesser] Won. You found the key.
       *[other] Right.
    }
lamps-lost = Lost. Look at the crossed lamp.
lamps-why =
    { $role ->
        [flipper] Your coin changed just the wrong lamps.
        [assistant] With every lamp out, the guest’s change lights just its own colours.
       *[other] That square has just the lit colours.
    }
