use yew::prelude::*;

use crate::components::{Alert, Beads, Board, Button, Kind, Reply, Status, Table, TextField, Working};
use crate::hooks::use_text;
use crate::model::message::{Message, Parity, messages};
use crate::model::teach::assignment::PROBLEMS;
use crate::model::teach::homework::Action;
use crate::model::teach::name::Name;
use crate::model::teach::question::{Input, Question};
use crate::model::voice::Tone;

messages! {
    enum Said {
        Place { name: Name, place: usize, count: usize } = "homework-place",
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: Name,
    pub question: Question,
    pub complaint: Option<Message>,
    pub act: Callback<Action>,
}

#[component]
pub fn Solving(Props { name, question, complaint, act }: &Props) -> Html {
    let text = use_text();
    let (place, input, is_open) = (question.place + 1, question.input(), question.marked.is_none());
    let check = act.reform(|()| Action::Check);
    let working = question.written().map(|shown| {
        html! { <Working {shown} on_lens={act.reform(Action::Look)} on_edit={is_open.then(|| act.reform(Action::Write))} /> }
    });
    // With no board, the working is the figure.
    let (felt, working) = match question.layers() {
        Some(layers) => {
            let on_press = (is_open && input == Input::Square).then(|| act.reform(Action::Pick));
            (html! { <Board {layers} {on_press} /> }, working)
        }
        None => (working.unwrap_or_default(), None),
    };
    let lead = html! {
        <div class="homework-lead">
            <span class="caption">{text.of(Said::Place { name: name.clone(), place, count: PROBLEMS })}</span>
            <Button kind={Kind::Quiet} on_press={act.reform(|()| Action::ChangeName)}>{text.get("homework-change-name")}</Button>
        </div>
    };
    let actions = html! {
        <>
            <Button kind={if is_open { Kind::Primary } else { Kind::Plain }} disabled={!is_open} on_press={&check}>
                {text.get("check")}
            </Button>
            <Beads step={place} steps={PROBLEMS} />
            <Button kind={if is_open { Kind::Plain } else { Kind::Primary }} disabled={is_open} takes_focus={!is_open}
                on_press={act.reform(|()| Action::Next)}>
                {text.get("next")}
            </Button>
        </>
    };
    html! {
        <Table class={classes!("homework", working.is_some().then_some("worked"))} {lead} title={text.of(question.ask())} {felt} {actions}>
            <Status>
                if let Some(marked) = question.marked {
                    <Reply tone={if marked.is_right() { Tone::Right } else { Tone::Wrong }}>
                        for sentence in question.reply() {
                            <p>{text.of(sentence)}</p>
                        }
                    </Reply>
                }
            </Status>
            if is_open && input == Input::Number {
                <TextField label={text.get("your-answer")} numeric=true value={question.draft.typed.clone()}
                    on_input={act.reform(Action::Type)} on_enter={check} />
            } else if is_open && input == Input::OddOrEven {
                <div class="answers">
                    for (parity, label) in [(Parity::Odd, text.get("homework-odd")), (Parity::Even, text.get("homework-even"))] {
                        <Button pressed={question.said() == Some(parity)} on_press={act.reform(move |()| Action::Say(parity))}>{label}</Button>
                    }
                </div>
            }
            if let Some(complaint) = complaint {
                <Alert>{text.of(complaint)}</Alert>
            }
            if is_open {
                <p class="soft">{text.of(question.advice())}</p>
            }
            {working}
        </Table>
    }
}
