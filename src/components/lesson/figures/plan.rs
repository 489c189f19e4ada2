use yew::prelude::*;

use crate::components::{Button, Picture};
use crate::hooks::use_text;
use crate::model::learn::figure::Plan;
use crate::model::learn::input::Answer;
use crate::model::message::{Typed, messages};
use crate::text::Locale;

messages! {
    pub enum Said {
        Choice { coins: Typed, is_right: bool } = "learn-plan-choice",
        Means { is_right: bool } = "learn-plan-means",
        Open = "learn-plan-open",
        AtFault { coins: Typed } = "learn-at-fault",
    }
}

/// A board of a few coins, such as `HTT`, in the letters of the language. The lowest bit is the first coin.
pub fn coin_letters(text: &Locale, corner: usize, coins: u8) -> Typed {
    let letter = |coin| if corner >> coin & 1 == 1 { text.get("coin-heads") } else { text.get("coin-tails") };
    Typed((0..coins).map(|coin| letter(coin).plain()).collect())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: Plan,
    pub on_answer: Callback<Answer>,
}

/// The four boards of two coins. Pressing a square makes its board name it.
#[component]
pub fn PlanView(Props { plan, on_answer }: &Props) -> Html {
    let text = use_text();
    html! {
        <div class="plan">
            for (corner, meaning) in plan.meanings.into_iter().take(4).enumerate() {
                <div>
                    <div class="plan-board">
                        <Picture layers={plan.layers(corner)} />
                        for colour in 0..2 {
                            <Button pressed={meaning == Some(colour)} on_press={on_answer.reform(move |()| Answer::Colour { corner, colour })}
                                name={text.of(Said::Choice { coins: coin_letters(&text, corner, 2), is_right: colour == 1 })}>{""}</Button>
                        }
                    </div>
                    <p aria-hidden="true">{text.of(meaning.map_or(Said::Open, |side| Said::Means { is_right: side == 1 }))}</p>
                    if plan.at_fault == Some(corner) {
                        <p class="spoken">{text.of(Said::AtFault { coins: coin_letters(&text, corner, 2) })}</p>
                    }
                </div>
            }
        </div>
    }
}
