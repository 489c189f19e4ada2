//! How a round ended. A loss is explained by the board on screen first, and in numbers second.

use super::Round;
use super::steps::Step;
use crate::core::{Axis, Bit, Slip, Square};
use crate::model::explain::{Fact, Perhaps};
use crate::model::message::{Message, Parity, messages};
use crate::model::named::Labelled;
use crate::model::play::role::Role;
use crate::model::settings::Reading;
use crate::model::voice::Outcome;
use crate::model::written::{Column, RowName};

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Absent when the answer was only shown.
    pub outcome: Option<Outcome>,
    pub headline: Message,
    /// Paragraphs of sentences.
    pub details: Vec<Vec<Message>>,
}

messages! {
    enum Headline {
        FlipperWon { pointed: Square } = "round-won-flipper",
        FlipperLost { pointed: Square } = "round-lost-flipper",
        AssistantWon = "round-won-assistant",
        AssistantLost { pointed: Square } = "round-lost-assistant",
        FlipShown { role: Role, square: Square } = "round-shown-flip",
        GuesserWon { pointed: Square } = "round-won-guesser",
        GuesserLost { pointed: Square } = "round-lost-guesser",
        ReadWell { pointed: Square } = "round-won-reading",
        Misread { pointed: Square } = "round-lost-reading",
        MagicianWon { pointed: Square } = "round-won-magician",
        MagicianLost { pointed: Square } = "round-lost-magician",
        Shown { pointed: Square } = "round-shown",
    }
}

messages! {
    enum Detail {
        NotScored = "round-not-scored",
        Why { role: Role } = "round-why",
        AskFlipper = "round-ask-flipper",
        ZeroChangesNothing = "round-zero-changes-nothing",
        OrNoChange = "round-or-no-change",
        BitShouldBe { role: Role, digit: u8 } = "round-bit-should-be",
        LineShouldBe { role: Role, axis: Axis, line: u8 } = "round-line-should-be",
        ChoseInstead { square: Square, right: Square } = "round-chose-instead",
        WrongBits { bits: Vec<Bit> } = "round-wrong-bits",
        Slip { cell: Message, wrote: u8, right: u8 } = "round-first-slip",
        LineSlip { axis: Axis, line: u8, parity: Parity } = "round-first-slip-line",
    }
}

impl Round {
    pub fn verdict(&self) -> Option<Verdict> {
        let (working, outcome) = (self.reveal.as_ref().map(|_| &self.working)?, self.outcome());
        let (role, pointed) = (working.role, working.basis.pointed(&self.board()));
        let headline = match (role, outcome) {
            (Role::Flipper | Role::Assistant, None) => {
                Headline::FlipShown { role, square: working.solution() }
            }
            (Role::Guesser | Role::Magician, None) => Headline::Shown { pointed },
            (Role::Flipper, Some(Outcome::Won)) => Headline::FlipperWon { pointed },
            (Role::Flipper, Some(Outcome::Lost)) => Headline::FlipperLost { pointed },
            (Role::Assistant, Some(Outcome::Won)) => Headline::AssistantWon,
            (Role::Assistant, Some(Outcome::Lost)) => Headline::AssistantLost { pointed },
            (Role::Guesser, Some(Outcome::Won)) if self.is_from_friend => Headline::ReadWell { pointed },
            (Role::Guesser, Some(Outcome::Lost)) if self.is_from_friend => Headline::Misread { pointed },
            (Role::Guesser, Some(Outcome::Won)) => Headline::GuesserWon { pointed },
            (Role::Guesser, Some(Outcome::Lost)) => Headline::GuesserLost { pointed },
            (Role::Magician, Some(Outcome::Won)) => Headline::MagicianWon { pointed },
            (Role::Magician, Some(Outcome::Lost)) => Headline::MagicianLost { pointed },
        };
        let mut details = match outcome {
            None => vec![vec![Detail::NotScored.into()]],
            Some(Outcome::Won) if self.is_from_friend => vec![vec![Detail::AskFlipper.into()]],
            Some(Outcome::Won) => vec![vec![Detail::Why { role }.into()]],
            Some(Outcome::Lost) => vec![self.on_the_board(), self.in_numbers()],
        };
        let aside = match role {
            Role::Flipper | Role::Assistant => Some(Detail::ZeroChangesNothing),
            Role::Magician => Some(Detail::OrNoChange),
            Role::Guesser => None,
        };
        details.last_mut()?.extend(aside.filter(|_| working.solution().number() == 0).map(Message::from));
        Some(Verdict { outcome, headline: headline.into(), details })
    }

    /// Where the board on screen points, and where the player took it to point.
    fn pointed_and_meant(&self) -> (Square, Square) {
        let meant =
            if self.working.role.flips() { self.working.goal() } else { self.chosen.unwrap_or_default() };
        (self.working.basis.pointed(&self.board()), meant)
    }

    /// The first step in which the board on screen disagrees with a lost round's answer.
    pub(super) fn evidence(&self) -> Option<Step> {
        let (basis, size) = (&self.working.basis, self.working.board.size());
        let (pointed, meant) = self.pointed_and_meant();
        let step = match self.working.reading {
            Reading::Masks => (basis.code(pointed) ^ basis.code(meant)).ones().next().map(Step::Mask),
            Reading::Lines => Axis::BOTH
                .into_iter()
                .find(|&axis| size.line_of(axis, pointed) != size.line_of(axis, meant))
                .map(Step::FlipLine),
        };
        step.filter(|_| self.outcome() == Some(Outcome::Lost))
    }

    fn on_the_board(&self) -> Vec<Message> {
        let (working, board, (_, meant)) = (&self.working, self.board(), self.pointed_and_meant());
        let role = working.role;
        match self.evidence() {
            Some(Step::Mask(bit)) => vec![
                Fact::mask_count(working.basis.masks(), &board, bit, working.look).into(),
                Detail::BitShouldBe { role, digit: working.basis.code(meant).has(bit).into() }.into(),
            ],
            Some(Step::FlipLine(axis)) => vec![
                Fact::odd_lines(&board, axis).into(),
                Detail::LineShouldBe { role, axis, line: board.size().line_of(axis, meant) }.into(),
            ],
            _ => Vec::new(),
        }
    }

    /// The player's choice against the right one, and where it went wrong.
    pub fn in_numbers(&self) -> Vec<Message> {
        let (working, square) = (&self.working, self.chosen.unwrap_or_default());
        let right = working.solution();
        let mut said = vec![Message::from(Detail::ChoseInstead { square, right })];
        if let Some((slip, right)) = self.first_slip() {
            said.push(Message::from(match (slip.row, slip.column) {
                (RowName::Rows | RowName::Columns, Column::Line(axis, line)) => {
                    Detail::LineSlip { axis, line, parity: Parity::of(right.into()) }
                }
                (row, column) => Detail::Slip {
                    cell: column.in_row(row.label()),
                    wrote: slip.value.unwrap_or_default(),
                    right,
                },
            }));
            return said;
        }
        let bits: Vec<Bit> = (working.basis.code(square) ^ working.basis.code(right)).ones().collect();
        if working.reading == Reading::Masks && bits.len() > 1 {
            said.push(Detail::WrongBits { bits }.into());
        }
        let slips = match working.key {
            Some(key) => Slip::of_flipper(&working.board, key, square),
            None => Slip::of_guesser(working.board.size(), right, square),
        };
        said.extend(slips.into_iter().map(|slip| Perhaps::from(slip).into()));
        said
    }
}
