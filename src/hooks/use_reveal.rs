use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

/// Gives an element the focus, and scrolls all of it into view, each time that `moment` changes to something.
#[hook]
pub fn use_reveal<T>(moment: Option<T>) -> NodeRef
where
    T: PartialEq + 'static,
{
    let node = use_node_ref();
    use_effect_with((moment, node.clone()), |(moment, node)| {
        if let Some(element) = moment.as_ref().and(node.cast::<HtmlElement>()) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
            let _ = element.focus();
        }
    });
    node
}
