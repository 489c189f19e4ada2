//! Answering by keyboard, or by large buttons.

use gloo::events::EventListener;
use yew::prelude::*;

use crate::browser::keys;
use crate::model::train::question::Keys;
use crate::model::train::session::Input;
use crate::ui::controls::{Button, button};
use crate::ui::layout::{group, nothing};
use crate::ui::page::Sender;
use crate::ui::text::plain;

/// Listens on the whole page, so that no field has to be focused first.
pub fn listen(keys: Keys, send: Sender<Input>) -> EventListener {
    keys::listen(move |event| {
        let input = match event.key().as_bytes() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat() => return,
            &[digit @ b'0'..=b'9'] => Input::Digit(digit - b'0'),
            b"o" | b"O" if keys == Keys::OddEven => Input::Digit(1),
            b"e" | b"E" if keys == Keys::OddEven => Input::Digit(0),
            b"Backspace" => Input::Erase,
            b"Enter" if !keys::is_within(event, "a, button, select, summary, [data-square]") => Input::Enter,
            _ => return,
        };
        event.prevent_default();
        send.emit(input);
    })
}

pub fn keypad(keys: Keys, send: &Sender<Input>) -> Html {
    let digits =
        || (0..=keys.highest_digit()).map(|digit| button(&digit.to_string(), send.on(Input::Digit(digit))));
    let erase =
        Button { name: Some("Erase".into()), ..Button::default() }.show(plain("⌫"), send.on(Input::Erase));
    match keys {
        Keys::Place(_) => nothing(),
        Keys::OddEven => group(
            "keypad",
            vec![button("Odd", send.on(Input::Digit(1))), button("Even", send.on(Input::Digit(0)))],
        ),
        Keys::SixBits => group("keypad", digits().chain([erase]).collect()),
        Keys::Digit => group("keypad four", digits().collect()),
        Keys::Decimal => {
            group("keypad four", digits().chain([erase, button("OK", send.on(Input::Enter))]).collect())
        }
    }
}

pub fn advice(keys: Keys) -> &'static str {
    match keys {
        Keys::SixBits => "Keyboard: type six bits.",
        Keys::Decimal => "Keyboard: type the number, with Enter after 1 to 6.",
        Keys::Digit => "Keyboard: type one digit.",
        Keys::OddEven => "Keyboard: O or E.",
        Keys::Place(_) => "Keyboard: type the row, then the column.",
    }
}
