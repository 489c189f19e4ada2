//! Small pieces of English that many sentences share.

use crate::core::{Bit, Code, Square, SquareSet};

pub fn parity(count: usize) -> &'static str {
    if count % 2 == 1 { "odd" } else { "even" }
}

pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `a, b and c`, or `none`.
pub fn list(items: &mut dyn Iterator<Item = String>) -> String {
    let items: Vec<String> = items.collect();
    match items.split_last() {
        None => "none".into(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
    }
}

/// A square's number, or its chess name if that is wanted and it has one.
pub fn square(square: Square, is_chess: bool) -> String {
    is_chess.then(|| square.chess_name()).flatten().unwrap_or_else(|| square.to_string())
}

pub fn squares(squares: SquareSet) -> String {
    list(&mut squares.iter().map(|square| square.to_string()))
}

/// Markup that shows a bit's weight in its colour.
pub fn bit(bit: Bit) -> String {
    format!("<{bit}>")
}

/// The weights of the bits that are 1.
pub fn bits(code: Code) -> String {
    list(&mut code.ones().map(bit))
}

/// `32 + 4 + 1 = 37`, or the bare number when there is nothing to add.
pub fn bit_sum(code: Code) -> String {
    let terms: Vec<String> = code.ones().map(bit).collect();
    if terms.len() < 2 { code.to_string() } else { format!("{} = {code}", terms.join(" + ")) }
}

/// Markup that shows a code in binary, each digit in its bit's colour.
pub fn binary(code: Code, width: u8) -> String {
    format!("`{}`", code.binary(width))
}

/// `1,048,576`.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// Enough of someone's text to recognise it by.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(24).collect();
    format!("“{start}{}”", if start.len() < text.len() { "…" } else { "" })
}

/// A whole number within bounds, or why the text is not one.
pub fn whole_number(text: &str, low: u32, high: u32) -> Result<u32, String> {
    let number = text.trim().parse().ok().filter(|number| (low..=high).contains(number));
    number.ok_or_else(|| format!("{} is not a whole number from {low} to {high}", quoted(text.trim())))
}
