use strum::VariantArray;
use yew::prelude::*;

use super::figures::Sides;
use crate::components::{Board, Button, Checkbox, Fold, Kind, Segments, Select, Status, Table, Verdict};
use crate::core::Size;
use crate::hooks::use_text;
use crate::model::lab::game::{Game, Move, RuleChoice, SIZES};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lead: Html,
    pub game: Game,
    pub act: Callback<Move>,
}

#[component]
pub fn GamePart(Props { lead, game, act }: &Props) -> Html {
    let (text, size, tries) = (use_text(), game.board.size(), game.tries());
    let (outcome, verdict) = game.verdict();
    let felt = html! {
        <Board layers={game.layers()} on_press={act.reform(Move::Press)} on_place_key={act.reform(Move::PlaceKey)} repeats=true />
    };
    let actions = html! {
        <>
            <Button on_press={act.reform(move |()| Move::Deal(size))}>{text.get("lab-new-board")}</Button>
            <Button kind={Kind::Primary} on_press={act.reform(|()| Move::ShowLoss)}>{text.get("lab-show-loss")}</Button>
        </>
    };
    html! {
        <Table class="lab" lead={lead.clone()} title={text.get("lab-game-title")} {felt} {actions}>
            <Status><Verdict {outcome}>{text.of(verdict)}</Verdict></Status>
            <p>{text.get("lab-premise")}</p>
            <Segments<RuleChoice> name={text.get("lab-rule")} options={RuleChoice::VARIANTS} chosen={game.rule}
                on_choose={act.reform(Move::UseRule)} />
            <p class="caption">{text.of(game.rule.description())}</p>
            <div class="row lab-tries">
                <Checkbox checked={game.has_numbers} on_change={act.reform(Move::ShowNumbers)}>{text.get("lab-numbers")}</Checkbox>
                if tries.len() > 1 {
                    <div class="segments" role="group" aria-label={text.get("lab-tries")}>
                        for (flip, name) in tries {
                            <Button pressed={flip == game.tried()} on_press={act.reform(move |()| Move::Try(flip))}>{text.of(name)}</Button>
                        }
                    </div>
                }
            </div>
            <Sides views={game.views()} />
            <Fold label={text.get("lab-edit")}>
                <div class="row">
                    <Checkbox checked={game.places_key} on_change={act.reform(Move::UseKeyTool)}>{text.get("lab-key-tool")}</Checkbox>
                    <Select<Size> name={text.get("size")} options={SIZES} chosen={size} on_choose={act.reform(Move::Deal)} />
                    <Button on_press={act.reform(|()| Move::Clear)}>{text.get("lab-clear")}</Button>
                </div>
            </Fold>
        </Table>
    }
}
