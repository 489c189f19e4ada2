//! The small picture that stands for each lesson, and for each term that the course teaches.

use strum::{IntoStaticStr, VariantArray};

use super::figure::{Cube, Figure, two_coins};
use super::problems::in_your_head::edged;
use super::problems::{agreeing, masks, pointed, under, unlabelled};
use crate::core::{Basis, Bit, Code, Dice, Size, Square};
use crate::model::basics::message::Message;
use crate::model::basics::named::Named;
use crate::model::links::course::Lesson;
use crate::model::view::layers::{Layers, Overlay};
use crate::model::view::switches::Switches;

/// What `[mask](mask)` in a lesson opens.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Term {
    Binary,
    Bit,
    Mask,
    Value,
    Pointer,
    Xor,
    Triple,
}

/// Seeded, so that the pictures never change.
fn coins(size: Size) -> Layers {
    Layers::unnumbered(Dice::new(5).board(size))
}

fn mask(size: Size, index: u8) -> Overlay {
    Overlay::mask(&masks(size), Bit::new(index))
}

fn with_pointer(layers: Layers) -> Layers {
    Layers { pointer: Some(pointed(&layers.board)), ..layers }
}

impl Term {
    pub fn meaning(self) -> Message {
        Message::new(format!("lesson-term-{}", self.id()))
    }

    pub fn picture(self) -> Figure {
        match self {
            Self::Binary | Self::Bit => Lesson::Binary.picture(),
            Self::Mask => Lesson::OddEven.picture(),
            Self::Value | Self::Pointer => with_pointer(Layers::new(coins(Size::FOUR).board)).into(),
            Self::Xor => Lesson::Xor.picture(),
            Self::Triple => Figure::Fano { lit: vec![1, 2, 3] },
        }
    }
}

impl Lesson {
    pub fn picture(self) -> Figure {
        let keyed = |size, key| Layers { key: Some(Square::new(key)), ..coins(size) };
        let unlabelled = unlabelled(Size::EIGHT);
        let layers = match self {
            Self::Binary => {
                return Figure::Cards { size: Size::FOUR, face_up: Code::new(11), bits: Some(Code::new(11)) };
            }
            Self::Xor => return Figure::Cancelling { rows: [6, 12].map(Code::new), is_paired: true },
            Self::Why64 => {
                let colours = [0, 0, 1, 2, 2, 1, 0, 0].map(Some);
                return Figure::Cube(Cube { coins: 3, colours, lit: Vec::new(), at_fault: Vec::new() });
            }
            Self::InYourHead => return Figure::Fano { lit: vec![3, 5, 6] },
            Self::Puzzle => keyed(Size::EIGHT, 42),
            Self::TwoSquares => Layers::striped(two_coins(2)),
            Self::OddEven => under(coins(Size::FOUR), mask(Size::FOUR, 1), false),
            Self::FourSquares => Layers::striped(coins(Size::TWO).board),
            Self::Questions => unlabelled.narrowed_to(agreeing(Size::EIGHT, Code::new(32), Code::new(52))),
            Self::Read => with_pointer(Layers::striped(coins(Size::FOUR).board)),
            Self::Flip => Switches::new(coins(Size::FOUR).board, None).set_to(Square::new(6)).layers(),
            Self::Ladder => {
                let key = pointed(&coins(Size::FOUR).board);
                Layers { lifted: key.into(), ..keyed(Size::FOUR, key.number()) }
            }
            Self::PartyTrick => with_pointer(edged(coins(Size::EIGHT).board)),
            Self::Errors => Layers { wrong: Square::new(9).into(), ..coins(Size::FOUR) },
            Self::OtherPlans => {
                under(unlabelled, Overlay::mask(Basis::spectrum(Size::EIGHT).masks(), Bit::new(0)), false)
            }
        };
        layers.into()
    }
}
