use yew::prelude::*;

use crate::browser::full_screen;
use crate::components::{Button, ButtonKind, Link};
use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::basics::named::Labelled;
use crate::model::links::slides::SlideNumber;
use crate::model::links::teach::TeachTab;
use crate::model::teach::slideshow::{SlideAction, SlidePanel};

messages! {
    enum SlideCountMessage {
        SlideOf { number: usize, count: usize } = "teach-slide-of",
    }
}

#[derive(PartialEq, Properties)]
pub struct SlideBarProps {
    pub number: SlideNumber,
    pub panel: Option<SlidePanel>,
    pub on_action: Callback<SlideAction>,
}

/// The presenter's controls, in the place of the site's header.
#[component]
pub fn SlideBar(&SlideBarProps { number, panel, ref on_action }: &SlideBarProps) -> Html {
    let text = use_text();
    let can_fill_screen = *use_state(full_screen::is_possible);
    use_effect_with((), |()| full_screen::leave);
    let slide_of = SlideCountMessage::SlideOf { number: number.get(), count: SlideNumber::LAST.get() };
    let on = |action: SlideAction| on_action.reform(move |()| action.clone());
    let panels = [
        (SlidePanel::TwoNumbers, text.get("bits-title")),
        (SlidePanel::Notes, text.get("teach-notes")),
        (SlidePanel::Join, text.get("teach-join")),
    ];
    html! {
        <nav class="slide-bar" aria-label={text.get("teach-slides")}>
            <Link kind={ButtonKind::Quiet} to={TeachTab::Plan.route()}>{text.get("teach-leave")}</Link>
            <span class="slide-part">{text.of(number.slide().part.label())}</span>
            for (one, label) in panels {
                <Button pressed={panel == Some(one)} on_press={on(SlideAction::Toggle(one))}>{label}</Button>
            }
            <Button on_press={on(SlideAction::NewProblem)}>{text.get("teach-new-problem")}</Button>
            if can_fill_screen {
                <Button on_press={|()| full_screen::toggle()}>{text.get("teach-full-screen")}</Button>
            }
            <div class="slide-turns">
                <Button repeats=true disabled={number == SlideNumber::FIRST} on_press={on(SlideAction::Back)}>
                    {text.get("back")}
                </Button>
                <span>{text.of(slide_of)}</span>
                <Button repeats=true disabled={number == SlideNumber::LAST} on_press={on(SlideAction::Next)}>
                    {text.get("next")}
                </Button>
            </div>
        </nav>
    }
}
