### One line for each term that can be pressed, as in [mask](mask).

lesson-term-binary = **Binary** writes a number with places that double: 1, 2, 4, 8 and so on. A 1 takes its place, and a 0 leaves it.
lesson-term-bit = A **bit** is one digit of a binary number, 0 or 1. We name it by what its place is worth.
lesson-term-mask = A **mask** is all the squares in line with one stripe. Its lamp is on when they hold an odd number of heads.
lesson-term-value = A board’s **value** has a 1 for each mask that covers an odd number of heads. The <pointer>pointer is on the square with that number.
lesson-term-pointer = The <pointer>**pointer** marks the square that the coins name. It is where the guesser will look.
lesson-term-xor = **XOR** writes 1 where two numbers’ bits differ, and 0 where they agree. Equal cards pair off, and the rest stay.
lesson-term-triple = A **triple** is three numbers of which any two give the third by XOR, such as 1, 2 and 3.
