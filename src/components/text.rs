//! Phrases on the page. `{text.get(…)}` and `{text.of(…)}` work as a child, as a prop and as an attribute.

use yew::html::IntoPropValue;
use yew::prelude::*;

use super::working::Digits;
use super::{BadgeIcon, Link};
use crate::model::links::address::Address;
use crate::text::{Phrase, Span};

/// A word that can be pressed for its meaning.
#[derive(Clone, PartialEq)]
pub struct TermLink {
    pub name: String,
    pub label: Phrase,
}

/// A context that draws terms. Without one, they are plain words.
#[derive(Clone, PartialEq)]
pub struct Glossary(pub Callback<TermLink, Html>);

#[derive(PartialEq, Properties)]
struct TextProps {
    phrase: Phrase,
}

/// Page translation replaces text nodes behind Yew's back, so a phrase that changes is built afresh.
#[component]
fn Text(props: &TextProps) -> Html {
    let glossary = use_context::<Glossary>();
    let spans = props.phrase.spans().into_iter().map(|span| match span {
        Span::Words(words) => html! { {words} },
        Span::Strong(phrase) => html! { <strong>{phrase}</strong> },
        Span::Bit(bit) => html! { <b translate="no">{bit.weight()}</b> },
        Span::Badge(badge, word) => html! { <span class="badged"><BadgeIcon {badge} />{word}</span> },
        Span::Binary(binary) => html! { <Digits {binary} /> },
        Span::Link { label, target } => match &glossary {
            _ if target.starts_with('#') => html! { <Link to={Address::parse(&target).route}>{label}</Link> },
            _ if target.starts_with("http") => html! { <a href={target}>{label}</a> },
            Some(Glossary(draw)) => draw.emit(TermLink { name: target, label }),
            None => label.into(),
        },
    });
    html! { <span key={props.phrase.markup()}>{for spans}</span> }
}

impl From<Phrase> for Html {
    fn from(phrase: Phrase) -> Self {
        html! { <Text {phrase} /> }
    }
}

impl IntoPropValue<Html> for Phrase {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

impl IntoPropValue<AttrValue> for Phrase {
    fn into_prop_value(self) -> AttrValue {
        self.plain().into()
    }
}

impl IntoPropValue<Option<AttrValue>> for Phrase {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.into_prop_value())
    }
}
