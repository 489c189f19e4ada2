//! The lab's part in which one checkerboard game is played.

use strum::VariantArray;
use yew::prelude::*;

use super::figures::Sides;
use crate::components::{BoardLayout, BoardView, Button, ButtonKind, Checkbox, Fold, Segments, Select, VerdictView};
use crate::core::Size;
use crate::hooks::use_text;
use crate::model::lab::game::{CheckerboardGame, GameAction, SIZES};
use crate::model::links::lab::RuleChoice;

#[derive(PartialEq, Properties)]
pub struct GamePartProps {
    pub lead: Html,
    pub game: CheckerboardGame,
    pub on_action: Callback<GameAction>,
}

#[component]
pub fn GamePart(GamePartProps { lead, game, on_action }: &GamePartProps) -> Html {
    let text = use_text();
    let size = game.board.size();
    let tries = game.tries();
    let (outcome, verdict) = game.verdict();
    let figure = html! {
        <BoardView layers={game.layers()} on_press={on_action.reform(GameAction::Press)}
            on_place_key={on_action.reform(GameAction::PlaceKey)} repeats=true />
    };
    let actions = html! {
        <>
            <Button on_press={on_action.reform(move |()| GameAction::Deal(size))}>{text.get("lab-new-board")}</Button>
            <Button kind={ButtonKind::Primary} on_press={on_action.reform(|()| GameAction::ShowLoss)}>
                {text.get("lab-show-loss")}
            </Button>
        </>
    };
    html! {
        <BoardLayout class="lab" lead={lead.clone()} title={text.get("lab-game-title")} {figure} {actions}>
            <VerdictView {outcome}>{text.of(verdict)}</VerdictView>
            <p>{text.get("lab-premise")}</p>
            <Segments<RuleChoice> name={text.get("lab-rule")} options={RuleChoice::VARIANTS} chosen={game.rule}
                on_choose={on_action.reform(GameAction::UseRule)} />
            <p class="caption">{text.of(game.rule.description())}</p>
            <div class="row lab-tries">
                <Checkbox checked={game.has_numbers} on_change={on_action.reform(GameAction::ShowNumbers)}>
                    {text.get("lab-numbers")}
                </Checkbox>
                if tries.len() > 1 {
                    <div class="segments" role="group" aria-label={text.get("lab-tries")}>
                        for (flip, name) in tries {
                            <Button pressed={flip == game.tried()}
                                on_press={on_action.reform(move |()| GameAction::Try(flip))}>
                                {text.of(name)}
                            </Button>
                        }
                    </div>
                }
            </div>
            <p class="caption">{text.get("lab-after-flip")}</p>
            <Sides views={game.views()} />
            <Fold label={text.get("lab-edit")}>
                <div class="row">
                    <Checkbox checked={game.places_key} on_change={on_action.reform(GameAction::UseKeyTool)}>
                        {text.get("lab-key-tool")}
                    </Checkbox>
                    <Select<Size> name={text.get("size")} options={SIZES} chosen={size}
                        on_choose={on_action.reform(GameAction::Deal)} />
                    <Button on_press={on_action.reform(|()| GameAction::Clear)}>{text.get("lab-clear")}</Button>
                </div>
            </Fold>
        </BoardLayout>
    }
}
