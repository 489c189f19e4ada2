//! The card with a round's level of help and its working.

use yew::prelude::*;

use super::round::read_lines;
use crate::core::{Axis, Bit, Code};
use crate::model::old::working::Step;
use crate::model::play::{Role, Round, RoundAction};
use crate::model::settings::Reading;
use crate::ui::controls::{named_segments, named_select};
use crate::ui::layout::{all, group, nothing};
use crate::ui::lines::strips;
use crate::ui::masks::mask_row;
use crate::ui::page::Sender;
use crate::ui::piece::stencilled;
use crate::ui::text::note;
use crate::ui::working::{Counts, EVERY_BIT, Readout, written_out};

pub fn reading_setting(round: &Round, send: &Sender<RoundAction>) -> Html {
    named_select("Read by", round.working.reading, &|reading| send.on(RoundAction::SetReading(reading)))
}

pub fn card(round: &Round, send: &Sender<RoundAction>) -> Html {
    let levels = named_segments("Level of help", round.help, &|help| send.on(RoundAction::SetHelp(help)));
    let working = match round.working.reading {
        Reading::Masks => by_masks(round, send),
        Reading::Lines => by_lines(round),
    };
    group("card", vec![levels, working])
}

/// Value, key and flip, and the value now that a coin is being tried.
fn readouts(round: &Round) -> [Option<Readout>; 4] {
    let (working, known) = (&round.working, round.known_steps());
    let line = |name, label, square, total: Option<Step>| Readout {
        is_total_known: total.is_none_or(|step| known.contains(&step)),
        ..Readout::new(name, label, working.basis.code(square))
    };
    let value = line("value", "Value", working.pointed(), Some(Step::Value));
    let key_label = if round.role == Role::Flipper { "Key" } else { "Goal" };
    let tried =
        round.dot().filter(|_| round.board() != working.board).map(|dot| line("after", "Now", dot, None));
    [
        Some(value),
        working.key.map(|key| line("key", key_label, key, None)),
        working.key.map(|_| line("flip", "Flip", working.solution(), Some(Step::Flip))),
        tried.map(|tried| Readout { picked: tried.code ^ value.code, ..tried }),
    ]
}

fn sum(round: &Round, show: &dyn Fn(usize, Readout) -> Html) -> Html {
    let lines = readouts(round).into_iter().enumerate();
    let lines = lines.map(|(index, line)| line.map_or_else(nothing, |line| show(index, line))).collect();
    group(if round.role.flips() { "sum four" } else { "sum" }, lines)
}

fn by_masks(round: &Round, send: &Sender<RoundAction>) -> Html {
    let (working, known, lens) = (&round.working, round.known_steps(), round.lens);
    let (masks, size) = (working.basis.masks(), working.board.size());
    let bits_in = |steps: &[Step], step: fn(Bit) -> Step| -> Code {
        size.bits().filter(|&bit| steps.contains(&step(bit))).collect()
    };
    let spotlight = round.spotlight();
    let counted = bits_in(&known, Step::Mask);
    let picked = bits_in(spotlight.as_slice(), Step::Mask) ^ round.wrong_bits();
    let readout = |index: usize, line: Readout| match [Step::Mask, Step::KeyBit, Step::FlipBit].get(index) {
        Some(&step) => {
            Readout { known: bits_in(&known, step), picked: bits_in(spotlight.as_slice(), step), ..line }
                .show(size)
        }
        None => Readout { known: EVERY_BIT, ..line }.show(size),
    };
    let board = round.board();
    let may_count = lens.laid().is_some_and(|bit| counted.has(bit));
    let mut caption = lens.caption(masks, may_count.then_some(&working.board), working.look);
    if may_count && board != working.board && (lens.square.is_none() || lens.previewed.is_some()) {
        caption = caption.replacen("Mask", "As dealt, mask", 1);
    }
    let covering = lens.square.map(|square| masks.code(square)).unwrap_or_default();
    let parts = vec![
        mask_row(masks, lens.held.into_iter().collect(), covering, &send.nested(RoundAction::Lens)),
        stencilled(Counts::new(masks, &working.board, working.look, counted, picked)),
        sum(round, &readout),
        note("caption", &caption),
    ];
    written_out(size, parts)
}

fn by_lines(round: &Round) -> Html {
    let (known, steps, size) = (round.known_steps(), round.working.steps(), round.working.board.size());
    let is_read = |axis: Axis| {
        let is_along =
            |step: &&Step| matches!(**step, Step::Line(along, _) | Step::Total(along, _) if along == axis);
        steps.iter().filter(is_along).all(|step| known.contains(step))
    };
    let readout = |index: usize, line: Readout| {
        let knows = |axis| match index {
            0 => is_read(axis),
            2 => known.contains(&Step::FlipLine(axis)),
            _ => true,
        };
        line.show_place(size, &knows)
    };
    let picked = match round.spotlight() {
        Some(Step::Line(axis, line) | Step::Total(axis, line)) => Some((axis, line)),
        _ => None,
    };
    let caption = match round.lens.square {
        Some(_) => round.lens.caption(round.working.basis.masks(), None, round.working.look),
        None => "Keep a running XOR of the odd lines. With none, it stays 0.".into(),
    };
    written_out(
        size,
        vec![all(vec![strips(&read_lines(round), picked), sum(round, &readout)]), note("caption", &caption)],
    )
}
