//! What the app says, before it is put into a language. The words are in `locales/`.

use std::borrow::Cow;

use crate::core::{Axis, Bit, Code, Size, Square, SquareSet};

/// The id of a Fluent message, or `id.attribute`, with its variables.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub args: Vec<(&'static str, Arg)>,
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

/// Declares an enum of things to say. Each variant names its Fluent message, and its fields are that
/// message's variables.
macro_rules! messages {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident $({ $($field:ident: $kind:ty),+ $(,)? })? = $id:literal),+ $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility enum $name {
            $($(#[$variant_meta])* $variant $({ $($field: $kind),+ })?),+
        }

        impl From<$name> for $crate::model::basics::message::Message {
            fn from(said: $name) -> Self {
                match said {
                    $($name::$variant $({ $($field),+ })? => Self::new($id)$($(.with(stringify!($field), $field))+)?),+
                }
            }
        }

        impl From<&$name> for $crate::model::basics::message::Message {
            fn from(said: &$name) -> Self {
                said.clone().into()
            }
        }

        impl From<$name> for $crate::model::basics::message::Arg {
            fn from(said: $name) -> Self {
                Self::Message(said.into())
            }
        }
    };
}
pub(crate) use messages;

/// The value of a variable.
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    /// Written as the language writes numbers. It can choose a plural.
    Number(Decimal),
    /// Chooses between variants of a message, and is never shown.
    Selector(&'static str),
    /// Shown exactly as given, and never read as markup.
    Text(String),
    /// A bit's weight, in bold.
    Bit(Bit),
    Binary(Binary),
    /// `a, b and c`, or `none`.
    List(Vec<Self>),
    /// Terms with a sign between them, such as `2 XOR 3`.
    Terms(&'static str, Vec<Self>),
    Message(Message),
}

/// A number with that many digits after the point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal(pub f64, pub u8);

/// That many binary digits, each in its bit's colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Binary(pub Code, pub u8);

/// `32 + 4 + 1 = 37`, or the bare number when there is nothing to add.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BitSum(pub Code);

/// `2 XOR 3 XOR 7`.
#[derive(Clone, Debug, PartialEq)]
pub struct Xored(pub Vec<u8>);

/// Text that belongs to no language: what a visitor typed, a seed, a chess name.
#[derive(Clone, Debug, PartialEq)]
pub struct Verbatim(pub String);

impl Verbatim {
    /// Enough of someone's text to recognise it by.
    pub fn excerpt(text: &str) -> Self {
        let start: String = text.chars().take(24).collect();
        Self(if start.len() < text.len() { start + "…" } else { start })
    }
}

/// Selects `[odd]` or `[even]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parity {
    Even,
    Odd,
}

impl Parity {
    pub fn of(count: usize) -> Self {
        if count % 2 == 1 { Self::Odd } else { Self::Even }
    }
}

macro_rules! into_arg {
    ($($($kind:ty),+ => |$value:ident| $arg:expr;)+) => {
        $($(impl From<$kind> for Arg {
            fn from($value: $kind) -> Self {
                $arg
            }
        })+)+
    };
}

into_arg! {
    u8, u32, u64, usize => |number| Decimal(number as f64, 0).into();
    Square, Code => |numbered| numbered.number().into();
    Decimal => |number| Self::Number(number);
    bool => |is_so| Self::Selector(if is_so { "yes" } else { "no" });
    Parity => |parity| Self::Selector(if parity == Parity::Odd { "odd" } else { "even" });
    Axis => |axis| Self::Selector(if axis == Axis::Row { "row" } else { "column" });
    Size => |size| Self::Text(size.to_string());
    Verbatim => |typed| Self::Text(typed.0);
    Bit => |bit| Self::Bit(bit);
    Binary => |binary| Self::Binary(binary);
    SquareSet => |squares| Self::List(squares.iter().map(Self::from).collect());
    Xored => |terms| Self::Terms("XOR", terms.0.into_iter().map(Self::from).collect());
    Message => |message| Self::Message(message);
}

impl From<BitSum> for Arg {
    fn from(BitSum(code): BitSum) -> Self {
        let terms: Vec<Self> = code.ones().map(Self::Bit).collect();
        if terms.len() < 2 { code.into() } else { Self::Terms("=", vec![Self::Terms("+", terms), code.into()]) }
    }
}

impl<T: Into<Self>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(T::into).collect())
    }
}

messages! {
    /// A value that stands alone, with no words round it.
    pub enum BareValue {
        Value { text: Arg } = "as-given",
    }
}

impl BareValue {
    pub fn of(value: impl Into<Arg>) -> Message {
        Self::Value { text: value.into() }.into()
    }
}
