//! A whole board, and the part that is to be played on it.

use serde::{Deserialize, Serialize};

use crate::core::{Axis, Basis, Board, Code, Dice, Size, Slip, Square, reading};
use crate::model::basics::message::{BitSum, Message, messages};
use crate::model::links::role::Role;
use crate::model::view::facts::{Fact, SlipMessage};
use crate::model::view::layers::{Layers, odd_lines};
use crate::model::view::settings::Reading;

messages! {
    enum BoardTaskMessage {
        Points { row: u8, column: u8, square: Square } = "train-points",
        Flip { row: u8, column: u8, square: Square } = "train-flip-is",
        OddMasks { sum: BitSum } = "train-odd-masks",
        FlipByMasks { value: Square, key: Square, flip: Square } = "train-flip-by-masks",
        FlipByLines {
            row: u8, key_row: u8, flip_row: u8, column: u8, key_column: u8, flip_column: u8,
        } = "train-flip-by-lines",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardTask {
    pub role: Role,
    pub board: Board,
    /// Only a flipper knows it.
    pub key: Option<Square>,
}

impl BoardTask {
    pub fn dealt(role: Role, size: Size, dice: &mut Dice) -> Self {
        Self { role, board: dice.board(size), key: (role == Role::Flipper).then(|| dice.square(size)) }
    }

    /// The right square for someone who finds that the board points at `pointed`.
    pub fn answer_from(&self, pointed: Square) -> Square {
        Square::new(pointed.number() ^ self.key.unwrap_or_default().number())
    }

    pub fn answer(&self) -> Square {
        self.answer_from(reading::by_lines(&self.board))
    }

    pub fn prompt(&self) -> Message {
        match self.role {
            Role::Flipper => Message::new("train-ask-flipper"),
            Role::Guesser => Message::new("train-ask-guesser"),
            Role::Assistant => Message::new("train-ask-assistant"),
            Role::Magician => Message::new("train-ask-magician"),
        }
    }

    pub fn solution(&self) -> Message {
        let square = self.answer();
        let (row, column) = self.board.size().place(square);
        if self.role.flips() {
            BoardTaskMessage::Flip { row, column, square }
        } else {
            BoardTaskMessage::Points { row, column, square }
        }
        .into()
    }

    /// The dot is where the board points as it lies. The coin to flip is marked, but not turned.
    pub fn solved(&self, layers: Layers) -> Layers {
        let flips = self.role.flips().then(|| self.answer()).into();
        Layers { pointer: Some(reading::by_lines(&self.board)), flips, ..layers }
    }

    pub fn with_odd_lines(&self, layers: Layers) -> Layers {
        Layers { odd_lines: odd_lines(&self.board), ..layers }
    }

    /// The steps that lead to the solution.
    pub fn steps(&self, reading: Reading) -> Vec<Message> {
        let (size, value, flip) = (self.board.size(), reading::by_lines(&self.board), self.answer());
        let mut steps: Vec<Message> = match reading {
            Reading::Masks => vec![BoardTaskMessage::OddMasks { sum: BitSum(Code::new(value.number())) }.into()],
            Reading::Lines => Axis::BOTH.map(|axis| Fact::odd_lines(&self.board, axis).into()).into(),
        };
        steps.extend(self.key.map(|key| {
            let [(row, column), (key_row, key_column), (flip_row, flip_column)] =
                [value, key, flip].map(|square| size.place(square));
            Message::from(match reading {
                Reading::Masks => BoardTaskMessage::FlipByMasks { value, key, flip },
                Reading::Lines => {
                    BoardTaskMessage::FlipByLines { row, key_row, flip_row, column, key_column, flip_column }
                }
            })
        }));
        steps
    }

    /// A common slip that leads to just that square. One who reads by lines has no bits to read backwards.
    pub fn slip(&self, given: Square, reading: Reading) -> Option<SlipMessage> {
        let slips = match self.key {
            Some(key) => Slip::of_flipper(&self.board, key, given),
            None => Slip::of_guesser(self.board.size(), self.answer(), given),
        };
        let fits = |slip: &Slip| reading == Reading::Masks || !matches!(slip, Slip::Backwards | Slip::SquaresFromOne);
        slips.into_iter().find(fits).map(SlipMessage::from)
    }

    /// The bits in which a wrong square differs from the right one.
    pub fn wrong_bits(&self, given: Square) -> Code {
        let basis = Basis::quadrant(self.board.size());
        basis.code(given) ^ basis.code(self.answer())
    }
}
