//! Boxes to arrange a page with.
//!
//! Yew matches children by position from the end, so an optional part should be [`nothing`] rather than
//! left out: otherwise its neighbours are rebuilt, and lose focus.

use yew::prelude::*;
use yew::virtual_dom::{Key, VList};

use super::text::{note, plain};

pub fn nothing() -> Html {
    Html::default()
}

pub fn all(children: Vec<Html>) -> Html {
    VList::from(children).into()
}

/// One child for each number below `count`.
pub fn each(count: usize, child: &dyn Fn(usize) -> Html) -> Html {
    all((0..count).map(child).collect())
}

pub fn tag(name: &'static str, class: &'static str, content: Html) -> Html {
    html! { <@{name} class={(!class.is_empty()).then_some(class)}>{content}</@> }
}

pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    tag("div", class, all(children))
}

pub fn when(condition: bool, content: &dyn Fn() -> Html) -> Html {
    if condition { content() } else { nothing() }
}

/// Content that a first frame can do without. Its coming must move nothing else.
pub fn later(content: &dyn Fn() -> Html) -> Html {
    content()
}

/// Content that is built afresh, never patched, when `key` changes.
pub fn fresh(key: impl Into<Key>, content: Html) -> Html {
    all(vec![VList::with_children(vec![content], Some(key.into())).into()])
}

/// A live region: screen readers announce what appears in it.
pub fn status(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class} role="status">{all(children)}</div> }
}

/// A verdict.
pub fn outcome(won: Option<bool>, children: Vec<Html>) -> Html {
    let outcome = won.map(|won| if won { "won" } else { "lost" });
    html! { <div class="verdict" data-outcome={outcome}>{all(children)}</div> }
}

/// A link in an index, with how the visitor stands with it.
pub fn tile(target: &str, title: &str, summary: &str, standing: &str) -> Html {
    let content = all(vec![tag("strong", "", plain(title)), note("", summary), note("standing", standing)]);
    html! { <a class="tile" href={target.to_owned()}>{content}</a> }
}

pub fn table(head: &[&str], rows: Vec<Vec<Html>>) -> Html {
    let heading = |index: usize| tag("th", "", plain(head[index]));
    let row =
        |cells: Vec<Html>| tag("tr", "", all(cells.into_iter().map(|cell| tag("td", "", cell)).collect()));
    let head = tag("thead", "", tag("tr", "", each(head.len(), &heading)));
    tag("table", "", all(vec![head, tag("tbody", "", all(rows.into_iter().map(row).collect()))]))
}
