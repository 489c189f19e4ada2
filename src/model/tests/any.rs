//! Seeded values of any type that an action holds.

use std::rc::Rc;

use strum::VariantArray;

use crate::core::{Axis, Bit, Dice, Size, Square};

/// The source of one walk's actions.
pub struct Chance {
    pub dice: Dice,
    /// Each walk leaves out about half of each enum's variants, and favours one size of board. So it can go deep where
    /// a walk of every action would keep starting again.
    habits: u64,
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self { habits: dice.word(), dice }
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.dice.below(options.len())]
    }

    /// The place of one of the variants of the enum with that name.
    pub fn variant(&mut self, name: &str, count: usize) -> usize {
        let mut habit = Dice::new(name.bytes().fold(self.habits, |hash, byte| hash.rotate_left(7) ^ u64::from(byte)));
        let used: Vec<usize> = (0..count).filter(|_| habit.below(2) == 0).collect();
        if used.is_empty() || self.dice.below(12) == 0 { self.dice.below(count) } else { self.one_of(&used) }
    }
}

pub trait Any {
    fn any(chance: &mut Chance) -> Self;
}

/// Draws every variant of an enum, with `_` for each field. One that is not listed does not compile.
macro_rules! any_variant {
    ($name:ident: $($variant:ident $(($($field:tt),+))? $({$($named:ident),+})?),+ $(,)?) => {
        impl Any for $name {
            fn any(chance: &mut Chance) -> Self {
                let variants: &[fn(&mut Chance) -> Self] = &[$(
                    |_chance| Self::$variant
                        $(($({ let $field = (); Any::any(_chance) }),+))?
                        $({$($named: Any::any(_chance)),+})?
                ),+];
                let drawn = variants[chance.variant(stringify!($name), variants.len())](chance);
                match drawn {
                    $(Self::$variant { .. })|+ => drawn,
                }
            }
        }
    };
}
pub(super) use any_variant;

macro_rules! any_value {
    ($($kind:ty => |$chance:ident| $draw:expr;)+) => {$(
        impl Any for $kind {
            fn any($chance: &mut Chance) -> Self {
                $draw
            }
        }
    )+};
}
pub(super) use any_value;

const TEXTS: &[&str] = &[
    "",
    " ",
    "0",
    "1",
    "3",
    "7",
    "12",
    "110",
    "-1",
    "99999999999",
    "é",
    "Ana",
    "ana",
    "Bo",
    "HT\nTH",
    "1 2 3",
    "XO\nOO",
];

// Squares and bits that a board does not have stand for actions that arrive late.
any_value! {
    bool => |chance| chance.dice.below(3) > 0;
    u8 => |chance| Square::any(chance).number() % chance.one_of(&[2, 8, 255]);
    u64 => |chance| chance.dice.word();
    usize => |chance| chance.dice.below(9);
    Size => |chance| chance.one_of(&Size::SQUARE);
    Axis => |chance| chance.one_of(&Axis::BOTH);
    Bit => |chance| Bit::new(chance.dice.between(0, 7) % chance.one_of(&[2, 4, 8]));
    String => |chance| chance.one_of(TEXTS).into();
    Rc<str> => |chance| String::any(chance).into();
    Square => |chance| {
        let size = Size::SQUARE[chance.variant("Square", Size::SQUARE.len())];
        chance.dice.square(size)
    };
}

impl<T: Any> Any for Option<T> {
    fn any(chance: &mut Chance) -> Self {
        bool::any(chance).then(|| T::any(chance))
    }
}

pub fn any_option<T: VariantArray + Copy>(chance: &mut Chance) -> T {
    chance.one_of(T::VARIANTS)
}
