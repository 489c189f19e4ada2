//! Boards pasted from spreadsheets, with every mix of symbols, titles, headings and totals.
#![cfg(not(target_arch = "wasm32"))]
mod common;

use common::{code, games, seeded};
use impossible_chessboard::core::board_text::{Remark, read};
use impossible_chessboard::core::*;
use proptest::prelude::*;

/// How a spreadsheet sets a board out.
#[derive(Clone, Copy, Debug)]
struct Layout {
    between: &'static str,
    title: Option<&'static str>,
    headings: Option<Headings>,
    row_totals: bool,
    column_totals: bool,
    count: Option<&'static str>,
}

#[derive(Clone, Copy, Debug)]
enum Headings {
    FromZero,
    FromOne,
    Chess,
    Binary,
}

fn layouts() -> impl Strategy<Value = Layout> {
    use prop::{option::of, sample::select};
    let between = select(&["\t", ",", ";", ", ", " | ", " "][..]);
    let title = select(&["Club night", "Board 1", "Heads and tails, 2026-01-10"][..]);
    let headings = select(&[Headings::FromZero, Headings::FromOne, Headings::Chess, Headings::Binary][..]);
    let count = select(&["Heads", "Total", "Caras:"][..]);
    (between, of(title), of(headings), any::<[bool; 2]>(), of(count)).prop_map(
        |(between, title, headings, [row_totals, column_totals], count)| Layout {
            between,
            title,
            headings,
            row_totals,
            column_totals,
            count,
        },
    )
}

fn spreadsheet(board: &Board, (heads, tails): (&str, &str), layout: Layout) -> String {
    let size = board.size();
    let side = size.width();
    let heading = |axis, line: u8| match layout.headings? {
        Headings::FromZero => Some(line.to_string()),
        Headings::FromOne => Some((line + 1).to_string()),
        Headings::Chess if axis == Axis::Row => Some((side - line).to_string()),
        Headings::Chess => Some(char::from(b'A' + line).into()),
        Headings::Binary => Some(format!("{line:0digits$b}", digits = side.ilog2() as usize)),
    };
    let total = |axis, line| board.heads_under(&size.line(axis, line)).to_string();
    let corner = layout.headings.map(|_| String::new());
    let all_heads = board.heads().len().to_string();

    let mut table: Vec<Vec<String>> = Vec::new();
    table.extend(layout.title.map(|title| vec![title.into()]));
    if layout.headings.is_some() {
        table.push(corner.clone().into_iter().chain((0..side).flat_map(|line| heading(Axis::Column, line))).collect());
    }
    for line in 0..side {
        let coin = |square| if board.face(square) == Face::Heads { heads.into() } else { tails.into() };
        let mut row = Vec::from_iter(heading(Axis::Row, line));
        row.extend(size.line(Axis::Row, line).iter().map(coin));
        row.extend(layout.row_totals.then(|| total(Axis::Row, line)));
        table.push(row);
    }
    if layout.column_totals {
        let mut row = Vec::from_iter(corner);
        row.extend((0..side).map(|line| total(Axis::Column, line)));
        row.extend(layout.row_totals.then(|| all_heads.clone()));
        table.push(row);
    }
    table.extend(layout.count.map(|label| vec![label.into(), all_heads]));
    table.iter().map(|row| row.join(layout.between) + "\r\n").collect()
}

const WITH_A_MEANING: &[(&str, &str)] = &[
    ("H", "T"),
    ("1", "0"),
    ("Heads", "Tails"),
    ("TRUE", "FALSE"),
    ("Yes", "No"),
    ("cara", "cruz"),
    ("1", "-1"),
    ("✓", "✗"),
    ("H", "."),
    ("1", ""),
    ("x", ""),
];
const WITHOUT_A_MEANING: &[(&str, &str)] = &[("X", "O"), ("⚪️", "⚫"), ("up", "down"), ("#", "-"), ("A", "B")];

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn a_spreadsheet_loads_its_board_whatever_surrounds_it(
        (board, _) in games(&[Size::FOUR, Size::EIGHT, Size::SIXTEEN]),
        symbols in prop::sample::select([WITH_A_MEANING, WITHOUT_A_MEANING].concat()),
        layout in layouts(),
    ) {
        // Spaces cannot show where a blank cell is.
        prop_assume!(!symbols.1.is_empty() || layout.between != " ");
        let text = spreadsheet(&board, symbols, layout);
        let may_swap = WITHOUT_A_MEANING.contains(&symbols);
        let found = code(&text);
        let is_swapped = may_swap && found == board.inverted().to_string();
        prop_assert!(found == board.to_string() || is_swapped, "{found} from\n{text}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_grid_with_one_bad_cell_never_loads_a_part_of_itself(
        (board, square) in games(&[Size::FOUR, Size::EIGHT]),
        symbols in prop::sample::select(&[("H", "T"), ("1", "0"), ("X", "O")][..]),
        bad in prop::sample::select(&["?", "NaN", ""][..]),
        layout in layouts(),
    ) {
        let text = spreadsheet(&board, symbols, layout);
        let (row, column) = board.size().place(square);
        let row = usize::from(row) + usize::from(layout.title.is_some()) + usize::from(layout.headings.is_some());
        let mut table: Vec<Vec<&str>> = text.lines().map(|line| line.split(layout.between).collect()).collect();
        table[row][usize::from(column) + usize::from(layout.headings.is_some())] = bad;
        let text = Vec::from_iter(table.iter().map(|row| row.join(layout.between))).join("\n");
        if let Ok(read) = read(&text, Size::EIGHT) {
            prop_assert_eq!(read.board.size(), board.size(), "{}", text);
            prop_assert!(!matches!(read.remarks.first(), Some(Remark::Listed(_))), "{}", text);
        }
    }
}
