use yew::prelude::*;

use super::{
    ArticleLink, BoardLayout, BoardView, Button, ButtonKind, Dots, Link, SWITCHES, Status, StepDots, SwitchPanel,
    SwitchesBoard, WalkSteps, WorkingView,
};
use crate::hooks::{use_back_closes, use_model, use_text, use_top};
use crate::model::how::reader::ReaderAction;
use crate::model::how::reason::{Reason, ReasonAction, ReasonFigure};
use crate::model::links::route::Section;

#[derive(PartialEq, Properties)]
pub struct ReasonScreenProps {
    /// Where it starts. From then on it keeps its own place.
    pub reason: Reason,
    pub on_close: Callback<()>,
}

/// The answer to "How?", which takes the place of the warden's game while it is open.
#[component]
pub fn ReasonScreen(props: &ReasonScreenProps) -> Html {
    let text = use_text();
    let reason = use_model(|_| props.reason.clone());
    use_back_closes(props.on_close.clone());
    use_top(Some(reason.place));
    let on = |action| reason.on(move |()| action);
    if let Some(walk) = reason.walk() {
        return html! { <WalkSteps {walk} on_close={on(ReasonAction::Walk(false))} /> };
    }
    let (on_read, on_switch) = (reason.on(ReasonAction::Read), reason.on(ReasonAction::Switch));
    let (figure_name, figure, table) = match reason.figure() {
        ReasonFigure::Board(layers) => (None, html! { <BoardView {layers} /> }, html! {}),
        ReasonFigure::Reading(layers, working, coin) => (
            None,
            html! { <BoardView {layers} on_press={on_read.reform(ReaderAction::Turn)} /> },
            html! {
                <div class="mask-table">
                    <WorkingView working={*working} dots={Dots { coin, key: None }}
                        on_highlight={on_read.reform(ReaderAction::Highlight)} />
                </div>
            },
        ),
        ReasonFigure::Switches(switches) => (
            Some(SWITCHES),
            html! { <SwitchesBoard {switches} on_action={&on_switch} /> },
            html! { <SwitchPanel {switches} on_action={&on_switch} has_foot=false /> },
        ),
    };
    let [title, detail] = reason.words();
    let actions = html! {
        <>
            <Button disabled={reason.place == 0} on_press={on(ReasonAction::Back)}>{text.get("back")}</Button>
            <StepDots step={reason.place + 1} steps={Reason::SCREENS} />
            if reason.is_at_end() {
                <Link kind={ButtonKind::Primary} takes_focus=true to={Section::Learn.home()}>
                    {text.get("reason-learn")}
                </Link>
            } else {
                <Button kind={ButtonKind::Primary} takes_focus=true on_press={on(ReasonAction::Next)}>
                    {if reason.awaits_flip() { text.get("switches-turn") } else { text.get("next") }}
                </Button>
            }
        </>
    };
    let lead = html! {
        <Button kind={ButtonKind::Quiet} class="close" on_press={&props.on_close}>{text.get("walk-close")}</Button>
    };
    html! {
        <BoardLayout class="walk reason" {lead} title={text.of(&title)} {figure} {figure_name} {actions}>
            <div class="reason-words">
                <Status>
                    <p class="spoken">{text.of(&title)}</p>
                    <p>{text.of(&detail)}</p>
                </Status>
                if reason.is_at_end() {
                    <div class="row">
                        <ArticleLink kind={ButtonKind::Plain} />
                        <Button on_press={on(ReasonAction::Walk(true))}>{text.get("walk-open")}</Button>
                    </div>
                }
            </div>
            {table}
        </BoardLayout>
    }
}
