//! What a board shows. Models decide it, and the board component draws it.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::pairing::Pairing;
use super::settings::Look;
use crate::core::{Axis, Bit, Board, Masks, Square, SquareSet, reading};
use crate::model::basics::message::Message;

/// A board and what lies on it. Every layer is off until it is set.
#[derive(Clone, Debug, PartialEq)]
pub struct Layers {
    pub board: Board,
    /// Absent for a board with no coins on it.
    pub look: Option<Look>,
    pub labels: Labels,
    pub edges: Edges,
    /// Rows and columns whose edge labels stand out, because their counts are odd.
    pub odd_lines: Vec<(Axis, u8)>,
    pub masks: Vec<Overlay>,
    /// Squares that narrowing has ruled out.
    pub out: SquareSet,
    /// Heads that pair off. They stay bright on squares that are out, since counts are over the whole board.
    pub pairing: Option<Pairing>,
    pub key: Option<Square>,
    pub flips: SquareSet,
    pub pointer: Option<Square>,
    pub chosen: SquareSet,
    /// Heads that the player has counted.
    pub ticked: SquareSet,
    /// Mistakes, which get a cross.
    pub wrong: SquareSet,
    /// Coins that are raised. The key shows under one that lies on it.
    pub lifted: SquareSet,
    /// While a reveal plays, the marks that would give its end away are there for scripts, but not drawn.
    pub is_in_suspense: bool,
    /// Squares that arrows join, each to the next.
    pub hops: Vec<Square>,
    /// A few characters for some squares.
    pub notes: Vec<(Square, Message)>,
}

/// What is written in each square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Labels {
    None,
    Numbers,
    Chess,
    /// The number, and large under it the number in binary. For a board with no coins.
    Binary,
}

/// What is written on the frame. Only `None` has a slim frame, so the others swap without moving a square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edges {
    None,
    Blank,
    Numbers,
    Binary,
    Chess,
}

/// Squares to tint and outline, in the colour of a bit if they are its mask.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlay {
    pub squares: SquareSet,
    pub bit: Option<Bit>,
}

impl Overlay {
    pub fn mask(masks: &Masks, bit: Bit) -> Self {
        Self { squares: masks.mask(bit), bit: Some(bit) }
    }

    pub fn plain(squares: SquareSet) -> Self {
        Self { squares, bit: None }
    }
}

/// What a square can be. The ids make up `data-marks`, and the labels are what a screen reader hears.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    #[strum(message = "mark-key")]
    Key,
    #[strum(message = "mark-flip")]
    Flip,
    #[strum(message = "mark-pointed")]
    Pointed,
    #[strum(message = "mark-chosen")]
    Chosen,
    #[strum(message = "mark-masked")]
    Masked,
    #[strum(message = "mark-out")]
    Out,
    #[strum(message = "mark-ticked")]
    Ticked,
    #[strum(message = "mark-wrong")]
    Wrong,
}

impl Layers {
    /// Coins on numbered squares.
    pub fn new(board: Board) -> Self {
        Self { labels: Labels::Numbers, ..Self::unnumbered(board) }
    }

    pub fn unnumbered(board: Board) -> Self {
        Self {
            board,
            look: Some(Look::Coins),
            labels: Labels::None,
            edges: Edges::None,
            odd_lines: Vec::new(),
            masks: Vec::new(),
            out: SquareSet::EMPTY,
            pairing: None,
            key: None,
            flips: SquareSet::EMPTY,
            pointer: None,
            chosen: SquareSet::EMPTY,
            ticked: SquareSet::EMPTY,
            wrong: SquareSet::EMPTY,
            lifted: SquareSet::EMPTY,
            is_in_suspense: false,
            hops: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Leaves those squares lit, and rules out the rest.
    #[must_use]
    pub fn narrowed_to(self, lit: SquareSet) -> Self {
        Self { out: self.board.size().all() - lit, ..self }
    }

    /// The layers that the eye gets.
    pub fn drawn(&self) -> Self {
        if !self.is_in_suspense {
            // A lifted coin says by itself that it was chosen, and an uncovered key needs no dot.
            let pointer = self.pointer.filter(|&pointer| !(self.lifted.contains(pointer) && self.key == Some(pointer)));
            return Self { chosen: self.chosen - self.lifted, pointer, ..self.clone() };
        }
        let (key, none) = (self.key.filter(|&key| self.lifted.contains(key)), SquareSet::EMPTY);
        Self { key, pointer: None, flips: none, chosen: none, wrong: none, ..self.clone() }
    }

    pub fn squares_with(&self, mark: Mark) -> SquareSet {
        match mark {
            Mark::Key => self.key.into(),
            Mark::Flip => self.flips,
            Mark::Pointed => self.pointer.into(),
            Mark::Chosen => self.chosen,
            Mark::Masked => self.masks.iter().fold(SquareSet::EMPTY, |all, mask| all | mask.squares),
            Mark::Out => self.out,
            Mark::Ticked => self.ticked,
            Mark::Wrong => self.wrong,
        }
    }
}

impl Labels {
    /// What is written in a square's corner, which may be nothing.
    pub fn on(self, square: Square) -> String {
        if self == Self::None { String::new() } else { self.name(square) }
    }

    /// What a square is called: its chess name if that is wanted and it has one, or else its number.
    pub fn name(self, square: Square) -> String {
        match square.chess_name() {
            Some(name) if self == Self::Chess => name,
            _ => square.to_string(),
        }
    }
}

/// The rows, or the columns, after line 0 that have an odd number of heads.
pub fn odd_lines_along(board: &Board, axis: Axis) -> Vec<u8> {
    reading::lines(board, axis).into_iter().skip(1).filter(reading::Line::is_odd).map(|line| line.number).collect()
}

pub fn odd_lines(board: &Board) -> Vec<(Axis, u8)> {
    let along = |axis| odd_lines_along(board, axis).into_iter().map(move |line| (axis, line));
    Axis::BOTH.into_iter().flat_map(along).collect()
}
