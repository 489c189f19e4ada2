//! All that a round shows, made from one state, so that its words, marks and numbers agree.

use super::{Response, Round, Verdict};
use crate::core::{Axis, Square, SquareSet};
use crate::model::basics::message::{Message, Parity, messages};
use crate::model::links::role::{Help, Role};
use crate::model::solution::steps::SolutionStep;
use crate::model::view::feedback::{Feedback, Outcome, Speaker, Tone};
use crate::model::view::highlight::Highlight;
use crate::model::view::layers::{Edges, Labels, Layers, Overlay};
use crate::model::view::pairing::Pairing;
use crate::model::view::reveal::Reveal;
use crate::model::view::settings::{Look, Reading};
use crate::model::view::stripes::Stripes;
use crate::model::view::working::{Column, Content, WorkingCell, WorkingTable};
use crate::model::walk::Walk;

#[derive(Clone, Debug, PartialEq)]
pub struct RoundView {
    pub speaker: Speaker,
    pub title: Message,
    pub layers: Layers,
    pub working: WorkingTable,
    /// About the mask or the square that is being looked at.
    pub caption: Option<Message>,
    /// Advice, or the question of Guide me.
    pub prompt: Option<Message>,
    /// How the question is answered, and its place in the working.
    pub asking: Option<(Asking, usize)>,
    pub feedback: Option<Feedback>,
    /// Why an entry could not be read.
    pub problem: Option<Message>,
    pub verdict: Option<Verdict>,
    pub reveal: Option<Reveal>,
    /// Whether presses tick heads off. Absent where that is not offered.
    pub is_ticking: Option<bool>,
    /// Whether Guide me goes on to binary. Absent where that is not a choice.
    pub uses_numbers: Option<bool>,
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
    pub(super) enum RoundMessage {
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
        Tried { role: Role, square: Square, pointed: Square, is_right: bool } = "round-tried",
        AlreadyRight { role: Role, reading: Reading } = "round-already-right",
        Watch { role: Role, pointed: Square, square: Square } = "round-watch",
        WorkingDone { role: Role, square: Square } = "round-working-done",
        ChoseAndPointer { square: Square, pointed: Square } = "round-chose-and-pointer",
        ChoosePointer { pointed: Square } = "round-choose-pointer",
        Ticking { look: Look } = "round-ticking",
        Ticked { count: usize, parity: Parity } = "round-ticked",
        Place { square: Square, row: u8, column: u8 } = "round-square-place",
    }
}

impl Round {
    pub fn view(&self) -> RoundView {
        let (solution, verdict) = (&self.solution, self.verdict());
        let is_revealing = self.is_revealing();
        let title = match (solution.role, &verdict) {
            (Role::Flipper, _) if is_revealing => RoundMessage::FriendLooks.into(),
            (Role::Magician, _) if is_revealing => RoundMessage::MagicianLooks.into(),
            _ if is_revealing => RoundMessage::CoinsAreRead.into(),
            (_, Some(verdict)) => verdict.headline.clone(),
            _ if self.uses_lamps_only() => self.lamp_task(),
            (Role::Flipper, None) => RoundMessage::FlipperTask { key: solution.goal() }.into(),
            (Role::Guesser, None) => RoundMessage::GuesserTask.into(),
            (Role::Assistant, None) => RoundMessage::AssistantTask.into(),
            (Role::Magician, None) => RoundMessage::MagicianTask.into(),
        };
        let asking = self.asked().map(|step| match step {
            SolutionStep::Mask(_) | SolutionStep::Line(..) => Asking::OddOrEven,
            SolutionStep::KeyBits | SolutionStep::FlipBits => Asking::Row,
            SolutionStep::Total(..) | SolutionStep::Value | SolutionStep::FlipLine(_) | SolutionStep::Flip => {
                Asking::Number
            }
        });
        let (feedback, problem) = match self.response.clone() {
            Some(Response::On(_, feedback)) => (Some(feedback), None),
            Some(Response::NotANumber(cause)) => (None, Some(cause)),
            None => (None, None),
        };
        let working = self.working();
        let has_friend_come = solution.role == Role::Flipper && self.outcome().is_some();
        let is_guided_by_masks = self.help == Help::Guide && solution.reading == Reading::Masks && !self.is_over();
        RoundView {
            speaker: if has_friend_come { Speaker::Guesser } else { solution.role.into() },
            title,
            layers: self.layers(&working),
            working,
            caption: self.caption(),
            prompt: self.prompt(),
            asking: asking.map(|asking| (asking, self.steps_done)),
            feedback,
            problem,
            verdict,
            reveal: self.reveal.clone(),
            is_ticking: (self.help == Help::None && !self.is_over()).then_some(self.ticked.is_some()),
            uses_numbers: is_guided_by_masks.then_some(self.uses_numbers),
            walk: self.is_walking.then(|| Walk::new(solution.clone())),
        }
    }

    /// Whether the advice is still how to begin.
    pub fn awaits_working(&self) -> bool {
        self.prompt() == Some(RoundMessage::WorkItOut { role: self.solution.role }.into())
    }

    fn prompt(&self) -> Option<Message> {
        if self.uses_lamps_only() {
            return self.lamp_prompt();
        }
        let solution = &self.solution;
        let (role, pointed) = (solution.role, solution.basis.pointed(&self.board()));
        if let Some(step) = self.asked() {
            return Some(solution.question(step));
        }
        let is_hinted = matches!(self.response, Some(Response::On(_, Feedback { tone: Tone::Hint, .. })));
        let said = match (self.chosen, self.ticked) {
            _ if self.is_over() || is_hinted => return None,
            (_, Some(_)) => RoundMessage::Ticking { look: solution.look },
            (None, _) if !self.knows_right_square() => RoundMessage::WorkItOut { role },
            (Some(square), _) if !self.knows_right_square() && self.help == Help::Guide => {
                RoundMessage::PutBack { square }
            }
            (Some(square), _) if !self.knows_right_square() => RoundMessage::Chose { square },
            (Some(square), _) if role.flips() => {
                RoundMessage::Tried { role, square, pointed, is_right: square == solution.right_square() }
            }
            (Some(square), _) => RoundMessage::ChoseAndPointer { square, pointed },
            (None, _) if !role.flips() => RoundMessage::ChoosePointer { pointed },
            (None, _) if pointed == solution.goal() => RoundMessage::AlreadyRight { role, reading: solution.reading },
            (None, _) if self.help == Help::Show => {
                RoundMessage::Watch { role, pointed, square: solution.right_square() }
            }
            (None, _) => RoundMessage::WorkingDone { role, square: solution.right_square() },
        };
        Some(said.into())
    }

    fn caption(&self) -> Option<Message> {
        if self.uses_lamps_only() {
            return self.lamp_caption();
        }
        let (solution, board) = (&self.solution, self.board());
        // The count stands by the working, where it will be written down.
        if let Some(count) = self.ticked.map(|ticked| ticked.len()) {
            return Some(RoundMessage::Ticked { count, parity: Parity::of(count) }.into());
        }
        // A real table has no numbers to give away.
        let highlight = if self.is_bare() { Highlight { square: None, ..self.highlight } } else { self.highlight };
        if solution.reading == Reading::Lines {
            let place = |square| {
                let (row, column) = board.size().place(square);
                RoundMessage::Place { square, row, column }
            };
            return highlight.square.map(place).map(Message::from);
        }
        let may_count = highlight.laid().is_some_and(|bit| self.known_steps().contains(&SolutionStep::Mask(bit)));
        (highlight != Highlight::default()).then(|| {
            highlight.caption(solution.basis.masks(), may_count.then_some(&board), solution.look, Labels::Numbers)
        })
    }

    /// Whether the board has no numbers on it.
    fn is_bare(&self) -> bool {
        self.solution.look == Look::Table && self.help == Help::None && !self.is_over()
    }

    /// The squares that a step counts.
    fn counted_in(&self, step: SolutionStep) -> Option<Overlay> {
        match step {
            SolutionStep::Mask(bit) => Some(Overlay::mask(self.solution.basis.masks(), bit)),
            SolutionStep::Line(axis, line) => Some(Overlay::plain(self.solution.board.size().line(axis, line))),
            _ => None,
        }
    }

    /// The mask or line on the board, and whether its heads are shown to pair off.
    fn laid(&self) -> Option<(Overlay, bool)> {
        if let Some(row) = self.typed_row {
            return Some((Overlay::plain(self.solution.size().line(Axis::Row, row)).uncounted(), false));
        }
        if let Some(bit) = self.highlight.laid() {
            return self.counted_in(SolutionStep::Mask(bit)).zip(Some(false));
        }
        match (self.asked(), &self.response) {
            (Some(step), response) => self
                .counted_in(step)
                .zip(Some(matches!(response, Some(Response::On(_, Feedback { tone: Tone::Wrong, .. }))))),
            (None, &Some(Response::On(step, Feedback { tone: Tone::Hint, .. }))) => {
                self.counted_in(step).zip(Some(true))
            }
            _ => self.evidence().and_then(|step| self.counted_in(step)).zip(Some(true)),
        }
    }

    fn layers(&self, working: &WorkingTable) -> Layers {
        let (solution, board, laid) = (&self.solution, self.board(), self.laid());
        let pointed = solution.basis.pointed(&board);
        // Trying a coin shows its effect only once the flip is known too.
        let knows_pointer = if self.uses_lamps_only() {
            self.shows_pointer()
        } else if self.is_trying_a_flip() {
            self.knows_right_square()
        } else {
            self.known_steps().contains(&SolutionStep::Value)
        };
        let odd_line = |cell: &WorkingCell| match (cell.column, cell.content) {
            (Column::Line(axis, line), Content::Parity(Parity::Odd)) => Some((axis, line)),
            _ => None,
        };
        let is_lost = self.outcome() == Some(Outcome::Lost);
        let has_numbers = !self.is_bare() && (self.help != Help::Lamps || self.is_over() && self.chosen.is_none());
        let numbered = if has_numbers { Layers::new(board) } else { Layers::unnumbered(board) };
        let shows_flip = if self.uses_lamps_only() { self.is_over() } else { self.knows_right_square() };
        let is_by_lines = solution.reading == Reading::Lines && has_numbers && !self.uses_lamps_only();
        let layers = Layers {
            look: Some(solution.look),
            edges: if is_by_lines { Edges::Binary } else { numbered.edges },
            stripes: self.stripes().filter(|_| Stripes::fit(board.size())),
            odd_lines: working.rows.iter().flat_map(|row| &row.cells).filter_map(odd_line).collect(),
            key: match solution.role {
                Role::Guesser if self.is_over() && !self.is_from_friend => Some(pointed),
                _ => solution.key,
            },
            flips: (solution.role.flips() && shows_flip).then(|| solution.right_square()).into(),
            pointer: knows_pointer.then_some(pointed),
            chosen: self.chosen.into(),
            turned: board.heads() ^ solution.board.heads(),
            wrong: if is_lost { self.chosen.into() } else { SquareSet::EMPTY },
            ticked: self.ticked.unwrap_or(SquareSet::EMPTY),
            ..numbered
        };
        // With lamps, a loss is explained at once.
        let is_judged = self.outcome().is_some() && !self.is_explaining && !(is_lost && self.uses_lamps_only());
        match &self.reveal {
            Some(reveal) if reveal.is_playing() => reveal.over(layers),
            // The trick has no key to bring out, but a win is still bright.
            Some(_) if solution.role.is_trick() && !is_lost && laid.is_none() => layers,
            Some(reveal) if is_judged && laid.is_none() => reveal.over(layers),
            // A loss is explained on the whole board, with every coin lying down to be counted.
            _ => Layers {
                masks: laid.iter().map(|(mask, _)| *mask).collect(),
                pairing: laid.filter(|(_, is_paired)| *is_paired).map(|(mask, _)| Pairing::under(mask, &board)),
                ..layers
            },
        }
    }
}
