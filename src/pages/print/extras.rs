//! The crib, and a board for real coins.

use yew::prelude::*;

use super::sheet::{mask_heading, page};
use crate::core::reading::TRIPLES;
use crate::core::{Board, Size};
use crate::ui::board::{BoardView, Edges};
use crate::ui::layout::{all, group, tag};
use crate::ui::text::{note, para, plain};

pub fn crib() -> Html {
    let part = |title, content: Vec<Html>| all(vec![tag("h3", "", plain(title)), all(content)]);
    let triples: Vec<String> = TRIPLES.iter().map(|[a, b, c]| format!("{a}{b}{c}")).collect();
    let parts = vec![
        para("Squares, rows and columns count from 0 at the top left. **Square = 8 × row + column.**"),
        part(
            "The six masks",
            vec![
                mask_heading(Size::EIGHT, "heading"),
                para("A mask with an odd count of heads gives a 1. Add up those masks to get the **value**."),
            ],
        ),
        part(
            "The seven triples",
            vec![
                note("triples", &triples.join(" ")),
                para("In each, any two XOR to the third. Also, x XOR x = 0 and x XOR 0 = x."),
            ],
        ),
        part(
            "The guesser",
            vec![
                para(
                    "1. Go down the rows, keeping a running XOR of the numbers of those with an odd count of heads. The last total is the **row**. Skip row 0. With no odd rows it is 0.",
                ),
                para("2. Do the same across the columns, for the **column**. The key is where they meet."),
                para("Example: odd rows 2, 3, 4, 7 give the totals 2, 1, 5, 2. The row is 2."),
            ],
        ),
        part(
            "The flipper",
            vec![
                para("1. Find the board’s row and column, as the guesser would."),
                para(
                    "2. XOR that row with the key’s row, and that column with the key’s column. Flip the coin there.",
                ),
                para(
                    "Example: the board points at row 2, column 6, and the key is at row 5, column 2. Flip row 7, column 4. If the board already points at the key, flip square 0.",
                ),
            ],
        ),
        part(
            "The party trick",
            vec![para(
                "The assistant flips the square that the board points at. After a guest’s secret flip, the board points at the guest’s coin.",
            )],
        ),
    ];
    page("Impossible chessboard: crib", "", group("crib", parts))
}

pub fn big_board() -> Html {
    let board = BoardView { look: None, edges: Edges::Numbers, ..BoardView::new(Board::tails(Size::EIGHT)) };
    page(
        "Impossible chessboard",
        "Square = 8 × row + column",
        tag("div", "big-board", board.picture("A numbered board")),
    )
}
