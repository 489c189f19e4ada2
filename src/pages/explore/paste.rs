use yew::prelude::*;

use super::SandboxProps;
use crate::components::{Alert, Button, FeedbackView, TextArea};
use crate::hooks::use_text;
use crate::model::explore::sandbox::SandboxAction;

#[component]
pub fn PastePanel(SandboxProps { sandbox, on_action }: &SandboxProps) -> Html {
    let text = use_text();
    html! {
        <>
            <TextArea label={text.get("explore-paste-field")} value={AttrValue::Rc(sandbox.text.clone())} rows=4
                autofocus=true
                on_input={on_action.reform(|typed: String| SandboxAction::Type(typed.into()))} />
            <div class="row">
                <Button on_press={on_action.reform(|()| SandboxAction::Load)}>{text.get("explore-load")}</Button>
                if matches!(&sandbox.loaded, Some(Ok(loaded)) if loaded.can_swap()) {
                    <Button on_press={on_action.reform(|()| SandboxAction::Swap)}>{text.get("explore-swap")}</Button>
                } else if sandbox.loaded.is_none() {
                    <p class="caption">{text.get("explore-paste-forms")}</p>
                }
            </div>
            <div>
                if let Some(Err(refusal)) = &sandbox.loaded {
                    <Alert>{text.of(refusal)}</Alert>
                }
                <FeedbackView feedback={sandbox.understood()} />
            </div>
        </>
    }
}
