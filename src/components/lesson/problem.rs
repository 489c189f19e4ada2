//! A step that asks one problem, or three for stars.

use yew::prelude::*;

use super::buttons::ProblemButtons;
use super::choices::Choices;
use super::navigation::{StepList, StepProgress};
use super::stars::{Earned, StarTitle};
use super::{FigureView, StepMode, StepProps};
use crate::components::{
    BoardLayout, BoardPicture, BoardView, FeedbackView, LineSums, SWITCHES, SwitchPanel, TextField, WorkingView,
};
use crate::core::Square;
use crate::hooks::use_text;
use crate::model::learn::figure::Figure;
use crate::model::learn::input::{Control, LessonAction};
use crate::model::learn::scene::Scene;
use crate::model::learn::visit::{OpenTask, StepAction};
use crate::model::links::course::Lesson;
use crate::model::view::highlight::HighlightAction;

#[component]
pub fn ProblemStep(props: &StepProps) -> Html {
    let text = use_text();
    let StepProps { visit, on_action, mode } = props;
    let on_answer = use_callback(on_action.clone(), |answer, on_action| on_action.emit(StepAction::Answer(answer)));
    let OpenTask::Problem(exercise) = &visit.task else { return html! {} };
    let (scene, is_open) = (&exercise.scene, !exercise.is_settled());
    let title = match visit.stars.clone() {
        Some(stars) => html! { <StarTitle {stars} number={visit.star_number()} {is_open} /> },
        None => text.of(visit.step.title()).into(),
    };
    let figure = match *mode == StepMode::Slide && !is_open {
        true => solved_slide(scene, &on_answer),
        false => problem_figure(scene, &on_answer),
    };
    let is_wide =
        matches!(scene.figure, Figure::Cards { .. } | Figure::Tens { .. } | Figure::Plan(_) | Figure::Lamps(_));
    let class = classes!(
        "lesson",
        if *mode == StepMode::Lesson { "in-course" } else { "on-slide" },
        is_wide.then_some("wide-figure"),
        scene.has_large_board().then_some("large-board"),
        scene.has_more_than_words().then_some("worked"),
    );
    html! {
        <BoardLayout {class} speaker={scene.part} {title} figure_name={scene.switches().and(Some(SWITCHES))}
            lead={html! { <StepProgress ..props.clone() /> }}
            {figure}
            actions={html! { <ProblemButtons ..props.clone() /> }}>
            <Question ..props.clone() />
            <ProblemWorking scene={scene.clone()} on_answer={&on_answer} />
            <p class="live" aria-live="polite">{exercise.live().map(|live| Html::from(text.of(live)))}</p>
            if scene.control == Control::Number && is_open {
                <TextField label={text.get("your-answer")} value={exercise.typed.clone()} numeric=true
                    on_input={on_answer.reform(LessonAction::Type)}
                    on_enter={on_answer.reform(|()| LessonAction::Check)} />
            }
            <Choices choices={exercise.choices()} chosen={scene.input.choice} {is_open} on_answer={&on_answer} />
            <div class="replies">
                <FeedbackView feedback={exercise.feedback()} />
                <Earned ..props.clone() />
            </div>
            if *mode == StepMode::Lesson && matches!(visit.step.lesson, Lesson::Binary | Lesson::Xor) {
                <p class="caption">{text.get("learn-two-numbers")}</p>
            }
            <StepList ..props.clone() />
        </BoardLayout>
    }
}

#[derive(PartialEq, Properties)]
struct SceneProps {
    scene: Scene,
    on_answer: Callback<LessonAction>,
}

/// Its coins and cards can still be turned.
fn solved_slide(scene: &Scene, on_answer: &Callback<LessonAction>) -> Html {
    if let Some(layers) = scene.free_board() {
        return html! { <BoardView {layers} repeats=true on_press={on_answer.reform(LessonAction::Play)} /> };
    }
    let as_play = |answer| match answer {
        LessonAction::Write(bit, _) => LessonAction::Play(Square::new(bit.weight())),
        other => other,
    };
    problem_figure(scene, &on_answer.reform(as_play))
}

fn problem_figure(scene: &Scene, on_answer: &Callback<LessonAction>) -> Html {
    match scene.layers() {
        Some(layers) => html! {
            <BoardView layers={layers.clone()} repeats={scene.control == Control::Squares}
                on_lamp={on_answer.reform(|bit| LessonAction::Highlight(HighlightAction::Hold(bit)))}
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
            if let Some(switches) = scene.switches() {
                <SwitchPanel {switches} has_foot=false on_action={on_answer.reform(LessonAction::Switch)} />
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
        <div class="question">
            if !exercise.scene.points.is_empty() {
                <ol class="points">
                    for point in exercise.scene.points {
                        <li>{text.of(exercise.line(point))}</li>
                    }
                </ol>
            }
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
