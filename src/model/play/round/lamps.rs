//! A round that is played with lamps in place of numbers: With lamps, and Guide me until binary is known.

use super::view::RoundMessage;
use super::{Response, Round, Verdict};
use crate::core::{Bit, Code, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::links::role::{Help, Role};
use crate::model::solution::steps::SolutionStep;
use crate::model::view::feedback::{Feedback, Tone};
use crate::model::view::hue::Hue;
use crate::model::view::settings::{Look, Reading};
use crate::model::view::stripes::{LampFact, Stripes, colours_of, square_with};
use crate::model::view::working::{Column, Content, Edit, Row, RowName, WorkingTable};

messages! {
    enum LampMessage {
        Task { role: Role } = "lamps-task",
        Advice { role: Role } = "lamps-advice",
        Chosen { role: Role } = "lamps-chosen",
        Count { hue: Hue, look: Look } = "lamps-count",
        HintChange { hue: Hue, is_wrong: bool } = "lamps-hint-change",
        HintCoin { changes: usize } = "lamps-hint-coin",
        HintRow = "lamps-hint-row",
        Won { role: Role } = "lamps-won",
        Lost = "lamps-lost",
        Why { role: Role } = "lamps-why",
        Missed { hue: Hue, is_on: bool } = "reason-guess-missed",
    }
}

impl Round {
    /// Whether its questions, hints and verdict speak of lamps, and name no numbers.
    pub fn uses_lamps_only(&self) -> bool {
        match self.help {
            Help::Lamps => true,
            Help::Guide => self.solution.reading == Reading::Masks && !self.uses_numbers,
            Help::Show | Help::None => false,
        }
    }

    fn hue(&self, bit: Bit) -> Hue {
        Hue::of(bit, self.solution.size().bit_count())
    }

    /// The lamps that the player has set to Change.
    fn changes(&self) -> Code {
        self.solution.size().bits().filter(|&bit| self.entry(RowName::Switch, Column::Bit(bit)) == Some(1)).collect()
    }

    pub(super) fn known_lamps(&self) -> Code {
        let known = self.known_steps();
        let is_known = |&bit: &Bit| self.help == Help::Lamps || known.contains(&SolutionStep::Mask(bit));
        self.solution.size().bits().filter(is_known).collect()
    }

    pub(super) fn knows_every_lamp(&self) -> bool {
        self.known_lamps() == self.solution.size().bits().collect()
    }

    /// The lamps in which a lost round's choice went wrong.
    fn wrong_lamps(&self) -> Code {
        let is_seen = self.is_over() && !self.is_revealing() && self.uses_lamps_only();
        self.chosen.filter(|_| is_seen).map(|chosen| self.solution.wrong_bits(chosen)).unwrap_or_default()
    }

    /// Stripes are for help, so there are none for someone on their own or at a real table.
    pub(super) fn stripes(&self) -> Option<Stripes> {
        let is_by_masks = self.solution.reading == Reading::Masks || self.help == Help::Lamps;
        let is_choosing = self.uses_lamps_only() && self.chosen.is_none() && !self.is_over();
        let crossing = (is_choosing && self.changes() != Code::default()).then(|| square_with(self.changes()));
        (is_by_masks && self.help != Help::None && self.solution.look != Look::Table).then(|| Stripes {
            wrong: self.wrong_lamps(),
            line: self.chosen.or(crossing),
            crossing,
            ..Stripes::of(&self.board()).knowing(self.known_lamps())
        })
    }

    pub(super) fn lamp_working(&self) -> WorkingTable {
        let (solution, size) = (&self.solution, self.solution.size());
        let stripes = Stripes { wrong: self.wrong_lamps(), ..Stripes::of(&self.board()).knowing(self.known_lamps()) };
        // Guide me names squares, on the way to binary.
        let numbered = |row: Row, square: Option<Square>| match square.filter(|_| self.help == Help::Guide) {
            Some(square) => row.with_total(Content::Number(square.number())),
            None => row,
        };
        let lamps = Row::lamps(size, stripes);
        let mut rows = vec![if self.shows_pointer() { lamps } else { lamps.with_badge(None) }];
        if solution.role.flips() {
            let needed = numbered(Row::key_lamps(size, solution.goal()), Some(solution.goal()));
            rows.push(if solution.key.is_some() {
                needed
            } else {
                needed.labelled(Message::new("row-goal")).with_badge(None)
            });
        }
        if solution.role.flips() && self.knows_every_lamp() && !self.is_over() {
            rows.push(Row::switches(size, self.changes()));
        }
        WorkingTable { size, masks: Some(self.highlight.mask_row(solution.basis.masks())), rows }
    }

    /// A guesser has none, since finding its square is the task.
    pub(super) fn shows_pointer(&self) -> bool {
        self.is_over() || (self.solution.role.flips() && self.knows_every_lamp())
    }

    pub(super) fn lamp_task(&self) -> Message {
        LampMessage::Task { role: self.solution.role }.into()
    }

    pub(super) fn lamp_prompt(&self) -> Option<Message> {
        let role = self.solution.role;
        let is_hinted = matches!(self.response, Some(Response::On(_, Feedback { tone: Tone::Hint, .. })));
        Some(match (self.asked(), self.chosen) {
            (Some(SolutionStep::Mask(bit)), _) => {
                LampMessage::Count { hue: self.hue(bit), look: self.solution.look }.into()
            }
            _ if self.is_over() || is_hinted => return None,
            (_, Some(square)) if !self.knows_every_lamp() => RoundMessage::PutBack { square }.into(),
            (_, Some(_)) => LampMessage::Chosen { role }.into(),
            (_, None) => LampMessage::Advice { role }.into(),
        })
    }

    /// The count of the mask that is laid, if its lamp is known.
    pub(super) fn lamp_caption(&self) -> Option<Message> {
        let bit = self.highlight.laid().filter(|&bit| self.known_lamps().has(bit))?;
        Some(LampFact::count(&self.board(), bit, self.solution.look).into())
    }

    /// Mends the first switch that is set wrongly, and then says where to look.
    pub(super) fn lamp_hint(&mut self) -> Message {
        let right = colours_of(self.solution.right_square());
        match (right ^ self.changes()).ones().next() {
            _ if !self.solution.role.flips() => LampMessage::HintRow.into(),
            Some(bit) => {
                self.write(Edit { row: RowName::Switch, column: Column::Bit(bit), value: Some(right.has(bit).into()) });
                LampMessage::HintChange { hue: self.hue(bit), is_wrong: right.has(bit) }.into()
            }
            None => LampMessage::HintCoin { changes: right.ones().count() }.into(),
        }
    }

    /// Absent if nothing was chosen.
    pub(super) fn lamp_verdict(&self) -> Option<Verdict> {
        let role = self.solution.role;
        let (headline, detail) = match self.solution.wrong_bits(self.chosen?).ones().next() {
            None => (LampMessage::Won { role }, Message::from(LampMessage::Why { role })),
            Some(bit) if role.flips() => (LampMessage::Lost, LampFact::IsWrong { hue: self.hue(bit) }.into()),
            Some(bit) => {
                let is_on = Stripes::of(&self.board()).lit.has(bit);
                (LampMessage::Lost, LampMessage::Missed { hue: self.hue(bit), is_on }.into())
            }
        };
        Some(Verdict {
            outcome: self.outcome(),
            headline: headline.into(),
            details: vec![vec![detail]],
            is_explaining: None,
        })
    }
}
