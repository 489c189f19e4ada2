//! The steps that are whole games: the warden's, and the rounds of the ladder.

use super::course::Place;
use super::stars::Stars;
use super::steps::Task;
use crate::core::{Dice, Size};
use crate::model::Model;
use crate::model::layers::{Edges, Layers};
use crate::model::play::role::Role;
use crate::model::play::round::{Round, RoundAction, RoundView};
use crate::model::play::route::{RoundLink, WardenLink};
use crate::model::play::warden::{Warden, WardenAction};
use crate::model::progress::Change;
use crate::model::route::Route;
use crate::model::settings::Help;
use crate::model::voice::Outcome;

/// The warden's game, which here leaves the address to the lesson.
#[derive(Clone, Debug)]
pub struct WardenLesson(pub Warden);

impl WardenLesson {
    pub fn open(seed: Option<u32>, dice: &mut Dice) -> Self {
        Self(Warden::open(WardenLink::default(), &mut Dice::new(seed.map_or_else(|| dice.word(), u64::from))))
    }
}

impl Model for WardenLesson {
    type Action = WardenAction;

    fn apply(&mut self, action: WardenAction) -> Vec<Change> {
        self.0.apply(action)
    }
}

/// A visit to a step of the ladder: rounds with no help.
#[derive(Clone, Debug)]
pub struct Climb {
    place: Place,
    seed: u32,
    dice: Dice,
    is_recorded: bool,
    pub round: Round,
    pub stars: Option<Stars>,
    /// Whether a round for a star was ended with nothing chosen, which would have thrown the star away.
    pub is_early: bool,
}

#[derive(Clone, Debug)]
pub enum ClimbAction {
    Play(RoundAction),
    Another,
}

/// Where a step of the ladder leads.
#[derive(Clone, Debug, PartialEq)]
pub struct Summit {
    /// The next rung, if there is one.
    pub rung: Option<Place>,
    /// Play at this size, once both parts have been won at it.
    pub play: Option<(Size, Route)>,
}

fn part(place: Place, star: usize) -> (Role, Size) {
    match place.step().task {
        Task::Round(role, size) => (role, size),
        Task::RoundStars(roles) => (roles[star], Size::FOUR),
        _ => panic!("{place:?} is not a round"),
    }
}

fn deal(place: Place, star: usize, dice: &mut Dice) -> Round {
    let (role, size) = part(place, star);
    let (board, key) = RoundLink { size: Some(size), ..RoundLink::new(role) }.dealt(dice);
    Round::new(role, board, key, Help::None)
}

impl Climb {
    /// # Panics
    /// If the step is not made of rounds.
    pub fn open(place: Place, seed: Option<u32>, dice: &mut Dice) -> Self {
        let seed = seed.unwrap_or_else(|| dice.word() as u32);
        let mut dice = Dice::new(seed.into());
        let stars = matches!(place.step().task, Task::RoundStars(_)).then(Stars::default);
        Self {
            place,
            seed,
            round: deal(place, 0, &mut dice),
            dice,
            is_recorded: true,
            stars,
            is_early: false,
        }
    }

    /// On a slide, the stars are nobody's.
    #[must_use]
    pub fn recorded(self, is_recorded: bool) -> Self {
        Self { is_recorded, ..self }
    }

    /// The link that deals the same rounds on every device.
    pub fn link(&self) -> Route {
        self.place.link(Some(self.seed))
    }

    /// The frame is bare, as the main path teaches masks and not rows and columns.
    pub fn view(&self) -> RoundView {
        let view = self.round.view();
        RoundView { layers: Layers { edges: Edges::None, ..view.layers }, ..view }
    }

    pub fn is_won(&self) -> bool {
        self.round.outcome() == Some(Outcome::Won) && !self.round.is_helped
    }

    pub fn is_done(&self) -> bool {
        self.stars.as_ref().map_or(self.is_won(), Stars::is_finished)
    }

    pub fn summit(&self) -> Summit {
        let (role, size) = (self.round.working.role, self.round.working.board.size());
        let rung = self.place.lesson.places().skip_while(|&place| place != self.place).nth(1);
        let is_top = self.stars.is_some() || rung.is_none();
        let link = RoundLink { size: Some(size), help: Some(Help::None), ..RoundLink::new(role) };
        Summit { rung, play: is_top.then(|| (size, link.into())) }
    }
}

impl Model for Climb {
    type Action = ClimbAction;

    fn apply(&mut self, action: ClimbAction) -> Vec<Change> {
        let was_over = self.round.is_over();
        match action {
            ClimbAction::Play(RoundAction::Finish) if self.stars.is_some() && self.round.chosen.is_none() => {
                self.is_early = true;
            }
            // A round that is lost is followed by a new one, never by the same.
            ClimbAction::Play(RoundAction::Retry) => {}
            ClimbAction::Play(action) => {
                self.round.apply(action);
                self.is_early &= self.round.chosen.is_none();
                let (is_won, has_ended) = (self.is_won(), !was_over && self.round.is_over());
                if let Some(stars) = self.stars.as_mut().filter(|_| has_ended) {
                    let changes = stars.record(self.place.lesson, is_won);
                    return if self.is_recorded { changes } else { Vec::new() };
                }
            }
            ClimbAction::Another if was_over => {
                self.stars =
                    self.stars.take().map(|stars| if stars.is_finished() { Stars::default() } else { stars });
                let star = self.stars.as_ref().map_or(0, |stars| stars.results.len());
                self.round = deal(self.place, star, &mut self.dice);
            }
            ClimbAction::Another => {}
        }
        Vec::new()
    }
}
