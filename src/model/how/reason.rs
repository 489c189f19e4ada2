//! Why one flip was enough, in five screens, on the board that the visitor has just laid.

use strum::VariantArray;

use super::reader::{BoardReader, ReaderAction};
use crate::core::{Basis, Board, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::contract::Model;
use crate::model::solution::Deal;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::view::layers::Layers;
use crate::model::view::settings::Reading;
use crate::model::view::switches::{Switches, SwitchesAction};
use crate::model::view::working::WorkingTable;
use crate::model::walk::Walk;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum ReasonPoint {
    CoinsSpell,
    SixQuestions,
    OneCoin,
    EveryChoice,
    YourGame,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// As the warden left it.
    board: Board,
    key: Square,
    /// Counts the screens, from 0.
    pub place: usize,
    reader: BoardReader,
    switches: Switches,
    is_walking: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum ReasonAction {
    /// Turns the switches' coin if that is still to be seen, and otherwise moves on.
    Next,
    Back,
    Read(ReaderAction),
    Switch(SwitchesAction),
    Walk(bool),
}

/// What a screen shows.
pub enum ReasonFigure {
    Board(Layers),
    /// With a coin to show on each mask.
    Reading(Layers, Box<WorkingTable>, Option<Square>),
    Switches(Switches),
}

messages! {
    enum ReasonMessage {
        SpellTitle = "reason-spell-title",
        Spell { is_on_key: bool } = "reason-spell",
        QuestionsTitle = "reason-questions-title",
        Questions = "reason-questions",
        CoinTitle = "reason-coin-title",
        Coin = "reason-coin",
        ChoiceTitle = "reason-choice-title",
        Choice = "reason-choice",
        GameTitle = "reason-game-title",
        Game { wrong: usize } = "reason-game",
    }
}

impl Reason {
    pub const SCREENS: usize = ReasonPoint::VARIANTS.len();

    pub fn new(board: Board, key: Square) -> Self {
        let (reader, switches) = (BoardReader::new(board), Switches::new(board, None));
        Self { board, key, place: 0, reader, switches, is_walking: false }
    }

    pub fn point(&self) -> ReasonPoint {
        ReasonPoint::VARIANTS[self.place]
    }

    fn flip(&self) -> Square {
        Basis::quadrant(self.board.size()).flip_for(&self.board, self.key)
    }

    /// Each screen starts from the board as it was played.
    fn open(&mut self, place: usize) {
        *self = Self { place, ..Self::new(self.board, self.key) };
        // The flipper's own coin is the example, unless it changed nothing. Then one under every other mask stands in.
        let stand_in = Square::new(self.board.size().last().number() & 0b1010_1010);
        let example = if self.flip().number() == 0 { stand_in } else { self.flip() };
        match self.point() {
            ReasonPoint::CoinsSpell => {}
            ReasonPoint::SixQuestions => self.reader = self.reader.with_first_mask_laid(),
            ReasonPoint::OneCoin => self.reader = self.reader.having_turned(example),
            ReasonPoint::EveryChoice => self.switches = self.switches.set_to(example),
            ReasonPoint::YourGame => self.switches = Switches::new(self.board, Some(self.key)).solved(),
        }
    }

    fn has_switches(&self) -> bool {
        matches!(self.point(), ReasonPoint::EveryChoice | ReasonPoint::YourGame)
    }

    pub fn awaits_flip(&self) -> bool {
        self.has_switches() && !self.switches.is_turned
    }

    pub fn is_at_end(&self) -> bool {
        self.point() == ReasonPoint::YourGame && self.switches.is_turned
    }

    /// The title, and what is said under it.
    pub fn words(&self) -> [Message; 2] {
        let wrong = self.flip().number().count_ones() as usize;
        let words = match self.point() {
            ReasonPoint::CoinsSpell => [ReasonMessage::SpellTitle, ReasonMessage::Spell { is_on_key: wrong == 0 }],
            ReasonPoint::SixQuestions => [ReasonMessage::QuestionsTitle, ReasonMessage::Questions],
            ReasonPoint::OneCoin => [ReasonMessage::CoinTitle, ReasonMessage::Coin],
            ReasonPoint::EveryChoice => [ReasonMessage::ChoiceTitle, ReasonMessage::Choice],
            ReasonPoint::YourGame => [ReasonMessage::GameTitle, ReasonMessage::Game { wrong }],
        };
        let [title, detail] = words.map(Message::from);
        [title, if self.switches.is_turned { self.switches.remark() } else { detail }]
    }

    pub fn figure(&self) -> ReasonFigure {
        let (layers, working) = self.reader.narrowing();
        match self.point() {
            ReasonPoint::CoinsSpell => ReasonFigure::Board(Layers { key: Some(self.key), ..layers }),
            ReasonPoint::SixQuestions => ReasonFigure::Reading(layers, working.into(), None),
            ReasonPoint::OneCoin => {
                let (layers, working) = self.reader.change();
                ReasonFigure::Reading(layers, working.into(), self.reader.turned)
            }
            ReasonPoint::EveryChoice | ReasonPoint::YourGame => ReasonFigure::Switches(self.switches),
        }
    }

    /// Present while the game is being stepped through.
    pub fn walk(&self) -> Option<Walk> {
        self.is_walking.then(|| Walk::new(Deal::new(self.board, Some(self.key)).solved(Reading::Masks)))
    }
}

impl Model for Reason {
    type Action = ReasonAction;
    type Stored = Progress;

    fn apply(&mut self, action: ReasonAction) -> Vec<ProgressChange> {
        match action {
            ReasonAction::Next if self.awaits_flip() => self.switches.apply(SwitchesAction::Turn),
            ReasonAction::Next if self.is_at_end() => {}
            ReasonAction::Next => self.open(self.place + 1),
            ReasonAction::Back => self.open(self.place.saturating_sub(1)),
            ReasonAction::Read(action) => self.reader.apply(action),
            ReasonAction::Switch(action) => self.switches.apply(action),
            ReasonAction::Walk(is_walking) => self.is_walking = is_walking,
        }
        Vec::new()
    }
}
