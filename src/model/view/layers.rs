//! What a board shows. Models decide it, and the board component draws it.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::pairing::Pairing;
use super::settings::Look;
use super::stripes::Stripes;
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
    pub stripes: Option<Stripes>,
    /// Rows and columns whose edge labels stand out, because their counts are odd.
    pub odd_lines: Vec<(Axis, u8)>,
    /// The masks that lie on the board. If they belong to several bits, none is drawn.
    pub masks: Vec<Overlay>,
    /// Squares that narrowing has ruled out.
    pub out: SquareSet,
    /// What narrowing is looking for. An outline with this badge goes round the squares that are left.
    pub seeking: Option<Badge>,
    /// Heads that pair off.
    pub pairing: Option<Pairing>,
    /// Which of the mask, the pairing and the narrowing is drawn. They never share the board.
    pub beat: Beat,
    pub key: Option<Square>,
    /// Coins to flip.
    pub flips: SquareSet,
    /// Coins that have been flipped. This is drawn in place of `flips` and `chosen`, which stay in `data-marks`.
    pub turned: SquareSet,
    pub pointer: Option<Square>,
    pub chosen: SquareSet,
    /// Heads that the player has counted.
    pub ticked: SquareSet,
    /// Mistakes, which get a cross.
    pub wrong: SquareSet,
    /// Keys that no flip can reach.
    pub unreachable: SquareSet,
    /// Squares that have been taken away.
    pub missing: SquareSet,
    /// For each square in turn, where its flip would send the pointer. Empty unless that is shown.
    pub leads: Vec<Square>,
    /// Coins that are raised. The key shows under one that lies on it, unless another was raised in vain.
    pub lifted: SquareSet,
    /// While a reveal plays, the marks that would give its end away are in `data-marks`, but not drawn.
    pub is_in_suspense: bool,
    /// Whether the prisoners are seen to go free.
    pub is_won: bool,
    /// The squares that the pointer has visited. An arrow shows its last hop.
    pub hops: Vec<Square>,
    /// A few characters for some squares.
    pub notes: Vec<(Square, Message)>,
}

/// One of the three pictures that read a bit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Beat {
    Lay,
    /// With nothing to pair it is `Lay`, and with no mask it is `Narrow`.
    #[default]
    Pair,
    Narrow,
}

/// What is written in each square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Labels {
    None,
    /// The numbers of the squares that have a mark.
    Marked,
    Numbers,
    /// As `Marked`, with chess names.
    Chess,
    /// The number, and large under it the number in binary. For a board with no coins.
    Binary,
}

/// What is written on the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edges {
    None,
    Blank,
    /// 0, 8, 16 down the side and +0, +1, +2 along the top, which add up to a square's number.
    Offsets,
    Numbers,
    Binary,
    Chess,
}

/// Squares that are laid in solid colour: a bit's, if they are its mask.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlay {
    pub squares: SquareSet,
    pub bit: Option<Bit>,
    /// Whether its heads are being counted, so that its tails fade.
    pub is_counted: bool,
}

impl Overlay {
    pub fn mask(masks: &Masks, bit: Bit) -> Self {
        Self { squares: masks.mask(bit), bit: Some(bit), is_counted: true }
    }

    pub fn plain(squares: SquareSet) -> Self {
        Self { squares, bit: None, is_counted: true }
    }

    /// For when it only matters which coins lie under it.
    #[must_use]
    pub fn uncounted(self) -> Self {
        Self { is_counted: false, ..self }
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
    #[strum(message = "mark-unreachable")]
    Unreachable,
}

/// The sign in a marked square's corner. The working and the words show the same one.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Badge {
    Pointer,
    Key,
    Flip,
    Flipped,
    Wrong,
}

impl Layers {
    /// Coins on squares whose numbers can be read: in each square of a small board, and on the frame of a large one.
    pub fn new(board: Board) -> Self {
        match board.size().area() {
            ..=16 => Self { labels: Labels::Numbers, ..Self::unnumbered(board) },
            _ => Self { labels: Labels::Marked, edges: Edges::Offsets, ..Self::unnumbered(board) },
        }
    }

    pub fn unnumbered(board: Board) -> Self {
        Self {
            board,
            look: Some(Look::Coins),
            labels: Labels::None,
            edges: Edges::None,
            stripes: None,
            odd_lines: Vec::new(),
            masks: Vec::new(),
            out: SquareSet::EMPTY,
            seeking: None,
            pairing: None,
            beat: Beat::default(),
            key: None,
            flips: SquareSet::EMPTY,
            turned: SquareSet::EMPTY,
            pointer: None,
            chosen: SquareSet::EMPTY,
            ticked: SquareSet::EMPTY,
            wrong: SquareSet::EMPTY,
            unreachable: SquareSet::EMPTY,
            missing: SquareSet::EMPTY,
            leads: Vec::new(),
            lifted: SquareSet::EMPTY,
            is_in_suspense: false,
            is_won: false,
            hops: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Coins with no numbers, in a frame with stripes and lamps.
    pub fn striped(board: Board) -> Self {
        Self::unnumbered(board).with_stripes(Stripes::of(&board))
    }

    #[must_use]
    pub fn with_stripes(self, stripes: Stripes) -> Self {
        Self { stripes: Stripes::fit(self.board.size()).then_some(stripes), ..self }
    }

    /// Leaves those squares lit, and rules out the rest.
    #[must_use]
    pub fn narrowed_to(self, lit: SquareSet) -> Self {
        Self { out: self.board.size().all() - lit, ..self }
    }

    /// Numbers the rows and columns, and lights those with an odd count.
    #[must_use]
    pub fn with_odd_lines(self) -> Self {
        Self { edges: Edges::Numbers, odd_lines: odd_lines(&self.board), ..self }
    }

    /// Marks those coins as flipped already. In `data-marks` they are `flip`.
    #[must_use]
    pub fn having_flipped(self, squares: SquareSet) -> Self {
        Self { flips: squares, turned: squares, ..self }
    }

    /// The layers that the eye gets: one beat, at most one mask, and no mark that another makes needless.
    pub fn drawn(&self) -> Self {
        let mut drawn = self.clone();
        let has_several_bits = self.masks.len() > 1 && self.masks.iter().any(|mask| mask.bit.is_some());
        match self.masks.first() {
            Some(&first) if self.beat != Beat::Narrow && !has_several_bits => {
                drawn.masks = vec![Overlay { squares: self.squares_with(Mark::Masked), ..first }];
                (drawn.out, drawn.seeking) = (SquareSet::EMPTY, None);
                // What this narrowing finds is not known until its own beat.
                match self.seeking {
                    Some(Badge::Pointer) => drawn.pointer = None,
                    Some(_) => drawn.flips = SquareSet::EMPTY,
                    None => {}
                }
                drawn.pairing.take_if(|_| self.beat == Beat::Lay);
            }
            Some(_) => (drawn.masks, drawn.pairing) = (Vec::new(), None),
            None => {}
        }
        if let Some(stripes) = &mut drawn.stripes {
            // A mask is counted over the whole board, so no row or column is dimmed under one.
            stripes.crossing.take_if(|_| !self.masks.is_empty());
        }
        // Once a coin is lifted, only the squares that are still lit matter.
        let mut unmarked = if self.lifted.is_empty() { SquareSet::EMPTY } else { self.out };
        if self.is_in_suspense {
            unmarked = self.board.size().all();
        }
        drawn.key.take_if(|key| unmarked.contains(*key) && !self.lifted.contains(*key));
        // An uncovered key needs no pointer, and a lifted coin says by itself that it was chosen.
        let uncovered = self.lifted & self.key.into();
        drawn.pointer.take_if(|pointer| (unmarked | uncovered).contains(*pointer));
        drawn.flips -= unmarked | self.turned;
        drawn.chosen -= unmarked | self.turned | self.lifted;
        drawn.turned -= unmarked;
        drawn.wrong -= unmarked;
        // An uncovered key is the picture of a win. After a miss it keeps its coin, and has only its badge.
        let missed = self.lifted - uncovered;
        if self.key.is_some() && !missed.is_empty() {
            (drawn.lifted, drawn.wrong) = (missed, missed);
            drawn.flips -= missed;
        }
        drawn
    }

    /// The squares that have a mark of their own.
    pub fn marked(&self) -> SquareSet {
        self.flips | self.turned | self.chosen | self.wrong | self.lifted | self.key.into() | self.pointer.into()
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
            Mark::Unreachable => self.unreachable,
        }
    }
}

impl Labels {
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
