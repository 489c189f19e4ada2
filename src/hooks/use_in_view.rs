//! Bringing an element into view, or giving it the focus, at the right moment.

use gloo::utils::window;
use yew::prelude::*;

use crate::browser::focus::{self, FocusSuccessor};

/// Scrolls all of an element into view each time that `moment` changes to something. The focus stays put.
#[hook]
pub fn use_in_view<T>(moment: Option<T>) -> NodeRef
where
    T: PartialEq + 'static,
{
    use_at(moment, focus::bring_into_view)
}

/// The same, and gives it the focus too.
#[hook]
pub fn use_focused<T>(moment: Option<T>) -> NodeRef
where
    T: PartialEq + 'static,
{
    use_at(moment, |node| {
        focus::bring_into_view(node);
        focus::move_to(node);
    })
}

/// While `is_wanted`, the element takes the focus if the focused one goes away.
#[hook]
pub fn use_focus_successor(is_wanted: bool) -> NodeRef {
    let node = use_node_ref();
    use_memo(is_wanted, |is_wanted| is_wanted.then(|| FocusSuccessor::new(node.clone())));
    node
}

/// Scrolls back to the top each time that `moment` changes to something, as the board may be covering the heading.
#[hook]
pub fn use_top<T>(moment: Option<T>)
where
    T: PartialEq + 'static,
{
    use_effect_with(moment, |moment| {
        if moment.is_some() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
}

#[hook]
fn use_at<T>(moment: Option<T>, then: fn(&NodeRef)) -> NodeRef
where
    T: PartialEq + 'static,
{
    let node = use_node_ref();
    use_effect_with((moment, node.clone()), move |(moment, node)| {
        if moment.is_some() {
            then(node);
        }
    });
    node
}
