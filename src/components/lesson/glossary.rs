use gloo::events::EventListener;
use gloo::utils::document;
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::FigureView;
use crate::browser::keys::around;
use crate::components::{Button, Glossary, Status, TermLink};
use crate::hooks::{use_keys, use_text};
use crate::model::basics::named::Named;
use crate::model::learn::pictures::Term;

/// Lets each term in the words within it be pressed, for its picture and one line.
#[component]
pub fn Terms(props: &ChildrenProps) -> Html {
    let text = use_text();
    let open = use_state_eq(|| None::<Term>);
    let draw = use_callback(open.clone(), |TermLink { name, label }, open| {
        let (term, open) = (Term::from_id(&name).ok(), open.clone());
        let is_open = *open == term;
        html! {
            <button type="button" class="term" aria-expanded={is_open.to_string()}
                onclick={move |_| open.set(if is_open { None } else { term })}>
                {label}
            </button>
        }
    });
    let close = use_callback(open.setter(), |(), open| open.set(None));
    let on_key = use_callback(close.clone(), |event: KeyboardEvent, close| {
        if event.key() == "Escape" {
            close.emit(());
        }
    });
    use_keys(on_key);
    // It would otherwise cover the reply to whatever is pressed next.
    use_effect_with((open.is_some(), close.clone()), |(is_open, close)| {
        let close = close.clone();
        let on_click = move |event: &Event| {
            if around(event, ".term, .meaning").is_none() {
                close.emit(());
            }
        };
        let listener = is_open.then(|| EventListener::new(&document(), "click", on_click));
        || drop(listener)
    });
    html! {
        <ContextProvider<Glossary> context={Glossary(draw)}>
            {props.children.clone()}
            <Status>
                if let Some(term) = *open {
                    <div class="card meaning">
                        <div class="tile-picture" aria-hidden="true"><FigureView figure={term.picture()} /></div>
                        <p>{text.of(term.meaning())}</p>
                        <Button on_press={close}>{text.get("dismiss")}</Button>
                    </div>
                }
            </Status>
        </ContextProvider<Glossary>>
    }
}
