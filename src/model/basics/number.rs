//! Numbers as people type them.

use super::bad_input::BadInput;
use super::message::Verbatim;

/// The zeros of the ASCII, Arabic-Indic, Persian, Devanagari, Bengali, Thai and full-width digits.
const ZEROS: [char; 7] = ['0', '٠', '۰', '०', '০', '๐', '０'];

pub fn digit(symbol: char) -> Option<u8> {
    let from = |zero: char| u32::from(symbol).checked_sub(zero.into()).filter(|&digit| digit < 10);
    ZEROS.into_iter().find_map(from).map(|digit| digit as u8)
}

/// A whole number within bounds, or why the text is not one.
pub fn whole_number(text: &str, low: u32, high: u32) -> Result<u32, BadInput> {
    let text = text.trim();
    if text.is_empty() {
        return Err(BadInput::NoNumber);
    }
    let ascii: String =
        text.chars().map(|symbol| digit(symbol).map_or(symbol, |digit| (b'0' + digit).into())).collect();
    let number = ascii.parse().ok().filter(|number| (low..=high).contains(number));
    number.ok_or_else(|| BadInput::NotInRange { given: Verbatim::excerpt(text), low, high })
}

/// Whether digits that were typed for an everyday number are plainly meant as bits, as `110` is for six.
pub fn looks_binary(typed: &str, right: u32) -> bool {
    let typed = typed.trim();
    let Ok(as_bits) = u32::from_str_radix(typed, 2) else { return false };
    let is_right = typed.parse() == Ok(right);
    // No board that asks for a number has a square 100.
    let is_too_long = typed.len() > 3 || (typed.len() > 2 && right < 100);
    let is_right_in_binary = right < 100 && as_bits == right;
    !is_right && (is_too_long || is_right_in_binary)
}

#[cfg(test)]
mod tests {
    use super::whole_number;

    #[test]
    fn digits_of_other_scripts_are_read() {
        for typed in ["37", " 37 ", "３７", "٣٧", "۳۷", "३७"] {
            assert_eq!(whole_number(typed, 0, 63), Ok(37), "{typed}");
        }
        for refused in ["", "64", "-1", "3.7", "many", "99999999999"] {
            assert!(whole_number(refused, 0, 63).is_err(), "{refused}");
        }
    }
}
