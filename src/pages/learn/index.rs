use yew::prelude::*;

use crate::components::lesson::{FigureView, StarRow};
use crate::components::{Document, Kind, Link, Tile};
use crate::hooks::{use_progress, use_text};
use crate::model::learn::course::{Lesson, Standing};
use crate::model::message::{Message, messages};
use crate::model::named::Named;
use crate::model::route::{Route, Section};

messages! {
    enum Said {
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
    let (text, saved) = (use_text(), use_progress());
    let Standing { next, finished, minutes } = Standing::of(&saved.progress);
    let (to, invitation) = match next {
        Some(next) if finished == 0 => (next.start().into(), text.of(Said::Start { lesson: next.title() })),
        Some(next) => (next.start().into(), text.of(Said::Continue { lesson: next.title() })),
        None => (Section::Play.home(), text.get("learn-play")),
    };
    let standing = match (finished, minutes) {
        (0, _) => Said::Fresh { minutes },
        (_, 0) => Said::PathDone,
        _ => Said::UnderWay { finished, minutes },
    };
    html! {
        <Document class="course" title={text.get("learn-title")} action={html! { <Link {to} kind={Kind::Primary}>{invitation}</Link> }}>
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
        </Document>
    }
}

#[derive(PartialEq, Properties)]
struct TileProps {
    lesson: Lesson,
    is_next: bool,
}

#[component]
fn LessonTile(&TileProps { lesson, is_next }: &TileProps) -> Html {
    let (text, saved) = (use_text(), use_progress());
    let stars = saved.progress.stars(lesson.id());
    // The ladder's number in links is not its place on the path, so it shows none.
    let title = match lesson {
        Lesson::Ladder => lesson.title(),
        _ => Said::Numbered { number: lesson.number(), lesson: lesson.title() }.into(),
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
                    {text.of(Said::Minutes { minutes: lesson.minutes() })}
                }
            </p>
        </Tile>
    }
}
