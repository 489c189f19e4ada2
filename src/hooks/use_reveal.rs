use web_sys::HtmlElement;
use yew::prelude::*;

use super::use_in_view;

/// Scrolls an element into view and gives it the focus, each time that `moment` changes to something.
#[hook]
pub fn use_reveal<T>(moment: Option<T>) -> NodeRef
where
    T: Clone + PartialEq + 'static,
{
    let node = use_in_view(moment.clone());
    use_effect_with((moment, node.clone()), |(moment, node)| {
        if let Some(element) = moment.as_ref().and(node.cast::<HtmlElement>()) {
            let _ = element.focus();
        }
    });
    node
}
