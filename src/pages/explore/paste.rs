//! Pasting a board as text, which is shown as it is read before it is loaded.

use std::rc::Rc;

use yew::prelude::*;

use crate::components::{Alert, BoardPicture, Button, FeedbackView, TextArea};
use crate::core::Size;
use crate::hooks::use_text;
use crate::model::basics::message::Message;
use crate::model::explore::paste::{LoadedText, preview};
use crate::model::explore::sandbox::SandboxAction;
use crate::model::view::feedback::Feedback;

#[derive(PartialEq, Properties)]
pub struct PastePanelProps {
    pub typed: Rc<str>,
    /// Of the board on screen, which a list is read for.
    pub size: Size,
    pub loaded: Option<Result<LoadedText, Message>>,
    pub understood: Option<Feedback>,
    pub on_action: Callback<SandboxAction>,
}

#[component]
pub fn PastePanel(PastePanelProps { typed, size, loaded, understood, on_action }: &PastePanelProps) -> Html {
    let text = use_text();
    html! {
        <>
            <div class="paste-field">
                <TextArea label={text.get("explore-paste-field")} value={AttrValue::Rc(typed.clone())} rows=4
                    autofocus=true on_input={on_action.reform(|typed: String| SandboxAction::Type(typed.into()))} />
                if let Some((layers, caption)) = preview(typed, *size) {
                    <figure data-preview="">
                        <BoardPicture {layers} name={text.of(&caption)} />
                        <figcaption class="caption" aria-hidden="true">{text.of(&caption)}</figcaption>
                    </figure>
                }
            </div>
            <div class="row">
                <Button on_press={on_action.reform(|()| SandboxAction::Load)}>{text.get("explore-load")}</Button>
                if matches!(loaded, Some(Ok(loaded)) if loaded.can_swap()) {
                    <Button on_press={on_action.reform(|()| SandboxAction::Swap)}>{text.get("explore-swap")}</Button>
                } else if loaded.is_none() {
                    <p class="caption">{text.get("explore-paste-forms")}</p>
                }
            </div>
            <div>
                if let Some(Err(refusal)) = loaded {
                    <Alert>{text.of(refusal)}</Alert>
                }
                <FeedbackView feedback={understood.clone()} />
            </div>
        </>
    }
}
