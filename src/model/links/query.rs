//! The parameters of a link. A bad one is reported and left out, so the page still opens.

use std::fmt::{Display, Write};

use crate::core::{Board, Size, Square};
use crate::model::basics::bad_input::BadInput;
use crate::model::basics::message::{Message, Verbatim, messages};
use crate::model::basics::named::one_of;
use crate::model::basics::number::whole_number;

messages! {
    pub enum LinkProblem {
        NoSuchPage { name: Verbatim } = "link-no-such-page",
        BadPart { name: Verbatim, cause: Message } = "link-bad-part",
    }
}

/// The sizes of drills, homework and worksheets.
pub const SMALL_OR_FULL: [Size; 2] = [Size::FOUR, Size::EIGHT];

pub struct Query<'a> {
    text: &'a str,
    pub problems: Vec<LinkProblem>,
}

impl<'a> Query<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, problems: Vec::new() }
    }

    pub fn raw(&self, name: &str) -> Option<&'a str> {
        self.text.split('&').find_map(|pair| match pair.strip_prefix(name)? {
            "" => Some(""),
            rest => rest.strip_prefix('='),
        })
    }

    pub fn reject(&mut self, name: &str, cause: impl Into<Message>) {
        self.problems.push(LinkProblem::BadPart { name: Verbatim(name.into()), cause: cause.into() });
    }

    pub fn get<T, E: Into<Message>>(&mut self, name: &str, parse: impl FnOnce(&str) -> Result<T, E>) -> Option<T> {
        parse(self.raw(name)?).map_err(|cause| self.reject(name, cause)).ok()
    }

    pub fn number(&mut self, name: &str, low: u32, high: u32) -> Option<u32> {
        self.get(name, |text| whole_number(text, low, high))
    }

    pub fn switch(&mut self, name: &str) -> Option<bool> {
        let options = [("yes", true), ("no", false), ("1", true), ("0", false), ("true", true), ("false", false)];
        self.get(name, |text| one_of(text, &options))
    }

    pub fn seed(&mut self) -> Option<u32> {
        self.number("seed", 0, u32::MAX)
    }

    pub fn board(&mut self) -> Option<Board> {
        self.get("board", |code| code.parse::<Board>().map_err(BadInput::from))
    }

    pub fn key(&mut self, size: Size) -> Option<Square> {
        self.number("key", 0, size.last().number().into()).map(|number| Square::new(number as u8))
    }

    /// `size=4` or `size=8`.
    pub fn small_or_full(&mut self) -> Option<Size> {
        self.get("size", |text| one_of(text, &[("4", Size::FOUR), ("8", Size::EIGHT)]))
    }
}

/// A fragment with those of its parameters that have a value.
pub fn link(path: &str, parameters: &[(&str, Option<&dyn Display>)]) -> String {
    extended(format!("#/{path}"), parameters)
}

pub fn extended(mut link: String, parameters: &[(&str, Option<&dyn Display>)]) -> String {
    for (name, value) in parameters {
        if let Some(value) = value {
            let joiner = if link.contains('?') { '&' } else { '?' };
            let _ = write!(link, "{joiner}{name}={value}");
        }
    }
    link
}

pub fn optional(value: &Option<impl Display>) -> Option<&dyn Display> {
    value.as_ref().map(|value| value as &dyn Display)
}
