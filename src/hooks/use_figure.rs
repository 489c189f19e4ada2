use yew::prelude::*;

/// The state of a figure that is played with and not remembered, and the callback that acts on it.
#[hook]
pub fn use_figure<T, A, F>(start: F, apply: fn(&mut T, A)) -> (T, Callback<A>)
where
    T: Copy + 'static,
    A: 'static,
    F: FnOnce() -> T,
{
    let redraw = use_force_update();
    let state = use_mut_ref(start);
    let current = *state.borrow();
    let on_action = use_callback((), move |action, ()| {
        apply(&mut state.borrow_mut(), action);
        redraw.force_update();
    });
    (current, on_action)
}
