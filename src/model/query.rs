//! The parameters of a link. A bad one is reported and left out, so the page still opens.

use std::fmt::{Display, Write};

use super::words::{quoted, whole_number};
use crate::core::{Board, Size, Square};

pub struct Query<'a> {
    text: &'a str,
    pub problems: Vec<String>,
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

    pub fn reject(&mut self, name: &str, cause: &str) {
        self.problems.push(format!("The “{name}” in this link cannot be used: {cause}."));
    }

    pub fn get<T>(&mut self, name: &str, parse: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
        parse(self.raw(name)?).map_err(|cause| self.reject(name, &cause)).ok()
    }

    pub fn number(&mut self, name: &str, low: u32, high: u32) -> Option<u32> {
        self.get(name, |text| whole_number(text, low, high))
    }

    pub fn board(&mut self) -> Option<Board> {
        self.get("board", |code| code.parse::<Board>().map_err(|cause| cause.to_string()))
    }

    pub fn key(&mut self, size: Size) -> Option<Square> {
        self.number("key", 0, size.last().number().into()).map(|number| Square::new(number as u8))
    }

    /// `size=4` or `size=8`.
    pub fn small_or_full(&mut self) -> Option<Size> {
        self.get("size", |text| one_of(&["4", "8"], text)).map(|index| [Size::FOUR, Size::EIGHT][index])
    }
}

pub fn one_of(ids: &[&str], text: &str) -> Result<usize, String> {
    ids.iter()
        .position(|id| *id == text)
        .ok_or_else(|| format!("{} is not one of {}", quoted(text), ids.join(", ")))
}

/// A fragment with those of its parameters that have a value.
pub fn link(path: &str, parameters: &[(&str, Option<&dyn Display>)]) -> String {
    let mut link = format!("#/{path}");
    let mut joiner = '?';
    for (name, value) in parameters {
        if let Some(value) = value {
            let _ = write!(link, "{joiner}{name}={value}");
            joiner = '&';
        }
    }
    link
}

pub fn optional(value: &Option<impl Display>) -> Option<&dyn Display> {
    value.as_ref().map(|value| value as &dyn Display)
}
