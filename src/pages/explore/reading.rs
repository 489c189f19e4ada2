use yew::prelude::*;

use super::Props;
use crate::components::{Segments, Working};
use crate::hooks::use_text;
use crate::model::explore::display::{Display, Level, Way};
use crate::model::explore::sandbox::Action;

/// The working, in whichever way the board is being read.
#[component]
pub fn Reading(Props { sandbox, act }: &Props) -> Html {
    let (text, display) = (use_text(), sandbox.display);
    let on_lens = use_callback(act.clone(), |action, act| act.emit(Action::Lens(action)));
    html! {
        <>
            if sandbox.way() == Way::Quadrants {
                <Segments<Level> name={text.get("explore-level")} options={sandbox.levels()} chosen={display.level}
                    on_choose={act.reform(move |level| Action::Show(Display { level, ..display }))} />
            } else if sandbox.way() == Way::Lines {
                <div class="line-sums">
                    for shown in sandbox.stacks() {
                        <Working {shown} />
                    }
                </div>
            }
            <Working shown={sandbox.working()} {on_lens} />
            <p class="caption">{text.all(sandbox.caption())}</p>
        </>
    }
}
