use std::rc::Rc;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::built_in;
use super::phrase::{self, Phrase};
use crate::model::basics::language::Language;
use crate::model::basics::message::{Arg, BareValue, Binary, Decimal, Message};

/// Stands either side of a number until its digits are grouped, since Fluent does not group them.
const NUMBER: char = '\u{e000}';

/// The words of one language.
#[derive(Clone)]
pub struct Locale {
    language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.bundle, &other.bundle)
    }
}

impl Locale {
    /// An entry of `source` with a syntax error is left out, and then shows as its id.
    pub fn new(language: Language, source: String) -> Self {
        let mut bundle = FluentBundle::new(language.code.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(format!("{NUMBER}{}{NUMBER}", number.as_string())),
            _ => None,
        }));
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
        Self { language, bundle: Rc::new(bundle) }
    }

    pub fn built_in(language: Language) -> Self {
        Self::new(language, built_in::words(language).into())
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// A message that has no variables.
    pub fn get(&self, id: &'static str) -> Phrase {
        self.of(Message::new(id))
    }

    pub fn of(&self, message: impl Into<Message>) -> Phrase {
        Phrase::new(self.markup(&message.into()))
    }

    /// Several sentences as one paragraph.
    pub fn all<M: Into<Message>>(&self, messages: impl IntoIterator<Item = M>) -> Phrase {
        let sentences: Vec<String> = messages.into_iter().map(|message| self.markup(&message.into())).collect();
        Phrase::new(sentences.join(" "))
    }

    fn markup(&self, message: &Message) -> String {
        let Some(text) = self.format(message) else { return message.id.to_string() };
        let parts = text.split(NUMBER).enumerate();
        parts.map(|(index, part)| if index % 2 == 1 { self.number(part) } else { part.into() }).collect()
    }

    fn format(&self, message: &Message) -> Option<String> {
        let pattern = match message.id.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(&message.id)?.value()?,
        };
        let args: FluentArgs<'_> = message.args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        Some(self.bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).replace('\n', " "))
    }

    fn value(&self, arg: &Arg) -> FluentValue<'static> {
        let markup = match arg {
            &Arg::Number(Decimal(number, digits)) => {
                let scale = 10_f64.powi(digits.into());
                let minimum_fraction_digits = (digits > 0).then_some(digits.into());
                let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
                return FluentNumber::new((number * scale).round() / scale, options).into();
            }
            Arg::Selector(name) => return (*name).into(),
            Arg::Text(text) => phrase::escaped(&text.replace(NUMBER, "")),
            Arg::Bit(bit) => format!("<{bit}>"),
            Arg::Binary(Binary(code, width)) => format!("`{}`", code.binary(*width)),
            Arg::Message(message) => self.markup(message),
            Arg::List(items) => self.list(items),
            Arg::Terms(sign, terms) => self.each(terms).join(&format!(" {sign} ")),
        };
        markup.into()
    }

    fn each(&self, items: &[Arg]) -> Vec<String> {
        items.iter().map(|item| self.markup(&BareValue::of(item.clone()))).collect()
    }

    fn list(&self, items: &[Arg]) -> String {
        match self.each(items).split_last() {
            None => self.get("list-none").plain(),
            Some((only, [])) => only.clone(),
            Some((last, rest)) => format!("{} {} {last}", rest.join(", "), self.get("list-and").plain()),
        }
    }

    /// `1048576.5` as this language writes it.
    fn number(&self, digits: &str) -> String {
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let mut written = String::new();
        for (index, digit) in whole.char_indices() {
            if index > 0 && (whole.len() - index) % 3 == 0 {
                written += &self.get("number-group").plain();
            }
            written.push(digit);
        }
        if fraction.is_empty() { written } else { written + &self.get("number-point").plain() + fraction }
    }
}
