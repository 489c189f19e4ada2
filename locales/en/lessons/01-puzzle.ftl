lesson-puzzle =
    .title = The puzzle
    .summary = One flip, 64 hiding places, and no talking.

lesson-puzzle-chances =
    .title = Two friends and a key
    .ask = A **warden** hides a <key>key under a coin. The **flipper** sees where, and must turn over one coin. The **guesser** sees only the coins. With a good plan, how often do they find the key?
    .choice-rarely = 1 time in 64
    .choice-half = About half the time
    .choice-always = Every time
    .wrong-rarely = That is blind guessing. A plan that they agree on beforehand helps a lot.
    .wrong-half = That would already be amazing, but they can do better.
    .right = Every time, whatever the warden does. These lessons build the plan.

lesson-puzzle-warden =
    .title = You are the warden
    .ask = You are the **warden** of two prisoners, who have agreed on a plan. The **flipper** sees you hide a key under a coin, and must turn over one coin. The **guesser** then has one try to find it.

lesson-puzzle-message =
    .title = Where is the message?
    .ask = Now you are the guesser. You see these heads (H) and tails (T) for the first time. What can tell you where the key is?
    .choice-moved = The coin that moved
    .choice-signal = A secret signal
    .choice-pattern = The pattern of heads
    .wrong-moved = You cannot spot it. A coin that was turned looks like any other.
    .wrong-signal = There is no talking, no marking and no trick. There are only coins.
    .right = Yes. You cannot see which coin was turned, so the plan must make every pattern name a square. A <pointer>**pointer** marks that square.

lesson-puzzle-suspects =
    .star = You are the guesser, and see these { $coins } coins for the first time. How many of them could be the one that the flipper turned?
    .answer = All { $coins }. You never saw the board before, so only its pattern can tell you anything.

lesson-puzzle-stars =
    .title = Test yourself

lesson-puzzle-moves =
    .star = This board has { $coins } coins, and the flipper must turn over exactly one. How many different patterns can they leave?
    .answer = One pattern for each coin makes { $coins }. The key has { $coins } hiding places too, so there is just enough choice.

lesson-puzzle-numbering =
    .star = Squares are numbered along the rows, like words in a book, but starting from 0. Press square { $square }.
    .answer = This is square { $square }. If you are used to counting from 1, every number here is one less.
