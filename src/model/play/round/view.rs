//! All that a round shows, made from one state, so that its words, marks and numbers agree.

use super::steps::Step;
use super::{Remark, Round, Verdict};
use crate::core::{Square, SquareSet};
use crate::model::layers::{Edges, Labels, Layers, Overlay};
use crate::model::lens::Lens;
use crate::model::message::{Message, Parity, messages};
use crate::model::pairing::Pairing;
use crate::model::play::role::Role;
use crate::model::reveal::Reveal;
use crate::model::settings::{Help, Look, Reading};
use crate::model::voice::{Outcome, Speaker, Tone};
use crate::model::walk::Walk;
use crate::model::written::{Cell, Column, Content, Written};

#[derive(Clone, Debug, PartialEq)]
pub struct RoundView {
    pub speaker: Speaker,
    pub title: Message,
    pub layers: Layers,
    pub written: Written,
    pub caption: Message,
    /// Advice, or the question of Guide me.
    pub prompt: Option<Message>,
    /// How the question is answered, and its place in the working.
    pub asking: Option<(Asking, usize)>,
    pub remark: Option<(Tone, Vec<Message>)>,
    /// Why an entry could not be read.
    pub problem: Option<Message>,
    pub verdict: Option<Verdict>,
    pub reveal: Option<Reveal>,
    /// Whether presses tick heads off. Absent where that is not offered.
    pub is_ticking: Option<bool>,
    /// Present while it is being stepped through.
    pub walk: Option<Walk>,
}

impl RoundView {
    pub fn is_row_asked(&self) -> bool {
        matches!(self.asking, Some((Asking::Row, _)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asking {
    OddOrEven,
    Number,
    /// A row of bits, in the working.
    Row,
}

messages! {
    pub(super) enum Said {
        FlipperTask { key: Square } = "round-task-flipper",
        GuesserTask = "round-task-guesser",
        AssistantTask = "round-task-assistant",
        MagicianTask = "round-task-magician",
        FriendLooks = "round-looking-friend",
        MagicianLooks = "round-looking-magician",
        CoinsAreRead = "round-looking-coins",
        WorkItOut { role: Role } = "round-work-it-out",
        Chose { square: Square } = "round-chose",
        PutBack { square: Square } = "round-put-back",
        Tried { square: Square, pointed: Square, is_right: bool } = "round-tried",
        AlreadyRight { role: Role } = "round-already-right",
        Watch { role: Role, pointed: Square, square: Square } = "round-watch",
        WorkingDone { role: Role, square: Square } = "round-working-done",
        ChoseAndDot { square: Square, pointed: Square } = "round-chose-and-dot",
        ChooseDot { pointed: Square } = "round-choose-dot",
        Ticking = "round-ticking",
        Ticked { count: usize, parity: Parity } = "round-ticked",
        LinesCaption = "round-lines-caption",
    }
}

impl Round {
    pub fn view(&self) -> RoundView {
        let (working, verdict) = (&self.working, self.verdict());
        let is_revealing = self.reveal.as_ref().is_some_and(Reveal::is_playing);
        let title = match (working.role, &verdict) {
            (Role::Flipper, _) if is_revealing => Said::FriendLooks.into(),
            (Role::Magician, _) if is_revealing => Said::MagicianLooks.into(),
            _ if is_revealing => Said::CoinsAreRead.into(),
            (_, Some(verdict)) => verdict.headline.clone(),
            (Role::Flipper, None) => Said::FlipperTask { key: working.goal() }.into(),
            (Role::Guesser, None) => Said::GuesserTask.into(),
            (Role::Assistant, None) => Said::AssistantTask.into(),
            (Role::Magician, None) => Said::MagicianTask.into(),
        };
        let asking = self.asked().map(|step| match step {
            Step::Mask(_) | Step::Line(..) => Asking::OddOrEven,
            Step::KeyBits | Step::FlipBits => Asking::Row,
            Step::Total(..) | Step::Value | Step::FlipLine(_) | Step::Flip => Asking::Number,
        });
        let (remark, problem) = match self.remark.clone() {
            Some(Remark::On(_, tone, said)) => (Some((tone, said)), None),
            Some(Remark::NotANumber(cause)) => (None, Some(cause.into())),
            None => (None, None),
        };
        let written = self.written();
        let has_friend_come = working.role == Role::Flipper && self.outcome().is_some();
        RoundView {
            speaker: if has_friend_come { Speaker::Guesser } else { working.role.speaker() },
            title,
            layers: self.layers(&written),
            written,
            caption: self.caption(),
            prompt: self.prompt(),
            asking: asking.map(|asking| (asking, self.steps_done)),
            remark,
            problem,
            verdict,
            reveal: self.reveal.clone(),
            is_ticking: (self.help == Help::None && !self.is_over()).then_some(self.ticked.is_some()),
            walk: self.is_walking.then(|| Walk {
                reading: working.reading,
                look: working.look,
                ..Walk::new(working.board, working.key)
            }),
        }
    }

    /// Whether the advice is still how to begin.
    pub fn awaits_working(&self) -> bool {
        self.prompt() == Some(Said::WorkItOut { role: self.working.role }.into())
    }

    fn prompt(&self) -> Option<Message> {
        let working = &self.working;
        let (role, pointed) = (working.role, working.basis.pointed(&self.board()));
        if let Some(step) = self.asked() {
            return Some(working.question(step));
        }
        let is_hinted = matches!(self.remark, Some(Remark::On(_, Tone::Hint, _)));
        let said = match (self.chosen, self.ticked) {
            _ if self.is_over() || is_hinted => return None,
            (_, Some(_)) => Said::Ticking,
            (None, _) if !self.knows_solution() => Said::WorkItOut { role },
            (Some(square), _) if !self.knows_solution() && self.help == Help::Guide => {
                Said::PutBack { square }
            }
            (Some(square), _) if !self.knows_solution() => Said::Chose { square },
            (Some(square), _) if role.flips() => {
                Said::Tried { square, pointed, is_right: square == working.solution() }
            }
            (Some(square), _) => Said::ChoseAndDot { square, pointed },
            (None, _) if !role.flips() => Said::ChooseDot { pointed },
            (None, _) if pointed == working.goal() => Said::AlreadyRight { role },
            (None, _) if self.help == Help::Show => Said::Watch { role, pointed, square: working.solution() },
            (None, _) => Said::WorkingDone { role, square: working.solution() },
        };
        Some(said.into())
    }

    fn caption(&self) -> Message {
        let (working, board) = (&self.working, self.board());
        // The count stands by the working, where it will be written down.
        if let Some(count) = self.ticked.map(|ticked| ticked.len()) {
            return Said::Ticked { count, parity: Parity::of(count) }.into();
        }
        // A real table has no numbers to give away.
        let lens = Lens { square: self.lens.square.filter(|_| !self.is_bare()), ..self.lens };
        if working.reading == Reading::Lines && lens.square.is_none() {
            return Said::LinesCaption.into();
        }
        let may_count = lens.laid().is_some_and(|bit| self.known_steps().contains(&Step::Mask(bit)));
        lens.caption(working.basis.masks(), may_count.then_some(&board), working.look, Labels::Numbers)
    }

    /// Whether the board has no numbers on it.
    fn is_bare(&self) -> bool {
        self.working.look == Look::Table && !self.is_over()
    }

    /// The squares that a step counts.
    fn counted_in(&self, step: Step) -> Option<Overlay> {
        match step {
            Step::Mask(bit) => Some(Overlay::mask(self.working.basis.masks(), bit)),
            Step::Line(axis, line) => Some(Overlay::plain(self.working.board.size().line(axis, line))),
            _ => None,
        }
    }

    /// The mask or line on the board, and whether its heads are shown to pair off.
    fn laid(&self) -> Option<(Overlay, bool)> {
        if let Some(bit) = self.lens.laid() {
            return self.counted_in(Step::Mask(bit)).zip(Some(self.known_steps().contains(&Step::Mask(bit))));
        }
        match (self.asked(), &self.remark) {
            (Some(step), remark) => {
                self.counted_in(step).zip(Some(matches!(remark, Some(Remark::On(_, Tone::Wrong, _)))))
            }
            (None, &Some(Remark::On(step, Tone::Hint, _))) => self.counted_in(step).zip(Some(true)),
            _ => self.evidence().and_then(|step| self.counted_in(step)).zip(Some(true)),
        }
    }

    fn layers(&self, written: &Written) -> Layers {
        let (working, board, laid) = (&self.working, self.board(), self.laid());
        let pointed = working.basis.pointed(&board);
        // Trying a coin shows its effect only once the flip is known too.
        let knows_dot =
            if self.is_trying() { self.knows_solution() } else { self.known_steps().contains(&Step::Value) };
        let odd_line = |cell: &Cell| match (cell.column, cell.content) {
            (Column::Line(axis, line), Content::Parity(Parity::Odd)) => Some((axis, line)),
            _ => None,
        };
        let is_lost = self.outcome() == Some(Outcome::Lost);
        let layers = Layers {
            look: Some(working.look),
            labels: if self.is_bare() { Labels::None } else { Labels::Numbers },
            edges: if self.is_bare() { Edges::Blank } else { Edges::Binary },
            odd_lines: written.rows.iter().flat_map(|row| &row.cells).filter_map(odd_line).collect(),
            key: match working.role {
                Role::Guesser if self.is_over() && !self.is_from_friend => Some(pointed),
                _ => working.key,
            },
            flips: (working.role.flips() && self.knows_solution()).then(|| working.solution()).into(),
            dot: knows_dot.then_some(pointed),
            chosen: self.chosen.into(),
            wrong: self.chosen.filter(|_| is_lost).into(),
            ticked: self.ticked.unwrap_or(SquareSet::EMPTY),
            ..Layers::new(board)
        };
        let is_won = self.outcome() == Some(Outcome::Won);
        match &self.reveal {
            Some(reveal) if reveal.is_playing() || (is_won && laid.is_none()) => reveal.over(layers),
            // A loss is explained on the whole board, with every coin lying down to be counted.
            _ => Layers {
                masks: laid.iter().map(|(mask, _)| *mask).collect(),
                pairing: laid
                    .filter(|(_, is_paired)| *is_paired)
                    .map(|(mask, _)| Pairing::under(mask, &board)),
                ..layers
            },
        }
    }
}
