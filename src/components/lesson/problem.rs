//! A step that asks one problem, or three for stars.

use yew::prelude::*;

use super::answers::Answers;
use super::navigation::{NextStepLink, StepEnding, StepList, StepProgress};
use super::stars::StarTitle;
use super::{FigureView, StepMode, StepProps};
use crate::components::{
    BoardLayout, BoardPicture, BoardView, Button, ButtonKind, FeedbackView, LineSums, WorkingView,
};
use crate::core::Size;
use crate::hooks::use_text;
use crate::model::learn::figure::Figure;
use crate::model::learn::input::{Control, LessonAction};
use crate::model::learn::scene::Scene;
use crate::model::learn::visit::{OpenTask, StepAction};

#[component]
pub fn ProblemStep(props: &StepProps) -> Html {
    let text = use_text();
    let StepProps { visit, on_action, mode } = props;
    let on_answer = use_callback(on_action.clone(), |answer, on_action| on_action.emit(StepAction::Answer(answer)));
    let OpenTask::Problem(exercise) = &visit.task else { return html! {} };
    let (scene, is_open, is_lesson) = (&exercise.scene, !exercise.is_settled(), *mode == StepMode::Lesson);
    let title = match visit.stars.clone() {
        Some(stars) => html! { <StarTitle {stars} is_solved={exercise.is_solved()} {is_open} /> },
        None => text.of(visit.step.title()).into(),
    };
    let class = classes!(
        "lesson",
        layout_classes(scene),
        exercise.is_solved().then_some("solved"),
        (!is_lesson).then_some("on-slide")
    );
    html! {
        <BoardLayout {class} speaker={scene.part} {title}
            lead={html! { <StepProgress ..props.clone() /> }}
            figure={html! { <ProblemFigure scene={scene.clone()} on_answer={&on_answer} /> }}
            actions={html! { <ProblemButtons ..props.clone() /> }}>
            <Question ..props.clone() />
            <ProblemWorking scene={scene.clone()} on_answer={&on_answer} />
            <p class="live" aria-live="polite">{exercise.live().map(|live| Html::from(text.of(live)))}</p>
            <Answers asked={visit.asked()} control={scene.control} choices={exercise.choices()}
                chosen={scene.input.choice} {is_open} on_answer={&on_answer} />
            <div class="replies">
                <FeedbackView feedback={exercise.feedback()} />
                <StepEnding ..props.clone() />
            </div>
            <StepList ..props.clone() />
        </BoardLayout>
    }
}

/// How much of a phone's screen the figure can have, which the styles decide from these classes.
fn layout_classes(scene: &Scene) -> Classes {
    let size = scene.layers().map(|layers| layers.board.size());
    let is_wide = matches!(scene.figure, Figure::Cards { .. } | Figure::Tens { .. } | Figure::Plan(_));
    classes!(
        is_wide.then_some("wide-figure"),
        (size == Some(Size::EIGHT)).then_some("full-board"),
        size.is_some_and(|size| size.area() <= 4).then_some("small-board"),
        (scene.working.is_some() || !scene.insets.is_empty() || !scene.line_sums.is_empty()).then_some("worked"),
    )
}

#[derive(PartialEq, Properties)]
struct SceneProps {
    scene: Scene,
    on_answer: Callback<LessonAction>,
}

#[component]
fn ProblemFigure(SceneProps { scene, on_answer }: &SceneProps) -> Html {
    match scene.layers() {
        Some(layers) => html! {
            <BoardView layers={layers.clone()} repeats={scene.control == Control::Squares}
                on_press={scene.control.uses_board().then(|| on_answer.reform(LessonAction::Press))} />
        },
        None => html! { <FigureView figure={scene.figure.clone()} control={scene.control} {on_answer} /> },
    }
}

#[component]
fn ProblemWorking(SceneProps { scene, on_answer }: &SceneProps) -> Html {
    let on_edit = use_callback(on_answer.clone(), |edit, on_answer| {
        if let Some(answer) = LessonAction::of_edit(edit) {
            on_answer.emit(answer);
        }
    });
    html! {
        <>
            if let Some(working) = scene.working.clone() {
                <WorkingView {working} on_highlight={on_answer.reform(LessonAction::Highlight)} {on_edit} />
            }
            if !scene.line_sums.is_empty() {
                <LineSums sums={scene.line_sums.clone()} />
            }
        </>
    }
}

#[component]
fn Question(StepProps { visit, .. }: &StepProps) -> Html {
    let text = use_text();
    let OpenTask::Problem(exercise) = &visit.task else { return html! {} };
    let insets = &exercise.scene.insets;
    html! {
        <div class={classes!("question", (insets.len() > 1).then_some("with-legend"))}>
            <p class="ask">{text.of(exercise.question())}</p>
            for (line, layers) in insets {
                <figure class="inset">
                    <BoardPicture layers={layers.clone()} name={text.of(exercise.line(line))} />
                    <figcaption class="caption" aria-hidden="true">{text.of(exercise.line(line))}</figcaption>
                </figure>
            }
        </div>
    }
}

#[component]
fn ProblemButtons(StepProps { visit, on_action, mode }: &StepProps) -> Html {
    let text = use_text();
    let OpenTask::Problem(exercise) = &visit.task else { return html! {} };
    let answer = |answer: LessonAction| on_action.reform(move |()| StepAction::Answer(answer.clone()));
    let (is_open, kind) = (!exercise.is_settled(), ButtonKind::Primary);
    html! {
        <>
            if exercise.needs_putting_back() {
                <Button {kind} on_press={answer(LessonAction::PutBack)}>{text.get("learn-put-back")}</Button>
            } else if is_open && exercise.scene.control.waits_for_check() {
                <Button {kind} on_press={answer(LessonAction::Check)}>{text.get("check")}</Button>
            }
            if is_open && *mode == StepMode::Slide {
                <Button on_press={answer(LessonAction::Reveal)}>{text.get("learn-show-answer")}</Button>
            }
            if !is_open && !visit.is_done() {
                <Button {kind} class="onward" takes_focus=true follows_answer=true
                    on_press={on_action.reform(|()| StepAction::Another)}>
                    {if exercise.is_revealed { text.get("learn-try-new") } else { text.get("learn-next-problem") }}
                </Button>
            }
            if visit.is_done() && *mode == StepMode::Lesson {
                <NextStepLink step={visit.step} />
            }
        </>
    }
}
