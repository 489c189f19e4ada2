lesson-party-trick =
    .title = The party trick
    .summary = Name the coin that a guest flipped in secret.

lesson-party-trick-zero =
    .title = The assistant’s move
    .ask = The magician is outside, and guests lay the coins. You, the assistant, flip one more “to make it harder”. Really you make both totals 0. Which coin?
    .star = You are the assistant. Flip the coin that makes both totals 0.
    .wrong = Now the totals are { $row } and { $column }. Put it back, add each stack without carry, and flip where the totals meet.
    .right = Yes. The totals were row { $flip_row } and column { $flip_column }. A flip there cancels both, since a number [XOR](xor) itself is 0.
    .answer = The totals were row { $flip_row } and column { $flip_column }. The flip there has cancelled both.

lesson-party-trick-guest =
    .title = The magician’s move
    .ask = After that, a guest flipped one coin in secret. You are the magician, and have just come back. Add each stack without carry, and press the square where the totals meet.
    .star = You are the magician. Press the coin that the guest flipped.
    .wrong-swapped = You swapped the totals. Rows are numbered down the side, and columns along the top.
    .wrong = Not that coin.
    .right = Yes: row { $row }, column { $column }. That is the guest’s coin.
    .answer = The odd rows give { $row }, and the odd columns give { $column }. The guest’s coin is where they meet.

lesson-party-trick-why =
    .title = Why it works
    .ask = The assistant left this board with [value](value) 0. A guest flips square { $square }, in row { $guest_row } and column { $guest_column }. What is the value then?
    .star = The assistant left this board with value 0. A guest flips square { $square }. What is the value then?
    .wrong-zero = Only square 0 leaves the value alone. This flip changes row { $guest_row } and column { $guest_column }.
    .wrong = Both totals were 0. They become { $guest_row } and { $guest_column }. What is the number of the square where those meet?
    .right = Yes. Value 0 is a clean sheet, on which one flip writes its own row and column. [Try the trick](#/play/trick/assistant).
    .answer = The totals go from 0 to { $guest_row } and { $guest_column }, so the value is { $square }.

lesson-party-trick-stars =
    .title = Test yourself
