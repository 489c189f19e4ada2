//! The warden's game: the visitor hides the key, and the app is both prisoners.

use serde::{Deserialize, Serialize};

use super::setup::{Setup, SetupAction};
use crate::core::{Basis, Board, Dice, Size, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::contract::{Model, PageContext};
use crate::model::how::reason::Reason;
use crate::model::links::play::{PlayRoute, WardenLink};
use crate::model::links::route::Route;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;
use crate::model::view::feedback::{Outcome, Speaker};
use crate::model::view::layers::Layers;
use crate::model::view::reveal::{Reveal, RevealAction};

pub const BEATS: usize = 4;
/// The deal of the home page. It is fixed, so that the prerendered page can show it.
const WELCOME_BOARD: &str = "e236bc8dce730133";
const SNAPSHOT: &str = "warden";
/// Luck is given for this many games at most, which keeps the number readable.
const MOST_GAMES_OF_LUCK: u32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum WardenStage {
    Setting,
    Flipped { flip: Square },
    Guessed { flip: Square, named: Square, reveal: Reveal },
}

#[derive(Clone, Debug, PartialEq)]
pub struct WardenGame {
    pub setup: Setup,
    pub stage: WardenStage,
    /// Whether it is the game of a first visit, which is played under the story.
    pub is_welcome: bool,
    is_explaining: bool,
    prisoners: u32,
    warden: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WardenSnapshot {
    board: Board,
    key: Option<Square>,
    beat: usize,
    /// The prisoners', then the warden's.
    score: [u32; 2],
}

#[derive(Clone, Copy, Debug)]
pub enum WardenAction {
    Set(SetupAction),
    Done,
    SendIn,
    Reveal(RevealAction),
    Again,
    /// Opens the reason why it worked, or closes it.
    Explain(bool),
}

messages! {
    pub enum WardenMessage {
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

impl WardenGame {
    pub fn open(link: WardenLink, context: &mut PageContext<'_, Progress>) -> Self {
        let game = match context.snapshot_on_return::<WardenSnapshot>(SNAPSHOT) {
            Some(work) if link.board == Some(work.board) && link.key == work.key => Self::resumed(work),
            _ => Self::deal(link, &mut context.dice),
        };
        Self { is_welcome: link.board == Self::welcome_link().board, ..game }
    }

    pub fn welcome_link() -> WardenLink {
        WardenLink { board: WELCOME_BOARD.parse().ok(), key: None }
    }

    pub fn deal(link: WardenLink, dice: &mut Dice) -> Self {
        Self::new(Setup::new(link.board.unwrap_or_else(|| dice.board(Size::EIGHT)), link.key))
    }

    fn new(setup: Setup) -> Self {
        Self { setup, stage: WardenStage::Setting, is_welcome: false, is_explaining: false, prisoners: 0, warden: 0 }
    }

    pub fn to_snapshot(&self) -> WardenSnapshot {
        let Setup { board, key, .. } = self.setup;
        WardenSnapshot { board, key, beat: self.beat(), score: [self.prisoners, self.warden] }
    }

    pub fn resumed(WardenSnapshot { board, key, beat, score }: WardenSnapshot) -> Self {
        let mut game = Self::new(Setup::new(board, key));
        let played =
            [(2, WardenAction::Done), (3, WardenAction::SendIn), (3, WardenAction::Reveal(RevealAction::Finish))];
        for (_, action) in played.into_iter().filter(|&(reached, _)| reached <= beat) {
            game.apply(action);
        }
        [game.prisoners, game.warden] = score;
        game
    }

    /// Opens the board as the warden left it.
    pub fn link(&self) -> Route {
        PlayRoute::Warden(WardenLink { board: Some(self.setup.board), key: self.setup.key }).into()
    }

    pub fn is_untouched_welcome(&self) -> bool {
        self.is_welcome && self.setup.key.is_none() && self.prisoners == 0
    }

    pub fn reveal(&self) -> Option<&Reveal> {
        if let WardenStage::Guessed { reveal, .. } = &self.stage { Some(reveal) } else { None }
    }

    /// Whether the prisoners won, once the guesser has named a square.
    pub fn outcome(&self) -> Option<Outcome> {
        let WardenStage::Guessed { named, .. } = self.stage else { return None };
        Some(Outcome::of(self.setup.key == Some(named)))
    }

    pub fn reason(&self) -> Option<Reason> {
        self.is_explaining.then_some(Reason::new(self.setup.board, self.setup.key?))
    }

    /// Which of the game's beats this is, from 1.
    pub fn beat(&self) -> usize {
        match &self.stage {
            WardenStage::Setting => 1,
            WardenStage::Flipped { .. } => 2,
            WardenStage::Guessed { reveal, .. } if reveal.is_playing() && reveal.lifted().is_empty() => 3,
            WardenStage::Guessed { .. } => BEATS,
        }
    }

    /// Who acts, the title, and what is said under it.
    pub fn words(&self) -> (Speaker, Message, Message) {
        match &self.stage {
            WardenStage::Setting => (Speaker::Warden, self.setup.title(), self.setup.advice()),
            WardenStage::Flipped { .. } => {
                (Speaker::Flipper, WardenMessage::Flipped.into(), WardenMessage::NoSigns.into())
            }
            WardenStage::Guessed { reveal, .. } if reveal.lifted().is_empty() => (
                Speaker::Guesser,
                WardenMessage::Looking.into(),
                WardenMessage::Left { squares: reveal.left().len() }.into(),
            ),
            WardenStage::Guessed { .. } => (Speaker::Guesser, WardenMessage::Here.into(), WardenMessage::Found.into()),
        }
    }

    pub fn score(&self) -> [WardenMessage; 2] {
        let odds = (self.setup.board.size().area() as u64).pow(self.prisoners.min(MOST_GAMES_OF_LUCK));
        [
            WardenMessage::Score { prisoners: self.prisoners, warden: self.warden },
            WardenMessage::Luck { odds, is_less: self.prisoners > MOST_GAMES_OF_LUCK },
        ]
    }

    pub fn layers(&self) -> Layers {
        let Setup { board, key, .. } = self.setup;
        match &self.stage {
            WardenStage::Setting => self.setup.layers(),
            &WardenStage::Flipped { flip } => {
                Layers { key, ..Layers::unnumbered(board.flipped(flip)) }.having_flipped(flip.into())
            }
            WardenStage::Guessed { flip, named, reveal } => reveal.over(Layers {
                key: key.filter(|&key| reveal.lifted().contains(key)),
                chosen: (*named).into(),
                ..Layers::unnumbered(board.flipped(*flip))
            }),
        }
    }
}

impl Model for WardenGame {
    type Action = WardenAction;
    type Stored = Progress;

    fn apply(&mut self, action: WardenAction) -> Vec<ProgressChange> {
        let board = self.setup.board;
        match (&mut self.stage, action) {
            (WardenStage::Setting, WardenAction::Set(action)) => self.setup.apply(action),
            (WardenStage::Setting, WardenAction::Done) => {
                if let Some(key) = self.setup.finish() {
                    self.stage = WardenStage::Flipped { flip: Basis::quadrant(board.size()).flip_for(&board, key) };
                }
            }
            (&mut WardenStage::Flipped { flip }, WardenAction::SendIn) => {
                let coins = board.flipped(flip);
                let named = guess(&coins);
                self.stage = WardenStage::Guessed { flip, named, reveal: Reveal::of(coins).then_lifting(named) };
                *(if self.setup.key == Some(named) { &mut self.prisoners } else { &mut self.warden }) += 1;
            }
            (WardenStage::Guessed { reveal, .. }, WardenAction::Reveal(action)) => reveal.apply(action),
            (WardenStage::Guessed { .. }, WardenAction::Explain(is_explaining)) => self.is_explaining = is_explaining,
            (&mut WardenStage::Guessed { flip, .. }, WardenAction::Again) => {
                (self.setup, self.stage, self.is_explaining) =
                    (Setup::new(board.flipped(flip), None), WardenStage::Setting, false);
            }
            _ => {}
        }
        Vec::new()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of(SNAPSHOT, &self.to_snapshot()))
    }

    fn route(&self) -> Option<Route> {
        // The home page keeps its bare address until it is pressed.
        (!self.is_untouched_welcome()).then(|| self.link())
    }
}
