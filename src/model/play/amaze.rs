//! The party trick, with the app as both assistant and magician.

use super::route::PlayRoute;
use crate::core::{Basis, Board, Dice, Size, Square};
use crate::model::Model;
use crate::model::layers::{Edges, Layers};
use crate::model::message::messages;
use crate::model::progress::{Change, Progress};
use crate::model::reveal::{Reveal, RevealAction};
use crate::model::route::Route;
use crate::model::settings::Look;
use crate::model::voice::Speaker;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Arranging,
    /// The assistant has made the value 0, and the guest makes a secret change.
    Changing {
        assisted: Square,
        secret: Option<Square>,
    },
    /// Only the final coins reach the magician.
    Revealed {
        named: Square,
        reveal: Reveal,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Amaze {
    board: Board,
    pub stage: Stage,
    pub look: Look,
}

#[derive(Clone, Copy, Debug)]
pub enum AmazeAction {
    Touch(Square),
    Mix(u64),
    Clear,
    Done,
    Name,
    Reveal(RevealAction),
    Again,
    SetLook(Look),
}

messages! {
    pub enum Said {
        Arrange = "amaze-arrange",
        ArrangeAdvice = "amaze-arrange-advice",
        Change = "amaze-change",
        Assisted { square: Square } = "amaze-assisted",
        Looking = "round-looking-magician",
        Left { squares: usize } = "warden-left",
        Named { square: Square } = "amaze-named",
        SawOnly = "amaze-saw-only",
    }
}

impl Amaze {
    pub fn open(board: Option<Board>, progress: &Progress, dice: &mut Dice) -> Self {
        let board = board.unwrap_or_else(|| dice.board(Size::EIGHT));
        Self { board, stage: Stage::Arranging, look: progress.settings.look(true) }
    }

    pub fn reveal(&self) -> Option<&Reveal> {
        if let Stage::Revealed { reveal, .. } = &self.stage { Some(reveal) } else { None }
    }

    /// Who acts, the title, and what is said under it.
    pub fn words(&self) -> (Speaker, Said, Said) {
        match self.stage {
            Stage::Arranging => (Speaker::Warden, Said::Arrange, Said::ArrangeAdvice),
            Stage::Changing { assisted, .. } => {
                (Speaker::Flipper, Said::Change, Said::Assisted { square: assisted })
            }
            Stage::Revealed { ref reveal, .. } if reveal.is_playing() => {
                (Speaker::Guesser, Said::Looking, Said::Left { squares: reveal.left().len() })
            }
            Stage::Revealed { named, .. } => (Speaker::Guesser, Said::Named { square: named }, Said::SawOnly),
        }
    }

    pub fn layers(&self) -> Layers {
        let plain =
            if self.look == Look::Table { Layers::unnumbered(self.board) } else { Layers::new(self.board) };
        let layers = Layers { look: Some(self.look), edges: Edges::None, ..plain };
        match &self.stage {
            Stage::Arranging => layers,
            &Stage::Changing { assisted, secret } => {
                Layers { flips: assisted.into(), chosen: secret.into(), ..layers }
            }
            Stage::Revealed { named, reveal } => reveal.over(Layers { dot: Some(*named), ..layers }),
        }
    }
}

impl Model for Amaze {
    type Action = AmazeAction;

    fn apply(&mut self, action: AmazeAction) -> Vec<Change> {
        let size = self.board.size();
        let pointed = Basis::quadrant(size).pointed(&self.board);
        match (&mut self.stage, action) {
            (_, AmazeAction::SetLook(look)) => {
                self.look = look;
                return look.changes(true);
            }
            (Stage::Arranging, AmazeAction::Touch(square)) => self.board = self.board.flipped(square),
            (Stage::Arranging, AmazeAction::Mix(seed)) => self.board = Dice::new(seed).board(size),
            (Stage::Arranging, AmazeAction::Clear) => self.board = Board::tails(size),
            (Stage::Arranging, AmazeAction::Done) => {
                self.board = self.board.flipped(pointed);
                self.stage = Stage::Changing { assisted: pointed, secret: None };
            }
            (Stage::Changing { secret, .. }, AmazeAction::Touch(square)) if square <= size.last() => {
                let earlier = std::mem::replace(secret, (*secret != Some(square)).then_some(square));
                self.board = earlier
                    .into_iter()
                    .chain(*secret)
                    .fold(self.board, |board, square| board.flipped(square));
            }
            (Stage::Changing { .. }, AmazeAction::Name) => {
                self.stage = Stage::Revealed { named: pointed, reveal: Reveal::of(self.board) };
            }
            (Stage::Revealed { reveal, .. }, AmazeAction::Reveal(action)) => reveal.apply(action),
            (Stage::Revealed { .. }, AmazeAction::Again) => self.stage = Stage::Arranging,
            _ => {}
        }
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        Some(PlayRoute::Amaze(Some(self.board)).into())
    }
}
