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
    let (scene, is_open) = (&exercise.scene, !exercise.is_settled());
    let title = match visit.stars.clone() {
        Some(stars) => html! { <StarTitle {stars} number={visit.star_number()} {is_open} /> },
        None => text.of(visit.step.title()).into(),
    };
    let is_wide = matches!(scene.figure, Figure::Cards { .. } | Figure::Tens { .. } | Figure::Plan(_));
    let class = classes!(
        "lesson",
        if *mode == StepMode::Lesson { "in-course" } else { "on-slide" },
        is_wide.then_some("wide-figure"),
        scene.has_more_than_words().then_some("worked"),
    );
    html! {
        <BoardLayout {class} speaker={scene.part} {title} figure_name={scene.switches().and(Some(SWITCHES))}
            lead={html! { <StepProgress ..props.clone() /> }}
            figure={html! { <ProblemFigure scene={scene.clone()} on_answer={&on_answer} /> }}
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
            <StepList ..props.clone() />
        </BoardLayout>
    }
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
        <div class={classes!("question", (insets.len() > 1).then_some("with-legend"))}>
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
