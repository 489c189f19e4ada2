//! One problem that is being worked on.

use serde::{Deserialize, Serialize};

use super::figure::Figure;
use super::input::{Control, LessonAction, LessonInput};
use super::scene::Scene;
use super::tasks::PoseProblem;
use crate::core::{Bit, Code, Dice, Size};
use crate::model::basics::message::{BareValue, BitSum, Message, messages};
use crate::model::basics::named::Named;
use crate::model::basics::number::{looks_binary, whole_number};
use crate::model::links::course::Lesson;
use crate::model::view::feedback::{Feedback, Tone};
use crate::model::view::highlight::HighlightAction;
use crate::model::view::switches::SwitchesAction;
use crate::model::view::working::{Column, Emphasis, Row, RowName};

const LARGEST_ANSWER: u32 = 9999;

#[derive(Clone, Copy, Debug)]
pub struct LessonProblem {
    pub lesson: Lesson,
    /// With the lesson's, the name of its words.
    pub name: &'static str,
    pub pose: PoseProblem,
    pub is_for_star: bool,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    problem: LessonProblem,
    seed: u64,
    pub scene: Scene,
    /// What is in the field, where a number is asked for.
    pub typed: String,
    /// Whether the scene shows an answer that the learner did not give.
    pub is_revealed: bool,
    /// What the learner gave instead, if it was their one try for a star.
    miss: Option<LessonInput>,
    /// Why the last entry was not judged.
    prompt: Option<ReplyOpening>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ExerciseSnapshot {
    input: LessonInput,
    is_revealed: bool,
    miss: Option<LessonInput>,
}

messages! {
    /// What a reply starts with, or all of it when the entry was not judged.
    enum ReplyOpening {
        Right = "learn-right",
        Missed = "learn-missed",
        Unreadable { high: u32 } = "learn-unreadable",
        Gave { given: Message } = "learn-gave",
        Empty = "learn-enter-first",
        NoNumber = "cause-no-number",
        Binary = "looks-binary",
    }
}

impl LessonProblem {
    fn scene(self, seed: u64, input: LessonInput) -> Scene {
        let mut scene = Scene::new(Dice::new(seed), input, self.is_for_star);
        (self.pose)(&mut scene);
        if let Some(turned) = input.played {
            scene.turn_freely(turned);
        }
        scene
    }
}

impl Exercise {
    pub fn new(problem: LessonProblem, seed: u64) -> Self {
        let scene = problem.scene(seed, LessonInput::default());
        Self { problem, seed, scene, typed: String::new(), is_revealed: false, miss: None, prompt: None }
    }

    pub fn to_snapshot(&self) -> ExerciseSnapshot {
        ExerciseSnapshot { input: self.scene.input, is_revealed: self.is_revealed, miss: self.miss }
    }

    pub fn resume(&mut self, ExerciseSnapshot { input, is_revealed, miss }: ExerciseSnapshot) {
        (self.is_revealed, self.miss) = (is_revealed, miss);
        self.show(input);
    }

    /// Whether another seed can give another problem.
    pub fn varies(&self) -> bool {
        self.scene.dice != Dice::new(self.seed)
    }

    /// Whether the answer is on screen, after which it takes no other.
    pub fn is_settled(&self) -> bool {
        self.scene.is_right()
    }

    pub fn is_solved(&self) -> bool {
        self.is_settled() && !self.is_revealed
    }

    /// Whether a wrong flip is on the board. It is seen to go back before the next try.
    pub fn needs_putting_back(&self) -> bool {
        self.scene.control == Control::Flip && self.scene.is_wrong()
    }

    pub fn apply(&mut self, answer: LessonAction) {
        if let LessonAction::Type(typed) = answer {
            self.typed = typed;
            return;
        }
        let Some(mut input) = self.input_after(&answer) else { return };
        if !matches!(answer, LessonAction::Highlight(_)) {
            self.prompt = self.reason_not_to_judge(&answer, &input);
        }
        if self.prompt.is_some() {
            input.reopen();
        }
        self.is_revealed |= answer == LessonAction::Reveal;
        self.show(input);
        if self.problem.is_for_star && self.scene.is_wrong() {
            (self.is_revealed, self.miss) = (true, Some(input));
            self.show(self.scene.solution);
        }
    }

    fn reason_not_to_judge(&self, answer: &LessonAction, input: &LessonInput) -> Option<ReplyOpening> {
        let right = self.scene.solution;
        let is_empty = |input: &LessonInput| input.squares.is_empty() && input.bits == Code::default();
        match (answer, self.scene.control) {
            (LessonAction::Check, Control::Number) if self.typed.trim().is_empty() => Some(ReplyOpening::NoNumber),
            (LessonAction::Check, Control::Number)
                if self.scene.shows_bits() && looks_binary(&self.typed, right.number?) =>
            {
                Some(ReplyOpening::Binary)
            }
            (LessonAction::Check, Control::Number) if input.number.is_none() => {
                Some(ReplyOpening::Unreadable { high: LARGEST_ANSWER })
            }
            (LessonAction::Check, _) if is_empty(input) && !is_empty(&right) => Some(ReplyOpening::Empty),
            _ => None,
        }
    }

    /// Nothing, if the answer does not fit the problem as it stands.
    fn input_after(&self, answer: &LessonAction) -> Option<LessonInput> {
        let (scene, mut input) = (&self.scene, self.scene.input);
        let fits = |size: Size, bit: Bit| bit.index() < size.bit_count();
        if let LessonAction::Highlight(action) = *answer {
            let working = scene.working.as_ref().filter(|working| working.masks.is_some())?;
            input.highlight.apply(action, working.size);
            if let HighlightAction::Hold(bit) = action {
                if fits(working.size, bit) && !input.asked.has(bit) {
                    input.asked = input.asked.toggled(bit);
                }
                // A reply may speak of the mask that it laid, so it goes when another is pressed.
                if !self.is_settled() && !self.needs_putting_back() {
                    input.reopen();
                }
            }
            return Some(input);
        }
        if let LessonAction::Play(square) = *answer {
            let is_card =
                matches!(scene.figure, Figure::Cards { size, .. } if square <= size.last()) && self.is_settled();
            input.played.get_or_insert_default().toggle(square);
            return (is_card || scene.free_board().is_some()).then_some(input);
        }
        if let LessonAction::Switch(action) = *answer {
            let mut switches = scene.switches()?;
            switches.apply(action);
            input.switches = Some(switches);
            let is_allowed = !self.is_settled() || scene.stays_open || matches!(action, SwitchesAction::Highlight(_));
            return is_allowed.then_some(input);
        }
        if self.is_settled() {
            return None;
        }
        input.reopen();
        match (answer, scene.control) {
            (LessonAction::Reveal, _) => input = scene.solution,
            (LessonAction::PutBack | LessonAction::Press(_), _) if self.needs_putting_back() => {}
            (&LessonAction::Press(square), control) if control.uses_board() => {
                scene.layers()?.board.size().square(square.number().into())?;
                match control {
                    Control::Squares => input.squares.toggle(square),
                    _ => input.square = Some(square),
                }
            }
            (&LessonAction::Write(bit, digit), Control::Bits | Control::Flip | Control::Square)
                if fits(scene.size(), bit) =>
            {
                input.write(bit, digit)
            }
            (&LessonAction::Colour { corner, colour }, Control::Colours(coins)) if corner < 1 << coins => {
                input.colours[corner] = Some(colour % coins)
            }
            (&LessonAction::Choose(choice), _) if choice < scene.choices.len() => input.choice = Some(choice),
            (&LessonAction::Point(point), Control::Point) => input.number = Some(point.into()),
            (LessonAction::Check, Control::Number) => input.number = whole_number(&self.typed, 0, LARGEST_ANSWER).ok(),
            (LessonAction::Check, control) if control.waits_for_check() => input.is_checked = true,
            _ => return None,
        }
        if input.is_checked || input.square.is_some() {
            input.highlight = Default::default();
        }
        Some(input)
    }

    /// After a missed star the scene shows the right answer, and beside it what the learner did.
    fn show(&mut self, input: LessonInput) {
        self.scene = self.problem.scene(self.seed, input);
        let (Some(miss), Scene { figure, working, solution, control, .. }) = (self.miss, &mut self.scene) else {
            return;
        };
        match figure {
            Figure::Board(layers) => layers.wrong = (miss.squares ^ solution.squares) | miss.square.into(),
            Figure::Plan(plan) => {
                let mistaken = |board: usize| miss.colours[board].filter(|&side| Some(side) != solution.colours[board]);
                plan.mistaken = std::array::from_fn(mistaken);
            }
            _ => {}
        }
        if let (Some(working), Control::Bits) = (working, control) {
            let is_wrong = |column| matches!(column, Column::Bit(bit) if (miss.bits ^ solution.bits).has(bit));
            let written = Row::bits(RowName::Yours, working.size, miss.bits);
            working.rows.push(written.emphasised(Emphasis::Wrong, is_wrong));
        }
    }

    /// What the learner gave for a missed star, if the figure and the working do not show it.
    fn gave(&self) -> Option<ReplyOpening> {
        let miss = self.miss?;
        let given = match self.scene.control {
            Control::Number | Control::Point => BareValue::of(miss.number?),
            Control::Choice => self.choices().get(miss.choice?)?.clone(),
            Control::Bits if self.scene.working.is_none() => BareValue::of(BitSum(miss.bits)),
            _ => return None,
        };
        Some(ReplyOpening::Gave { given })
    }

    /// One line of this problem's words, which may use any of the scene's facts.
    pub fn line(&self, line: &str) -> Message {
        let id = format!("lesson-{}-{}.{line}", self.problem.lesson.id(), self.problem.name);
        Message { id: id.into(), args: self.scene.facts.clone() }
    }

    pub fn question(&self) -> Message {
        self.line(if self.problem.is_for_star { "star" } else { "ask" })
    }

    /// What is true of the figure just now.
    pub fn live(&self) -> Option<Message> {
        if self.scene.input.played.is_some() {
            return self.scene.free_caption();
        }
        (self.scene.is_live && !self.problem.is_for_star).then(|| self.line("live"))
    }

    pub fn choices(&self) -> Vec<Message> {
        self.scene.choices.iter().map(|name| self.line(&format!("choice-{name}"))).collect()
    }

    pub fn feedback(&self) -> Option<Feedback> {
        if let Some(prompt) = &self.prompt {
            return Some(Feedback::new(Tone::Hint, [prompt]));
        }
        // The reply was about the figure as it was solved.
        if self.scene.input.played.is_some() {
            return None;
        }
        let is_missed = self.problem.is_for_star && self.is_revealed;
        let (tone, mut sentences) = match (self.scene.judgement?, self.scene.mistake) {
            (Tone::Hint, _) => (Tone::Hint, vec![self.line("early")]),
            _ if is_missed => {
                let opening = [ReplyOpening::Missed].into_iter().chain(self.gave()).map(Message::from);
                (Tone::Wrong, opening.chain([self.line("answer")]).collect())
            }
            _ if self.problem.is_for_star => (Tone::Right, vec![ReplyOpening::Right.into(), self.line("answer")]),
            (Tone::Right, _) => (Tone::Right, vec![self.line("right")]),
            (Tone::Wrong, Some(kind)) => (Tone::Wrong, vec![self.line(&format!("wrong-{kind}"))]),
            (Tone::Wrong, None) => (Tone::Wrong, vec![self.line("wrong")]),
        };
        sentences.extend(self.scene.reasons.iter().cloned());
        Some(Feedback { tone, sentences })
    }
}
