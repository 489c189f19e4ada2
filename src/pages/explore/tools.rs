use yew::prelude::*;

use super::Props;
use crate::browser::keys;
use crate::components::{Button, Segments};
use crate::hooks::{use_keys, use_text};
use crate::model::explore::display::Tool;
use crate::model::explore::sandbox::Action;

fn shortcut(event: &KeyboardEvent) -> Option<Action> {
    match keys::letter(event).filter(|_| (event.ctrl_key() || event.meta_key()) && !event.alt_key())? {
        'z' if event.shift_key() => Some(Action::Redo),
        'z' => Some(Action::Undo),
        'y' if event.ctrl_key() => Some(Action::Redo),
        _ => None,
    }
}

#[component]
pub fn Tools(Props { sandbox, act }: &Props) -> Html {
    let text = use_text();
    let on_key = use_callback(act.clone(), |event: KeyboardEvent, act| {
        if let Some(action) = shortcut(&event) {
            event.prevent_default();
            act.emit(action);
        }
    });
    use_keys(on_key);
    // Redo comes when it is first needed, and then stays, so that it keeps the focus.
    let has_redo = use_mut_ref(|| false);
    *has_redo.borrow_mut() |= sandbox.can_redo();
    html! {
        <div class="row sandbox-tools">
            <Segments<Tool> name={text.get("explore-tool")} options={sandbox.tools()} chosen={sandbox.tool} on_choose={act.reform(Action::UseTool)} />
            <Button disabled={!sandbox.can_undo()} repeats=true on_press={act.reform(|()| Action::Undo)}>{text.get("explore-undo")}</Button>
            if *has_redo.borrow() {
                <Button disabled={!sandbox.can_redo()} repeats=true on_press={act.reform(|()| Action::Redo)}>{text.get("explore-redo")}</Button>
            }
        </div>
    }
}
