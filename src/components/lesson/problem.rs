use yew::prelude::*;

use super::answers::Answers;
use super::stacks::Stacks;
use super::stars::{Earned, StarTitle};
use super::trail::{More, Onward, Trail};
use super::{FigureView, Setting, StepProps};
use crate::components::{Board, Button, Kind, Picture, Reply, Status, Table, Working};
use crate::core::Size;
use crate::hooks::{use_in_view, use_model, use_text};
use crate::model::learn::figure::Figure;
use crate::model::learn::input::{Answer, Control};
use crate::model::learn::scene::Scene;
use crate::model::learn::sitting::{Action, Sitting};

/// How much of a phone's screen the figure can have, which the styles decide from these classes.
fn room(scene: &Scene) -> Classes {
    let size = scene.layers().map(|layers| layers.board.size());
    let is_wide = matches!(scene.figure, Figure::Cards { .. } | Figure::Tens { .. } | Figure::Plan(_));
    classes!(
        is_wide.then_some("wide-figure"),
        (size == Some(Size::EIGHT)).then_some("full-board"),
        size.is_some_and(|size| size.area() <= 4).then_some("small-board"),
        (scene.working.is_some() || !scene.insets.is_empty() || !scene.stacks.is_empty()).then_some("worked"),
    )
}

/// A step that asks one problem, or three for stars.
#[component]
pub fn ProblemStep(&StepProps { place, seed, setting, ref children }: &StepProps) -> Html {
    let text = use_text();
    let is_lesson = setting == Setting::Lesson;
    let sitting = use_model(|_, dice| Sitting::open(place, seed, dice).recorded(is_lesson));
    let on_answer = use_callback(sitting.act.clone(), |answer, act| act.emit(Action::Answer(answer)));
    let on_edit = use_callback(on_answer.clone(), |edit, answer| {
        Answer::of_edit(edit).into_iter().for_each(|edit| answer.emit(edit))
    });
    let (exercise, stars) = (&sitting.exercise, &sitting.stars);
    let (scene, reply, is_open) = (&exercise.scene, exercise.reply(), !exercise.is_settled());
    let replies = use_in_view(reply.clone());

    let felt = match scene.layers() {
        Some(layers) => html! {
            <Board layers={layers.clone()} repeats={scene.control == Control::Squares}
                on_press={scene.control.uses_board().then(|| on_answer.reform(Answer::Press))} />
        },
        None => {
            html! { <FigureView figure={scene.figure.clone()} control={scene.control} on_answer={&on_answer} /> }
        }
    };
    let title = match stars {
        Some(stars) => {
            html! { <StarTitle stars={stars.clone()} is_solved={exercise.is_solved()} {is_open} /> }
        }
        None => text.of(place.title()).into(),
    };
    let another = sitting.on(|()| Action::Another);
    let actions = html! {
        <>
            if exercise.needs_putting_back() {
                <Button kind={Kind::Primary} on_press={on_answer.reform(|()| Answer::PutBack)}>{text.get("learn-put-back")}</Button>
            } else if is_open && scene.control.waits_for_check() {
                <Button kind={Kind::Primary} on_press={on_answer.reform(|()| Answer::Check)}>{text.get("check")}</Button>
            }
            if is_open && !is_lesson {
                <Button on_press={on_answer.reform(|()| Answer::Reveal)}>{text.get("learn-show-answer")}</Button>
            }
            if !is_open && !sitting.is_done() {
                <Button kind={Kind::Primary} class="onward" takes_focus=true on_press={&another}>
                    {if exercise.is_revealed { text.get("learn-try-new") } else { text.get("learn-next-problem") }}
                </Button>
            }
            if sitting.is_done() && is_lesson {
                <Onward {place} />
            }
            {children.clone()}
        </>
    };
    html! {
        <Table class={classes!("lesson", room(scene), exercise.is_solved().then_some("solved"), (!is_lesson).then_some("on-slide"))}
            lead={html! { if is_lesson { <Trail {place} stars={stars.clone()} can_skip={!sitting.is_done()} /> } }}
            speaker={scene.part} {title} {felt} {actions}>
            <div class={classes!("question", (scene.insets.len() > 1).then_some("with-legend"))}>
                <p class="ask">{text.of(exercise.question())}</p>
                for (line, layers) in &scene.insets {
                    <figure class="inset">
                        <Picture layers={layers.clone()} name={text.of(exercise.line(line))} />
                        <figcaption class="caption" aria-hidden="true">{text.of(exercise.line(line))}</figcaption>
                    </figure>
                }
            </div>
            if let Some(shown) = scene.working.clone() {
                <Working {shown} on_lens={on_answer.reform(Answer::Lens)} on_edit={&on_edit} />
            }
            if !scene.stacks.is_empty() {
                <Stacks stacks={scene.stacks.clone()} />
            }
            if let Some(live) = exercise.live() {
                <p class="live" aria-live="polite">{text.of(live)}</p>
            }
            <Answers asked={sitting.asked()} control={scene.control} choices={exercise.choices()} chosen={scene.input.choice}
                {is_open} on_answer={&on_answer} />
            <div class="replies" ref={replies}>
                <Status>
                    if let Some(reply) = reply {
                        <Reply tone={reply.tone}>{text.all(reply.sentences)}</Reply>
                    }
                    if let Some(stars) = stars.as_ref().filter(|stars| stars.is_finished()) {
                        <Earned stars={stars.earned()} />
                    }
                </Status>
                if is_lesson && sitting.is_done() && sitting.has_another() {
                    <Button kind={Kind::Quiet} on_press={another}>
                        {if stars.is_some() { text.get("learn-again") } else { text.get("learn-another") }}
                    </Button>
                }
            </div>
            if is_lesson {
                <More {place} link={exercise.varies().then(|| sitting.link())} />
            }
        </Table>
    }
}
