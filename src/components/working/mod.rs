//! The written working. One bit is one column and one colour, from its mask down to the flip.

mod bits;
mod cell;
mod masks;

use yew::prelude::*;

pub use self::bits::{Digits, bit_class, bit_ink};
use self::cell::WorkingCell;
use self::masks::MaskButtons;
pub use self::masks::Thumbnail;
use super::{Icon, Sign};
use crate::core::Size;
use crate::hooks::use_text;
use crate::model::lens::LensAction;
use crate::model::written::{Edit, Row, RowName, Written};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: Written,
    #[prop_or_default]
    pub on_lens: Callback<LensAction>,
    /// Called when the player fills in a cell.
    #[prop_or_default]
    pub on_edit: Option<Callback<Edit>>,
}

#[component]
pub fn Working(Props { shown, on_lens, on_edit }: &Props) -> Html {
    html! {
        <div class={classes!("working", (shown.size == Size::SIXTEEN).then_some("wide"))}>
            if let Some(row) = shown.masks.clone() {
                <MaskButtons {row} {on_lens} />
            }
            <div>
                for row in &shown.rows {
                    <Line row={row.clone()} size={shown.size} on_edit={on_edit.clone()} />
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LineProps {
    row: Row,
    size: Size,
    on_edit: Option<Callback<Edit>>,
}

#[component]
fn Line(LineProps { row, size, on_edit }: &LineProps) -> Html {
    let text = use_text();
    let name: &str = row.name.into();
    let sign = match row.name {
        RowName::Value => Some(Sign::Dot),
        RowName::Key => Some(Sign::Key),
        RowName::Flip => Some(Sign::Flip),
        _ => None,
    };
    let readout = row.total().filter(|_| sign.is_some());
    html! {
        <div class="line" data-line={name} data-readout={readout.map(|_| name)} data-number={readout.map(|total| total.to_string())}>
            <span class="label">
                if let Some(sign) = sign {
                    <Icon {sign} />
                }
                {text.of(&row.label)}
            </span>
            for &cell in &row.cells {
                <WorkingCell {cell} row={row.name} label={row.label.clone()} size={*size} on_edit={on_edit.clone()} />
            }
        </div>
    }
}
