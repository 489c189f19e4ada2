//! A whole board, and the part that is to be played on it.

use serde::{Deserialize, Serialize};

use crate::core::{Axis, Basis, Board, Code, Dice, Size, Slip, Square, reading};
use crate::model::basics::message::{BitSum, Message, messages};
use crate::model::links::role::Role;
use crate::model::view::facts::{Fact, SlipMessage};
use crate::model::view::layers::{Edges, Layers, odd_lines, odd_lines_along};
use crate::model::view::settings::Reading;

messages! {
    enum BoardTaskMessage {
        Points { row: u8, column: u8, square: Square, reading: Reading } = "train-points",
        Flip { row: u8, column: u8, square: Square, reading: Reading } = "train-flip-is",
        SmallOddLines { axis: Axis, count: usize, lines: Vec<u8>, total: u8 } = "train-small-odd-lines",
        SmallFlip { axis: Axis, line: u8, key: u8, flip: u8 } = "train-small-flip",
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

    /// Where the board points as it lies. Only those who read by masks are told the square's number.
    pub fn pointing(&self, reading: Reading) -> Message {
        let square = reading::by_lines(&self.board);
        let (row, column) = self.board.size().place(square);
        BoardTaskMessage::Points { row, column, square, reading }.into()
    }

    pub fn solution(&self, reading: Reading) -> Message {
        if !self.role.flips() {
            return self.pointing(reading);
        }
        let square = self.answer();
        let (row, column) = self.board.size().place(square);
        BoardTaskMessage::Flip { row, column, square, reading }.into()
    }

    /// A sentence for each mark of the solved board.
    pub fn marks(&self, reading: Reading) -> Vec<Message> {
        let flip = self.role.flips().then(|| self.solution(reading));
        [self.pointing(reading)].into_iter().chain(flip).collect()
    }

    /// The pointer is where the board points as it lies. The coin to flip is marked, but not turned.
    pub fn solved(&self, layers: Layers) -> Layers {
        let flips = self.role.flips().then(|| self.answer()).into();
        Layers { pointer: Some(reading::by_lines(&self.board)), flips, ..layers }
    }

    pub fn with_odd_lines(&self, layers: Layers) -> Layers {
        Layers { edges: Edges::Numbers, odd_lines: odd_lines(&self.board), ..layers }
    }

    /// On 4×4, rows and columns need no XOR: any two of 1, 2 and 3 make the third.
    fn needs_no_xor(&self, reading: Reading) -> bool {
        reading == Reading::Lines && self.board.size() == Size::FOUR
    }

    fn steps_without_xor(&self) -> Vec<Message> {
        let (size, value) = (self.board.size(), reading::by_lines(&self.board));
        let read = Axis::BOTH.map(|axis| {
            let lines = odd_lines_along(&self.board, axis);
            BoardTaskMessage::SmallOddLines { axis, count: lines.len(), lines, total: size.line_of(axis, value) }
        });
        let compared = self.key.into_iter().flat_map(|key| {
            Axis::BOTH.map(|axis| {
                let [line, key, flip] = [value, key, self.answer()].map(|square| size.line_of(axis, square));
                BoardTaskMessage::SmallFlip { axis, line, key, flip }
            })
        });
        read.into_iter().chain(compared).map(Message::from).collect()
    }

    /// The steps that lead to the solution.
    pub fn steps(&self, reading: Reading) -> Vec<Message> {
        if self.needs_no_xor(reading) {
            return self.steps_without_xor();
        }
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
        let fits = |slip: &Slip| match slip {
            Slip::Backwards | Slip::SquaresFromOne => reading == Reading::Masks,
            Slip::Carried => !self.needs_no_xor(reading),
            _ => true,
        };
        slips.into_iter().find(fits).map(SlipMessage::from)
    }

    /// The bits in which a wrong square differs from the right one.
    pub fn wrong_bits(&self, given: Square) -> Code {
        let basis = Basis::quadrant(self.board.size());
        basis.code(given) ^ basis.code(self.answer())
    }
}
