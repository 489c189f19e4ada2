//! What a step shows and asks, and the ways to build that up.

use std::fmt::Display;

use crate::core::{Bit, Board, Code, Dice, Masks, Size, Square, SquareSet};
use crate::model::old::words;

/// Everything that the reader has done on this step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub square: Option<Square>,
    pub flips: SquareSet,
    pub bits: Code,
    pub colours: [u8; 8],
    /// A number that was typed, or a choice counted from 0.
    pub answer: Option<u32>,
    /// Whether Check was pressed since the last change.
    pub is_checked: bool,
    pub has_ever_checked: bool,
    pub held: Code,
    pub previewed: Option<Bit>,
    pub places_key: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Choice,
    Number,
    /// One square, answered at once.
    Square,
    /// A point of a figure, answered at once.
    Point,
    /// The rest wait for Check.
    Coins,
    CoinsAndKey,
    Bits,
    /// Corners, each cycling through this many colours.
    Colours(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Margin {
    Plain,
    Numbers,
    Binary,
    OddLines { with_totals: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub board: Board,
    pub has_coins: bool,
    pub margin: Margin,
    pub key: Option<Square>,
    pub dot: Option<Square>,
    pub flip: Option<Square>,
    pub chosen: SquareSet,
    pub mask: Option<(SquareSet, Option<Bit>)>,
    pub shows_groups: bool,
    pub notes: Vec<(Square, String)>,
}

/// Lines of working, which stack into one table, and larger figures.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Masks(Box<Masks>),
    Counts(Board),
    Weights(Size),
    Line { size: Size, name: &'static str, label: &'static str, code: Code, known: Code },
    Switches(Size),
    Cards,
    Tens(u32),
    Plans,
    BitTable,
    XorTable { hidden: Option<(u8, u8)> },
    Fano { lit: [u8; 3] },
    Cube { coins: u8 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub is_right: bool,
    /// The kind of mistake, which picks the entry `wrong-<kind>`.
    pub kind: String,
}

pub struct Scene {
    pub dice: Dice,
    pub input: Input,
    pub control: Control,
    pub picture: Option<Picture>,
    pub figures: Vec<Figure>,
    pub facts: Vec<(&'static str, String)>,
    pub reply: Option<Reply>,
    /// Whether several masks can be held at once.
    pub stacks_masks: bool,
}

impl Scene {
    pub fn new(dice: Dice, input: Input) -> Self {
        Self {
            dice,
            input,
            control: Control::Choice,
            picture: None,
            figures: vec![],
            facts: vec![],
            reply: None,
            stacks_masks: false,
        }
    }

    pub fn fact(&mut self, name: &'static str, value: &dyn Display) {
        self.facts.push((name, value.to_string()));
    }

    /// The facts `count` and `parity`.
    pub fn count(&mut self, heads: usize) {
        self.fact("count", &heads);
        self.fact("parity", &words::parity(heads));
    }

    /// The facts `sum` and `binary`.
    pub fn spell(&mut self, code: Code, size: Size) {
        self.fact("sum", &words::bit_sum(code));
        self.fact("binary", &words::binary(code, size.bit_count()));
    }

    /// The highest bit in which two codes differ, which is also the fact `bit`.
    pub fn first_difference(&mut self, one: Code, other: Code) -> Bit {
        let bit = (one ^ other).ones().next().unwrap_or(Bit::new(0));
        self.fact("bit", &words::bit(bit));
        bit
    }

    /// Sets the main board, with the chosen square and any laid mask on it.
    pub fn show(&mut self, board: Board) -> &mut Picture {
        let laid = self.input.previewed.or(self.input.held.ones().next());
        let masks = self
            .figures
            .iter()
            .find_map(|figure| if let Figure::Masks(masks) = figure { Some(masks) } else { None });
        self.picture.insert(Picture {
            board,
            has_coins: true,
            margin: if board.size().area() > 4 { Margin::Numbers } else { Margin::Plain },
            key: None,
            dot: None,
            flip: None,
            chosen: self.input.square.filter(|_| self.control == Control::Square).into(),
            mask: laid.zip(masks).map(|(bit, masks)| (masks.mask(bit), Some(bit))),
            shows_groups: false,
            notes: Vec::new(),
        })
    }

    pub fn add(&mut self, figure: Figure) {
        self.figures.push(figure);
    }

    pub fn line(&mut self, size: Size, name: &'static str, label: &'static str, code: Code) {
        self.add(Figure::Line { size, name, label, code, known: Code::new(u8::MAX) });
    }

    pub fn judge(&mut self, is_right: Option<bool>) {
        self.reply = is_right.map(|is_right| Reply { is_right, kind: String::new() });
    }

    /// Names the kind of a wrong answer, unless an earlier call has.
    pub fn blame(&mut self, applies: bool, kind: &dyn Display) {
        if let Some(reply) =
            self.reply.as_mut().filter(|reply| applies && !reply.is_right && reply.kind.is_empty())
        {
            reply.kind = kind.to_string();
        }
    }

    pub fn is_right(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| reply.is_right)
    }

    /// A square that may be shown only once the answer is right.
    pub fn if_right(&self, square: Square) -> Option<Square> {
        self.is_right().then_some(square)
    }

    pub fn ask_choice(&mut self, right: usize) {
        self.control = Control::Choice;
        self.judge(self.input.answer.map(|answer| answer as usize == right));
        self.blame(true, &(self.input.answer.unwrap_or(0) + 1));
    }

    /// Gives what was typed, which is also the fact `given`.
    pub fn ask_number(&mut self, right: u32) -> Option<u32> {
        self.control = Control::Number;
        self.fact("given", &self.input.answer.unwrap_or(0));
        self.judge(self.input.answer.map(|answer| answer == right));
        self.input.answer
    }

    /// Gives the square that was pressed, which is also the fact `chosen`.
    pub fn ask_square(&mut self, right: SquareSet) -> Option<Square> {
        self.control = Control::Square;
        self.fact("chosen", &self.input.square.unwrap_or_default());
        self.judge(self.input.square.map(|square| right.contains(square)));
        self.input.square
    }

    /// Gives the board with the pressed coin turned over.
    pub fn ask_flip(&mut self, board: Board, right: SquareSet) -> Board {
        self.ask_square(right).map_or(board, |square| board.flipped(square))
    }

    /// Gives the highest bit that is wrong.
    pub fn ask_bits(&mut self, right: Code) -> Bit {
        self.control = Control::Bits;
        self.fact("given", &self.input.bits.number());
        self.judge(self.input.is_checked.then_some(self.input.bits == right));
        self.first_difference(self.input.bits, right)
    }

    /// A code with at least two 1s, so that there is a sum to write out.
    pub fn some_code(&mut self, size: Size) -> Code {
        loop {
            let code = Code::new(self.dice.square(size).number());
            if code.ones().count() > 1 {
                return code;
            }
        }
    }
}
