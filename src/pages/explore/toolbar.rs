use gloo::events::EventListener;
use yew::prelude::*;

use crate::browser::keys;
use crate::core::Size;
use crate::model::explore::position::BasisKind;
use crate::model::explore::sandbox::{Edit, Sandbox, Tool};
use crate::model::old::named::Named;
use crate::ui::controls::{button, button_if, segments, select};
use crate::ui::layout::group;
use crate::ui::page::Sender;
use crate::ui::piece::Piece;

/// Ctrl+Z or ⌘Z undoes, and with Shift redoes.
pub fn shortcuts(edit: Sender<Edit>) -> EventListener {
    keys::listen(move |event| {
        let is_undo_key = (event.ctrl_key() || event.meta_key()) && event.key().eq_ignore_ascii_case("z");
        if is_undo_key && !keys::is_within(event, "textarea") {
            event.prevent_default();
            edit.emit(if event.shift_key() { Edit::Redo } else { Edit::Undo });
        }
    })
}

#[derive(PartialEq)]
pub struct Toolbar {
    tool: Tool,
    has_own_masks: bool,
    can_undo: bool,
    can_redo: bool,
    size: Size,
    edit: Sender<Edit>,
}

impl Toolbar {
    pub fn of(sandbox: &Sandbox, edit: &Sender<Edit>) -> Self {
        Self {
            tool: sandbox.tool,
            has_own_masks: sandbox.now.plan.kind == BasisKind::Own,
            can_undo: sandbox.can_undo(),
            can_redo: sandbox.can_redo(),
            size: sandbox.now.board.size(),
            edit: edit.clone(),
        }
    }
}

impl Piece for Toolbar {
    fn draw(&self) -> Html {
        let edit = &self.edit;
        let tools: Vec<&str> =
            Tool::all().take(if self.has_own_masks { 3 } else { 2 }).map(Tool::label).collect();
        let size = Size::SQUARE.iter().position(|&size| size == self.size).unwrap_or(0);
        let controls = vec![
            segments("Tool", &tools, self.tool.index(), &|index| edit.on(Edit::UseTool(Tool::ALL[index].0))),
            button_if(self.can_undo, "Undo", edit.on(Edit::Undo)),
            button_if(self.can_redo, "Redo", edit.on(Edit::Redo)),
        ];
        let changes = vec![
            button("Random", edit.on(Edit::Random)),
            button("Clear", edit.on(Edit::Clear)),
            button("Invert", edit.on(Edit::Invert)),
            select("Size", &["2×2", "4×4", "8×8", "16×16"], size, &|index| {
                edit.on(Edit::Resize(Size::SQUARE[index]))
            }),
        ];
        group("stack toolbar", vec![group("row", controls), group("row", changes)])
    }
}
