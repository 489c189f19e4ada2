//! A plan on trial: which keys it can reach on this board, and what a warden who knows it would do.

use strum::{IntoStaticStr, VariantArray};

use crate::core::plan::{Add, Count, FirstCoins, OddLines, Plan, Xor};
use crate::core::{Board, Dice, Size, Square, SquareSet};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Named;
use crate::model::view::layers::Layers;

const SIZE: Size = Size::EIGHT;

/// The ids are those of `data-plan`, and the words of each are `plan-<id>`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PlanChoice {
    Count,
    SixCoins,
    OddLines,
    Add,
    Xor,
}

impl PlanChoice {
    fn plan(self) -> &'static dyn Plan {
        match self {
            Self::Count => &Count,
            Self::SixCoins => &FirstCoins,
            Self::OddLines => &OddLines,
            Self::Add => &Add,
            Self::Xor => &Xor,
        }
    }

    /// Its `name`, its `rule`, or how often it `wins`.
    pub fn line(self, line: &str) -> Message {
        Message::new(format!("plan-{}.{line}", self.id()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlanTrial {
    pub choice: PlanChoice,
    board: Board,
    key: Option<Square>,
    /// Whether a press hides the key, or else turns a coin.
    pub hides_key: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum PlanAction {
    Choose(PlanChoice),
    Press(Square),
    PlaceKey(Square),
    HideKey(bool),
    /// The warden lays his worst board, from this seed.
    Beat(u64),
}

messages! {
    enum TrialMessage {
        Reach { lost: usize } = "plan-reach",
        Flip { key: Square, flip: Square } = "plan-flip",
        NoFlip { key: Square } = "plan-no-flip",
        NoStep { sum: Square, key: Square, up: Square, down: Square } = "plan-no-step",
    }
}

/// It is fixed, so that the prerendered page and the app agree.
impl Default for PlanTrial {
    fn default() -> Self {
        let board = Dice::new(4).board(SIZE);
        let key = Add.unreachable(&board).iter().find(|&key| key > Add.read(&board));
        Self { choice: PlanChoice::Add, board, key, hides_key: false }
    }
}

impl PlanTrial {
    pub fn apply(&mut self, action: PlanAction) {
        match action {
            PlanAction::Choose(choice) => self.choice = choice,
            PlanAction::Press(square) if !self.hides_key => self.board = self.board.flipped(square),
            PlanAction::Press(square) | PlanAction::PlaceKey(square) => self.key = SIZE.square(square.number().into()),
            PlanAction::HideKey(hides_key) => self.hides_key = hides_key,
            PlanAction::Beat(seed) => {
                let mut dice = Dice::new(seed);
                self.board = self.choice.plan().spoiled(dice.board(SIZE));
                let lost = self.unreachable();
                let places = if lost.is_empty() { SIZE.all() } else { lost };
                self.key = places.iter().nth(dice.below(places.len()));
            }
        }
    }

    fn unreachable(&self) -> SquareSet {
        self.choice.plan().unreachable(&self.board)
    }

    fn flip(&self) -> Option<Square> {
        self.choice.plan().flip_for(&self.board, self.key?)
    }

    /// Where adding fails: the coin that would add enough if it were a tail, and the one that would take enough away.
    fn wrong_way_up(&self) -> Option<[Square; 2]> {
        let key = self.key.filter(|_| self.choice == PlanChoice::Add && self.flip().is_none())?;
        let area = SIZE.area() as u8;
        let step = (key.number() + area - Add.read(&self.board).number()) % area;
        Some([step, area - step].map(Square::new))
    }

    pub fn layers(&self) -> Layers {
        Layers {
            unreachable: self.unreachable(),
            key: self.key,
            flips: self.flip().into(),
            chosen: self.wrong_way_up().into_iter().flatten().collect(),
            ..Layers::new(self.board)
        }
    }

    /// How the plan does on this board, and with this key.
    pub fn findings(&self) -> Vec<Message> {
        let on_key = self.key.map(|key| match (self.flip(), self.wrong_way_up()) {
            (Some(flip), _) => TrialMessage::Flip { key, flip },
            (None, Some([up, down])) => TrialMessage::NoStep { sum: Add.read(&self.board), key, up, down },
            (None, None) => TrialMessage::NoFlip { key },
        });
        [TrialMessage::Reach { lost: self.unreachable().len() }].into_iter().chain(on_key).map(Message::from).collect()
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::core::Face;

    #[test]
    fn the_warden_beats_every_plan_but_xor() {
        for (seed, &choice) in (0..20).zip(PlanChoice::VARIANTS.iter().cycle()) {
            let mut trial = PlanTrial { choice, ..PlanTrial::default() };
            trial.apply(PlanAction::Beat(seed));
            let layers = trial.layers();
            assert_eq!(layers.unreachable.contains(layers.key.unwrap()), choice != PlanChoice::Xor);
            assert_eq!(layers.flips.is_empty(), choice != PlanChoice::Xor);
        }
    }

    #[test]
    fn where_adding_fails_the_two_coins_named_lie_the_wrong_way_up() {
        let mut trial = PlanTrial::default();
        for key in trial.unreachable() {
            trial.apply(PlanAction::PlaceKey(key));
            let faces = trial.wrong_way_up().unwrap().map(|square| trial.board.face(square));
            assert_eq!(faces, [Face::Heads, Face::Tails]);
        }
    }
}
