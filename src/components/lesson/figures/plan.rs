use yew::prelude::*;

use crate::components::{Button, Icon, Picture, Sign};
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

/// The four boards of two coins, with an arrow for each flip.
#[component]
pub fn PlanView(&Props { plan, ref on_answer }: &Props) -> Html {
    html! {
        <div class="plan">
            <PlanBoard {plan} corner=0 {on_answer} />
            <Flip {plan} between={[0, 1]} class="across" />
            <PlanBoard {plan} corner=1 {on_answer} />
            <Flip {plan} between={[0, 2]} class="down" />
            <span />
            <Flip {plan} between={[1, 3]} class="down" />
            <PlanBoard {plan} corner=2 {on_answer} />
            <Flip {plan} between={[2, 3]} class="across" />
            <PlanBoard {plan} corner=3 {on_answer} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct BoardProps {
    plan: Plan,
    corner: usize,
    on_answer: Callback<Answer>,
}

/// Pressing a square makes the board name it.
#[component]
fn PlanBoard(&BoardProps { plan, corner, ref on_answer }: &BoardProps) -> Html {
    let (text, meaning) = (use_text(), plan.meanings[corner]);
    let coins = coin_letters(&text, corner, 2);
    html! {
        <div>
            <div class="plan-board">
                <Picture layers={plan.layers(corner)} />
                for colour in 0..2 {
                    <Button pressed={meaning == Some(colour)} on_press={on_answer.reform(move |()| Answer::Colour { corner, colour })}
                        name={text.of(Said::Choice { coins: coins.clone(), is_right: colour == 1 })}>{""}</Button>
                }
            </div>
            <p aria-hidden="true">{text.of(meaning.map_or(Said::Open, |side| Said::Means { is_right: side == 1 }))}</p>
            if plan.at_fault == Some(corner) {
                <p class="spoken">{text.of(Said::AtFault { coins })}</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FlipProps {
    plan: Plan,
    between: [usize; 2],
    class: Classes,
}

/// The two that leave a board at fault stand out.
#[component]
fn Flip(FlipProps { plan, between, class }: &FlipProps) -> Html {
    let is_lit = plan.at_fault.is_some_and(|corner| between.contains(&corner));
    html! { <span class={classes!("plan-flip", class.clone(), is_lit.then_some("lit"))}><Icon sign={Sign::BothWays} /></span> }
}
