//! The checkerboard lab, the gallery of bases, and the page of sources.

pub mod bases;
pub mod estimate;
pub mod game;
mod plot;
pub mod reasoning;
pub mod route;
pub mod sources;
pub mod symmetric;
#[cfg(test)]
mod tests;
pub mod trial;

use self::game::{Game, Move, RuleChoice};
use self::route::{LabLink, LabRoute, Part};
use self::symmetric::{Symmetric, SymmetricMove};
use self::trial::{Length, Trial, TrialMove};
use super::Model;
use super::progress::Change;
use super::route::Route;
use crate::core::{Board, Dice, Size, Square};

#[derive(Clone)]
pub struct Lab {
    pub part: Part,
    pub game: Game,
    pub symmetric: Symmetric,
    pub trial: Trial,
    dice: Dice,
}

#[derive(Clone)]
pub enum Action {
    Show(Part),
    Game(Move),
    Symmetric(SymmetricMove),
    Trial(TrialMove),
    /// Takes a game from another part to the board.
    Open(Example),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    pub board: Board,
    pub key: Square,
    pub rule: RuleChoice,
}

impl Lab {
    pub fn open(link: &LabLink, dice: &mut Dice) -> Self {
        let board = link.board.unwrap_or_else(|| dice.board(Size::EIGHT));
        let key = link.key.unwrap_or_else(|| dice.square(board.size()));
        let usual_length = if board.size() == Size::FOUR { Length::Small } else { Length::default() };
        let seed = link.seed.unwrap_or_else(|| dice.below(10_000) as u32);
        Self {
            part: link.part.unwrap_or_default(),
            game: Game::new(Example { board, key, rule: link.rule.unwrap_or_default() }, link.numbers),
            symmetric: Symmetric::new(link.symmetry.unwrap_or_default(), dice),
            trial: Trial::new(seed, link.games.unwrap_or(usual_length)),
            dice: Dice::new(dice.word()),
        }
    }
}

impl Model for Lab {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Vec<Change> {
        match action {
            Action::Show(part) => self.part = part,
            Action::Game(action) => self.game.apply(action, &mut self.dice),
            Action::Symmetric(action) => self.symmetric.apply(action, &mut self.dice),
            Action::Trial(action) => self.trial.apply(action),
            Action::Open(example) => {
                (self.part, self.game) = (Part::Game, Game::new(example, self.game.has_numbers));
            }
        }
        if self.part != Part::Losses {
            self.trial.pause();
        }
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        let Self { part, game, symmetric, trial, .. } = self;
        // A run's seed goes with the games that it found, too.
        let has_trial = *part == Part::Losses || trial.games() > 0;
        Some(Route::Lab(LabRoute::Checkerboard(LabLink {
            board: Some(game.board),
            key: Some(game.key),
            rule: Some(game.rule),
            part: Some(*part).filter(|&part| part != Part::Game),
            numbers: game.has_numbers,
            symmetry: (*part == Part::Symmetry).then_some(symmetric.symmetry),
            seed: has_trial.then_some(trial.seed),
            games: has_trial.then_some(trial.length),
        })))
    }
}
