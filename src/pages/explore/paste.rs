use yew::prelude::*;

use super::Props;
use crate::components::{Alert, Button, Reply, Status, TextArea};
use crate::hooks::{use_in_view, use_text};
use crate::model::explore::sandbox::Action;
use crate::model::voice::Tone;

#[component]
pub fn Paste(Props { sandbox, act }: &Props) -> Html {
    let (text, result) = (use_text(), use_in_view(sandbox.loaded.clone()));
    html! {
        <>
            <TextArea label={text.get("explore-paste-field")} value={AttrValue::Rc(sandbox.text.clone())} rows=4
                on_input={act.reform(|typed: String| Action::Type(typed.into()))} />
            <div class="row">
                <Button on_press={act.reform(|()| Action::Load)}>{text.get("explore-load")}</Button>
                if matches!(&sandbox.loaded, Some(Ok(loaded)) if loaded.can_swap()) {
                    <Button on_press={act.reform(|()| Action::Swap)}>{text.get("explore-swap")}</Button>
                } else if sandbox.loaded.is_none() {
                    <p class="caption">{text.get("explore-paste-forms")}</p>
                }
            </div>
            <div ref={result}>
                if let Some(Err(refusal)) = &sandbox.loaded {
                    <Alert>{text.of(refusal)}</Alert>
                }
                <Status>
                    if let Some(Ok(_)) = sandbox.loaded {
                        <Reply tone={Tone::Right}>{text.all(sandbox.understood())}</Reply>
                    }
                </Status>
            </div>
        </>
    }
}
