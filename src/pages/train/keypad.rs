//! Answering by keyboard, or by large buttons.

use yew::prelude::*;

use crate::browser::{focus, keys};
use crate::components::Button;
use crate::hooks::{use_keys, use_text};
use crate::model::train::answer_keys::AnswerKeys;
use crate::model::train::quiz::QuizAction;

/// Takes typed answers from the whole page, so that no field has to be focused first. Once an answer is begun, the
/// prompt takes the focus, so that Enter belongs to the answer and not to a button or a link.
#[hook]
pub fn use_typing(expected: AnswerKeys, has_hints: bool, prompt: NodeRef, on_input: Callback<QuizAction>) {
    let text = use_text();
    let letters = [text.get("train-key-even"), text.get("train-key-odd")].map(|letter| letter.plain().chars().next());
    let on_key =
        use_callback((expected, letters, on_input), move |event: KeyboardEvent, (expected, letters, on_input)| {
            let by_letter = (0..)
                .zip(letters)
                .find(|(_, letter)| *expected == AnswerKeys::OddEven && **letter == keys::letter(&event));
            let input = match (keys::digit(&event).or(by_letter.map(|(digit, _)| digit)), event.key().as_str()) {
                _ if event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat() => return,
                // Even in a list, where a digit would pick a size and so end the run.
                (Some(digit), _) => QuizAction::Digit(digit),
                _ if has_hints && keys::letter(&event) == Some('h') => QuizAction::Hint,
                (_, "Backspace") => QuizAction::Erase,
                (_, "Enter") if !keys::is_within(&event, "a, button, select, [data-square]") => QuizAction::Enter,
                _ => return,
            };
            event.prevent_default();
            focus::move_to(&prompt);
            on_input.emit(input);
        });
    use_keys(on_key);
}

#[derive(PartialEq, Properties)]
pub struct KeypadProps {
    pub keys: AnswerKeys,
    pub on_input: Callback<QuizAction>,
    /// It stays in place all the same, so that a late tap lands on nothing else.
    pub disabled: bool,
    pub prompt: NodeRef,
}

#[component]
pub fn Keypad(&KeypadProps { keys, ref on_input, disabled, ref prompt }: &KeypadProps) -> Html {
    let text = use_text();
    let press = |input| on_input.reform(move |()| input);
    let repeats = keys.places() > 1;
    let choices = match keys {
        AnswerKeys::Place(_) | AnswerKeys::Press | AnswerKeys::Line => return Html::default(),
        AnswerKeys::OddEven => Some([text.get("train-odd"), text.get("train-even")]),
        AnswerKeys::PassFail => Some([text.get("train-passes"), text.get("train-fails")]),
        AnswerKeys::SixBits | AnswerKeys::Decimal | AnswerKeys::Digit => None,
    };
    // A press made with the keyboard has no count, and keeps its focus.
    let prompt = prompt.clone();
    let onclick = move |event: MouseEvent| {
        if event.detail() > 0 {
            focus::move_to(&prompt);
        }
    };
    html! {
        <div class={classes!("train-keypad", (keys.digits().len() > 2).then_some("many"))} role="group"
            aria-label={text.get("train-keypad")} {onclick}>
            if let Some([yes, no]) = choices {
                <Button {disabled} on_press={press(QuizAction::Digit(1))}>{yes}</Button>
                <Button {disabled} on_press={press(QuizAction::Digit(0))}>{no}</Button>
            } else {
                for digit in keys.digits() {
                    <Button {disabled} {repeats} on_press={press(QuizAction::Digit(digit))}>{digit}</Button>
                }
            }
            if repeats {
                <Button {disabled} {repeats} name={text.get("train-erase")} on_press={press(QuizAction::Erase)}>
                    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                        <path d="M9 5h13v14H9l-7-7zM12.5 9.5l5 5m0-5-5 5" />
                    </svg>
                </Button>
            }
            if keys == AnswerKeys::Decimal {
                <Button {disabled} on_press={press(QuizAction::Enter)}>{text.get("train-ok")}</Button>
            }
        </div>
    }
}
