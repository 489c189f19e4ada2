//! Finding out why a whole board was missed, from the lines that the player took to be odd.

use super::facts;
use super::odd_lines::{LineId, OddLines};
use super::position::Position;
use crate::core::{Axis, Square};
use crate::model::layers::{Layers, Overlay};
use crate::model::message::{Message, messages};
use crate::model::settings::Reading;

messages! {
    enum Said {
        One { axis: Axis, line: u8 } = "train-miscounted-one",
        Several { lines: Vec<facts::FactName> } = "train-miscounted-several",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Review {
    pub position: Position,
    pub given: Square,
    pub lines: OddLines,
    pub is_compared: bool,
}

impl Review {
    pub fn new(position: Position, given: Square) -> Self {
        Self { position, given, lines: OddLines::none(position.board.size()), is_compared: false }
    }

    /// Line 0 adds nothing, and many skip it, so it is never the cause of a miss.
    fn miscounted(&self) -> Vec<LineId> {
        let mut lines = self.lines.miscounted(&self.position.board);
        lines.retain(|line| line.number > 0);
        lines
    }

    fn explains_the_miss(&self) -> bool {
        self.position.answer_from(self.lines.pointed()) == self.given
    }

    /// The lines to blame: none, unless they lead to the very square that was chosen.
    pub fn missed_facts(&self) -> Vec<u8> {
        let lines = self.miscounted().into_iter().filter(|_| self.is_compared && self.explains_the_miss());
        lines.map(facts::of_line).collect()
    }

    pub fn finding(&self) -> Vec<Message> {
        let board = &self.position.board;
        let mut said: Vec<Message> = match self.miscounted()[..] {
            [] => {
                return [vec![Message::new("train-counted-right")], self.position.steps(Reading::Lines)]
                    .concat();
            }
            [line] => vec![Said::One { axis: line.axis, line: line.number }.into(), line.count(board).into()],
            ref several => {
                let name = |line: &LineId| facts::FactName::Line { axis: line.axis, line: line.number };
                vec![Said::Several { lines: several.iter().map(name).collect() }.into()]
            }
        };
        if !self.explains_the_miss() {
            said.push(Message::new("train-another-slip"));
        } else if self.miscounted().len() % 2 == 1 {
            said.push(Message::new("train-check-would-catch"));
        }
        said
    }

    pub fn drawn_on(&self, layers: Layers) -> Layers {
        let size = layers.board.size();
        match self.miscounted()[..] {
            _ if !self.is_compared => layers,
            [] => self.position.with_odd_lines(layers),
            [line] => line.paired(layers),
            ref several => Layers {
                masks: several.iter().map(|line| Overlay::plain(line.squares(size))).collect(),
                ..layers
            },
        }
    }
}
