use yew::prelude::*;

use super::SandboxProps;
use crate::components::BoardView;
use crate::model::explore::display::{QuarterTurn, SandboxTool};
use crate::model::explore::sandbox::SandboxAction;
use crate::model::view::highlight::HighlightAction;

/// The board. A quarter turn is animated.
#[component]
pub fn SandboxBoard(SandboxProps { sandbox, on_action }: &SandboxProps) -> Html {
    let on_press = use_callback(on_action.clone(), |square, on_action| on_action.emit(SandboxAction::Press(square)));
    let on_place_key =
        use_callback(on_action.clone(), |square, on_action| on_action.emit(SandboxAction::PlaceKey(square)));
    let on_point = use_callback(on_action.clone(), |square, on_action| {
        on_action.emit(SandboxAction::Highlight(HighlightAction::Point(square)))
    });
    let on_stroke = use_callback(on_action.clone(), |stroke, on_action| on_action.emit(SandboxAction::Paint(stroke)));
    let (turn, count) = sandbox.turned;
    // An animation starts again only when its name changes.
    let style = turn.map(|turn| {
        let from = if turn == QuarterTurn::Right { -90 } else { 90 };
        format!("--from: {from}deg; --side: {}; --turn: coins-turn-{}", sandbox.size().width(), count % 2)
    });
    html! {
        <div class="sandbox-board" {style}>
            <BoardView layers={sandbox.layers()} {on_press} {on_place_key} {on_point} repeats=true
                on_stroke={(sandbox.tool == SandboxTool::Paint).then_some(on_stroke)} />
        </div>
    }
}
