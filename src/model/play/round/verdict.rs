//! How a round ended. A loss first shows where it went wrong, and is explained when that is asked for.

use super::Round;
use crate::core::{Axis, Bit, Square};
use crate::model::basics::message::{Message, Parity, messages};
use crate::model::links::role::Role;
use crate::model::solution::steps::SolutionStep;
use crate::model::view::facts::{Fact, SlipMessage};
use crate::model::view::feedback::Outcome;
use crate::model::view::settings::Reading;
use crate::model::view::working::{Column, RowName};

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Absent when the answer was only shown.
    pub outcome: Option<Outcome>,
    pub headline: Message,
    /// Paragraphs of sentences.
    pub details: Vec<Vec<Message>>,
    /// After a loss, whether its explanation is shown.
    pub is_explaining: Option<bool>,
}

messages! {
    enum VerdictHeadline {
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
    enum VerdictDetail {
        NotScored = "round-not-scored",
        Why { role: Role } = "round-why",
        AskFlipper = "round-ask-flipper",
        KeyWas { key: Square } = "round-key-was",
        Chose { square: Square } = "round-chose",
        ZeroChangesNothing { reading: Reading } = "round-zero-changes-nothing",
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
        if !self.is_over() {
            return None;
        }
        if let Some(verdict) = self.lamp_verdict().filter(|_| self.uses_lamps_only() && !self.is_from_friend) {
            return Some(verdict);
        }
        let (solution, outcome) = (&self.solution, self.outcome());
        let (role, pointed) = (solution.role, solution.basis.pointed(&self.board()));
        let headline = match (role, outcome) {
            (Role::Flipper | Role::Assistant, None) => {
                VerdictHeadline::FlipShown { role, square: solution.right_square() }
            }
            (Role::Guesser | Role::Magician, None) => VerdictHeadline::Shown { pointed },
            (Role::Flipper, Some(Outcome::Won)) => VerdictHeadline::FlipperWon { pointed },
            (Role::Flipper, Some(Outcome::Lost)) => VerdictHeadline::FlipperLost { pointed },
            (Role::Assistant, Some(Outcome::Won)) => VerdictHeadline::AssistantWon,
            (Role::Assistant, Some(Outcome::Lost)) => VerdictHeadline::AssistantLost { pointed },
            (Role::Guesser, Some(Outcome::Won)) if self.is_from_friend => VerdictHeadline::ReadWell { pointed },
            (Role::Guesser, Some(Outcome::Lost)) if self.is_from_friend => VerdictHeadline::Misread { pointed },
            (Role::Guesser, Some(Outcome::Won)) => VerdictHeadline::GuesserWon { pointed },
            (Role::Guesser, Some(Outcome::Lost)) => VerdictHeadline::GuesserLost { pointed },
            (Role::Magician, Some(Outcome::Won)) => VerdictHeadline::MagicianWon { pointed },
            (Role::Magician, Some(Outcome::Lost)) => VerdictHeadline::MagicianLost { pointed },
        };
        let mut details = match outcome {
            None => vec![vec![VerdictDetail::NotScored.into()]],
            Some(Outcome::Won) if self.is_from_friend => vec![vec![VerdictDetail::AskFlipper.into()]],
            Some(Outcome::Won) => vec![vec![VerdictDetail::Why { role }.into()]],
            Some(Outcome::Lost) if self.is_explaining => vec![self.on_the_board(), self.in_numbers()],
            Some(Outcome::Lost) => vec![vec![match solution.key {
                Some(key) => VerdictDetail::KeyWas { key }.into(),
                None => VerdictDetail::Chose { square: self.chosen? }.into(),
            }]],
        };
        let is_explaining = (outcome == Some(Outcome::Lost) && !self.uses_lamps_only()).then_some(self.is_explaining);
        if solution.right_square().number() == 0 && is_explaining != Some(false) {
            let aside = match role {
                Role::Flipper | Role::Assistant => {
                    Some(VerdictDetail::ZeroChangesNothing { reading: solution.reading })
                }
                Role::Magician => Some(VerdictDetail::OrNoChange),
                Role::Guesser => None,
            };
            details.last_mut()?.extend(aside.map(Message::from));
        }
        Some(Verdict { outcome, headline: headline.into(), details, is_explaining })
    }

    /// Where the board on screen points, and where the player took it to point.
    fn pointed_and_meant(&self) -> (Square, Square) {
        let meant = if self.solution.role.flips() { self.solution.goal() } else { self.chosen.unwrap_or_default() };
        (self.solution.basis.pointed(&self.board()), meant)
    }

    /// The first step in which the board on screen disagrees with a lost round's answer.
    pub(super) fn evidence(&self) -> Option<SolutionStep> {
        if !self.is_explaining {
            return None;
        }
        let (basis, size) = (&self.solution.basis, self.solution.board.size());
        let (pointed, meant) = self.pointed_and_meant();
        match self.solution.reading {
            Reading::Masks => (basis.code(pointed) ^ basis.code(meant)).ones().next().map(SolutionStep::Mask),
            Reading::Lines => Axis::BOTH
                .into_iter()
                .find(|&axis| size.line_of(axis, pointed) != size.line_of(axis, meant))
                .map(SolutionStep::FlipLine),
        }
    }

    /// What the evidence on the board shows.
    pub fn on_the_board(&self) -> Vec<Message> {
        let (solution, board, (_, meant)) = (&self.solution, self.board(), self.pointed_and_meant());
        let role = solution.role;
        match self.evidence() {
            Some(SolutionStep::Mask(bit)) => vec![
                Fact::mask_count(solution.basis.masks(), &board, bit, solution.look).into(),
                VerdictDetail::BitShouldBe { role, digit: solution.basis.code(meant).has(bit).into() }.into(),
            ],
            Some(SolutionStep::FlipLine(axis)) => vec![
                Fact::odd_lines(&board, axis).into(),
                VerdictDetail::LineShouldBe { role, axis, line: board.size().line_of(axis, meant) }.into(),
            ],
            _ => Vec::new(),
        }
    }

    /// The player's choice against the right one, and where it went wrong.
    pub fn in_numbers(&self) -> Vec<Message> {
        let (solution, square) = (&self.solution, self.chosen.unwrap_or_default());
        let right = solution.right_square();
        let mut said = vec![Message::from(VerdictDetail::ChoseInstead { square, right })];
        if let Some((slip, right)) = self.first_slip() {
            said.push(Message::from(match (slip.row, slip.column) {
                (RowName::Rows | RowName::Columns, Column::Line(axis, line)) => {
                    VerdictDetail::LineSlip { axis, line, parity: Parity::of(right.into()) }
                }
                (row, column) => VerdictDetail::Slip {
                    cell: column.in_row(self.label_of(row)),
                    wrote: slip.value.unwrap_or_default(),
                    right,
                },
            }));
            return said;
        }
        let bits: Vec<Bit> = solution.wrong_bits(square).ones().collect();
        if solution.reading == Reading::Masks && bits.len() > 1 {
            said.push(VerdictDetail::WrongBits { bits }.into());
        }
        said.extend(solution.slips(square).into_iter().map(|slip| SlipMessage::from(slip).into()));
        said
    }
}
