//! Finding out why a whole board was missed, from the lines that the player took to be odd.

use serde::{Deserialize, Serialize};

use super::facts;
use crate::core::{Axis, Size, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::problem::odd_lines::{LineId, OddLines};
use crate::model::solution::Deal;
use crate::model::view::layers::{Layers, Overlay};
use crate::model::view::settings::Reading;

messages! {
    enum MiscountMessage {
        One { axis: Axis, line: u8 } = "train-miscounted-one",
        Several { lines: Vec<facts::FactName> } = "train-miscounted-several",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MiscountReview {
    pub deal: Deal,
    pub given: Square,
    pub lines: OddLines,
    pub is_compared: bool,
}

impl MiscountReview {
    pub fn new(deal: Deal, given: Square) -> Self {
        Self { deal, given, lines: OddLines::none(deal.board.size()), is_compared: false }
    }

    /// Line 0 adds nothing, and many skip it, so it is never the cause of a miss.
    fn miscounted(&self) -> Vec<LineId> {
        let mut lines = self.lines.miscounted(&self.deal.board);
        lines.retain(|line| line.number > 0);
        lines
    }

    /// Line 0 may have been miscounted or only left out, so the check must fail either way.
    fn would_fail_the_check(&self) -> bool {
        // The check is taught on 8×8 alone.
        let is_taught = self.deal.board.size() == Size::EIGHT;
        is_taught && !self.lines.passes_check() && self.miscounted().len() % 2 == 1
    }

    fn explains_the_miss(&self) -> bool {
        self.deal.solved(Reading::Lines).right_square_from(self.lines.pointed()) == self.given
    }

    /// The lines to blame: none, unless they lead to the very square that was chosen.
    pub fn missed_facts(&self) -> Vec<u8> {
        if self.is_compared && self.explains_the_miss() {
            self.miscounted().into_iter().map(facts::of_line).collect()
        } else {
            Vec::new()
        }
    }

    pub fn finding(&self) -> Vec<Message> {
        let board = &self.deal.board;
        let mut said: Vec<Message> = match self.miscounted()[..] {
            [] => {
                return [vec![Message::new("train-counted-right")], self.deal.solved(Reading::Lines).summary()]
                    .concat();
            }
            [line] => {
                vec![MiscountMessage::One { axis: line.axis, line: line.number }.into(), line.count(board).into()]
            }
            ref several => {
                let name = |line: &LineId| facts::FactName::Line { axis: line.axis, line: line.number };
                vec![MiscountMessage::Several { lines: several.iter().map(name).collect() }.into()]
            }
        };
        if !self.explains_the_miss() {
            said.push(Message::new("train-another-slip"));
        } else if self.would_fail_the_check() {
            said.push(Message::new("train-check-would-catch"));
        }
        said
    }

    pub fn drawn_on(&self, layers: Layers) -> Layers {
        let size = layers.board.size();
        match self.miscounted()[..] {
            _ if !self.is_compared => layers,
            [] => layers.with_odd_lines(),
            [line] => line.paired(layers),
            ref several => {
                Layers { masks: several.iter().map(|line| Overlay::plain(line.squares(size))).collect(), ..layers }
            }
        }
    }
}
