//! The card that reads the board in one of three ways.

use yew::prelude::*;

use super::spots::{Spots, readouts};
use crate::core::Axis;
use crate::core::reading::quadrants;
use crate::model::explore::sandbox::{Display, Edit, Sandbox, Way};
use crate::model::old::working::odd_lines;
use crate::ui::board::Edge;
use crate::ui::controls::{named_segments, segments};
use crate::ui::layout::{all, each, group, nothing, when};
use crate::ui::lines::strips;
use crate::ui::masks::mask_row;
use crate::ui::page::Sender;
use crate::ui::piece::Piece;
use crate::ui::text::{note, para};
use crate::ui::working::written_out;

#[derive(PartialEq)]
struct Ways(Display, Sender<Edit>);

impl Piece for Ways {
    fn draw(&self) -> Html {
        named_segments("Way to read", self.0.way, &|way| self.1.on(Edit::Show(Display { way, ..self.0 })))
    }
}

pub fn card(sandbox: &Sandbox, spots: &Spots, edit: &Sender<Edit>) -> Html {
    let (now, display, lens) = (&sandbox.now, sandbox.display, sandbox.lens);
    let (masks, size) = (&now.plan.masks, now.board.size());
    let (method, caption) = match sandbox.way() {
        Way::Masks => {
            let covering = lens.square.map(|square| masks.code(square)).unwrap_or_default();
            let rows = vec![
                mask_row(masks, lens.held.into_iter().collect(), covering, &edit.nested(Edit::Lens)),
                spots.counts.html(),
            ];
            (all(rows), lens.caption(masks, Some(&now.board), display.look))
        }
        Way::Lines => {
            let totals = Axis::BOTH.map(|axis| odd_lines(&now.board, axis)).join(" ");
            (
                strips(&Edge::read(&now.board, &|_, _| (true, true)), None),
                format!("{totals} Line 0 adds nothing, so skip it."),
            )
        }
        Way::Quadrants => {
            let steps = quadrants(&now.board);
            let names: &[&str] = [
                &["Square"][..],
                &["Quadrant", "Square"],
                &["Quadrant", "Block", "Square"],
                &["Quadrant", "Large block", "Block", "Square"],
            ][steps.len() - 1];
            let go = |narrowing| edit.on(Edit::Show(Display { narrowing, ..display }));
            let parts = vec![
                segments("Step", names, display.narrowing, &go),
                para(&sandbox.narrowing_report(&steps[display.narrowing])),
            ];
            (
                group("stack narrowing", parts),
                "At every step, count over the whole board, not just the tinted part.".into(),
            )
        }
    };
    let readouts = readouts(sandbox);
    let line = |index: usize| match readouts[index] {
        Some(line) if sandbox.way() == Way::Lines => line.show_place(size, &|_| true),
        Some(_) => spots.lines[index].html(),
        None => nothing(),
    };
    let working = vec![method, each(readouts.len(), &line), note("caption", &caption)];
    let needs_quadrant =
        || note("hint", "That way of reading belongs to the quadrant basis, so here are the masks.");
    group(
        "card",
        vec![
            Ways(display, edit.clone()).show(),
            when(sandbox.way() != display.way, &needs_quadrant),
            written_out(size, working),
        ],
    )
}
