use yew::prelude::*;

use super::Props;
use crate::components::Board;
use crate::model::explore::display::{Tool, Turn};
use crate::model::explore::sandbox::Action;
use crate::model::lens::LensAction;

/// The board, whose coins are seen to go round when it is turned.
#[component]
pub fn SandboxBoard(Props { sandbox, act }: &Props) -> Html {
    let on_press = use_callback(act.clone(), |square, act| act.emit(Action::Press(square)));
    let on_place_key = use_callback(act.clone(), |square, act| act.emit(Action::PlaceKey(square)));
    let on_point = use_callback(act.clone(), |square, act| act.emit(Action::Lens(LensAction::Point(square))));
    let on_stroke = use_callback(act.clone(), |stroke, act| act.emit(Action::Paint(stroke)));
    let (turn, count) = sandbox.turned;
    // An animation starts again only when its name changes.
    let style = turn.map(|turn| {
        let from = if turn == Turn::Right { -90 } else { 90 };
        format!("--from: {from}deg; --side: {}; --turn: coins-turn-{}", sandbox.size().width(), count % 2)
    });
    html! {
        <div class="sandbox-board" {style}>
            <Board layers={sandbox.layers()} {on_press} {on_place_key} {on_point} repeats=true
                on_stroke={(sandbox.tool == Tool::Paint).then_some(on_stroke)} />
        </div>
    }
}
