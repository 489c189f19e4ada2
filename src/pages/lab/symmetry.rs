//! The lab's part on boards that look the same when turned.

use strum::VariantArray;
use yew::prelude::*;

use super::figures::{MaskStrip, Sides};
use crate::components::{BoardLayout, BoardView, Button, ButtonKind, Checkbox, Segments};
use crate::hooks::use_text;
use crate::model::lab::symmetric::{Symmetric, SymmetricAction};
use crate::model::links::lab::SymmetryChoice;

#[derive(PartialEq, Properties)]
pub struct SymmetryPartProps {
    pub lead: Html,
    pub symmetric: Symmetric,
    pub on_action: Callback<SymmetricAction>,
}

#[component]
pub fn SymmetryPart(SymmetryPartProps { lead, symmetric, on_action }: &SymmetryPartProps) -> Html {
    let text = use_text();
    let symmetry = symmetric.symmetry;
    let figure = html! {
        <BoardView layers={symmetric.layers()} on_press={on_action.reform(SymmetricAction::Press)} repeats=true />
    };
    let actions = html! {
        <Button kind={ButtonKind::Primary} on_press={on_action.reform(move |()| SymmetricAction::Deal(symmetry))}>
            {text.get("lab-new-board")}
        </Button>
    };
    html! {
        <BoardLayout class="lab" lead={lead.clone()} title={text.get("lab-symmetry-title")} {figure} {actions}>
            <Segments<SymmetryChoice> name={text.get("lab-part-symmetry")} options={SymmetryChoice::VARIANTS}
                chosen={symmetry}
                on_choose={on_action.reform(SymmetricAction::Deal)} />
            <p>{text.get("lab-symmetry-why")}</p>
            <Sides views={symmetric.views()} />
            <div class="row">
                <Checkbox checked={symmetric.is_lopsided} on_change={on_action.reform(SymmetricAction::UseLopsided)}>
                    {text.get("lab-lopsided")}
                </Checkbox>
                <MaskStrip masks={symmetric.basis().masks().clone()} />
            </div>
            <p>{text.of(symmetric.remark())}</p>
            <p class="caption">{text.get("lab-bound")}</p>
        </BoardLayout>
    }
}
