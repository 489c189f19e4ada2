//! Every public item of the first release of `core`, with its type. If this stops compiling, so does
//! someone's program.
#![cfg(not(target_arch = "wasm32"))]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitXor};
use std::str::FromStr;

use impossible_chessboard::core::board_text::{self, ReadBoard, TextError};
use impossible_chessboard::core::checkerboard::{Checkerboard, Clue, Guess, Rule};
use impossible_chessboard::core::reading::{self, Line, Narrowing};
use impossible_chessboard::core::rotation::{self, Behaviour};
use impossible_chessboard::core::simulation::{self, Simulation};
use impossible_chessboard::core::*;

/// Each item must coerce to the type beside it.
macro_rules! typed {
    ($($kind:ty: $($item:expr),+;)+) => { $($(const _: $kind = $item;)+)+ };
}

/// Each type must have the traits before it.
macro_rules! implemented {
    ($([$($bound:tt)+]: $($kind:ty),+;)+) => {
        $(const _: () = {
            const fn check<T: $($bound)+>() {}
            $(check::<$kind>();)+
        };)+
    };
}

type CodeOf<'a> = &'a dyn Fn(Square) -> Code;
type Test<'a> = &'a dyn Fn(Square) -> bool;
type Edit<T, With> = fn(&mut T, With);
type EditMask = fn(&mut Masks, Bit, Square);
type Clashes = Vec<(Code, SquareSet)>;

typed! {
    fn(u8) -> Square: Square::new;
    fn(Square) -> u8: Square::number;
    fn(Square) -> Option<String>: Square::chess_name;
    fn(&str) -> Option<Square>: Square::from_chess_name;
    fn(u8) -> Code: Code::new;
    fn(Code) -> u8: Code::number;
    fn(Code, Bit) -> bool: Code::has;
    fn(Code, Bit) -> Code: Code::toggled;
    fn(Code, u8) -> String: Code::binary;
    fn(u8) -> Bit: Bit::new;
    fn(Bit) -> u8: Bit::index, Bit::weight;

    SquareSet: SquareSet::EMPTY;
    fn(&SquareSet, Square) -> bool: SquareSet::contains;
    Edit<SquareSet, Square>: SquareSet::toggle;
    fn(&SquareSet) -> usize: SquareSet::len;
    fn(&SquareSet) -> bool: SquareSet::is_empty;

    [Axis; 2]: Axis::BOTH;
    Size: Size::ONE_BY_TWO, Size::TWO, Size::TWO_BY_FOUR, Size::FOUR, Size::EIGHT, Size::SIXTEEN;
    [Size; 4]: Size::SQUARE;
    fn(usize) -> Option<Size>: Size::with_area;
    fn(Size) -> usize: Size::area;
    fn(Size) -> u8: Size::bit_count, Size::width;
    fn(Size, Axis) -> u8: Size::bits_along, Size::lines;
    fn(Size) -> Square: Size::last;
    fn(Size, usize) -> Option<Square>: Size::square;
    fn(Size, u8, u8) -> Square: Size::at;
    fn(Size, Axis, Square) -> u8: Size::line_of;
    fn(Size, Square) -> (u8, u8): Size::place;
    fn(Size, Axis, u8) -> SquareSet: Size::line;
    fn(Size, Test) -> SquareSet: Size::select;
    fn(Size, Square) -> Square: Size::opposite;

    fn(Size, SquareSet) -> Board: Board::new;
    fn(Size) -> Board: Board::tails;
    fn(&Board) -> Size: Board::size;
    fn(&Board) -> SquareSet: Board::heads;
    fn(&Board, Square) -> Face: Board::face;
    fn(&Board, &SquareSet) -> usize: Board::heads_under;
    fn(&Board) -> bool: Board::is_odd;
    fn(&Board, Square) -> Board: Board::flipped;
    fn(&Board) -> Board: Board::inverted;

    fn(Size, CodeOf) -> Masks: Masks::from_codes;
    fn(&Masks) -> Size: Masks::size;
    fn(&Masks, Bit) -> SquareSet: Masks::mask;
    EditMask: Masks::toggle;
    fn(&Masks, Square) -> Code: Masks::code;
    fn(&Masks, &Board, Bit) -> usize: Masks::count;
    fn(&Masks, &Board) -> Code: Masks::value;
    fn(&Masks) -> Clashes: Masks::clashes;

    fn(Size) -> Basis: Basis::quadrant, Basis::spectrum;
    fn(Size, &mut Dice) -> Basis: Basis::shuffled;
    fn(&Basis) -> &Masks: Basis::masks;
    fn(&Basis, Square) -> Code: Basis::code;
    fn(&Basis, Code) -> Square: Basis::square;
    fn(&Basis) -> Square: Basis::zero_square;
    fn(&Basis, &Board) -> Code: Basis::value;
    fn(&Basis, &Board) -> Square: Basis::pointed;
    fn(&Basis, &Board, Square) -> Square: Basis::flip_for;
    fn(Square, Square) -> NotABasis: NotABasis;

    fn(u64) -> Dice: Dice::new;
    fn(&mut Dice) -> u64: Dice::word;
    fn(&mut Dice, usize) -> usize: Dice::below;
    fn(&mut Dice, u8, u8) -> u8: Dice::between;
    fn(&mut Dice, Size) -> Square: Dice::square;
    fn(&mut Dice, Size, Square) -> Square: Dice::square_besides;
    fn(&mut Dice, Size) -> Board: Dice::board;
    fn(&mut Dice, Size, usize) -> Board: Dice::board_with;
    fn(&mut Dice, usize) -> Vec<usize>: Dice::shuffled;

    fn(usize) -> BoardCodeError: BoardCodeError::Length;
    fn(char) -> BoardCodeError: BoardCodeError::Digit;
    fn(usize, BoardCodeError) -> MasksError: MasksError::Code;
    MasksError: MasksError::MixedSizes;
    fn(usize, Size) -> MasksError: MasksError::Count;

    Slip: Slip::Swapped, Slip::SquaresFromOne, Slip::LinesFromOne, Slip::Backwards, Slip::Carried;
    Slip: Slip::FlippedKey, Slip::FlippedPointed;
    fn(Size, Square, Square) -> Vec<Slip>: Slip::of_guesser;
    fn(&Board, Square, Square) -> Vec<Slip>: Slip::of_flipper;

    usize: board_text::MAX_BYTES;
    fn(&str, Size) -> Result<ReadBoard, TextError>: board_text::read;
    fn(&Board) -> String: board_text::write;
    fn(ReadBoard) -> (Board, Option<String>): |read| (read.board, read.taken_as_heads);
    TextError: TextError::TooLong, TextError::NoCoins, TextError::BareCode;
    fn(usize, String) -> TextError:
        |line, symbol| TextError::Stray { line, symbol },
        |line, name| TextError::Repeated { line, name },
        |line, name| TextError::NoSuchSquare { line, name, size: Size::TWO };
    fn(usize) -> TextError:
        |n| TextError::RowLength { line: n, found: n, needed: n },
        |n| TextError::Shape { first_line: n, last_line: n, rows: n, columns: n };

    [[u8; 3]; 7]: reading::TRIPLES;
    fn(&Board, Axis) -> Vec<Line>: reading::lines;
    fn(&Board) -> Square: reading::by_lines;
    fn(&Board) -> Vec<Narrowing>: reading::quadrants;
    fn(&Line) -> bool: Line::is_odd;
    fn(&Line) -> u8: Line::total_before, |line| line.number, |line| line.total;
    fn(&Line) -> usize: |line| line.heads;
    fn(Narrowing) -> (Bit, usize): |step| step.down, |step| step.across;
    fn(Narrowing) -> SquareSet: |step| step.region;

    fn(Size, Square, u8) -> Square: rotation::turn_square;
    fn(&Board, u8) -> Board: rotation::turn_board;
    fn(&Basis, &Board) -> [Square; 4]: rotation::landings;
    fn(&Basis, &Board) -> Behaviour: rotation::behaviour;
    Behaviour: Behaviour::TurnsWithCoins, Behaviour::Swaps, Behaviour::Stays, Behaviour::Scatters;

    fn(&[u8]) -> Option<(usize, u8)>: colouring::first_gap;
    fn(u32) -> bool: colouring::has_plan;
    fn(usize, u8) -> String: colouring::corner_name;

    Rule: Rule::Halves, Rule::Mismatch, Rule::Dominoes;
    Clue: Clue::Odd, Clue::Tie;
    fn(Bit) -> Clue: Clue::Mask;
    fn(Square) -> Clue: Clue::Pair, Clue::Domino;
    fn(Guess) -> (Clue, bool, u8, Square): |guess| (guess.clue, guess.turns, guess.value, guess.square);
    fn(&Board) -> Option<Checkerboard>: Checkerboard::new;
    fn(Checkerboard) -> Board: Checkerboard::board;
    fn(Checkerboard) -> Checkerboard: Checkerboard::half_turned;
    fn(Checkerboard, Square) -> Checkerboard: Checkerboard::flipped;
    fn(Checkerboard, Bit) -> (u32, u32): Checkerboard::halves;
    fn(Checkerboard, Rule) -> Guess: Checkerboard::guess;
    fn(Checkerboard, Rule, Square) -> SquareSet: Checkerboard::candidates, Checkerboard::winning_flips;
    fn(Checkerboard, Rule, Square) -> bool: Checkerboard::can_win;

    u64: simulation::ALL_SMALL_GAMES;
    fn(Rule, u64) -> Simulation: Simulation::random;
    fn(Rule) -> Simulation: Simulation::exhaustive;
    Edit<Simulation, u64>: Simulation::play;
    fn(&Simulation) -> Rule: Simulation::rule;
    fn(&Simulation) -> u64: Simulation::games, Simulation::losses;
    fn(&Simulation) -> Option<(Checkerboard, Square)>: Simulation::last_loss;
    fn(u64, u64) -> (f64, f64): simulation::confidence_interval;
}

implemented! {
    [Copy + Debug + Eq + Send + Sync]: Axis, Face, NotABasis, BoardCodeError, MasksError, Slip, Line, Narrowing;
    [Copy + Debug + Eq + Send + Sync]: Behaviour, Rule, Clue, Guess, Checkerboard;
    [Copy + Debug + Eq + Hash + Send + Sync]: Square, Code, Bit, Size, Board, SquareSet;
    [Clone + Debug + Eq + Send + Sync]: Masks, Basis, Dice, ReadBoard, TextError;
    [Clone + Debug + Send + Sync]: Simulation;
    [Ord]: Square, Code, Bit;
    [Default]: Square, Code, SquareSet;
    [Display]: Square, Code, Bit, Axis, Size, Board, Masks;
    [Error]: NotABasis, BoardCodeError, MasksError, TextError;
    [FromStr<Err = BoardCodeError>]: Board;
    [FromStr<Err = MasksError>]: Masks;
    [TryFrom<Masks, Error = NotABasis>]: Basis;
    [BitXor<Output = Code> + FromIterator<Bit>]: Code;
    [BitAnd<Output = SquareSet> + BitXor<Output = SquareSet> + FromIterator<Square>]: SquareSet;
    [From<Square> + From<Option<Square>>]: SquareSet;
}

#[test]
fn iterators_keep_their_items_and_their_order() {
    let squares: Vec<Square> = Size::TWO.squares().collect::<SquareSet>().iter().collect();
    assert_eq!(squares, [0, 1, 2, 3].map(Square::new));
    assert!(Size::TWO.bits().rev().eq([0, 1].map(Bit::new)));
    assert!(Code::new(5).ones().eq([2, 0].map(Bit::new)));
}

#[test]
fn closed_enums_gain_no_variant() {
    let [Axis::Row | Axis::Column, second] = Axis::BOTH;
    let face @ (Face::Heads | Face::Tails) = Board::tails(Size::TWO).face(Square::new(0));
    assert_eq!((second, face), (Axis::Column, Face::Tails));
}
