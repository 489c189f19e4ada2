//! One step of a lesson.

use yew::prelude::*;

use super::figures;
use crate::browser::{seed, storage};
use crate::core::Size;
use crate::model::learn::course::{LESSONS, Place};
use crate::model::learn::exercise::{Answer, Exercise};
use crate::model::learn::scene::{Control, Margin, Picture};
use crate::ui::board::{BoardView, Edge, Edges, Handlers, Labels};
use crate::ui::controls::{Button, answer_form, button, key_tool, toggle};
use crate::ui::layout::{all, each, fresh, group, nothing, status, tag, when};
use crate::ui::page::{Page, Sender};
use crate::ui::text::{alert, heading, link, note, plain};

pub struct LessonPage(Exercise);

#[derive(Clone)]
pub enum Action {
    Answer(Answer),
    Another,
}

impl Page for LessonPage {
    type Link = Place;
    type Action = Action;

    fn open(place: &Place, _: &Sender<Action>) -> Self {
        Self(Exercise::new(*place, seed()))
    }

    fn update(&mut self, action: Action, _: &Sender<Action>) -> bool {
        storage::record(self.0.apply(match action {
            Action::Answer(answer) => answer,
            Action::Another => Answer::Another(seed()),
        }));
        true
    }

    fn fragment(&self) -> String {
        self.0.place.fragment()
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (exercise, answer) = (&self.0, &send.nested(Action::Answer));
        let (place, scene) = (exercise.place, &exercise.scene);
        let figures = figures::draw(scene, answer);
        let (stage, beside) = match &scene.picture {
            Some(picture) => (board(picture, scene.control, answer), figures),
            None => (tag("div", "figure", figures), nothing()),
        };
        let feedback = exercise
            .feedback()
            .map_or_else(nothing, |(is_right, text)| note(if is_right { "right" } else { "wrong" }, &text));
        let onward = match (exercise.is_solved, place.is_last_step(), place.next()) {
            (false, ..) => "Skip",
            (true, false, _) => "Next",
            (true, true, Some(_)) => "Next lesson",
            (true, true, None) => "Finish",
        };
        let next = place.next().map_or("#/learn".into(), Place::fragment);
        let navigation = vec![
            when(exercise.varies, &|| button("Another one", send.on(Action::Another))),
            link(if exercise.is_solved { "button primary" } else { "button" }, &next, onward),
        ];
        let parts = vec![
            trail(place),
            heading(&exercise.say("title")),
            note("ask", &exercise.say("ask")),
            tag("div", "stage", stage),
            group(
                "stack task",
                vec![
                    beside,
                    note("live", &exercise.say("live")),
                    controls(exercise, answer),
                    alert(exercise.typing_problem),
                    status("", vec![feedback]),
                ],
            ),
            group("row onward", navigation),
        ];
        fresh(place.fragment(), group("split lesson", parts))
    }
}

/// The lesson's name, and a link to each of its steps.
fn trail(place: Place) -> Html {
    let lesson = &LESSONS[place.lesson];
    let step = |step: usize| {
        html! {
            <a href={Place { step, ..place }.fragment()} aria-label={format!("Step {}", step + 1)}
                aria-current={(step == place.step).then_some("step")}>{step + 1}</a>
        }
    };
    let title = link("back", "#/learn", &format!("Lesson {}: {}", place.lesson + 1, lesson.title()));
    html! { <nav class="trail" aria-label="Steps">{title}{each(lesson.steps.len(), &step)}</nav> }
}

fn board(picture: &Picture, control: Control, answer: &Sender<Answer>) -> Html {
    let view = BoardView {
        look: picture.has_coins.then(Default::default),
        // The smallest boards come before squares have numbers.
        labels: if picture.board.size() == Size::ONE_BY_TWO || picture.shows_groups {
            Labels::None
        } else {
            Labels::Numbers
        },
        edges: match picture.margin {
            Margin::Plain => Edges::None,
            Margin::Numbers => Edges::Numbers,
            Margin::Binary => Edges::Binary,
            Margin::OddLines { with_totals } => {
                Edges::Lines(Edge::read(&picture.board, &|_, _| (true, with_totals)))
            }
        },
        key: picture.key,
        dot: picture.dot,
        flips: picture.flip.into(),
        chosen: picture.chosen,
        mask: picture.mask,
        rings_groups: picture.shows_groups,
        notes: picture.notes.clone(),
        ..BoardView::new(picture.board)
    };
    let is_pressable = matches!(control, Control::Square | Control::Coins | Control::CoinsAndKey);
    view.main(Handlers { press: is_pressable.then(|| answer.with(Answer::Press)), ..Handlers::default() })
}

fn controls(exercise: &Exercise, answer: &Sender<Answer>) -> Html {
    let input = &exercise.scene.input;
    let labels = exercise.choices();
    let choice = |index: usize| {
        toggle(&labels[index], input.answer == Some(index as u32), answer.on(Answer::Choose(index as u32)))
    };
    let choices = each(labels.len(), &choice);
    let check = Button { class: if exercise.scene.is_right() { "" } else { "primary" }, ..Button::default() };
    match exercise.scene.control {
        Control::Square | Control::Point => nothing(),
        Control::Choice => tag("div", "row choices", choices),
        Control::Number => answer_form(&exercise.seed.to_string(), answer.with(Answer::Type)),
        control => {
            let tool = when(control == Control::CoinsAndKey, &|| {
                key_tool(input.places_key, &|on| answer.on(Answer::UseKeyTool(on)))
            });
            tag(
                "div",
                "row choices",
                all(vec![tool, check.show(plain("Check"), answer.on(Answer::Check)), choices]),
            )
        }
    }
}
