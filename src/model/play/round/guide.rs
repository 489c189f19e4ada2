//! Hints, and the answers to the questions of Guide me.

use super::{Response, Round};
use crate::core::Code;
use crate::model::basics::message::Message;
use crate::model::basics::number::{looks_binary, whole_number};
use crate::model::solution::steps::SolutionStep;
use crate::model::view::feedback::{Feedback, Tone};
use crate::model::view::highlight::Highlight;
use crate::model::view::stripes::LampFact;
use crate::model::view::working::Column;

impl Round {
    pub(super) fn hint(&mut self) {
        self.put_back();
        let (step, said, done) = match self.asked() {
            Some(step) => (step, self.explain(step), self.steps_done + 1),
            None if self.uses_lamps_only() => (SolutionStep::Flip, self.lamp_hint(), self.steps_done),
            None => self.solution.hint(self.steps_done),
        };
        (self.response, self.steps_done) = (Some(Response::On(step, Feedback::new(Tone::Hint, [said]))), done);
        (self.highlight, self.is_helped) = (Highlight::default(), true);
    }

    fn explain(&self, step: SolutionStep) -> Message {
        match step {
            SolutionStep::Mask(bit) if self.uses_lamps_only() => {
                LampFact::count(&self.board(), bit, self.solution.look).into()
            }
            _ => self.solution.explain(step),
        }
    }

    pub(super) fn answer(&mut self, answer: u8) {
        let Some(step) = self.asked() else { return };
        let explanation = self.explain(step);
        self.highlight = Highlight::default();
        self.response = Some(if answer == self.solution.answer(step) {
            self.steps_done += 1;
            Response::On(step, Feedback::new(Tone::Right, [explanation]))
        } else {
            Response::On(step, Feedback::new(Tone::Wrong, [Message::new("round-not-quite"), explanation]))
        });
    }

    pub(super) fn answer_typed(&mut self, text: &str) {
        let Some(step) = self.asked() else { return };
        match whole_number(text, 0, self.solution.board.size().last().number().into()) {
            _ if looks_binary(text, self.solution.answer(step).into()) => {
                self.response = Some(Response::NotANumber(Message::new("looks-binary")));
            }
            Ok(number) => self.answer(number as u8),
            Err(cause) => self.response = Some(Response::NotANumber(cause.into())),
        }
    }

    pub(super) fn check_row(&mut self) {
        let Some(row) = self.asked().and_then(SolutionStep::row_of_bits) else { return };
        let bits = self.solution.board.size().bits();
        let working: Code = bits.filter(|&bit| self.entry(row, Column::Bit(bit)) == Some(1)).collect();
        self.answer(working.number());
    }
}
