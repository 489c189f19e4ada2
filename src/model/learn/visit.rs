//! A visit to one step of the course: the problem or game that is open, and what follows it.

use serde::{Deserialize, Serialize};

use super::exercise::{Exercise, ExerciseSnapshot, LessonProblem};
use super::input::LessonAction;
use super::ladder::LadderRound;
use super::scene::Scene;
use super::stars::Stars;
use super::tasks::Task;
use crate::core::{Dice, Size};
use crate::model::contract::{Model, PageContext};
use crate::model::links::course::StepId;
use crate::model::links::learn::Draw;
use crate::model::links::play::WardenLink;
use crate::model::links::role::Role;
use crate::model::links::route::Route;
use crate::model::play::round::{RoundAction, RoundSnapshot};
use crate::model::play::warden::{WardenAction, WardenGame, WardenSnapshot};
use crate::model::store::progress::{MOST_STARS, Progress, ProgressChange};
use crate::model::store::tab::Snapshot;

/// How often to draw before deciding that every problem of a kind has been seen.
const DRAWS: usize = 60;

#[derive(Clone, Debug)]
pub struct StepVisit {
    pub step: StepId,
    draw: Draw,
    /// Whether the draw came in the link, which then follows it.
    is_linked: bool,
    pub task: OpenTask,
    pub stars: Option<Stars>,
    /// Each problem as it was asked, the latest last.
    seen: Vec<Scene>,
}

#[derive(Clone, Debug)]
pub enum OpenTask {
    Problem(Box<Exercise>),
    Round(Box<LadderRound>),
    Warden(WardenGame),
}

#[derive(Clone, Debug)]
pub enum StepAction {
    Answer(LessonAction),
    Round(RoundAction),
    Warden(WardenAction),
    /// Another problem, or the next for a star, or all three again.
    Another,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StepSnapshot {
    draw: Draw,
    stars: Option<Stars>,
    work: TaskSnapshot,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum TaskSnapshot {
    Problem(Box<ExerciseSnapshot>),
    Round(RoundSnapshot),
    Warden(WardenSnapshot),
}

impl OpenTask {
    fn deal(step: StepId, Draw { seed, star, skipped }: Draw) -> Self {
        let mut dice = Dice::new(u64::from(seed) | u64::from(star) << 32);
        let problem = |name, pose, is_for_star, mut dice: Dice| {
            let seed = (0..=skipped).fold(0, |_, _| dice.word());
            Self::Problem(Exercise::new(LessonProblem { lesson: step.lesson, name, pose, is_for_star }, seed).into())
        };
        let round = |role, size, is_counted, mut dice: Dice| {
            for _ in 0..skipped {
                LadderRound::deal(role, size, is_counted, &mut dice);
            }
            Self::Round(LadderRound::deal(role, size, is_counted, &mut dice).into())
        };
        let star = usize::from(star % MOST_STARS);
        match step.task() {
            Task::Problem(pose) => problem(step.name(), pose, false, dice),
            Task::Stars(problems) => problem(problems[star].0, problems[star].1, true, dice),
            Task::Round(role, size) => round(role, size, false, dice),
            Task::CountedRound => round(Role::Flipper, Size::EIGHT, true, dice),
            Task::RoundStars(roles) => round(roles[star], Size::FOUR, false, dice),
            Task::Warden => Self::Warden(WardenGame::deal(WardenLink::default(), &mut dice)),
        }
    }

    /// Once it takes no more answers: whether the learner got it right.
    pub fn result(&self) -> Option<bool> {
        match self {
            Self::Problem(exercise) => exercise.is_settled().then(|| exercise.is_solved()),
            Self::Round(ladder) => ladder.round.is_over().then(|| ladder.is_won()),
            Self::Warden(game) => game.outcome().map(|_| true),
        }
    }

    /// Whether the guesser is still looking. Until they have finished, nothing may give the result away.
    pub fn is_in_suspense(&self) -> bool {
        matches!(self, Self::Round(ladder) if ladder.view().layers.is_in_suspense)
    }

    fn scene(&self) -> Option<&Scene> {
        if let Self::Problem(exercise) = self { Some(&exercise.scene) } else { None }
    }
}

impl StepVisit {
    pub fn open(step: StepId, linked: Option<Draw>, context: &mut PageContext<'_, Progress>) -> Self {
        let earlier = context.snapshot_on_return(&snapshot_name(step));
        let visit = match earlier.filter(|earlier: &StepSnapshot| linked.is_none_or(|draw| draw == earlier.draw)) {
            Some(earlier) => Self::resumed(step, earlier),
            None => Self::new(step, linked.unwrap_or_else(|| Draw::first(context.dice.word() as u32))),
        };
        Self { is_linked: linked.is_some(), ..visit }
    }

    pub fn new(step: StepId, draw: Draw) -> Self {
        let stars = matches!(step.task(), Task::Stars(_) | Task::RoundStars(_)).then(Stars::default);
        let task = OpenTask::deal(step, draw);
        Self { step, draw, is_linked: false, stars, seen: task.scene().cloned().into_iter().collect(), task }
    }

    pub fn resumed(step: StepId, StepSnapshot { draw, stars, work }: StepSnapshot) -> Self {
        let mut visit = Self { stars, ..Self::new(step, draw) };
        match (&mut visit.task, work) {
            (OpenTask::Problem(exercise), TaskSnapshot::Problem(work)) => exercise.resume(*work),
            (OpenTask::Round(ladder), TaskSnapshot::Round(work)) => ladder.round.resume(work),
            (OpenTask::Warden(game), TaskSnapshot::Warden(work)) => *game = WardenGame::resumed(work),
            _ => {}
        }
        visit
    }

    pub fn to_snapshot(&self) -> StepSnapshot {
        let work = match &self.task {
            OpenTask::Problem(exercise) => TaskSnapshot::Problem(exercise.to_snapshot().into()),
            OpenTask::Round(ladder) => TaskSnapshot::Round(ladder.round.to_snapshot()),
            OpenTask::Warden(game) => TaskSnapshot::Warden(game.to_snapshot()),
        };
        StepSnapshot { draw: self.draw, stars: self.stars.clone(), work }
    }

    /// The link that opens the problem on screen, on any device.
    pub fn link(&self) -> Route {
        match &self.task {
            OpenTask::Warden(game) => game.link(),
            _ => self.step.link(Some(self.draw)),
        }
    }

    /// Which of the three problems for stars is on screen, from 1.
    pub fn star_number(&self) -> u8 {
        self.draw.star % MOST_STARS + 1
    }

    pub fn is_done(&self) -> bool {
        match (&self.stars, &self.task) {
            (Some(stars), _) => stars.is_finished(),
            (None, OpenTask::Round(ladder)) => ladder.is_won(),
            (None, task) => task.result().is_some(),
        }
    }

    /// Whether another seed can give another problem.
    pub fn varies(&self) -> bool {
        match &self.task {
            OpenTask::Problem(exercise) => exercise.varies(),
            OpenTask::Round(_) => true,
            OpenTask::Warden(_) => false,
        }
    }

    pub fn has_another(&self) -> bool {
        self.task.result().is_some() && self.varies()
    }

    fn ask_another(&mut self) {
        let Draw { seed, star, skipped } = self.draw;
        (self.draw, self.task) = match self.stars.as_ref().filter(|stars| !stars.is_finished()) {
            Some(stars) => {
                let (star, first) = if stars.has_missed { (star, skipped + 1) } else { ((star + 1) % MOST_STARS, 0) };
                self.unseen((first..).map(|skipped| Draw { seed, star, skipped: skipped % Draw::MOST_SKIPPED }))
            }
            None => {
                self.stars = self.stars.take().map(|_| Stars::default());
                self.unseen((1..).map(|later| Draw::first(seed.wrapping_add(later))))
            }
        };
        self.seen.extend(self.task.scene().cloned());
    }

    /// The first that is new, or if there is none, the one that was seen longest ago.
    fn unseen(&self, draws: impl Iterator<Item = Draw>) -> (Draw, OpenTask) {
        let last_seen =
            |task: &OpenTask| self.seen.iter().rposition(|seen| task.scene().is_some_and(|it| seen.looks_like(it)));
        let mut repeats = Vec::new();
        for draw in draws.take(DRAWS) {
            let task = OpenTask::deal(self.step, draw);
            if last_seen(&task).is_none() {
                return (draw, task);
            }
            repeats.push((draw, task));
        }
        repeats.into_iter().min_by_key(|(_, task)| last_seen(task)).expect("the draws never end")
    }
}

fn snapshot_name(step: StepId) -> String {
    format!("step {}", step.id())
}

impl Model for StepVisit {
    type Action = StepAction;
    type Stored = Progress;

    fn apply(&mut self, action: StepAction) -> Vec<ProgressChange> {
        let (was_open, has_another) = (self.task.result().is_none(), self.has_another());
        match (&mut self.task, action) {
            (OpenTask::Problem(exercise), StepAction::Answer(action)) => exercise.apply(action),
            (OpenTask::Round(ladder), StepAction::Round(action)) => ladder.apply(action),
            (OpenTask::Warden(game), StepAction::Warden(action)) => drop(game.apply(action)),
            (_, StepAction::Another) if has_another => self.ask_another(),
            _ => {}
        }
        match (&mut self.stars, self.task.result()) {
            (Some(stars), Some(is_right)) if was_open => stars.record(self.step.lesson, is_right),
            (None, Some(true)) if was_open && self.step.is_on_path() => vec![ProgressChange::Step(self.step)],
            _ => Vec::new(),
        }
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of(snapshot_name(self.step), &self.to_snapshot()))
    }

    /// A link to a whole lesson is rewritten to name its step.
    fn route(&self) -> Option<Route> {
        Some(self.step.link(self.is_linked.then_some(self.draw)))
    }
}
