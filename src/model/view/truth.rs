//! For tests: holds what Play and the walk-through say to the board that they show, in the quadrant basis.

use super::layers::Layers;
use super::working::{Column, Content, RowName, WorkingTable};
use crate::core::{Axis, Basis, Square, reading};
use crate::model::basics::message::{Arg, Decimal, Message, Parity};

fn arg<'a>(message: &'a Message, name: &str) -> &'a Arg {
    &message.args.iter().find(|arg| arg.0 == name).unwrap_or_else(|| panic!("{message:?} has no {name}")).1
}

fn number(message: &Message, name: &str) -> usize {
    match arg(message, name) {
        Arg::Number(Decimal(number, _)) => *number as usize,
        Arg::Text(digits) => digits.parse().unwrap(),
        other => panic!("{other:?} is no number"),
    }
}

pub fn assert_true_of<'a>(
    layers: &Layers,
    written: Option<&WorkingTable>,
    said: impl IntoIterator<Item = &'a Message>,
) {
    let (board, size) = (&layers.board, layers.board.size());
    let basis = Basis::quadrant(size);
    let pointed = basis.pointed(board);
    assert!(layers.pointer.is_none_or(|pointer| pointer == pointed), "the dot is not where the board points");
    for message in said {
        let square = |name| Square::new(number(message, name) as u8);
        let axis = || if *arg(message, "axis") == Axis::Row.into() { Axis::Row } else { Axis::Column };
        let under_mask = || match arg(message, "bit") {
            &Arg::Bit(bit) => basis.masks().count(board, bit),
            other => panic!("{other:?} is no bit"),
        };
        let total = || usize::from(size.line_of(axis(), pointed));
        let holds = match &*message.id {
            "fact-mask-count" => number(message, "heads") == under_mask(),
            "walk-pairs" => *arg(message, "parity") == Parity::of(under_mask()).into(),
            "fact-line-count" => {
                number(message, "heads") == reading::lines(board, axis())[number(message, "line")].heads
            }
            "fact-no-odd-line" => total() == 0,
            "fact-one-odd-line" => number(message, "line") == total(),
            "fact-odd-lines" => number(message, "total") == total(),
            "walk-keeps" | "walk-keeps-coins" => number(message, "left") == size.area() - layers.out.len(),
            "walk-dot" | "walk-column" | "walk-lands" => square("square") == pointed,
            "walk-flip" => layers.key == Some(basis.pointed(&board.flipped(square("square")))),
            "round-task-flipper" => layers.key == Some(square("key")),
            "round-won-flipper" | "round-won-guesser" | "round-lost-guesser" => layers.key == Some(square("pointed")),
            "round-lost-flipper" => layers.key != Some(square("pointed")),
            "round-already-right" => pointed == layers.key.unwrap_or_default(),
            "round-ticked" => {
                number(message, "count") == layers.ticked.len()
                    && *arg(message, "parity") == Parity::of(layers.ticked.len()).into()
            }
            "round-chose" | "round-put-back" | "round-chose-and-dot" | "round-chose-instead" => {
                layers.chosen == square("square").into()
            }
            "round-tried" => {
                layers.chosen == square("square").into()
                    && *arg(message, "is_right") == (pointed == layers.key.unwrap_or_default()).into()
            }
            "round-watch" | "round-working-done" | "round-shown-flip" => {
                basis.pointed(&board.flipped(square("square"))) == layers.key.unwrap_or_default()
            }
            "round-won-assistant" => pointed.number() == 0,
            "round-lost-assistant" => pointed.number() != 0,
            "round-won-magician" | "round-won-reading" => layers.chosen == pointed.into(),
            "round-lost-magician" | "round-lost-reading" => layers.chosen != pointed.into(),
            "round-not-scored" => layers.chosen.is_empty(),
            _ => true,
        };
        let names_the_dot = message.args.iter().all(|arg| arg.0 != "pointed") || square("pointed") == pointed;
        assert!(holds && names_the_dot, "{message:?} is not true of {board}");
    }
    for row in written.iter().flat_map(|written| &written.rows) {
        for cell in &row.cells {
            match (cell.column, cell.content) {
                (Column::Bit(bit), Content::Count(heads)) => {
                    assert_eq!(heads, basis.masks().count(board, bit))
                }
                (Column::Line(axis, line), Content::Parity(parity)) => {
                    assert_eq!(parity, Parity::of(board.heads_under(&size.line(axis, line))));
                }
                _ => {}
            }
        }
        if row.name == RowName::Now || row.label.id == "row-value" {
            assert!(row.total().is_none_or(|total| total == pointed.number()), "{row:?} is not true of {board}");
        }
    }
}
