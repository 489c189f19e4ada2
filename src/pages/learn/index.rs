//! The course's index: its lessons, and where to go on.

use yew::prelude::*;

use crate::components::lesson::{FigureView, StarRow};
use crate::components::{ArticleLink, ButtonKind, DocumentLayout, Link, Tile};
use crate::hooks::{use_progress, use_text};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Named;
use crate::model::learn::standing::CourseStanding;
use crate::model::links::course::Lesson;
use crate::model::links::route::{Route, Section};

messages! {
    enum CourseMessage {
        Start { lesson: Message } = "learn-start",
        Continue { lesson: Message } = "learn-continue",
        Fresh { minutes: u32 } = "learn-fresh",
        UnderWay { finished: usize, minutes: u32 } = "learn-under-way",
        PathDone = "learn-path-done",
        Minutes { minutes: u32 } = "learn-minutes",
    }
}

#[component]
pub fn Index() -> Html {
    let text = use_text();
    let progress = use_progress();
    let CourseStanding { next, finished, minutes } = CourseStanding::of(&progress);
    let is_fresh = !progress.has_begun_course();
    let (to, invitation) = match next {
        Some(next) if is_fresh => (next.into(), text.of(CourseMessage::Start { lesson: next.lesson.title() })),
        Some(next) => (next.into(), text.of(CourseMessage::Continue { lesson: next.lesson.title() })),
        None => (Section::Play.home(), text.get("learn-play")),
    };
    let standing = match minutes {
        _ if is_fresh => CourseMessage::Fresh { minutes },
        0 => CourseMessage::PathDone,
        _ => CourseMessage::UnderWay { finished, minutes },
    };
    let next = next.map(|step| step.lesson);
    html! {
        <DocumentLayout class="course" title={text.get("learn-title")}
            action={html! { <Link {to} kind={ButtonKind::Primary}>{invitation}</Link> }}>
            <p class="soft">{text.of(standing)}{" "}{text.get("learn-article")}{" "}<ArticleLink /></p>
            <div class="tiles">
                for lesson in Lesson::main_path() {
                    <LessonTile {lesson} is_next={next == Some(lesson)} />
                }
            </div>
            <h2>{text.get("learn-further")}</h2>
            <div class="tiles">
                for lesson in Lesson::in_order().filter(|lesson| !lesson.is_on_main_path()) {
                    <LessonTile {lesson} is_next={next == Some(lesson)} />
                }
            </div>
            <p class="soft">{text.get("learn-foot")}</p>
        </DocumentLayout>
    }
}

#[derive(PartialEq, Properties)]
struct LessonTileProps {
    lesson: Lesson,
    is_next: bool,
}

#[component]
fn LessonTile(&LessonTileProps { lesson, is_next }: &LessonTileProps) -> Html {
    let text = use_text();
    let progress = use_progress();
    let stars = progress.stars(lesson.id());
    html! {
        <Tile to={Route::from(lesson.start())} title={text.of(lesson.title())} {is_next} {stars}
            picture={html! { <FigureView figure={lesson.picture()} /> }}>
            <p>{text.of(lesson.summary())}</p>
            <p class="tile-standing">
                if stars > 0 {
                    <StarRow results={vec![true; stars.into()]} />
                }
                if progress.has_finished(lesson.id()) {
                    {text.get("learn-finished")}
                } else {
                    if is_next {
                        <strong>{text.get("learn-is-next")}</strong>
                    }
                    {text.of(CourseMessage::Minutes { minutes: lesson.minutes() })}
                }
            </p>
        </Tile>
    }
}
