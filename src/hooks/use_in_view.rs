use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

/// Scrolls all of an element into view each time that `moment` changes to something. The focus stays put.
#[hook]
pub fn use_in_view<T>(moment: Option<T>) -> NodeRef
where
    T: PartialEq + 'static,
{
    let node = use_node_ref();
    use_effect_with((moment, node.clone()), |(moment, node)| {
        if let Some(element) = moment.as_ref().and(node.cast::<Element>()) {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    node
}
