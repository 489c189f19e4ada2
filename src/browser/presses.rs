//! One press acts once. The second half of a double click or tap, and a held key, are stopped here before
//! any component sees them, so they never act on what the first press brought up.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};
use yew::Callback;

use super::keys::{around, is_within};

const DOUBLE_CLICK_MS: f64 = 500.0;
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: i32 = 24;
/// Marks a control whose quick presses each count, such as a digit of a keypad.
const REPEATS: &str = "[data-repeats]";

/// Marks a control that moves on from an answer, which a second Enter must not press before the reply is read.
const FOLLOWS_ANSWER: &str = "[data-follows-answer]";

struct Press {
    time: f64,
    place: (i32, i32),
    is_on_control: bool,
    repeating: Option<Element>,
}

impl Press {
    fn of(click: &MouseEvent) -> Self {
        let place = (click.client_x(), click.client_y());
        let is_on_control = is_within(click, "button, a, [data-square]");
        Self { time: click.time_stamp(), place, is_on_control, repeating: around(click, REPEATS) }
    }
}

#[derive(Default)]
struct Guard {
    /// The last press that acted.
    last: Option<Press>,
    is_touch: bool,
    has_been_used: bool,
    /// When Enter was pressed, if it was the last key.
    entered_at: Option<f64>,
}

impl Guard {
    fn lets_through(&mut self, click: &MouseEvent) -> bool {
        self.has_been_used = true;
        // A script's click, and one made by a key, has no count. A label's is passed on, and judged then.
        if !click.is_trusted() || click.detail() == 0 || is_on_label(click) {
            return true;
        }
        let press = Press::of(click);
        let is_second = self.last.as_ref().is_some_and(|last| {
            let wait = press.time - last.time;
            let distance = (press.place.0 - last.place.0).abs().max((press.place.1 - last.place.1).abs());
            // Not every phone counts taps, as every mouse counts clicks.
            let is_double = if self.is_touch {
                wait < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS
            } else {
                wait < DOUBLE_CLICK_MS && click.detail() > 1
            };
            is_double && (press.repeating.is_none() || press.repeating != last.repeating)
        });
        if !is_second {
            self.last = Some(press);
        }
        !is_second
    }

    /// A double click on text selects a word. One that began on a control must not, though text may be there by now.
    fn lets_select(&self, down: &MouseEvent) -> bool {
        self.is_touch || down.detail() < 2 || !self.last.as_ref().is_some_and(|last| last.is_on_control)
    }

    fn lets_key_through(&mut self, key: &KeyboardEvent) -> bool {
        let is_enter = key.key() == "Enter";
        let earlier = std::mem::replace(&mut self.entered_at, is_enter.then(|| key.time_stamp()));
        let is_second = is_enter && earlier.is_some_and(|time| key.time_stamp() - time < DOUBLE_CLICK_MS);
        let is_held = key.repeat() && (is_enter || key.key() == " ") && !is_within(key, "textarea");
        self.has_been_used = true;
        !(is_held || is_second && is_within(key, FOLLOWS_ANSWER))
    }
}

/// Whether the page has had a press or a key.
pub fn has_been_used() -> bool {
    GUARD.with_borrow(|guard| guard.has_been_used)
}

fn is_on_label(click: &MouseEvent) -> bool {
    is_within(click, "label") && !is_within(click, "input, select, textarea")
}

thread_local! {
    static GUARD: RefCell<Guard> = RefCell::default();
}

const CAPTURE: EventListenerOptions = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };

fn stop(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

/// Guards the whole page for as long as the listeners live.
pub fn guard() -> [EventListener; 4] {
    [
        EventListener::new_with_options(&window(), "pointerdown", CAPTURE, |event| {
            let is_touch = event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse";
            GUARD.with_borrow_mut(|guard| (guard.is_touch, guard.has_been_used) = (is_touch, true));
        }),
        EventListener::new_with_options(&window(), "mousedown", CAPTURE, |event| {
            if !GUARD.with_borrow(|guard| guard.lets_select(event.unchecked_ref())) {
                event.prevent_default();
            }
        }),
        EventListener::new_with_options(&window(), "click", CAPTURE, |event| {
            if !GUARD.with_borrow_mut(|guard| guard.lets_through(event.unchecked_ref())) {
                stop(event);
            }
        }),
        EventListener::new_with_options(&window(), "keydown", CAPTURE, |event| {
            if event.dyn_ref().is_some_and(|key| !GUARD.with_borrow_mut(|guard| guard.lets_key_through(key))) {
                stop(event);
            }
        }),
    ]
}

/// Calls back on each click and key that the guard lets through, before its target acts.
pub fn listen(on_press: Callback<()>) -> [EventListener; 2] {
    ["click", "keydown"].map(|kind| {
        let on_press = on_press.clone();
        EventListener::new_with_options(&document(), kind, CAPTURE, move |_| on_press.emit(()))
    })
}
