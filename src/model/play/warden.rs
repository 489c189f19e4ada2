//! The warden's game: the visitor hides the key, and the app is both prisoners.

use super::route::{PlayRoute, WardenLink};
use super::setup::{Setup, SetupAction};
use crate::core::{Basis, Board, Dice, Size, Square};
use crate::model::Model;
use crate::model::layers::Layers;
use crate::model::message::{Message, messages};
use crate::model::progress::Change;
use crate::model::reveal::{Reveal, RevealAction};
use crate::model::route::Route;
use crate::model::voice::{Outcome, Speaker};
use crate::model::walk::Walk;

pub const BEATS: usize = 4;
/// Luck is given for this many games at most, which keeps the number readable.
const MOST_GAMES_OF_LUCK: u32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Setting,
    Flipped { flip: Square },
    Guessed { flip: Square, named: Square, reveal: Reveal },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Warden {
    pub setup: Setup,
    pub stage: Stage,
    is_walking: bool,
    prisoners: u32,
    warden: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum WardenAction {
    Set(SetupAction),
    Done,
    SendIn,
    Reveal(RevealAction),
    Again,
    Walk(bool),
}

messages! {
    pub enum Said {
        Flipped = "warden-flipped",
        NoSigns = "warden-no-signs",
        Looking = "warden-looking",
        Left { squares: usize } = "warden-left",
        Here = "warden-here",
        Found = "warden-found",
        Score { prisoners: u32, warden: u32 } = "warden-score",
        Luck { odds: u64, is_less: bool } = "warden-luck",
    }
}

/// The guesser is given the coins, and nothing else.
fn guess(coins: &Board) -> Square {
    Basis::quadrant(coins.size()).pointed(coins)
}

impl Warden {
    pub fn open(link: WardenLink, dice: &mut Dice) -> Self {
        let setup = Setup::new(link.board.unwrap_or_else(|| dice.board(Size::EIGHT)), link.key);
        Self { setup, stage: Stage::Setting, is_walking: false, prisoners: 0, warden: 0 }
    }

    pub fn reveal(&self) -> Option<&Reveal> {
        if let Stage::Guessed { reveal, .. } = &self.stage { Some(reveal) } else { None }
    }

    /// Whether the prisoners won, once the guesser has named a square.
    pub fn outcome(&self) -> Option<Outcome> {
        let Stage::Guessed { named, .. } = self.stage else { return None };
        Some(Outcome::of(self.setup.key == Some(named)))
    }

    pub fn walk(&self) -> Option<Walk> {
        self.is_walking.then(|| Walk::new(self.setup.board, self.setup.key))
    }

    /// Which of the game's beats this is, from 1.
    pub fn beat(&self) -> usize {
        match &self.stage {
            Stage::Setting => 1,
            Stage::Flipped { .. } => 2,
            Stage::Guessed { reveal, .. } if reveal.is_playing() && reveal.lifted().is_empty() => 3,
            Stage::Guessed { .. } => BEATS,
        }
    }

    /// Who acts, the title, and what is said under it.
    pub fn words(&self) -> (Speaker, Message, Message) {
        match &self.stage {
            Stage::Setting => (Speaker::Warden, self.setup.title(), self.setup.advice()),
            Stage::Flipped { .. } => (Speaker::Flipper, Said::Flipped.into(), Said::NoSigns.into()),
            Stage::Guessed { reveal, .. } if reveal.lifted().is_empty() => {
                (Speaker::Guesser, Said::Looking.into(), Said::Left { squares: reveal.left().len() }.into())
            }
            Stage::Guessed { .. } => (Speaker::Guesser, Said::Here.into(), Said::Found.into()),
        }
    }

    pub fn score(&self) -> [Said; 2] {
        let odds = (self.setup.board.size().area() as u64).pow(self.prisoners.min(MOST_GAMES_OF_LUCK));
        [
            Said::Score { prisoners: self.prisoners, warden: self.warden },
            Said::Luck { odds, is_less: self.prisoners > MOST_GAMES_OF_LUCK },
        ]
    }

    pub fn layers(&self) -> Layers {
        let Setup { board, key, .. } = self.setup;
        match &self.stage {
            Stage::Setting => self.setup.layers(),
            &Stage::Flipped { flip } => {
                Layers { key, flips: flip.into(), ..Layers::unnumbered(board.flipped(flip)) }
            }
            Stage::Guessed { flip, named, reveal } => reveal.over(Layers {
                key: key.filter(|&key| reveal.lifted().contains(key)),
                chosen: (*named).into(),
                ..Layers::unnumbered(board.flipped(*flip))
            }),
        }
    }
}

impl Model for Warden {
    type Action = WardenAction;

    fn apply(&mut self, action: WardenAction) -> Vec<Change> {
        let board = self.setup.board;
        match (&mut self.stage, action) {
            (Stage::Setting, WardenAction::Set(action)) => self.setup.apply(action),
            (Stage::Setting, WardenAction::Done) => {
                if let Some(key) = self.setup.finish() {
                    self.stage = Stage::Flipped { flip: Basis::quadrant(board.size()).flip_for(&board, key) };
                }
            }
            (&mut Stage::Flipped { flip }, WardenAction::SendIn) => {
                let coins = board.flipped(flip);
                let named = guess(&coins);
                self.stage = Stage::Guessed { flip, named, reveal: Reveal::of(coins).then_lifting(named) };
                *(if self.setup.key == Some(named) { &mut self.prisoners } else { &mut self.warden }) += 1;
            }
            (Stage::Guessed { reveal, .. }, WardenAction::Reveal(action)) => reveal.apply(action),
            (Stage::Guessed { .. }, WardenAction::Walk(is_walking)) => self.is_walking = is_walking,
            (&mut Stage::Guessed { flip, .. }, WardenAction::Again) => {
                (self.setup, self.stage, self.is_walking) =
                    (Setup::new(board.flipped(flip), None), Stage::Setting, false);
            }
            _ => {}
        }
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        Some(PlayRoute::Warden(WardenLink { board: Some(self.setup.board), key: self.setup.key }).into())
    }
}
