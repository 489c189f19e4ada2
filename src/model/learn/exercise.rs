//! One problem that is being worked on.

use super::course::Lesson;
use super::figure::Figure;
use super::input::{Answer, Control, Input};
use super::scene::Scene;
use super::steps::Pose;
use crate::core::{Bit, Dice, Size};
use crate::model::lens::LensAction;
use crate::model::message::{Message, messages};
use crate::model::named::Named;
use crate::model::number::whole_number;
use crate::model::voice::Tone;
use crate::model::written::{Column, Emphasis};

const LARGEST_ANSWER: u32 = 9999;

#[derive(Clone, Copy, Debug)]
pub struct Problem {
    pub lesson: Lesson,
    /// With the lesson's, the name of its words.
    pub name: &'static str,
    pub pose: Pose,
    pub is_for_star: bool,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    problem: Problem,
    seed: u64,
    pub scene: Scene,
    /// Whether the scene shows an answer that the learner did not give.
    pub is_revealed: bool,
    is_unreadable: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub tone: Tone,
    pub sentences: Vec<Message>,
}

messages! {
    enum Opening {
        Right = "learn-right",
        Missed = "learn-missed",
        Unreadable { high: u32 } = "learn-unreadable",
    }
}

impl Problem {
    fn scene(self, seed: u64, input: Input) -> Scene {
        let mut scene = Scene::new(Dice::new(seed), input, self.is_for_star);
        (self.pose)(&mut scene);
        scene
    }
}

impl Exercise {
    pub fn new(problem: Problem, seed: u64) -> Self {
        let scene = problem.scene(seed, Input::default());
        Self { problem, seed, scene, is_revealed: false, is_unreadable: false }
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

    pub fn apply(&mut self, answer: Answer) {
        let Some(input) = self.input_after(&answer) else { return };
        self.is_unreadable = matches!(answer, Answer::Type(_)) && input.number.is_none();
        self.is_revealed |= answer == Answer::Reveal;
        self.scene = self.problem.scene(self.seed, input);
        if self.problem.is_for_star && self.scene.is_wrong() {
            self.reveal_after(input);
        }
    }

    /// Nothing, if the answer does not fit the problem as it stands.
    fn input_after(&self, answer: &Answer) -> Option<Input> {
        let (scene, mut input) = (&self.scene, self.scene.input);
        let fits = |size: Size, bit: Bit| bit.index() < size.bit_count();
        if let Answer::Lens(action) = *answer {
            let working = scene.working.as_ref().filter(|working| working.masks.is_some())?;
            input.lens.apply(action, working.size);
            if let LensAction::Hold(bit) = action {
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
        if self.is_settled() {
            return None;
        }
        input.reopen();
        match (answer, scene.control) {
            (Answer::Reveal, _) => input = scene.solution,
            (Answer::PutBack | Answer::Press(_), _) if self.needs_putting_back() => {}
            (&Answer::Press(square), control) if control.uses_board() => {
                scene.layers()?.board.size().square(square.number().into())?;
                match control {
                    Control::Squares => input.squares.toggle(square),
                    _ => input.square = Some(square),
                }
            }
            (&Answer::Write(bit, digit), Control::Bits | Control::Flip) if fits(scene.size(), bit) => {
                input.write(bit, digit)
            }
            (&Answer::Colour { corner, colour }, Control::Colours(coins)) if corner < 1 << coins => {
                input.colours[corner] = Some(colour % coins)
            }
            (&Answer::Choose(choice), _) if choice < scene.choices.len() => input.choice = Some(choice),
            (&Answer::Point(point), Control::Point) => input.number = Some(point.into()),
            (Answer::Type(text), Control::Number) => {
                input.number = whole_number(text, 0, LARGEST_ANSWER).ok()
            }
            (Answer::Check, control) if control.waits_for_check() => input.is_checked = true,
            _ => return None,
        }
        if input.is_checked || input.square.is_some() {
            input.lens = Default::default();
        }
        Some(input)
    }

    /// A problem for a star has one try. A miss shows the answer, and where the try differed from it.
    fn reveal_after(&mut self, miss: Input) {
        self.is_revealed = true;
        self.scene = self.problem.scene(self.seed, self.scene.solution);
        let Scene { figure, working, solution, control, .. } = &mut self.scene;
        if let Figure::Board(layers) = figure {
            layers.wrong = (miss.squares ^ solution.squares) | miss.square.into();
        }
        if let (Some(working), Control::Bits) = (working, control) {
            let differing = miss.bits ^ solution.bits;
            let is_wrong = |column| matches!(column, Column::Bit(bit) if differing.has(bit));
            let answer = working.rows.pop().map(|row| row.emphasised(Emphasis::Wrong, is_wrong));
            working.rows.extend(answer);
        }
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
        (self.scene.is_live && !self.problem.is_for_star).then(|| self.line("live"))
    }

    pub fn choices(&self) -> Vec<Message> {
        self.scene.choices.iter().map(|name| self.line(&format!("choice-{name}"))).collect()
    }

    pub fn reply(&self) -> Option<Reply> {
        if self.is_unreadable {
            let sentences = vec![Opening::Unreadable { high: LARGEST_ANSWER }.into()];
            return Some(Reply { tone: Tone::Hint, sentences });
        }
        let is_missed = self.problem.is_for_star && self.is_revealed;
        let (tone, mut sentences) = match (self.scene.judgement?, self.scene.mistake) {
            (Tone::Hint, _) => (Tone::Hint, vec![self.line("early")]),
            _ if is_missed => (Tone::Wrong, vec![Opening::Missed.into(), self.line("answer")]),
            _ if self.problem.is_for_star => (Tone::Right, vec![Opening::Right.into(), self.line("answer")]),
            (Tone::Right, _) => (Tone::Right, vec![self.line("right")]),
            (Tone::Wrong, Some(kind)) => (Tone::Wrong, vec![self.line(&format!("wrong-{kind}"))]),
            (Tone::Wrong, None) => (Tone::Wrong, vec![self.line("wrong")]),
        };
        sentences.extend(self.scene.reasons.iter().cloned());
        Some(Reply { tone, sentences })
    }
}
