//! The short way to a performance on 4×4.

use strum::VariantArray;
use yew::prelude::*;

use super::quiz::QuizScreen;
use super::small_method::{FlippingRule, KeyScript, ReadingRule};
use super::worked_steps::WorkedSteps;
use crate::components::{BoardLayout, BoardView, Button, ButtonKind, Fold, Link, StepDots};
use crate::core::Size;
use crate::hooks::{use_model, use_text};
use crate::model::basics::named::Labelled;
use crate::model::links::route::Route;
use crate::model::links::train::{TonightScreen, TrainRoute};
use crate::model::train::tonight::{TonightAction, TonightVisit};

#[derive(PartialEq, Properties)]
pub struct TonightPageProps {
    pub screen: TonightScreen,
}

#[component]
pub fn TonightPage(&TonightPageProps { screen }: &TonightPageProps) -> Html {
    let text = use_text();
    let visit = use_model(|context| TonightVisit::open(screen, context));
    let on_input = use_callback(visit.on_action.clone(), |input, on_action| on_action.emit(TonightAction::Quiz(input)));
    let title = text.of(screen.label());
    let lead = html! { <StepDots step={screen as usize + 1} steps={TonightScreen::VARIANTS.len()} /> };
    let previous = Route::Train(screen.previous().map_or(TrainRoute::Index, TrainRoute::Tonight));
    let following = Route::Train(screen.following().map_or(TrainRoute::Card(Size::FOUR), TrainRoute::Tonight));
    let (kind, onward) = match screen {
        TonightScreen::Guests => (ButtonKind::Primary, text.get("train-card")),
        _ if visit.quiz.is_some() && !visit.is_solved() => (ButtonKind::Plain, text.get("train-tonight.skip")),
        _ => (ButtonKind::Primary, text.get("train-tonight.next")),
    };
    let actions = html! {
        <>
            <Link to={previous} kind={ButtonKind::Plain} class="train-back">{text.get("train-tonight.back")}</Link>
            if visit.is_solved() {
                <Button on_press={visit.on(|()| TonightAction::AnotherBoard)}>{text.get("train-tonight.again")}</Button>
            }
            <Link to={following} {kind} class="train-go-on" takes_focus={visit.is_solved()}>{onward}</Link>
        </>
    };
    match &visit.quiz {
        Some(quiz) => html! {
            <QuizScreen class="train-tonight" quiz={quiz.clone()} {on_input} {lead} {title} {actions} has_hints=true>
                <TonightWords {screen} />
            </QuizScreen>
        },
        None => html! {
            <BoardLayout class="train-tonight" {lead} {title} {actions}
                figure={html! { <BoardView layers={screen.picture()} /> }}>
                <TonightWords {screen} />
            </BoardLayout>
        },
    }
}

#[derive(PartialEq, Properties)]
struct TonightWordsProps {
    screen: TonightScreen,
}

#[component]
fn TonightWords(&TonightWordsProps { screen }: &TonightWordsProps) -> Html {
    let text = use_text();
    match screen {
        TonightScreen::Table => html! {
            <>
                <p>{text.get("train-tonight-table.trick")}</p>
                <p>{text.get("train-tonight-table.coins")}</p>
                <p>{text.get("train-tonight-table.count")}</p>
            </>
        },
        TonightScreen::Read => html! {
            <>
                <p>{text.get("train-tonight-read.fact")}</p>
                <ReadingRule />
                <WorkedSteps class="reply hint" steps={screen.example().reading} />
            </>
        },
        TonightScreen::Flip => html! {
            <>
                <FlippingRule />
                <WorkedSteps class="reply hint" steps={screen.example().flipping} />
            </>
        },
        TonightScreen::Guesser | TonightScreen::Flipper => html! {
            <>
                <p class="soft">{text.get("train-tonight.plain-coins")}</p>
                <Fold label={text.get("train-method")}>
                    <ReadingRule />
                    if screen == TonightScreen::Flipper {
                        <FlippingRule />
                    }
                </Fold>
            </>
        },
        TonightScreen::Guests => html! {
            <>
                <KeyScript />
                <p>{text.get("train-tonight-guests.alone")}</p>
                <p>{text.get("train-tonight-guests.onward")}</p>
            </>
        },
    }
}
