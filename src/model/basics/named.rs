//! Fixed lists of options, such as the levels of help.

use strum::{EnumMessage, VariantArray};

use super::bad_input::BadInput;
use super::message::{BareValue, Message, Verbatim};
use crate::core::Size;

/// Something that a control can offer. An enum names each label with `#[strum(message = …)]`.
pub trait Labelled: Copy + PartialEq + 'static {
    fn label(self) -> Message;
}

impl<T: EnumMessage + Copy + PartialEq + 'static> Labelled for T {
    fn label(self) -> Message {
        Message::new(self.get_message().unwrap_or_default())
    }
}

impl Labelled for Size {
    fn label(self) -> Message {
        BareValue::of(self)
    }
}

/// An option with an id. Ids are in links and stored data, so they never change.
pub trait Named: Copy + VariantArray + Into<&'static str> {
    fn id(self) -> &'static str {
        self.into()
    }

    fn from_id(id: &str) -> Result<Self, BadInput> {
        one_of(id, &Self::VARIANTS.iter().map(|&option| (option.id(), option)).collect::<Vec<_>>())
    }
}

impl<T: Copy + VariantArray + Into<&'static str>> Named for T {}

/// The option that goes by that id.
pub fn one_of<T: Copy>(id: &str, options: &[(&str, T)]) -> Result<T, BadInput> {
    options.iter().find(|option| option.0 == id).map(|option| option.1).ok_or_else(|| {
        let ids: Vec<&str> = options.iter().map(|option| option.0).collect();
        BadInput::NotOneOf { given: Verbatim::excerpt(id), options: Verbatim(ids.join(", ")) }
    })
}
