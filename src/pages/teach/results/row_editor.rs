//! Renames or removes one row of the results.

use yew::prelude::*;

use crate::components::{Alert, Button, ButtonKind, TextField};
use crate::hooks::use_text;
use crate::model::teach::results::{ResultsAction, RowEdit};

#[derive(PartialEq, Properties)]
pub struct RowEditorProps {
    pub edit: RowEdit,
    pub on_action: Callback<ResultsAction>,
}

#[component]
pub fn RowEditor(RowEditorProps { edit, on_action }: &RowEditorProps) -> Html {
    let text = use_text();
    let rename = on_action.reform(|()| ResultsAction::Rename);
    html! {
        <div class="card row-editor">
            <div class="row">
                <TextField label={text.get("teach-row-name")} value={edit.typed.clone()} autofocus=true
                    invalid={edit.complaint.is_some()} on_input={on_action.reform(ResultsAction::TypeName)}
                    on_enter={&rename} />
                <Button on_press={rename}>{text.get("teach-rename")}</Button>
                <Button on_press={on_action.reform(|()| ResultsAction::Remove)}>{text.get("teach-remove")}</Button>
                <Button kind={ButtonKind::Quiet} on_press={on_action.reform(|()| ResultsAction::Edit(None))}>
                    {text.get("cancel")}
                </Button>
            </div>
            if let Some(complaint) = &edit.complaint {
                <Alert>{text.of(complaint)}</Alert>
            }
        </div>
    }
}
