use gloo::utils::window;
use web_sys::{HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

/// Scrolls all of an element into view each time that `moment` changes to something. The focus stays put.
#[hook]
pub fn use_in_view<T>(moment: Option<T>) -> NodeRef
where
    T: PartialEq + 'static,
{
    use_at(moment, bring_into_view)
}

/// The same, and gives it the focus too.
#[hook]
pub fn use_focused<T>(moment: Option<T>) -> NodeRef
where
    T: PartialEq + 'static,
{
    use_at(moment, |element| {
        bring_into_view(element);
        let _ = element.focus();
    })
}

/// Scrolls back to the top as `is_due` comes true, since the board may be covering the heading.
#[hook]
pub fn use_top(is_due: bool) {
    use_effect_with(is_due, |&is_due| {
        if is_due {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
}

#[hook]
fn use_at<T>(moment: Option<T>, act: fn(&HtmlElement)) -> NodeRef
where
    T: PartialEq + 'static,
{
    let node = use_node_ref();
    use_effect_with((moment, node.clone()), move |(moment, node)| {
        moment.as_ref().and(node.cast()).inspect(act);
    });
    node
}

fn bring_into_view(element: &HtmlElement) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
