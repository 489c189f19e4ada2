use super::course::{LESSONS, Place};
use super::scene::{Control, Input, Scene};
use crate::core::{Bit, Code, Dice, Square};
use crate::model::old::lens::LensAction;
use crate::model::old::words::whole_number;
use crate::model::progress::Change;

#[derive(Clone, Debug)]
pub enum Answer {
    Press(Square),
    Toggle(Bit),
    Recolour(usize),
    Choose(u32),
    Type(String),
    Check,
    UseKeyTool(bool),
    Lens(LensAction),
    Another(u64),
}

/// A step that is being worked on.
pub struct Exercise {
    pub place: Place,
    pub scene: Scene,
    pub is_solved: bool,
    /// Whether another seed would give another exercise.
    pub varies: bool,
    pub typing_problem: Option<&'static str>,
    pub seed: u64,
}

fn build(place: Place, seed: u64, input: Input) -> Scene {
    let mut scene = Scene::new(Dice::new(seed), input);
    (LESSONS[place.lesson].steps[place.step].1)(&mut scene);
    scene
}

impl Exercise {
    pub fn new(place: Place, seed: u64) -> Self {
        let mut scene = build(place, seed, Input::default());
        let varies = scene.dice.word() != Dice::new(seed).word();
        Self { place, scene, is_solved: false, varies, typing_problem: None, seed }
    }

    /// A lesson is finished when its last step is solved.
    pub fn apply(&mut self, answer: Answer) -> Vec<Change> {
        let mut input = self.scene.input;
        if matches!(answer, Answer::Press(_) | Answer::Toggle(_) | Answer::Recolour(_) | Answer::Check) {
            (input.is_checked, input.answer) = (false, None);
        }
        self.typing_problem = None;
        match (answer, self.scene.control) {
            (Answer::Press(square), Control::Coins | Control::CoinsAndKey) if !input.places_key => {
                input.flips.toggle(square)
            }
            (Answer::Press(square), Control::Square) if input.square == Some(square) => input.square = None,
            (Answer::Press(square), _) => input.square = Some(square),
            (Answer::Toggle(bit), _) => input.bits = input.bits.toggled(bit),
            (Answer::Recolour(corner), Control::Colours(count)) => {
                input.colours[corner] = (input.colours[corner] + 1) % count
            }
            (Answer::Recolour(_), _) => {}
            (Answer::Choose(choice), _) => input.answer = Some(choice),
            (Answer::Type(text), _) => {
                input.answer = whole_number(&text, 0, 9_999_999).ok();
                self.typing_problem =
                    input.answer.is_none().then_some("Type a whole number, using digits only.");
            }
            (Answer::Check, _) => (input.is_checked, input.has_ever_checked) = (true, true),
            (Answer::UseKeyTool(on), _) => input.places_key = on,
            (Answer::Lens(LensAction::Preview(bit)), _) => input.previewed = bit,
            (Answer::Lens(LensAction::Hold(bit)), _) => {
                let keeps_others = self.scene.stacks_masks || input.held.has(bit);
                (input.held, input.previewed) =
                    (if keeps_others { input.held } else { Code::default() }.toggled(bit), None);
                input.square = input.square.filter(|_| !self.scene.stacks_masks);
            }
            (Answer::Lens(LensAction::Point(_)), _) => {}
            (Answer::Another(seed), _) => (self.seed, input) = (seed, Input::default()),
        }
        self.scene = build(self.place, self.seed, input);
        let is_newly_solved = self.scene.is_right() && !self.is_solved;
        self.is_solved |= is_newly_solved;
        Vec::from_iter(
            (is_newly_solved && self.place.is_last_step())
                .then_some(Change::Lesson(LESSONS[self.place.lesson].id)),
        )
    }

    /// An entry of this step's prose with the facts filled in, or nothing if it has none.
    pub fn say(&self, entry: &str) -> String {
        let lesson = &LESSONS[self.place.lesson];
        let mut rest = lesson.prose(lesson.steps[self.place.step].0, entry).unwrap_or_default();
        let mut text = String::new();
        while let Some((before, (name, after))) =
            rest.split_once('{').and_then(|(before, open)| Some((before, open.split_once('}')?)))
        {
            text += before;
            text += self.scene.facts.iter().find(|fact| fact.0 == name).map_or("{?}", |fact| &fact.1);
            rest = after;
        }
        text + rest
    }

    pub fn choices(&self) -> Vec<String> {
        self.say("choices")
            .split('|')
            .map(str::trim)
            .filter(|choice| !choice.is_empty())
            .map(String::from)
            .collect()
    }

    /// Whether the answer is right, and the reason that fits it.
    pub fn feedback(&self) -> Option<(bool, String)> {
        let reply = self.scene.reply.as_ref()?;
        let fitting =
            self.say(&if reply.is_right { "right".into() } else { format!("wrong-{}", reply.kind) });
        Some((reply.is_right, if fitting.is_empty() { self.say("wrong") } else { fitting }))
    }
}
