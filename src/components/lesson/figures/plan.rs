use yew::prelude::*;

use crate::components::{BoardPicture, Button, Icon, IconShape};
use crate::hooks::use_text;
use crate::model::basics::message::{Verbatim, messages};
use crate::model::learn::figure::TwoCoinPlan;
use crate::model::learn::input::LessonAction;
use crate::text::Locale;

messages! {
    pub enum PlanMessage {
        Choice { coins: Verbatim, is_right: bool } = "learn-plan-choice",
        Means { is_right: bool } = "learn-plan-means",
        Open = "learn-plan-open",
        AtFault { coins: Verbatim } = "learn-at-fault",
    }
}

/// A board of a few coins, such as `HTT`, in the letters of the language. The lowest bit is the first coin.
pub fn coin_letters(text: &Locale, corner: usize, coins: u8) -> Verbatim {
    let letter = |coin| if corner >> coin & 1 == 1 { text.get("coin-heads") } else { text.get("coin-tails") };
    Verbatim((0..coins).map(|coin| letter(coin).plain()).collect())
}

#[derive(PartialEq, Properties)]
pub struct PlanViewProps {
    pub plan: TwoCoinPlan,
    pub on_answer: Callback<LessonAction>,
}

/// The four boards of two coins, with an arrow for each flip.
#[component]
pub fn PlanView(&PlanViewProps { plan, ref on_answer }: &PlanViewProps) -> Html {
    html! {
        <div class="plan">
            <PlanBoard {plan} corner=0 {on_answer} />
            <FlipArrow {plan} between={[0, 1]} class="across" />
            <PlanBoard {plan} corner=1 {on_answer} />
            <FlipArrow {plan} between={[0, 2]} class="down" />
            <span />
            <FlipArrow {plan} between={[1, 3]} class="down" />
            <PlanBoard {plan} corner=2 {on_answer} />
            <FlipArrow {plan} between={[2, 3]} class="across" />
            <PlanBoard {plan} corner=3 {on_answer} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PlanBoardProps {
    plan: TwoCoinPlan,
    corner: usize,
    on_answer: Callback<LessonAction>,
}

/// Pressing a square makes the board name it.
#[component]
fn PlanBoard(&PlanBoardProps { plan, corner, ref on_answer }: &PlanBoardProps) -> Html {
    let text = use_text();
    let meaning = plan.meanings[corner];
    let coins = coin_letters(&text, corner, 2);
    html! {
        <div>
            <div class="plan-board">
                <BoardPicture layers={plan.layers(corner)} />
                for colour in 0..2 {
                    <Button pressed={meaning == Some(colour)}
                        on_press={on_answer.reform(move |()| LessonAction::Colour { corner, colour })}
                        name={text.of(PlanMessage::Choice { coins: coins.clone(), is_right: colour == 1 })}>
                        {""}
                    </Button>
                }
            </div>
            <p aria-hidden="true">
                {text.of(meaning.map_or(PlanMessage::Open, |side| PlanMessage::Means { is_right: side == 1 }))}
            </p>
            if !plan.layers(corner).wrong.is_empty() {
                <p class="spoken">{text.of(PlanMessage::AtFault { coins })}</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FlipArrowProps {
    plan: TwoCoinPlan,
    between: [usize; 2],
    class: Classes,
}

/// The two that leave a board at fault stand out.
#[component]
fn FlipArrow(FlipArrowProps { plan, between, class }: &FlipArrowProps) -> Html {
    let is_lit = plan.at_fault.is_some_and(|corner| between.contains(&corner));
    html! {
        <span class={classes!("plan-flip", class.clone(), is_lit.then_some("lit"))}>
            <Icon shape={IconShape::BothWays} />
        </span>
    }
}
