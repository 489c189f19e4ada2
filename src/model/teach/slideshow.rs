//! The slides, as they are being presented. Each stays as the class left it, until New problem.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::two_numbers::{BitsAction, TwoNumbers};
use crate::core::Dice;
use crate::model::contract::{Model, PageContext};
use crate::model::learn::visit::{StepAction, StepSnapshot, StepVisit};
use crate::model::links::learn::Draw;
use crate::model::links::print::new_seed;
use crate::model::links::route::Route;
use crate::model::links::slides::SlideNumber;
use crate::model::links::teach::BitsLink;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::{Snapshot, TabMemory};

const SNAPSHOT: &str = "slides";
const KEPT_LESSONS: usize = 8;

/// One class's lesson, as the tab keeps it.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct KeptLesson {
    seed: u32,
    slide: usize,
    slides: BTreeMap<usize, StepSnapshot>,
}

/// The slide at which this tab's last lesson was left.
pub fn last_lesson(tab: &TabMemory) -> Option<(SlideNumber, u32)> {
    let last = tab.read::<Vec<KeptLesson>>(SNAPSHOT)?.pop()?;
    Some((SlideNumber::new(last.slide)?, last.seed))
}

#[derive(Clone, Debug)]
pub struct Slideshow {
    pub number: SlideNumber,
    pub visit: Rc<StepVisit>,
    pub panel: Option<SlidePanel>,
    /// They stay as they are from slide to slide.
    pub numbers: TwoNumbers,
    /// Whether the screen is dark, as a presenter's remote can ask.
    pub is_blank: bool,
    seed: u32,
    /// The slides that have been left, by number.
    left: BTreeMap<usize, StepSnapshot>,
    /// This tab's other lessons, the latest last.
    earlier: Vec<KeptLesson>,
    /// A lesson that was only opened does not become the last one.
    is_begun: bool,
    dice: Dice,
}

/// What can be opened beside a slide's task.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SlidePanel {
    Notes,
    Join,
    /// It takes the place of the slide.
    TwoNumbers,
}

#[derive(Clone, Debug)]
pub enum SlideAction {
    Step(StepAction),
    Bits(BitsAction),
    Next,
    Back,
    Toggle(SlidePanel),
    Blank,
    Close,
    NewProblem,
}

impl Slideshow {
    /// A link with no seed begins a fresh lesson.
    pub fn open(number: SlideNumber, seed: Option<u32>, context: &mut PageContext<'_, Progress>) -> Self {
        let mut dice = Dice::new(context.dice.word());
        let seed = seed.unwrap_or_else(|| new_seed(&mut dice));
        let mut earlier: Vec<KeptLesson> = context.tab.read(SNAPSHOT).unwrap_or_default();
        let own = earlier.iter().position(|lesson| lesson.seed == seed).map(|place| earlier.remove(place));
        earlier.drain(..earlier.len().saturating_sub(KEPT_LESSONS));
        let (is_begun, left) = (own.is_some(), own.map(|lesson| lesson.slides).unwrap_or_default());
        let visit = visit_to(number, seed, &left);
        let numbers = TwoNumbers::new(BitsLink::default());
        Self { number, visit, numbers, panel: None, is_blank: false, seed, left, earlier, is_begun, dice }
    }

    fn with_this_slide(&self) -> BTreeMap<usize, StepSnapshot> {
        self.left.clone().into_iter().chain([(self.number.get(), self.visit.to_snapshot())]).collect()
    }

    fn turn_to(&mut self, number: usize) {
        if let Some(number) = SlideNumber::new(number) {
            self.left = self.with_this_slide();
            (self.number, self.visit) = (number, visit_to(number, self.seed, &self.left));
            self.panel.take_if(|panel| *panel != SlidePanel::Notes);
        }
    }
}

/// Each slide has a draw of its own, so that no two have the same answer by design.
fn visit_to(number: SlideNumber, seed: u32, left: &BTreeMap<usize, StepSnapshot>) -> Rc<StepVisit> {
    let step = number.slide().step();
    Rc::new(match left.get(&number.get()) {
        Some(work) => StepVisit::resumed(step, work.clone()),
        None => {
            let mut dice = Dice::new(u64::from(seed) << 8 | number.get() as u64);
            StepVisit::new(step, Draw::first(new_seed(&mut dice)))
        }
    })
}

impl Model for Slideshow {
    type Action = SlideAction;
    type Stored = Progress;

    /// What a class solves is nobody's progress.
    fn apply(&mut self, action: SlideAction) -> Vec<ProgressChange> {
        if std::mem::take(&mut self.is_blank) && !matches!(action, SlideAction::Step(_)) {
            return Vec::new();
        }
        self.is_begun = true;
        match action {
            SlideAction::Step(action) => drop(Rc::make_mut(&mut self.visit).apply(action)),
            SlideAction::Bits(action) => drop(self.numbers.apply(action)),
            SlideAction::Next => self.turn_to(self.number.get() + 1),
            SlideAction::Back => self.turn_to(self.number.get() - 1),
            SlideAction::Toggle(panel) => self.panel = (self.panel != Some(panel)).then_some(panel),
            SlideAction::Blank => self.is_blank = true,
            SlideAction::Close => self.panel = None,
            SlideAction::NewProblem => {
                self.seed = new_seed(&mut self.dice);
                self.left.remove(&self.number.get());
                self.visit = visit_to(self.number, self.seed, &self.left);
            }
        }
        Vec::new()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let this = KeptLesson { seed: self.seed, slide: self.number.get(), slides: self.with_this_slide() };
        self.is_begun.then(|| Snapshot::of(SNAPSHOT, &[&self.earlier[..], &[this]].concat()))
    }

    fn route(&self) -> Option<Route> {
        Some(self.number.route(Some(self.seed)))
    }
}
