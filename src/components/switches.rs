//! The lamps and their switches, which show why one flip is enough. A page whose layout has a place for a board puts
//! [`SwitchesBoard`] there, [`SwitchPanel`] on its paper, and [`SWITCHES`] in its `figure_name`.

use yew::prelude::*;

use super::{BoardView, Button, Status, WorkingView};
use crate::hooks::use_text;
use crate::model::view::highlight::HighlightAction;
use crate::model::view::switches::{Switches, SwitchesAction};

/// The `data-figure` of whatever holds the two.
pub const SWITCHES: &str = "switches";

#[derive(PartialEq, Properties)]
pub struct SwitchesBoardProps {
    pub switches: Switches,
    pub on_action: Callback<SwitchesAction>,
    #[prop_or(true)]
    pub is_main: bool,
}

#[component]
pub fn SwitchesBoard(SwitchesBoardProps { switches, on_action, is_main }: &SwitchesBoardProps) -> Html {
    html! {
        <BoardView layers={switches.layers()} is_main={*is_main} on_press={on_action.reform(SwitchesAction::Press)}
            on_lamp={on_action.reform(|bit| SwitchesAction::Highlight(HighlightAction::Hold(bit)))} />
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchPanelProps {
    pub switches: Switches,
    pub on_action: Callback<SwitchesAction>,
    /// Off for a page that turns the coin with its own button, and says for itself what happened.
    #[prop_or(true)]
    pub has_foot: bool,
    /// Beside the button that turns the coin.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn SwitchPanel(SwitchPanelProps { switches, on_action, has_foot, children }: &SwitchPanelProps) -> Html {
    let text = use_text();
    let on_edit = on_action.filter_reform(SwitchesAction::of_edit);
    html! {
        <div>
            <WorkingView working={switches.working()}
                on_highlight={on_action.reform(SwitchesAction::Highlight)}
                on_edit={Callback::from(move |edit| on_edit.emit(edit).unwrap_or_default())} />
            if !*has_foot {
                <p class="caption" aria-live="polite">{switches.count().map(|count| text.of(count))}</p>
            } else {
                <div class="switches-foot">
                    <Status>{text.of(switches.remark())}</Status>
                    <Button class="needs-script" on_press={on_action.reform(|()| SwitchesAction::Turn)}>
                        {if switches.is_turned { text.get("switches-put-back") } else { text.get("switches-turn") }}
                    </Button>
                    {children.clone()}
                </div>
            }
        </div>
    }
}
