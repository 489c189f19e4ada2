//! The plan as slides, each a live step of a lesson.

mod bar;
mod notes;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::bar::SlideBar;
use self::notes::Notes;
use super::invitation::Invitation;
use crate::browser::{focus, keys};
use crate::components::lesson::{Setting, StepView};
use crate::core::Dice;
use crate::hooks::{use_model, use_text};
use crate::model::teach::plan::SlideNumber;
use crate::model::teach::show::{Action, Panel, Show};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slide: SlideNumber,
    pub seed: Option<u32>,
}

#[component]
pub fn PresentPage(props: &Props) -> Html {
    let text = use_text();
    let show = use_model(|_, dice| Show::open(props.slide, props.seed, Dice::new(dice.word())));
    // Not `use_keys`, since a clicker must work while the focus is in a field too.
    use_effect_with(show.act.clone(), |act| {
        let act = act.clone();
        let listener = keys::listen(move |event| {
            if let Some(action) = action_of(event) {
                event.prevent_default();
                act.emit(action);
            }
        });
        || drop(listener)
    });
    use_effect_with(show.number, |_| {
        focus::move_to("h1");
    });
    let (number, seed) = (show.number, show.seed);
    // A presenter who clicked a square still wants the arrows for the slides.
    let onclick = |click: MouseEvent| {
        if click.detail() > 0 && keys::is_within(&click, "[role=grid]") {
            focus::move_to("h1");
        }
    };
    html! {
        <div class="present" {onclick}>
            <SlideBar {number} panel={show.panel} act={&show.act} />
            <div>
                if show.panel == Some(Panel::Notes) {
                    <Notes {number} />
                } else if show.panel == Some(Panel::Join) {
                    <section class="slide-panel">
                        <h2>{text.get("teach-join-title")}</h2>
                        <Invitation to={show.for_pupils()} />
                    </section>
                }
            </div>
            <div class={classes!(show.panel.map(|_| "covered"))}>
                <StepView key={format!("{} {seed}", number.get())} place={number.slide().place()} {seed} setting={Setting::Slide} />
            </div>
        </div>
    }
}

/// A board keeps the arrow keys while it has the focus, and so does a field with text in it.
fn action_of(event: &KeyboardEvent) -> Option<Action> {
    let is_typing =
        event.target_dyn_into::<HtmlInputElement>().is_some_and(|field| !field.value().is_empty());
    match event.key().as_str() {
        _ if event.repeat() || event.alt_key() || event.ctrl_key() || event.meta_key() => None,
        "PageDown" => Some(Action::Next),
        "PageUp" => Some(Action::Back),
        "Escape" => Some(Action::Close),
        _ if is_typing || keys::is_within(event, "[role=grid]") => None,
        "ArrowRight" => Some(Action::Next),
        "ArrowLeft" => Some(Action::Back),
        _ => None,
    }
}
