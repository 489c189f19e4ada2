use yew::prelude::*;

use crate::browser::{keys, presses};

/// Hears keys wherever the focus is, except in a text field, which keeps its own.
#[hook]
pub fn use_keys(on_key: Callback<KeyboardEvent>) {
    use_effect_with(on_key, |on_key| {
        let on_key = on_key.clone();
        let listener = keys::listen(move |event| {
            if !keys::is_within(event, "input:not([type=checkbox]), textarea") {
                on_key.emit(event.clone());
            }
        });
        || drop(listener)
    });
}

/// Hears every click and key while there is a callback, without taking it from its target.
#[hook]
pub fn use_any_press(on_press: Option<Callback<()>>) {
    use_effect_with(on_press, |on_press| {
        let listeners = on_press.clone().map(presses::listen);
        || drop(listeners)
    });
}
