use yew::prelude::*;

use super::flag;

#[derive(PartialEq, Properties)]
pub struct FoldProps {
    pub label: Html,
    #[prop_or_default]
    pub starts_open: bool,
    pub children: Html,
}

/// A button that shows and hides what follows it.
#[component]
pub fn Fold(props: &FoldProps) -> Html {
    let is_open = use_state(|| props.starts_open);
    let onclick = use_callback(is_open.clone(), |_: MouseEvent, is_open| is_open.set(!**is_open));
    html! {
        <div class="fold">
            <button type="button" class="button quiet" aria-expanded={flag(*is_open)} {onclick}>
                {props.label.clone()}
            </button>
            if *is_open {
                <div class="stack">{props.children.clone()}</div>
            }
        </div>
    }
}
