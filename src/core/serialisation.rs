//! Serde for the types whose numbers must be checked as they are read. Only square sizes and boards can be.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Bit, Board, Size};

macro_rules! written_as {
    ($kind:ty, $written:ty, $write:expr, $read:expr) => {
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $write(*self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(<$written>::deserialize(deserializer)?).ok_or_else(|| Error::custom(stringify!($kind)))
            }
        }
    };
}

written_as!(Bit, u8, Bit::index, |index| (index < 8).then(|| Bit::new(index)));
written_as!(Size, usize, Size::area, Size::with_area);
written_as!(Board, String, |board: Board| board.to_string(), |code: String| code.parse().ok());
