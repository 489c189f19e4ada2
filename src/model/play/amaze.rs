//! The party trick, with the app as both assistant and magician.

use serde::{Deserialize, Serialize};

use crate::core::{Basis, Board, Dice, Size, Square};
use crate::model::basics::message::messages;
use crate::model::contract::{Model, PageContext};
use crate::model::links::play::PlayRoute;
use crate::model::links::route::Route;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::Layers;
use crate::model::view::reveal::{Reveal, RevealAction};
use crate::model::view::settings::Look;

const SNAPSHOT: &str = "amaze";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AmazeStage {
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Amaze {
    board: Board,
    pub stage: AmazeStage,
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
    pub enum AmazeMessage {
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
    pub fn open(board: Option<Board>, context: &mut PageContext<'_, Progress>) -> Self {
        let earlier = context.snapshot_on_return(SNAPSHOT).filter(|earlier: &Self| Some(earlier.board) == board);
        earlier.unwrap_or_else(|| Self {
            board: board.unwrap_or_else(|| context.dice.board(Size::EIGHT)),
            stage: AmazeStage::Arranging,
            look: context.stored.settings.look(true),
        })
    }

    pub fn reveal(&self) -> Option<&Reveal> {
        if let AmazeStage::Revealed { reveal, .. } = &self.stage { Some(reveal) } else { None }
    }

    /// Who acts, the title, and what is said under it.
    pub fn words(&self) -> (Speaker, AmazeMessage, AmazeMessage) {
        match self.stage {
            AmazeStage::Arranging => (Speaker::Warden, AmazeMessage::Arrange, AmazeMessage::ArrangeAdvice),
            AmazeStage::Changing { assisted, .. } => {
                (Speaker::Flipper, AmazeMessage::Change, AmazeMessage::Assisted { square: assisted })
            }
            AmazeStage::Revealed { ref reveal, .. } if reveal.is_playing() => {
                (Speaker::Guesser, AmazeMessage::Looking, AmazeMessage::Left { squares: reveal.left().len() })
            }
            AmazeStage::Revealed { named, .. } => {
                (Speaker::Guesser, AmazeMessage::Named { square: named }, AmazeMessage::SawOnly)
            }
        }
    }

    pub fn layers(&self) -> Layers {
        let layers = Layers { look: Some(self.look), ..Layers::new(self.board) };
        match &self.stage {
            AmazeStage::Arranging => layers,
            &AmazeStage::Changing { assisted, secret } => {
                Layers { chosen: secret.into(), ..layers }.having_flipped(assisted.into())
            }
            AmazeStage::Revealed { named, reveal } => reveal.over(Layers { pointer: Some(*named), ..layers }),
        }
    }
}

impl Model for Amaze {
    type Action = AmazeAction;
    type Stored = Progress;

    fn apply(&mut self, action: AmazeAction) -> Vec<ProgressChange> {
        let size = self.board.size();
        let pointed = Basis::quadrant(size).pointed(&self.board);
        match (&mut self.stage, action) {
            (_, AmazeAction::SetLook(look)) => {
                self.look = look;
                return look.changes(true);
            }
            (AmazeStage::Arranging, AmazeAction::Touch(square)) => self.board = self.board.flipped(square),
            (AmazeStage::Arranging, AmazeAction::Mix(seed)) => self.board = Dice::new(seed).board(size),
            (AmazeStage::Arranging, AmazeAction::Clear) => self.board = Board::tails(size),
            (AmazeStage::Arranging, AmazeAction::Done) => {
                self.board = self.board.flipped(pointed);
                self.stage = AmazeStage::Changing { assisted: pointed, secret: None };
            }
            (AmazeStage::Changing { secret, .. }, AmazeAction::Touch(square)) if square <= size.last() => {
                let earlier = std::mem::replace(secret, (*secret != Some(square)).then_some(square));
                self.board = earlier.into_iter().chain(*secret).fold(self.board, |board, square| board.flipped(square));
            }
            (AmazeStage::Changing { .. }, AmazeAction::Name) => {
                self.stage = AmazeStage::Revealed { named: pointed, reveal: Reveal::of(self.board) };
            }
            (AmazeStage::Revealed { reveal, .. }, AmazeAction::Reveal(action)) => reveal.apply(action),
            (AmazeStage::Revealed { .. }, AmazeAction::Again) => self.stage = AmazeStage::Arranging,
            _ => {}
        }
        Vec::new()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of(SNAPSHOT, self))
    }

    fn route(&self) -> Option<Route> {
        Some(PlayRoute::Amaze(Some(self.board)).into())
    }
}
