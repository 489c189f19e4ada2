//! A visit to a step that is made of problems.

use super::course::Place;
use super::exercise::{Exercise, Problem};
use super::input::Answer;
use super::scene::Scene;
use super::stars::Stars;
use super::steps::{Pose, Task};
use crate::core::Dice;
use crate::model::Model;
use crate::model::progress::Change;
use crate::model::route::Route;

/// How often to draw before deciding that every problem of a kind has been seen.
const DRAWS: usize = 60;

#[derive(Clone, Debug)]
pub struct Sitting {
    place: Place,
    seed: u32,
    /// Whether the seed came in the link, which then follows it.
    is_linked: bool,
    is_recorded: bool,
    pub exercise: Exercise,
    pub stars: Option<Stars>,
    /// Each problem as it was asked, the latest last.
    seen: Vec<Scene>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Answer(Answer),
    /// Another problem, or the next for a star, or all three again.
    Another,
}

impl Sitting {
    /// # Panics
    /// If the step is a whole game.
    pub fn open(place: Place, seed: Option<u32>, dice: &mut Dice) -> Self {
        let (is_linked, seed) = (seed.is_some(), seed.unwrap_or_else(|| dice.word() as u32));
        let exercise = first(place, seed);
        let stars = matches!(place.step().task, Task::Stars(_)).then(Stars::default);
        Self {
            place,
            seed,
            is_linked,
            is_recorded: true,
            stars,
            seen: vec![exercise.scene.clone()],
            exercise,
        }
    }

    /// On a slide, the stars are nobody's and the address is the slide's.
    #[must_use]
    pub fn recorded(self, is_recorded: bool) -> Self {
        Self { is_recorded, ..self }
    }

    /// How many problems there have been.
    pub fn asked(&self) -> usize {
        self.seen.len()
    }

    /// The link that asks the same on every device.
    pub fn link(&self) -> Route {
        self.place.link(Some(self.seed))
    }

    pub fn is_done(&self) -> bool {
        self.stars.as_ref().map_or(self.exercise.is_settled(), Stars::is_finished)
    }

    pub fn has_another(&self) -> bool {
        self.exercise.is_settled() && self.exercise.varies()
    }

    fn ask_another(&mut self) {
        let place = self.place;
        let (seed, exercise) = match self.stars.as_ref().filter(|stars| !stars.is_finished()) {
            Some(stars) => {
                let later = draws(place, self.seed, stars.results.len());
                self.unseen(later.map(|exercise| (self.seed, exercise)))
            }
            // A new start takes a new seed, so that its link opens it.
            None => {
                self.stars = self.stars.take().map(|_| Stars::default());
                let seeds = (1..).map(|later| self.seed.wrapping_add(later));
                self.unseen(seeds.map(|seed| (seed, first(place, seed))))
            }
        };
        self.seen.push(exercise.scene.clone());
        (self.seed, self.exercise) = (seed, exercise);
    }

    /// The first that is new, or if there is none, the one that was seen longest ago.
    fn unseen(&self, candidates: impl Iterator<Item = (u32, Exercise)>) -> (u32, Exercise) {
        let last_seen =
            |exercise: &Exercise| self.seen.iter().rposition(|seen| seen.looks_like(&exercise.scene));
        let mut repeats = Vec::new();
        for candidate in candidates.take(DRAWS) {
            if last_seen(&candidate.1).is_none() {
                return candidate;
            }
            repeats.push(candidate);
        }
        repeats.into_iter().min_by_key(|repeat| last_seen(&repeat.1)).expect("the draws never end")
    }
}

/// The problems that a seed gives for a step, or for one of its three stars.
fn draws(place: Place, seed: u32, star: usize) -> impl Iterator<Item = Exercise> {
    let (name, pose, is_for_star): (_, Pose, _) = match place.step().task {
        Task::Problem(pose) => (place.step().name, pose, false),
        Task::Stars(problems) => (problems[star].0, problems[star].1, true),
        Task::Warden | Task::Round(..) | Task::RoundStars(_) => panic!("{place:?} is a whole game"),
    };
    let problem = Problem { lesson: place.lesson, name, pose, is_for_star };
    let mut dice = Dice::new(u64::from(seed) | (star as u64) << 32);
    std::iter::repeat_with(move || Exercise::new(problem, dice.word()))
}

fn first(place: Place, seed: u32) -> Exercise {
    draws(place, seed, 0).next().expect("the draws never end")
}

impl Model for Sitting {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Vec<Change> {
        match action {
            Action::Answer(answer) => {
                let was_open = !self.exercise.is_settled();
                self.exercise.apply(answer);
                if let Some(stars) = self.stars.as_mut().filter(|_| was_open && self.exercise.is_settled()) {
                    let changes = stars.record(self.place.lesson, self.exercise.is_solved());
                    return if self.is_recorded { changes } else { Vec::new() };
                }
            }
            Action::Another if self.has_another() => self.ask_another(),
            Action::Another => {}
        }
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        (self.is_linked && self.is_recorded).then(|| self.link())
    }
}
