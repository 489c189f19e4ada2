//! The written working. One bit is one column and one colour, from its mask down to the flip.

mod bits;
mod cell;
mod lamp;
mod masks;

use yew::prelude::*;

use self::cell::CellView;
use self::masks::MaskButtons;
use super::BadgeIcon;
use crate::core::Size;
use crate::hooks::use_text;
use crate::model::view::highlight::HighlightAction;
use crate::model::view::working::{Edit, Row, WorkingTable};

pub use self::bits::{Digits, bit_class, bright_colour, deep_colour};
pub use self::lamp::{LampIcon, LampShape};
pub use self::masks::Thumbnail;

#[derive(PartialEq, Properties)]
pub struct WorkingViewProps {
    pub working: WorkingTable,
    #[prop_or_default]
    pub on_highlight: Callback<HighlightAction>,
    /// Called when the player fills in a cell.
    #[prop_or_default]
    pub on_edit: Option<Callback<Edit>>,
}

#[component]
pub fn WorkingView(WorkingViewProps { working, on_highlight, on_edit }: &WorkingViewProps) -> Html {
    let is_wide = working.size == Size::SIXTEEN;
    html! {
        <div class={classes!("working", is_wide.then_some("wide"), working.has_lamps().then_some("lamps"),
            working.rows.iter().any(|row| row.total().is_some()).then_some("numbered"))}>
            if let Some(row) = working.masks.clone() {
                <MaskButtons {row} has_weights={!working.has_lamps()} {on_highlight} />
            }
            <div>
                for row in &working.rows {
                    <RowView row={row.clone()} size={working.size} {on_highlight} on_edit={on_edit.clone()} />
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowViewProps {
    row: Row,
    size: Size,
    on_highlight: Callback<HighlightAction>,
    on_edit: Option<Callback<Edit>>,
}

#[component]
fn RowView(RowViewProps { row, size, on_highlight, on_edit }: &RowViewProps) -> Html {
    let text = use_text();
    let name: &str = row.name.into();
    let readout = row.readout();
    html! {
        <div class="line" data-line={name} data-readout={readout.and(Some(name))}
            data-number={readout.map(|total| total.to_string())}>
            <span class="label">
                if let Some(badge) = row.badge {
                    <BadgeIcon {badge} />
                }
                {text.of(&row.label)}
            </span>
            for &cell in &row.cells {
                <CellView {cell} row={row.name} label={row.label.clone()} size={*size} {on_highlight}
                    on_edit={on_edit.clone()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LineSumsProps {
    pub sums: Vec<WorkingTable>,
}

/// The sums of the odd rows and of the odd columns, side by side.
#[component]
pub fn LineSums(props: &LineSumsProps) -> Html {
    html! {
        <div class="line-sums">
            for working in &props.sums {
                <WorkingView working={working.clone()} />
            }
        </div>
    }
}
