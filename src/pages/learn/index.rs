use yew::prelude::*;

use crate::components::lesson::{FigureView, StarRow};
use crate::components::{ButtonKind, DocumentLayout, Link, Tile};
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
        Numbered { number: usize, lesson: Message } = "learn-numbered",
        Minutes { minutes: u32 } = "learn-minutes",
    }
}

#[component]
pub fn Index() -> Html {
    let text = use_text();
    let progress = use_progress();
    let CourseStanding { next, finished, minutes } = CourseStanding::of(&progress);
    let (to, invitation) = match next {
        Some(next) if finished == 0 => (next.start().into(), text.of(CourseMessage::Start { lesson: next.title() })),
        Some(next) => (next.start().into(), text.of(CourseMessage::Continue { lesson: next.title() })),
        None => (Section::Play.home(), text.get("learn-play")),
    };
    let standing = match (finished, minutes) {
        (0, _) => CourseMessage::Fresh { minutes },
        (_, 0) => CourseMessage::PathDone,
        _ => CourseMessage::UnderWay { finished, minutes },
    };
    html! {
        <DocumentLayout class="course" title={text.get("learn-title")}
            action={html! { <Link {to} kind={ButtonKind::Primary}>{invitation}</Link> }}>
            <p class="soft">{text.of(standing)}</p>
            <div class="tiles">
                for lesson in Lesson::MAIN_PATH {
                    <LessonTile {lesson} is_next={next == Some(lesson)} />
                }
            </div>
            <h2>{text.get("learn-further")}</h2>
            <div class="tiles">
                for lesson in Lesson::FURTHER {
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
    // The ladder's number in links is not its place on the path, so it shows none.
    let title = match lesson {
        Lesson::Ladder => lesson.title(),
        _ => CourseMessage::Numbered { number: lesson.number(), lesson: lesson.title() }.into(),
    };
    html! {
        <Tile to={Route::from(lesson.start())} title={text.of(title)} {is_next} stars={stars.unwrap_or(0)}
            picture={html! { <FigureView figure={lesson.picture()} /> }}>
            <p>{text.of(lesson.summary())}</p>
            <p class="tile-standing">
                if let Some(stars) = stars {
                    <StarRow results={vec![true; stars.into()]} />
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
