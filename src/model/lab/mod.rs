//! The checkerboard lab, the gallery of bases, and the page of sources.

pub mod bases;
pub mod estimate;
pub mod game;
mod plot;
pub mod reasoning;
pub mod sources;
pub mod symmetric;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod trial;

use serde::{Deserialize, Serialize};

use self::game::{CheckerboardGame, GameAction};
use self::symmetric::{Symmetric, SymmetricAction};
use self::trial::{Trial, TrialAction};
use crate::core::{Board, Dice, Size, Square};
use crate::model::basics::message::Message;
use crate::model::basics::named::Labelled;
use crate::model::contract::{Model, PageContext};
use crate::model::links::lab::{LabLink, LabPart, LabRoute, RuleChoice, TrialLength};
use crate::model::links::route::Route;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;

const SNAPSHOT: &str = "lab";

#[derive(Clone, Serialize, Deserialize)]
pub struct Lab {
    pub part: LabPart,
    pub game: CheckerboardGame,
    pub symmetric: Symmetric,
    pub trial: Trial,
    dice: Dice,
}

#[derive(Clone)]
pub enum LabAction {
    Show(LabPart),
    Game(GameAction),
    Symmetric(SymmetricAction),
    Trial(TrialAction),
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
    /// Opens the lab as this tab left it, with its run paused. A link changes only what it names.
    pub fn open(link: &LabLink, context: &mut PageContext<'_, Progress>) -> Self {
        let linked = Self::new(link, &mut context.dice);
        let Some(mut lab) = context.tab.read::<Self>(SNAPSHOT) else { return linked };
        lab.trial.pause();
        if *link == LabLink::default() || *link == lab.link() {
            return lab;
        }
        lab.part = linked.part;
        if link.board.is_some() || link.key.is_some() {
            lab.game = linked.game;
        } else if let Some(rule) = link.rule {
            lab.game.apply(GameAction::UseRule(rule), &mut lab.dice);
        }
        if link.symmetry.is_some_and(|symmetry| symmetry != lab.symmetric.symmetry) {
            lab.symmetric = linked.symmetric;
        }
        let is_other_seed = link.seed.is_some_and(|seed| seed != lab.trial.seed);
        let is_other_length = link.games.is_some_and(|length| length != lab.trial.length);
        if is_other_seed || is_other_length {
            lab.trial = linked.trial;
        }
        lab
    }

    /// What the open part has to announce.
    pub fn status(&self) -> Option<Message> {
        match self.part {
            LabPart::Game => Some(self.game.verdict().1.into()),
            LabPart::Symmetry => Some(self.symmetric.remark()),
            LabPart::Losses => Some(self.trial.stage.label()),
            LabPart::Estimate => None,
        }
    }

    fn link(&self) -> LabLink {
        let Self { part, game, symmetric, trial, .. } = self;
        // A run's seed goes with the games that it found, too.
        let has_trial = *part == LabPart::Losses || trial.games() > 0;
        LabLink {
            board: Some(game.board),
            key: Some(game.key),
            rule: Some(game.rule),
            part: (*part != LabPart::Game).then_some(*part),
            numbers: game.has_numbers,
            symmetry: (*part == LabPart::Symmetry).then_some(symmetric.symmetry),
            seed: has_trial.then_some(trial.seed),
            games: has_trial.then_some(trial.length),
        }
    }

    fn new(link: &LabLink, dice: &mut Dice) -> Self {
        let board = link.board.unwrap_or_else(|| dice.board(Size::EIGHT));
        let key = link.key.unwrap_or_else(|| dice.square(board.size()));
        let usual_length = if board.size() == Size::FOUR { TrialLength::Small } else { TrialLength::default() };
        let seed = link.seed.unwrap_or_else(|| dice.below(10_000) as u32);
        Self {
            part: link.part.unwrap_or_default(),
            game: CheckerboardGame::new(Example { board, key, rule: link.rule.unwrap_or_default() }, link.numbers),
            symmetric: Symmetric::new(link.symmetry.unwrap_or_default(), dice),
            trial: Trial::new(seed, link.games.unwrap_or(usual_length)),
            dice: Dice::new(dice.word()),
        }
    }
}

impl Model for Lab {
    type Action = LabAction;
    type Stored = Progress;

    fn apply(&mut self, action: LabAction) -> Vec<ProgressChange> {
        match action {
            LabAction::Show(part) => self.part = part,
            LabAction::Game(action) => self.game.apply(action, &mut self.dice),
            LabAction::Symmetric(action) => self.symmetric.apply(action, &mut self.dice),
            LabAction::Trial(action) => self.trial.apply(action),
            LabAction::Open(example) => {
                (self.part, self.game) = (LabPart::Game, CheckerboardGame::new(example, self.game.has_numbers));
            }
        }
        if self.part != LabPart::Losses {
            self.trial.pause();
        }
        Vec::new()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of(SNAPSHOT, self))
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Lab(LabRoute::Checkerboard(self.link())))
    }
}
