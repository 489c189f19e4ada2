//! Text that survives page translation, which replaces text nodes behind Yew's back. Words get an
//! element that is rebuilt when they change, and numbers are marked as not to be translated.

use std::fmt::Display;

use yew::prelude::*;

use super::layout::{all, each, fresh, nothing, tag};
use super::stencil::{Slot, Stencil};
use crate::core::{Bit, Code};

/// Text exactly as given. Anything that a visitor typed goes through here.
pub fn plain(text: &str) -> Html {
    fresh(text, tag("span", "", text.into()))
}

/// Plain text that changes too often to be rebuilt each time.
#[derive(Clone, PartialEq)]
pub struct Sentence(pub String);

impl Stencil for Sentence {
    type Shape = ();
    const SLOTS: &str = "*";

    fn shape(&self) {}

    fn markup((): ()) -> String {
        "<p></p>".into()
    }

    fn fill(&self, _: Option<&Self>, slots: &mut [Slot]) {
        slots[0].text(&self.0);
    }
}

pub fn number(class: &'static str, value: &dyn Display) -> Html {
    html! { <span {class} translate="no">{value.to_string()}</span> }
}

/// The class that sets `--bit` to a bit's colour.
pub fn bit_class(bit: Bit) -> &'static str {
    ["b1", "b2", "b4", "b8", "b16", "b32", "b64", "b128"][usize::from(bit.index())]
}

/// Binary digits in their bits' colours.
fn binary(code: Code, width: u8) -> Html {
    let digit = |place: usize| {
        let bit = Bit::new(width - 1 - place as u8);
        number(bit_class(bit), &u8::from(code.has(bit)))
    };
    tag("span", "binary", each(width.into(), &digit))
}

/// The app's own prose: `**bold**`, `[label](#/link)`, `<16>` for a bit's weight in its colour, and
/// binary digits between backticks.
pub fn rich(text: &str) -> Html {
    fresh(text, tag("span", "", marked_up(text)))
}

fn marked_up(text: &str) -> Html {
    let mut parts = Vec::new();
    let mut rest = text;
    while let Some((before, marked)) = rest.find(['*', '[', '<', '`']).map(|at| rest.split_at(at)) {
        let (part, after) = markup(marked).unwrap_or_else(|| (marked[..1].into(), &marked[1..]));
        parts.extend([before.into(), part]);
        rest = after;
    }
    parts.push(rest.into());
    all(parts)
}

fn markup(text: &str) -> Option<(Html, &str)> {
    let between = |open: &str, close: &str| text.strip_prefix(open)?.split_once(close);
    if let Some((bold, rest)) = between("**", "**") {
        Some((tag("strong", "", marked_up(bold)), rest))
    } else if let Some((digits, rest)) = between("`", "`") {
        Some((binary(Code::new(u8::from_str_radix(digits, 2).ok()?), digits.len().min(8) as u8), rest))
    } else if let Some((weight, rest)) = between("<", ">") {
        let bit = Code::new(weight.parse().ok()?).ones().next()?;
        Some((tag("b", "weight", number(bit_class(bit), &bit)), rest))
    } else {
        let (label, rest) = between("[", "](")?;
        let (target, rest) = rest.split_once(')')?;
        Some((link("", target, label), rest))
    }
}

pub fn link(class: &'static str, target: &str, label: &str) -> Html {
    html! { <a {class} href={target.to_owned()}>{plain(label)}</a> }
}

pub fn note(class: &'static str, text: &str) -> Html {
    if text.is_empty() { nothing() } else { tag("p", class, rich(text)) }
}

pub fn para(text: &str) -> Html {
    note("", text)
}

/// The page's heading. Focus can rest on it after a change of page.
pub fn heading(text: &str) -> Html {
    html! { <h1 tabindex="-1">{plain(text)}</h1> }
}

pub fn subheading(text: &str) -> Html {
    tag("h2", "", plain(text))
}

pub fn alert(text: Option<&str>) -> Html {
    text.map_or_else(nothing, |text| html! { <p class="alert" role="alert">{plain(text)}</p> })
}
