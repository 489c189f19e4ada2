//! What to print. The link holds every choice.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::query::{Query, link, optional};
use super::topic::Topics;
use crate::core::{Dice, Size};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Named;
use crate::model::basics::number::whole_number;

pub const MAX_COPIES: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Paper {
    #[strum(message = "print-paper-worksheets")]
    Worksheets,
    #[strum(message = "print-paper-crib")]
    Crib,
    #[strum(message = "print-paper-board")]
    Board,
}

/// How the answers are printed.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
pub enum AnswerSheets {
    #[strum(serialize = "table", message = "print-keys-table")]
    Table,
    #[strum(serialize = "yes", message = "print-keys-worked")]
    Worked,
    #[strum(serialize = "no", message = "print-keys-none")]
    None,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintOrder {
    /// Absent on a new visit, until the page picks one.
    pub seed: Option<u32>,
    pub copies: u32,
    pub size: Size,
    pub topics: Topics,
    pub keys: AnswerSheets,
    pub paper: Paper,
}

messages! {
    enum BadCopies {
        Copies { cause: Message } = "print-bad-copies",
    }
}

pub fn read_copies(text: &str) -> Result<u32, Message> {
    whole_number(text, 1, MAX_COPIES).map_err(|cause| BadCopies::Copies { cause: cause.into() }.into())
}

/// Short enough to copy from a sheet by hand.
pub fn new_seed(dice: &mut Dice) -> u32 {
    dice.below(1_000_000) as u32
}

impl Default for PrintOrder {
    fn default() -> Self {
        Self::read(&mut Query::new(""))
    }
}

impl PrintOrder {
    pub fn read(query: &mut Query<'_>) -> Self {
        let seed = query.seed();
        let keys = match query.raw("answers").map(AnswerSheets::from_id) {
            Some(Ok(keys)) => keys,
            _ if query.switch("answers") == Some(false) => AnswerSheets::None,
            _ => AnswerSheets::Worked,
        };
        Self {
            seed,
            copies: query.get("copies", read_copies).unwrap_or(1),
            size: query.small_or_full().unwrap_or(Size::EIGHT),
            topics: Topics::read(query),
            keys,
            paper: query.get("paper", Paper::from_id).unwrap_or(Paper::Worksheets),
        }
    }

    pub fn fragment(&self) -> String {
        link(
            "print",
            &[
                ("seed", optional(&self.seed)),
                ("copies", Some(&self.copies)),
                ("size", Some(&self.size.width())),
                ("topics", Some(&self.topics)),
                ("answers", Some(&self.keys.id())),
                ("paper", optional(&(self.paper != Paper::Worksheets).then_some(self.paper.id()))),
            ],
        )
    }
}
