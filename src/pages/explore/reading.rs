use yew::prelude::*;

use crate::components::{LineSums, Segments, WorkingView};
use crate::hooks::use_text;
use crate::model::basics::message::Message;
use crate::model::explore::display::{DisplayOptions, QuadrantLevel};
use crate::model::explore::sandbox::SandboxAction;
use crate::model::view::working::WorkingTable;

#[derive(PartialEq, Properties)]
pub struct SandboxWorkingProps {
    pub display: DisplayOptions,
    /// Present while the board is read by quadrants.
    pub levels: Option<&'static [QuadrantLevel]>,
    pub line_sums: Vec<WorkingTable>,
    pub working: WorkingTable,
    pub caption: Vec<Message>,
    pub on_action: Callback<SandboxAction>,
}

/// The working, in whichever way the board is being read.
#[component]
pub fn SandboxWorking(props: &SandboxWorkingProps) -> Html {
    let text = use_text();
    let on_highlight =
        use_callback(props.on_action.clone(), |action, on_action| on_action.emit(SandboxAction::Highlight(action)));
    let display = props.display;
    let choose_level = move |level| SandboxAction::Show(DisplayOptions { level, ..display });
    html! {
        <>
            if let Some(options) = props.levels {
                <Segments<QuadrantLevel> name={text.get("explore-level")} {options} chosen={display.level}
                    on_choose={props.on_action.reform(choose_level)} />
            }
            if !props.line_sums.is_empty() {
                <LineSums sums={props.line_sums.clone()} />
            }
            <WorkingView working={props.working.clone()} {on_highlight} />
            <p class="caption">{text.all(&props.caption)}</p>
        </>
    }
}
