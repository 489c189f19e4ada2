//! Bringing a board in as text, and copying it out.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::Action;
use crate::browser::clipboard::Copied;
use crate::ui::controls::{button, copy_result, primary, toggle};
use crate::ui::layout::{all, group, nothing, status, tag, when};
use crate::ui::page::Sender;
use crate::ui::piece::Piece;
use crate::ui::text::{alert, note, plain};

#[derive(Clone, Default, PartialEq)]
pub struct Sharing {
    pub is_open: bool,
    pub text: AttrValue,
    /// The symbol that was taken as heads if it was a guess, or why the text was refused.
    pub loaded: Option<Result<Option<String>, String>>,
    pub is_swapped: bool,
    pub copied: Option<Copied>,
}

#[derive(PartialEq)]
pub struct Share(pub Sharing, pub Sender<Action>);

impl Piece for Share {
    fn draw(&self) -> Html {
        let Self(sharing, send) = self;
        let buttons = vec![
            toggle("Paste a board", sharing.is_open, send.on(Action::TogglePaste)),
            button("Copy as text", send.on(Action::CopyText)),
            button("Copy link", send.on(Action::CopyLink)),
        ];
        group(
            "stack toolbar",
            vec![
                group("row", buttons),
                copy_result(sharing.copied.as_ref()),
                when(sharing.is_open, &|| self.form()),
            ],
        )
    }
}

impl Share {
    fn form(&self) -> Html {
        let Self(sharing, send) = self;
        let oninput = send.with(|event: InputEvent| {
            Action::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let field = html! { <textarea id="board-text" rows="8" spellcheck="false" autocapitalize="off" value={&sharing.text} {oninput} /> };
        let label = html! { <label for="board-text">{"Board text"}</label> };
        let (said, swap, problem) = match &sharing.loaded {
            None => (nothing(), nothing(), None),
            Some(Err(problem)) => (nothing(), nothing(), Some(problem.as_str())),
            Some(Ok(None)) => (plain("Loaded."), nothing(), None),
            Some(Ok(Some(symbol))) => {
                let face = if sharing.is_swapped { "tails" } else { "heads" };
                let said =
                    format!("Loaded, with “{symbol}” taken as {face}. The value is the same either way.");
                (plain(&said), button("Swap heads and tails", send.on(Action::Swap)), None)
            }
        };
        let parts = vec![
            tag("div", "", all(vec![label, field])),
            note("quiet", "Rows of H and T, or of any two symbols; a list of the heads; or a link."),
            alert(problem),
            group("row", vec![primary("Load", send.on(Action::Load)), swap]),
            status("", vec![said]),
        ];
        group("card", parts)
    }
}
