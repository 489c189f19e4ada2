//! The plan as slides, each a live step of a lesson.

mod bar;
mod notes;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::bar::SlideBar;
use self::notes::Notes;
use super::bits::TwoNumbersView;
use super::invitation::Invitation;
use crate::browser::{focus, keys};
use crate::components::lesson::{StepMode, StepView};
use crate::components::{Button, DocumentLayout};
use crate::hooks::{show_title, use_focused, use_model, use_text};
use crate::model::links::slides::SlideNumber;
use crate::model::teach::slideshow::{SlideAction, SlidePanel, Slideshow};

#[derive(PartialEq, Properties)]
pub struct PresentPageProps {
    pub slide: SlideNumber,
    pub seed: Option<u32>,
}

#[component]
pub fn PresentPage(props: &PresentPageProps) -> Html {
    let text = use_text();
    let show = use_model(|context| Slideshow::open(props.slide, props.seed, context));
    let on_step = use_callback(show.on_action.clone(), |action, on_action| on_action.emit(SlideAction::Step(action)));
    // Not `use_keys`, since a remote must work while the focus is in a field too.
    use_effect_with((show.on_action.clone(), show.is_blank), |(on_action, is_blank)| {
        let (on_action, is_blank) = (on_action.clone(), *is_blank);
        let listener = keys::listen(move |event| {
            // No key may reach a button that cannot be seen.
            let action = if is_blank && !event.repeat() { Some(SlideAction::Blank) } else { action_of(event) };
            if let Some(action) = action {
                event.prevent_default();
                on_action.emit(action);
            }
        });
        || drop(listener)
    });
    let blank_screen = use_focused(show.is_blank.then_some(()));
    let number = show.number;
    let has_numbers = show.panel == Some(SlidePanel::TwoNumbers);
    use_effect_with((number, has_numbers), |_| {
        focus::move_to(&focus::heading());
    });
    use_effect_with((text.clone(), number), |(text, number)| show_title(text, &number.route(None).title()));
    // A presenter who clicked a square still wants the arrows for the slides.
    let onclick = |click: MouseEvent| {
        if click.detail() > 0 && keys::is_within(&click, "[role=grid]") {
            focus::move_to(&focus::heading());
        }
    };
    html! {
        <div class={classes!("present", (show.panel.is_some() && !has_numbers).then_some("with-panel"))} {onclick}>
            <SlideBar {number} panel={show.panel} on_action={&show.on_action} />
            <div class="slide">
                if has_numbers {
                    <DocumentLayout class="bits-page" title={text.get("bits-title")} notice={html! {}}>
                        <TwoNumbersView numbers={show.numbers.clone()} on_action={show.on(SlideAction::Bits)}>
                            <Button on_press={show.on(|()| SlideAction::Close)}>{text.get("walk-close")}</Button>
                        </TwoNumbersView>
                    </DocumentLayout>
                } else {
                    <StepView key={number.get()} visit={show.visit.clone()} on_action={on_step}
                        mode={StepMode::Slide} />
                }
            </div>
            <div class="beside-slide">
                if show.panel == Some(SlidePanel::Notes) {
                    <Notes {number} />
                } else if show.panel == Some(SlidePanel::Join) {
                    <section class="slide-panel">
                        <h2>{text.get("teach-join-title")}</h2>
                        <Invitation to={show.visit.link()} />
                    </section>
                }
            </div>
            if show.is_blank {
                <button ref={blank_screen} type="button" class="blank-screen" aria-label={text.get("teach-show-slide")}
                    onclick={show.on(|_| SlideAction::Blank)} />
            }
        </div>
    }
}

/// The keys that presenters' remotes send. Their start button sends F5, which would reload the page.
/// A board or a menu keeps the arrow keys while it has the focus, and a field with text in it keeps left and right.
fn action_of(event: &KeyboardEvent) -> Option<SlideAction> {
    let is_typing = event.target_dyn_into::<HtmlInputElement>().is_some_and(|field| !field.value().is_empty());
    match event.key().as_str() {
        _ if event.repeat() || event.alt_key() || event.ctrl_key() || event.meta_key() => None,
        "PageDown" => Some(SlideAction::Next),
        "PageUp" => Some(SlideAction::Back),
        "Escape" | "F5" => Some(SlideAction::Close),
        "x" => Some(SlideAction::Toggle(SlidePanel::TwoNumbers)),
        "." | "b" if !is_typing => Some(SlideAction::Blank),
        _ if keys::is_within(event, "[role=grid], select") => None,
        "ArrowDown" => Some(SlideAction::Next),
        "ArrowUp" => Some(SlideAction::Back),
        "ArrowRight" if !is_typing => Some(SlideAction::Next),
        "ArrowLeft" if !is_typing => Some(SlideAction::Back),
        _ => None,
    }
}
