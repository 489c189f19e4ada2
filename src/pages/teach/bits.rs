//! Two numbers, as a page and over a slide.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::{Alert, Button, ButtonKind, DocumentLayout, LampSumView, TeachTabs};
use crate::hooks::{use_model, use_text};
use crate::model::basics::message::messages;
use crate::model::links::teach::{BitsLink, TeachTab};
use crate::model::teach::two_numbers::{BitsAction, TwoNumbers};

messages! {
    enum FieldName {
        Number { row: usize } = "bits-number",
    }
}

#[derive(PartialEq, Properties)]
pub struct BitsPageProps {
    pub link: BitsLink,
}

#[component]
pub fn BitsPage(&BitsPageProps { link }: &BitsPageProps) -> Html {
    let text = use_text();
    let numbers = use_model(|_| TwoNumbers::new(link));
    html! {
        <DocumentLayout class="bits-page" lead={html! { <TeachTabs current={TeachTab::Bits} /> }}
            title={text.get("bits-title")} notice={html! {}}>
            <TwoNumbersView numbers={(*numbers).clone()} on_action={&numbers.on_action} />
        </DocumentLayout>
    }
}

#[derive(PartialEq, Properties)]
pub struct TwoNumbersProps {
    pub numbers: TwoNumbers,
    pub on_action: Callback<BitsAction>,
    /// After its own buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TwoNumbersView(TwoNumbersProps { numbers, on_action, children }: &TwoNumbersProps) -> Html {
    let text = use_text();
    let on = |action: BitsAction| on_action.reform(move |()| action.clone());
    let field = |row: usize| {
        let typed =
            move |event: InputEvent| BitsAction::Type(row, event.target_unchecked_into::<HtmlInputElement>().value());
        html! {
            <input inputmode="numeric" autocomplete="off" aria-label={text.of(FieldName::Number { row: row + 1 })}
                value={numbers.typed[row].clone()} oninput={on_action.reform(typed)} />
        }
    };
    let (is_counter, is_hidden) = (numbers.is_counter, numbers.is_hidden());
    html! {
        <div class="two-numbers">
            <LampSumView sum={numbers.sum()} fields={vec![field(0), field(1)]}
                on_toggle={on_action.reform(|(row, bit)| BitsAction::Toggle(row, bit))} />
            <div class="row">
                <div class="segments">
                    <Button pressed={!is_counter} on_press={on(BitsAction::UseCounter(false))}>{"XOR"}</Button>
                    <Button pressed={is_counter} on_press={on(BitsAction::UseCounter(true))}>
                        {text.get("bits-counter")}
                    </Button>
                </div>
                if is_counter {
                    <>
                        <Button repeats=true on_press={on(BitsAction::Count(false))}>{"−1"}</Button>
                        <Button repeats=true kind={ButtonKind::Primary} on_press={on(BitsAction::Count(true))}>
                            {"+1"}
                        </Button>
                        <p class="caption">{text.get("bits-byte")}</p>
                    </>
                } else {
                    <>
                        <Button pressed={is_hidden} on_press={on(BitsAction::Hide(!is_hidden))}>
                            {text.get("bits-hide")}
                        </Button>
                        <Button repeats=true disabled={!numbers.can_uncover()} on_press={on(BitsAction::Uncover)}>
                            {text.get("bits-uncover")}
                        </Button>
                    </>
                }
                {children.clone()}
            </div>
            if let Some(complaint) = numbers.complaint() {
                <Alert>{text.of(complaint)}</Alert>
            }
        </div>
    }
}
