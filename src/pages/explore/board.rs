use yew::prelude::*;

use crate::components::BoardView;
use crate::model::explore::display::QuarterTurn;
use crate::model::explore::sandbox::SandboxAction;
use crate::model::view::highlight::HighlightAction;
use crate::model::view::layers::Layers;

#[derive(PartialEq, Properties)]
pub struct SandboxBoardProps {
    pub layers: Layers,
    pub is_painting: bool,
    /// The turn that the last edit made, and how many there have been.
    pub turned: (Option<QuarterTurn>, u32),
    pub on_action: Callback<SandboxAction>,
}

/// The board. A quarter turn is animated.
#[component]
pub fn SandboxBoard(SandboxBoardProps { layers, is_painting, turned, on_action }: &SandboxBoardProps) -> Html {
    let on_press = use_callback(on_action.clone(), |square, on_action| on_action.emit(SandboxAction::Press(square)));
    let on_place_key =
        use_callback(on_action.clone(), |square, on_action| on_action.emit(SandboxAction::PlaceKey(square)));
    let on_point = use_callback(on_action.clone(), |square, on_action| {
        on_action.emit(SandboxAction::Highlight(HighlightAction::Point(square)))
    });
    let on_lamp = use_callback(on_action.clone(), |bit, on_action| {
        on_action.emit(SandboxAction::Highlight(HighlightAction::Hold(bit)))
    });
    let on_stroke = use_callback(on_action.clone(), |stroke, on_action| on_action.emit(SandboxAction::Paint(stroke)));
    let (turn, count) = *turned;
    // An animation starts again only when its name changes.
    let style = turn.map(|turn| {
        let from = if turn == QuarterTurn::Right { -90 } else { 90 };
        format!("--from: {from}deg; --side: {}; --turn: coins-turn-{}", layers.board.size().width(), count % 2)
    });
    html! {
        <div class="sandbox-board" {style}>
            <BoardView layers={layers.clone()} {on_press} {on_place_key} {on_point} {on_lamp} repeats=true
                on_stroke={is_painting.then_some(on_stroke)} />
        </div>
    }
}
