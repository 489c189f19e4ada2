use strum::VariantArray;
use yew::prelude::*;

use super::figures::{MaskStrip, Sides};
use crate::components::{Board, Button, Checkbox, Kind, Segments, Status, Table};
use crate::hooks::use_text;
use crate::model::lab::symmetric::{Symmetric, SymmetricMove, SymmetryChoice};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lead: Html,
    pub symmetric: Symmetric,
    pub act: Callback<SymmetricMove>,
}

#[component]
pub fn SymmetryPart(Props { lead, symmetric, act }: &Props) -> Html {
    let (text, symmetry) = (use_text(), symmetric.symmetry);
    let felt = html! { <Board layers={symmetric.layers()} on_press={act.reform(SymmetricMove::Press)} repeats=true /> };
    let actions = html! {
        <Button kind={Kind::Primary} on_press={act.reform(move |()| SymmetricMove::Deal(symmetry))}>{text.get("lab-new-board")}</Button>
    };
    html! {
        <Table class="lab" lead={lead.clone()} title={text.get("lab-symmetry-title")} {felt} {actions}>
            <Segments<SymmetryChoice> name={text.get("lab-part-symmetry")} options={SymmetryChoice::VARIANTS} chosen={symmetry}
                on_choose={act.reform(SymmetricMove::Deal)} />
            <p>{text.get("lab-symmetry-why")}</p>
            <Sides views={symmetric.views()} />
            <div class="row">
                <Checkbox checked={symmetric.is_lopsided} on_change={act.reform(SymmetricMove::UseLopsided)}>
                    {text.get("lab-lopsided")}
                </Checkbox>
                <MaskStrip masks={symmetric.basis().masks().clone()} />
            </div>
            <Status>{text.of(symmetric.remark())}</Status>
            <p class="caption">{text.get("lab-bound")}</p>
        </Table>
    }
}
