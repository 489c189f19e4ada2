//! What a learner can do to a problem, and what they have done.

use serde::{Deserialize, Serialize};

use super::figure::Colours;
use crate::core::{Bit, Code, Square, SquareSet};
use crate::model::view::highlight::{Highlight, HighlightAction};
use crate::model::view::switches::{Switches, SwitchesAction};
use crate::model::view::working::{Column, Edit};

#[derive(Clone, Debug, PartialEq)]
pub enum LessonAction {
    Press(Square),
    /// A digit in the working, or a card turned up or down.
    Write(Bit, Option<u8>),
    Colour {
        corner: usize,
        colour: u8,
    },
    /// A choice, counted from 0.
    Choose(usize),
    /// A point of a figure.
    Point(u8),
    /// All that the field now holds.
    Type(String),
    Check,
    PutBack,
    Highlight(HighlightAction),
    Switch(SwitchesAction),
    Reveal,
    /// Turns a coin of a solved slide, or the card with that number.
    Play(Square),
}

impl LessonAction {
    /// A lesson's working has only bits to fill in.
    pub fn of_edit(edit: Edit) -> Option<Self> {
        if let Column::Bit(bit) = edit.column { Some(Self::Write(bit, edit.value)) } else { None }
    }
}

/// How a problem is answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Choice,
    Square,
    Flip,
    Point,
    /// Judged when the coin that they leave is turned.
    Switches,
    /// This one and the rest wait for Check.
    Number,
    Squares,
    Bits,
    /// Each corner takes one of that many colours.
    Colours(u8),
}

impl Control {
    pub fn waits_for_check(self) -> bool {
        matches!(self, Self::Number | Self::Squares | Self::Bits | Self::Colours(_))
    }

    pub fn uses_board(self) -> bool {
        matches!(self, Self::Square | Self::Flip | Self::Squares)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LessonInput {
    pub square: Option<Square>,
    pub squares: SquareSet,
    pub bits: Code,
    /// The bits whose cells are not blank.
    pub written: Code,
    pub last_written: Option<Bit>,
    pub colours: Colours,
    pub choice: Option<usize>,
    pub number: Option<u32>,
    /// Whether Check was pressed since the last change.
    pub is_checked: bool,
    /// Absent until they are touched.
    pub switches: Option<Switches>,
    /// Whether a colouring with every corner and colour has been checked, or a coin turned to change some answers.
    pub has_tried: bool,
    pub highlight: Highlight,
    /// Every mask that has been pressed.
    pub asked: Code,
    /// What has been turned since it was solved, if anything has.
    pub played: Option<SquareSet>,
}

impl LessonInput {
    pub fn write(&mut self, bit: Bit, digit: Option<u8>) {
        let set = |code: Code, is_on: bool| if code.has(bit) == is_on { code } else { code.toggled(bit) };
        self.bits = set(self.bits, digit == Some(1));
        self.written = set(self.written, digit.is_some());
        self.last_written = Some(bit);
    }

    pub fn digit(&self, bit: Bit) -> Option<u8> {
        self.written.has(bit).then(|| self.bits.has(bit).into())
    }

    /// Takes back the answer that was judged, and keeps the work towards it.
    pub fn reopen(&mut self) {
        (self.square, self.choice, self.number, self.is_checked) = (None, None, None, false);
    }
}
