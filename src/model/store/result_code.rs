//! The result code that a pupil hands in. `docs/teach.md` gives its format.

use std::fmt;
use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use data_encoding::{Encoding, Specification};

use super::pupil_name::PupilName;
use crate::core::Size;
use crate::model::links::homework::{Assignment, PROBLEMS};
use crate::model::links::topic::Topics;

pub const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
pub const PREFIX: &str = "ICHB";
pub const VERSION: u8 = 1;
/// Symbols from one hyphen to the next.
pub const GROUP: usize = 5;
/// The name's length, the seed, size and topics, the answers, and the checksum.
const BYTES_BESIDES_NAME: usize = 1 + 4 + 1 + PROBLEMS + 4;
const FULL_SIZE: u8 = 0x80;

/// Crockford's base 32, which has one letter case, and none of I, L and O to mistake for a digit.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.encoding().expect("32 different symbols")
});

/// A finished homework.
#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub assignment: Assignment,
    pub name: PupilName,
    pub answers: [u8; PROBLEMS],
}

impl HandIn {
    /// Reads a code just as this app writes it.
    pub(super) fn from_code(code: &str) -> Option<Self> {
        let symbols = code.strip_prefix(&format!("{PREFIX}{VERSION}"))?.replace('-', "");
        Some(Self::decode(symbols.as_bytes())?.0)
    }

    /// Reads the symbols after a code's version, and says how many it took. More may follow them.
    pub fn decode(symbols: &[u8]) -> Option<(Self, usize)> {
        let name_length = usize::from(leading_bytes(symbols, 1)?[0]);
        let used = BASE_32.encode_len(name_length + BYTES_BESIDES_NAME);
        let bytes = BASE_32.decode(symbols.get(..used)?).ok()?;
        let (content, checksum) = bytes.split_last_chunk()?;
        if u32::from_be_bytes(*checksum) != CHECKSUM.checksum(content) {
            return None;
        }
        let (seed, rest) = content[1 + name_length..].split_first_chunk()?;
        let (choices, answers) = rest.split_first()?;
        let assignment = Assignment {
            seed: u32::from_be_bytes(*seed),
            size: if choices & FULL_SIZE == 0 { Size::FOUR } else { Size::EIGHT },
            topics: Topics::from_bits(choices & !FULL_SIZE)?,
        };
        Some((Self { assignment, name: name_in(symbols)?, answers: answers.try_into().ok()? }, used))
    }
}

/// The name comes first, so that even a code that was cut short can say whose it is.
pub fn name_in(symbols: &[u8]) -> Option<PupilName> {
    let length = usize::from(leading_bytes(symbols, 1)?[0]);
    PupilName::new(str::from_utf8(&leading_bytes(symbols, 1 + length)?[1..]).ok()?).ok()
}

fn leading_bytes(symbols: &[u8], count: usize) -> Option<Vec<u8>> {
    let mut whole_blocks = symbols.get(..BASE_32.encode_len(count))?.to_vec();
    whole_blocks.resize(whole_blocks.len().next_multiple_of(8), b'0');
    Some(BASE_32.decode(&whole_blocks).ok()?[..count].to_vec())
}

/// The code.
impl fmt::Display for HandIn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, Assignment { seed, size, topics }) = (self.name.as_str().as_bytes(), self.assignment);
        let choices = topics.bits() | if size == Size::EIGHT { FULL_SIZE } else { 0 };
        let mut bytes = [&[name.len() as u8], name, &seed.to_be_bytes(), &[choices], &self.answers].concat();
        bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
        write!(f, "{PREFIX}{VERSION}")?;
        let symbols = BASE_32.encode(&bytes);
        symbols.as_bytes().chunks(GROUP).try_for_each(|group| write!(f, "-{}", String::from_utf8_lossy(group)))
    }
}
