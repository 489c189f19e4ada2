//! The warden's turn, in the warden's game and with two players.

use strum::VariantArray;
use yew::prelude::*;

use super::{Alert, BoardView, Button, Segments, Status};
use crate::hooks::use_text;
use crate::model::play::setup::{Setup, SetupAction, SetupTool};
use crate::model::view::layers::Layers;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub layers: Layers,
    /// Absent once the turn is over, so that the same board can go on to show the rest of the game.
    pub tool: Option<SetupTool>,
    pub on_action: Callback<SetupAction>,
}

#[component]
pub fn SetupBoard(BoardProps { layers, tool, on_action }: &BoardProps) -> Html {
    html! {
        <BoardView layers={layers.clone()} on_press={tool.map(|_| on_action.reform(SetupAction::Press))}
            on_place_key={tool.map(|_| on_action.reform(SetupAction::PlaceKey))}
            on_stroke={(*tool == Some(SetupTool::Paint)).then(|| on_action.reform(SetupAction::Stroke))} />
    }
}

#[derive(PartialEq, Properties)]
pub struct ToolsProps {
    pub setup: Setup,
    pub on_action: Callback<SetupAction>,
}

#[component]
pub fn SetupTools(ToolsProps { setup, on_action }: &ToolsProps) -> Html {
    let text = use_text();
    html! {
        <>
            <div class="spoken"><Status>{setup.news.as_ref().map(|news| text.of(news))}</Status></div>
            if setup.key.is_some() {
                <div class="row">
                    <Segments<SetupTool> name={text.get("setup-tool")} options={SetupTool::VARIANTS} chosen={setup.tool}
                        on_choose={on_action.reform(SetupAction::Use)} />
                    <Button class="small" repeats=true disabled={!setup.can_undo()}
                        on_press={on_action.reform(|()| SetupAction::Undo)}>
                        {text.get("undo")}
                    </Button>
                </div>
            }
            if setup.lacks_key {
                <Alert>{text.get("setup-key-first")}</Alert>
            }
        </>
    }
}
