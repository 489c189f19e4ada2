use yew::prelude::*;

use crate::browser::full_screen;
use crate::components::{Button, Kind, Link};
use crate::hooks::use_text;
use crate::model::message::messages;
use crate::model::named::Labelled;
use crate::model::teach::plan::SlideNumber;
use crate::model::teach::route::Desk;
use crate::model::teach::show::{Action, Panel};

messages! {
    enum Said {
        SlideOf { number: usize, count: usize } = "teach-slide-of",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub number: SlideNumber,
    pub panel: Option<Panel>,
    pub act: Callback<Action>,
}

/// The presenter's controls, in the place of the site's header.
#[component]
pub fn SlideBar(&Props { number, panel, ref act }: &Props) -> Html {
    let text = use_text();
    let can_fill_screen = *use_state(full_screen::is_possible);
    use_effect_with((), |()| full_screen::leave);
    let on = |action| act.reform(move |()| action);
    html! {
        <nav class="slide-bar" aria-label={text.get("teach-slides")}>
            <Link kind={Kind::Quiet} to={Desk::Plan.route()}>{text.get("teach-leave")}</Link>
            <span class="slide-part">{text.of(number.slide().part.label())}</span>
            <Button pressed={panel == Some(Panel::Notes)} on_press={on(Action::Toggle(Panel::Notes))}>{text.get("teach-notes")}</Button>
            <Button pressed={panel == Some(Panel::Join)} on_press={on(Action::Toggle(Panel::Join))}>{text.get("teach-join")}</Button>
            <Button on_press={on(Action::NewProblem)}>{text.get("teach-new-problem")}</Button>
            if can_fill_screen {
                <Button on_press={|()| full_screen::toggle()}>{text.get("teach-full-screen")}</Button>
            }
            <div class="slide-turns">
                <Button repeats=true disabled={number == SlideNumber::FIRST} on_press={on(Action::Back)}>{text.get("back")}</Button>
                <span>{text.of(Said::SlideOf { number: number.get(), count: SlideNumber::LAST.get() })}</span>
                <Button repeats=true disabled={number == SlideNumber::LAST} on_press={on(Action::Next)}>{text.get("next")}</Button>
            </div>
        </nav>
    }
}
