//! The slides, as they are being presented.

use super::plan::SlideNumber;
use crate::core::Dice;
use crate::model::Model;
use crate::model::learn::route::LearnRoute;
use crate::model::print::order::new_seed;
use crate::model::progress::Change;
use crate::model::route::Route;

#[derive(Clone, Debug, PartialEq)]
pub struct Show {
    pub number: SlideNumber,
    pub seed: u32,
    pub panel: Option<Panel>,
    dice: Dice,
}

/// What can lie over a slide's paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Notes,
    Join,
}

#[derive(Clone, Copy)]
pub enum Action {
    Next,
    Back,
    Toggle(Panel),
    Close,
    NewProblem,
}

impl Show {
    pub fn open(number: SlideNumber, seed: Option<u32>, mut dice: Dice) -> Self {
        Self { number, seed: seed.unwrap_or_else(|| new_seed(&mut dice)), panel: None, dice }
    }

    /// The slide's problem, for a pupil's own device.
    pub fn for_pupils(&self) -> Route {
        Route::Learn(LearnRoute::Step { place: self.number.slide().place(), seed: Some(self.seed) })
    }

    fn turn_to(&mut self, number: usize) {
        if let Some(number) = SlideNumber::new(number) {
            (self.number, self.panel) = (number, None);
        }
    }
}

impl Model for Show {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Vec<Change> {
        match action {
            Action::Next => self.turn_to(self.number.get() + 1),
            Action::Back => self.turn_to(self.number.get() - 1),
            Action::Toggle(panel) => self.panel = (self.panel != Some(panel)).then_some(panel),
            Action::Close => self.panel = None,
            Action::NewProblem => self.seed = new_seed(&mut self.dice),
        }
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        Some(self.number.route(Some(self.seed)))
    }
}
