use yew::prelude::*;

use super::SandboxProps;
use crate::components::{LineSums, Segments, WorkingView};
use crate::hooks::use_text;
use crate::model::explore::display::{DisplayOptions, QuadrantLevel, SandboxReading};
use crate::model::explore::sandbox::SandboxAction;

/// The working, in whichever way the board is being read.
#[component]
pub fn SandboxWorking(SandboxProps { sandbox, on_action }: &SandboxProps) -> Html {
    let text = use_text();
    let display = sandbox.display;
    let show = on_action.reform(SandboxAction::Show);
    let on_highlight =
        use_callback(on_action.clone(), |action, on_action| on_action.emit(SandboxAction::Highlight(action)));
    html! {
        <>
            if sandbox.way() == SandboxReading::Quadrants {
                <Segments<QuadrantLevel> name={text.get("explore-level")} options={sandbox.levels()}
                    chosen={display.level}
                    on_choose={show.reform(move |level| DisplayOptions { level, ..display })} />
            } else if sandbox.way() == SandboxReading::Lines {
                <LineSums sums={sandbox.line_sums()} />
            }
            <WorkingView working={sandbox.working()} {on_highlight} />
            <p class="caption">{text.all(sandbox.caption())}</p>
        </>
    }
}
