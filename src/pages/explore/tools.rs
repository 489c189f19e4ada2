//! The sandbox's choice of tool, with Undo and Redo and their keys.

use yew::prelude::*;

use crate::browser::keys;
use crate::components::{Button, Segments};
use crate::hooks::{use_keys, use_text};
use crate::model::explore::display::SandboxTool;
use crate::model::explore::sandbox::SandboxAction;

fn shortcut(event: &KeyboardEvent) -> Option<SandboxAction> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() {
        return None;
    }
    match keys::letter(event)? {
        'z' if event.shift_key() => Some(SandboxAction::Redo),
        'z' => Some(SandboxAction::Undo),
        'y' if event.ctrl_key() => Some(SandboxAction::Redo),
        _ => None,
    }
}

#[derive(PartialEq, Properties)]
pub struct SandboxToolsProps {
    pub tools: &'static [SandboxTool],
    pub tool: SandboxTool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub on_action: Callback<SandboxAction>,
}

#[component]
pub fn SandboxTools(&SandboxToolsProps { tools, tool, can_undo, can_redo, ref on_action }: &SandboxToolsProps) -> Html {
    let text = use_text();
    let on_key = use_callback(on_action.clone(), |event: KeyboardEvent, on_action| {
        if let Some(action) = shortcut(&event) {
            event.prevent_default();
            on_action.emit(action);
        }
    });
    use_keys(on_key);
    // Redo comes when it is first needed, and then stays, so that it keeps the focus.
    let has_redo = use_mut_ref(|| false);
    *has_redo.borrow_mut() |= can_redo;
    html! {
        <div class="row sandbox-tools">
            <Segments<SandboxTool> name={text.get("explore-tool")} options={tools} chosen={tool}
                on_choose={on_action.reform(SandboxAction::UseTool)} />
            <Button disabled={!can_undo} repeats=true on_press={on_action.reform(|()| SandboxAction::Undo)}>
                {text.get("undo")}
            </Button>
            if *has_redo.borrow() {
                <Button disabled={!can_redo} repeats=true
                    on_press={on_action.reform(|()| SandboxAction::Redo)}>
                    {text.get("explore-redo")}
                </Button>
            }
        </div>
    }
}
