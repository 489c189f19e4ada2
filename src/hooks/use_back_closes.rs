use yew::prelude::*;

use crate::browser::address;

/// While the component is on the page, the browser's Back calls `on_close` in place of leaving the page.
#[hook]
pub fn use_back_closes(on_close: Callback<()>) {
    use_effect_with((), |()| address::open_overlay(on_close));
}
