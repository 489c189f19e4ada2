lesson-why-64 =
    .title = Why 64?
    .summary = Why three squares are impossible.

lesson-why-64-square =
    .title = A plan is a colouring
    .ask = Each corner is a board of two coins, and each line is one flip. Colour A names the first square, and B the second. Press corners until each has an A and a B among its neighbours.
    .early = Give every corner a colour first. Press a corner again for the other colour.
    .wrong = The corner with the cross has no neighbour of colour { $colour }. From that board, the flipper could not say { $colour }.
    .right = Yes. That is a winning plan for two squares, drawn as a picture.

lesson-why-64-cube =
    .title = Three coins make a cube
    .ask = Three coins give eight boards, and need three colours. Colour the corners so that each has an A, a B and a C among its three neighbours.
    .choice-impossible = It cannot be done
    .early = Have a real try first. Colour every corner, use all three colours, and press Check.
    .wrong = The corner with the cross has no neighbour of colour { $colour }. Mend that, or decide that it cannot be done.
    .right = True. Mending one corner always breaks another. Counting shows why.

lesson-why-64-count =
    .title = Count the corners
    .ask = Each of the 8 corners needs exactly one neighbour of colour A. A corner of colour A serves its 3 neighbours. How many corners must be A?
    .choice-two = 2
    .choice-three = 3
    .choice-none = No whole number fits
    .wrong-two = Two serve only 6 corners. Those with a cross have no neighbour of colour A.
    .wrong-three = Three serve 9. Some corner then has two neighbours of colour A, and no room for both B and C.
    .right = Yes, 3 does not divide 8. The number of squares must divide the number of boards.

lesson-why-64-sizes =
    .title = Which sizes work?
    .ask = Each coin doubles the number of boards, so that number is 2 × 2 × 2 and so on. A number that divides it halves all the way down to 1, as 64 does. Which of these has a winning plan?
    .star = With exactly one flip, which of these has a winning plan?
    .choice-a = { $a } squares
    .choice-b = { $b } squares
    .choice-c = { $c } squares
    .wrong = Halving { $squares } gets stuck at { $odd }, and { $odd } divides no product of 2s. For the hatched keys, XOR asks for a coin that is not there.
    .right = Yes, { $squares } halves down to 1. It is a **power of two**, like 2, 4, 8 and 16. A chessboard happens to be one.
    .answer = Only { $squares } halves all the way down to 1.

lesson-why-64-at-most =
    .title = At most one flip
    .ask = Many people hear the puzzle with “at most one flip”. Then a corner may use its own colour too. Colour the cube so that each corner has A, B and C on itself or its neighbours.
    .early = Give every corner a colour first. Try giving opposite corners the same one.
    .wrong = The corner with the cross cannot reach colour { $colour }. Two opposite corners serve the whole cube between them.
    .right = Now three coins work. Doing nothing is a fourth move, like flipping square 0 on a board of four. In the same way 7, 15 and 63 coins work.

lesson-why-64-five =
    .title = Five still fail
    .ask = Five coins make 32 boards. With at most one flip, each colour must be within reach of them all, and a computer search shows that this takes at least 7 boards. How many boards do five colours need?
    .wrong = Each of the five colours needs 7 boards of its own.
    .right = Yes, 35, and there are only 32. Five coins have no plan, even when the flipper may do nothing.

lesson-why-64-stars =
    .title = Test yourself

lesson-why-64-share =
    .star = { $coins } coins make { $boards } boards. In a winning plan with exactly one flip, how many boards name each square?
    .answer = The { $coins } squares share the { $boards } boards equally, and get { $each } each.

lesson-why-64-next-size =
    .star = With exactly one flip, { $squares } squares have no winning plan. What is the next larger number of squares that has one?
    .answer = The next power of two is { $next }.
