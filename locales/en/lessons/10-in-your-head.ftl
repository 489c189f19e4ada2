lesson-in-your-head =
    .title = In your head
    .summary = Rows, columns and seven triples.

lesson-in-your-head-column =
    .title = XOR the heads
    .ask = Each head adds one to every mask that covers it. So the [value](value) is the [XOR](xor) of the heads’ numbers. Write 1 under each column with an odd number of 1s.
    .wrong = Count the 1s under { $slip } again. Odd gives 1, and even gives 0.
    .right = Yes: { $sum }, and there is the pointer. No masks were needed.

lesson-in-your-head-pairs =
    .title = Pairs cancel
    .ask = The first three bits of a square’s number are its row, and the last three its column. Both heads are in row { $line }. In which row is the pointer?
    .choice-twice = { $twice }
    .choice-once = { $line }
    .choice-zero = 0
    .wrong-twice = That is ordinary adding. What is a number XOR itself?
    .wrong-once = One head would give { $line }. The second changes the same bits again.
    .right = Yes. Two heads in a row cancel. So only rows with an odd number of heads matter, and the same goes for columns.

lesson-in-your-head-totals =
    .title = Stack the odd rows
    .ask = The odd rows stand out on the edge. Here their numbers are stacked in binary. Add them without carry. What is the total, as an everyday number?
    .star = The odd rows are stacked here. Which row does this board point at?
    .wrong-sum = That is ordinary adding. XOR never carries, so a total never passes 7.
    .wrong = Take two at a time. The first two give { $first }. Now XOR that with the third.
    .right = Yes: { $rows } = { $row }, so the board points at row { $row }. In your head, keep a running total: first { $first }, then { $row }.
    .answer = { $rows } = { $row }. The first two give { $first }.

lesson-in-your-head-table =
    .title = A small table
    .ask = Rows and columns only go up to 7, so this table has every XOR that you need. One pair is missing. What is { $one } XOR { $other }?
    .wrong = No line of the table repeats a number. Which from 0 to 7 is missing from line { $one }, apart from { $one } itself?
    .right = Yes. Now look up { $one } XOR { $result }, and { $other } XOR { $result }. The same three numbers keep coming back.

lesson-in-your-head-triples =
    .title = Seven triples
    .ask = The table holds just seven **triples**, in which any two numbers give the third. In this picture, the Fano plane, each triple is a line. The circle counts as one. Press { $one } XOR { $other }.
    .star = Press { $one } XOR { $other }.
    .wrong-given = That is one of the two that you started with. Follow their line to its third number.
    .wrong = That number is not on the line through { $one } and { $other }. Remember the circle.
    .right = Yes. Learn all seven: (1, 2, 3), (1, 4, 5), (1, 6, 7), (2, 4, 6), (2, 5, 7), (3, 4, 7) and (3, 5, 6).
    .answer = { $one }, { $other } and { $result } are a [triple](triple).

lesson-in-your-head-lines =
    .title = Read a whole board
    .ask = Add the odd rows without carry, and then the odd columns. Press the square where the two totals meet. Both count from 0: the first column is column 0, not 1.
    .star = Read this board by rows and columns. Press the square that it points at.
    .wrong-swapped = You swapped the totals. Rows are numbered down the side, and columns along the top.
    .wrong = Not that square.
    .right = Yes: row { $row }, column { $column }. Line 0 adds nothing, so it is left out. The [drills](#/train) will make you fast.
    .answer = The odd rows give { $row }, and the odd columns give { $column }.

lesson-in-your-head-stars =
    .title = Test yourself
