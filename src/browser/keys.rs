//! Keys that act wherever the focus is, and where on the page an event happened.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::model::basics::number;

pub fn listen(on_key: impl Fn(&KeyboardEvent) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| on_key(event.unchecked_ref()))
}

/// The nearest element around an event's target that matches `selector`.
pub fn around(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    around(event, selector).is_some()
}

/// The letter of a shortcut. On a keyboard with no Latin letters, it is the one that the key has on QWERTY.
pub fn letter(event: &KeyboardEvent) -> Option<char> {
    let typed = event.key().parse::<char>().ok()?;
    let letter = if typed.is_ascii() { typed } else { event.code().strip_prefix("Key")?.parse().ok()? };
    Some(letter.to_ascii_lowercase())
}

/// The digit that a key types, or that it has with Shift, as on AZERTY.
pub fn digit(event: &KeyboardEvent) -> Option<u8> {
    let typed = event.key().parse::<char>().ok().and_then(number::digit);
    typed.or_else(|| event.code().strip_prefix("Digit")?.parse().ok())
}
