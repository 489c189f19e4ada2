//! Buttons, links and fields.

mod button;
mod choice;
mod field;
mod fold;
mod link;
mod share;

pub use button::{Button, ButtonKind};
pub use choice::{Checkbox, Segments, Select};
pub use field::{AnswerField, FilePicker, TextArea, TextField};
pub use fold::Fold;
pub use link::{ArticleLink, Link, Tab, Tabs};
pub use share::{CopyButton, CopyEmbed, CopyLink, PrintButton};

/// The value of an ARIA state.
pub fn flag(is_so: bool) -> &'static str {
    if is_so { "true" } else { "false" }
}
