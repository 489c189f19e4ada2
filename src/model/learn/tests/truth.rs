//! Holds every number and claim of a scene to the board that it shows, worked out without `core`'s bases.

use super::*;
use crate::core::Code;
use crate::core::{Axis, Bit, SquareSet};
use crate::model::basics::message::{Arg, BitSum, Message, Parity};
use crate::model::learn::scene::Scene;
use crate::model::view::facts::Fact;
use crate::model::view::layers::{Layers, odd_lines};
use crate::model::view::stripes::LampFact;
use crate::model::view::working::{Column, Content, RowName, WorkingTable};

fn value(layers: &Layers) -> u8 {
    layers.board.heads().iter().fold(0, |value, head| value ^ head.number())
}

fn heads(layers: &Layers, is_counted: impl Fn(Square) -> bool) -> usize {
    layers.board.heads().iter().filter(|&head| is_counted(head)).count()
}

/// What a fact of that name must be, where the name has one meaning.
fn on_board(name: &str, scene: &Scene, layers: &Layers) -> Option<Arg> {
    let under_mask = || layers.masks.first().map(|mask| heads(layers, |head| mask.squares.contains(head)));
    let side = |number: u8| Arg::Selector(["left", "right"][usize::from(number)]);
    Some(match name {
        "value" => value(layers).into(),
        "row" => (value(layers) / 8).into(),
        "column" => (value(layers) % 8).into(),
        "says" => side(value(layers)),
        "key" => layers.key?.into(),
        "bit" => layers.masks.first()?.bit?.into(),
        "heads" => under_mask()?.into(),
        "tails" => (8 - under_mask()?).into(),
        "parity" => Parity::of(under_mask()?).into(),
        "bottom" => Parity::of(heads(layers, |head| head.number() >= 2)).into(),
        "right" => Parity::of(heads(layers, |head| head.number() % 2 == 1)).into(),
        "coins" => layers.board.size().area().into(),
        "chosen" if scene.is_wrong() => layers.wrong.iter().next()?.into(),
        "sum" if scene.is_right() && layers.look.is_some() => {
            BitSum(crate::core::Code::new(layers.flips.iter().next().or(layers.pointer)?.number())).into()
        }
        _ => return None,
    })
}

/// Which lines a sum is of, their numbers, and its total if that is shown. Rows have the high bits.
fn read_line_sum(sum: &WorkingTable) -> (Axis, Vec<u8>, Option<u8>) {
    let (total, terms) = sum.rows.split_last().unwrap();
    let axis = if total.cells[0].column == Column::Bit(Bit::new(5)) { Axis::Row } else { Axis::Column };
    (axis, terms.iter().map(|term| term.total().unwrap()).collect(), total.total())
}

fn check_marks(scene: &Scene, layers: &Layers) {
    if let (Some(pointer), Some(_)) = (layers.pointer, layers.look) {
        assert_eq!(pointer.number(), value(layers));
    }
    if let [from, to] = layers.hops[..] {
        assert!((from.number() ^ to.number()).is_power_of_two());
        assert_eq!(layers.pointer, Some(to));
    }
    assert!(layers.odd_lines.iter().all(|line| odd_lines(&layers.board).contains(line)));
    if let Some(pairing) = &layers.pairing {
        let counted = heads(layers, |head| layers.masks[0].squares.contains(head));
        assert_eq!(pairing.left_over.is_some(), counted % 2 == 1);
    }
    for (axis, lines, total) in scene.line_sums.iter().map(read_line_sum) {
        let line_of = |head| layers.board.size().line_of(axis, head);
        let odd: Vec<u8> = (1..8).filter(|&line| heads(layers, |head| line_of(head) == line) % 2 == 1).collect();
        assert_eq!(lines, odd);
        assert!(total.is_none_or(|total| total == line_of(Square::new(value(layers)))));
    }
}

fn check_working(scene: &Scene, layers: &Layers) {
    let rows = scene.working.iter().flat_map(|working| &working.rows);
    let has_now = rows.clone().any(|row| row.name == RowName::Now);
    for row in rows {
        let expected = match row.name {
            RowName::Value if has_now => layers.flips.iter().next().map(|flip| value(layers) ^ flip.number()),
            RowName::Value | RowName::Now if layers.look.is_some() => Some(value(layers)),
            RowName::Key => layers.key.map(Square::number),
            _ => None,
        };
        assert!(expected.zip(row.total()).is_none_or(|(expected, total)| expected == total), "{row:?}");
        for cell in &row.cells {
            if let (Column::Bit(bit), Content::Count(count)) = (cell.column, cell.content) {
                assert_eq!(count, heads(layers, |head| head.number() & bit.weight() != 0));
            }
        }
    }
}

fn check_reason(reason: &Message, layers: &Layers) {
    let (board, masks) = (&layers.board, crate::model::learn::problems::masks(layers.board.size()));
    let laid = layers.masks.iter().filter_map(|mask| mask.bit);
    let mut truths = laid
        .map(|bit| Fact::mask_count(&masks, board, bit, Default::default()))
        .chain(Axis::BOTH.map(|axis| Fact::odd_lines(board, axis)));
    let size = board.size();
    let wrong = Code::new(value(layers) ^ layers.key.unwrap_or_default().number());
    let counts = layers.masks.iter().filter_map(|mask| Some(LampFact::count(board, mask.bit?, Default::default())));
    let is_of_lamps = counts.chain(LampFact::first_wrong(wrong, size)).any(|truth| Message::from(truth) == *reason);
    assert!(is_of_lamps || reason.args.is_empty() || truths.any(|truth| Message::from(truth) == *reason), "{reason:?}");
}

#[test]
fn whatever_is_pressed_the_words_agree_with_the_board() {
    let mut checked = std::collections::BTreeSet::new();
    for (step, seed) in problem_steps().flat_map(|step| (0..6).map(move |seed| (step, seed))) {
        wander(step, seed, |exercise| {
            let scene = &exercise.scene;
            let Some(layers) = scene.layers() else { return };
            for (name, fact) in &scene.facts {
                if let Some(truth) = on_board(name, scene, layers) {
                    assert_eq!(*fact, truth, "{name} in {step:?}");
                    checked.insert(*name);
                }
            }
            check_marks(scene, layers);
            check_working(scene, layers);
            scene.reasons.iter().for_each(|reason| check_reason(reason, layers));
            if let (Some(key), Control::Flip, Some(_)) = (layers.key, scene.control, scene.judgement) {
                assert_eq!(scene.is_right(), key.number() == value(layers), "{step:?}");
            }
        });
    }
    assert_eq!(checked.len(), 14, "{checked:?}");
}

/// The reply says to put the coin back and then read the working, which must then lead to the answer.
#[test]
fn the_advice_after_a_wrong_flip_leads_to_the_answer() {
    for (lesson, step) in [("party-trick", "zero"), ("errors", "mend")] {
        let mut visit = open(lesson, step, 3);
        answer(&mut visit, [LessonAction::Press(Square::new(0)), LessonAction::PutBack]);
        let scene = &exercise(&visit).scene;
        let totals = scene.line_sums.iter().map(|sum| read_line_sum(sum).1.iter().fold(0, |total, line| total ^ line));
        let cells = scene.working.iter().flat_map(|working| &working.rows[0].cells);
        let odd = cells.filter_map(|cell| match (cell.column, cell.content) {
            (Column::Bit(bit), Content::Count(heads)) if heads % 2 == 1 => Some(bit.weight()),
            _ => None,
        });
        let read = totals.fold(0, |square, total| square * 8 + total) + odd.sum::<u8>();
        assert_eq!(scene.layers().unwrap().flips, SquareSet::EMPTY);
        answer(&mut visit, [LessonAction::Press(Square::new(read))]);
        assert_eq!(tone(&visit), Some(Tone::Right), "{lesson}");
    }
}
