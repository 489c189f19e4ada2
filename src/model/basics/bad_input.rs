//! Why something that was typed or linked cannot be used.

use super::message::{Verbatim, messages};
use crate::core::BoardCodeError;

messages! {
    /// Why some text cannot be used. Each is a whole sentence.
    pub enum BadInput {
        NotOneOf { given: Verbatim, options: Verbatim } = "cause-not-one-of",
        NotInRange { given: Verbatim, low: u32, high: u32 } = "cause-not-in-range",
        NoNumber = "cause-no-number",
        CodeLength { digits: usize } = "cause-code-length",
        CodeDigit { symbol: Verbatim } = "cause-code-digit",
    }
}

impl From<BoardCodeError> for BadInput {
    fn from(error: BoardCodeError) -> Self {
        match error {
            BoardCodeError::Length(digits) => Self::CodeLength { digits },
            BoardCodeError::Digit(symbol) => Self::CodeDigit { symbol: Verbatim(symbol.into()) },
        }
    }
}
