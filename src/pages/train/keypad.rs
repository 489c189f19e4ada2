//! Answering by keyboard, or by large buttons.

use yew::prelude::*;

use crate::browser::{focus, keys};
use crate::components::Button;
use crate::hooks::{use_keys, use_text};
use crate::model::train::keys::Keys;
use crate::model::train::quiz::Input;

/// Once an answer is begun, Enter belongs to it, and not to whichever button or link had the focus.
fn focus_prompt() {
    focus::move_to(".train-prompt");
}

/// Takes typed answers from the whole page, so that no field has to be focused first.
#[hook]
pub fn use_typing(expected: Keys, on_input: Callback<Input>) {
    let text = use_text();
    let letters =
        [text.get("train-key-even"), text.get("train-key-odd")].map(|letter| letter.plain().chars().next());
    let on_key =
        use_callback((expected, letters, on_input), |event: KeyboardEvent, (expected, letters, on_input)| {
            let by_letter = (0..)
                .zip(letters)
                .find(|(_, letter)| *expected == Keys::OddEven && **letter == keys::letter(&event));
            let input =
                match (keys::digit(&event).or(by_letter.map(|(digit, _)| digit)), event.key().as_str()) {
                    _ if event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat() => return,
                    (Some(digit), _) => Input::Digit(digit),
                    (_, "Backspace") => Input::Erase,
                    (_, "Enter") if !keys::is_within(&event, "a, button, [data-square]") => Input::Enter,
                    _ => return,
                };
            event.prevent_default();
            focus_prompt();
            on_input.emit(input);
        });
    use_keys(on_key);
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub keys: Keys,
    pub on_input: Callback<Input>,
    /// It stays in place all the same, so that a late tap lands on nothing else.
    pub disabled: bool,
}

#[component]
pub fn Keypad(&Props { keys, ref on_input, disabled }: &Props) -> Html {
    let text = use_text();
    let press = |input| on_input.reform(move |()| input);
    let repeats = keys.places() > 1;
    let choices = match keys {
        Keys::Place(_) | Keys::Line => return Html::default(),
        Keys::OddEven => Some([text.get("train-odd"), text.get("train-even")]),
        Keys::PassFail => Some([text.get("train-passes"), text.get("train-fails")]),
        Keys::SixBits | Keys::Decimal | Keys::Digit => None,
    };
    // A press made with the keyboard has no count, and keeps its focus.
    let onclick = |event: MouseEvent| {
        if event.detail() > 0 {
            focus_prompt();
        }
    };
    html! {
        <div class={classes!("train-keypad", (keys.digits().len() > 2).then_some("many"))} role="group"
            aria-label={text.get("train-keypad")} {onclick}>
            if let Some([yes, no]) = choices {
                <Button {disabled} on_press={press(Input::Digit(1))}>{yes}</Button>
                <Button {disabled} on_press={press(Input::Digit(0))}>{no}</Button>
            } else {
                for digit in keys.digits() {
                    <Button {disabled} {repeats} on_press={press(Input::Digit(digit))}>{digit}</Button>
                }
            }
            if repeats {
                <Button {disabled} {repeats} name={text.get("train-erase")} on_press={press(Input::Erase)}>
                    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M9 5h13v14H9l-7-7zM12.5 9.5l5 5m0-5-5 5" /></svg>
                </Button>
            }
            if keys == Keys::Decimal {
                <Button {disabled} on_press={press(Input::Enter)}>{text.get("train-ok")}</Button>
            }
        </div>
    }
}
