use std::ops::Range;

use strum::VariantArray;
use yew::prelude::*;

use super::layout::TeachLayout;
use crate::components::{BoardPicture, ButtonKind, Link};
use crate::hooks::{use_tab, use_text};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Labelled;
use crate::model::links::slides::{LessonPart, SlideNumber};
use crate::model::links::teach::TeachTab;
use crate::model::teach::plan::SlideNote;
use crate::model::teach::slideshow::last_lesson;

messages! {
    enum PlanMessage {
        Minutes { from: u8, to: u8 } = "teach-minutes",
        GoOn { slide: usize } = "teach-go-on",
    }
}

pub fn minutes(span: Range<u8>) -> Message {
    PlanMessage::Minutes { from: span.start, to: span.end }.into()
}

#[component]
pub fn PlanPage() -> Html {
    let text = use_text();
    let last = use_tab(last_lesson);
    let present = html! {
        <div class="row">
            if let Some((slide, seed)) = *last {
                <Link kind={ButtonKind::Plain} to={slide.route(Some(seed))}>
                    {text.of(PlanMessage::GoOn { slide: slide.get() })}
                </Link>
            }
            <Link kind={ButtonKind::Primary} to={SlideNumber::FIRST.route(None)}>{text.get("teach-present")}</Link>
        </div>
    };
    html! {
        <TeachLayout tab={TeachTab::Plan} title={text.get("teach-plan-title")} action={present}>
            <p>{text.get("teach-plan-lead")}</p>
            <Overview />
            <h2>{text.get("teach-lesson-parts")}</h2>
            <div class="parts">
                for &part in LessonPart::VARIANTS {
                    <PartCard {part} />
                }
            </div>
            <div class="halves">
                <section class="stack">
                    <h2>{text.get("teach-confusions")}</h2>
                    <ul class="stack">
                        <li>{text.get("teach-confusions.from-one")}</li>
                        <li>{text.get("teach-confusions.digits")}</li>
                        <li>{text.get("teach-confusions.backwards")}</li>
                        <li>{text.get("teach-confusions.carrying")}</li>
                        <li>{text.get("teach-confusions.key")}</li>
                        <li>{text.get("teach-confusions.half")}</li>
                        <li>{text.get("teach-confusions.coin")}</li>
                    </ul>
                </section>
                <section class="card">
                    <h2>{text.get("teach-after")}</h2>
                    <p>{text.get("teach-after.homework")}</p>
                    <p>{text.get("teach-after.results")}</p>
                    <p>{text.get("teach-after.print")}</p>
                    <p>{text.get("teach-after.play")}</p>
                </section>
            </div>
            <PrintedNotes />
        </TeachLayout>
    }
}

/// What a teacher needs in order to choose the lesson, and to prepare it.
#[component]
fn Overview() -> Html {
    let text = use_text();
    let facts = [
        (text.get("teach-terms"), text.get("teach-terms.text")),
        (text.get("teach-needs"), text.get("teach-needs.text")),
        (text.get("teach-support"), text.get("teach-support.text")),
        (text.get("teach-stretch"), text.get("teach-stretch.text")),
    ];
    html! {
        <div class="overview">
            <section class="card">
                <h2>{text.get("teach-aims")}</h2>
                <ul class="stack">
                    <li>{text.get("teach-aims.read")}</li>
                    <li>{text.get("teach-aims.explain")}</li>
                    <li>{text.get("teach-aims.binary")}</li>
                    <li>{text.get("teach-aims.win")}</li>
                </ul>
            </section>
            <dl>
                for (term, detail) in facts {
                    <dt>{term}</dt>
                    <dd>{detail}</dd>
                }
            </dl>
        </div>
    }
}

/// On screen, a slide's notes are seen by the class too.
#[component]
fn PrintedNotes() -> Html {
    let text = use_text();
    html! {
        <div class="only-printed printed-notes">
            for (number, slide) in SlideNumber::all().map(|number| (number, number.slide())) {
                <section>
                    <h3>{text.of(number.route(None).title())}</h3>
                    <p>{text.of(minutes(number.minutes()))}{" · "}{text.of(slide.note(SlideNote::Do))}</p>
                    <p>
                        <strong>{text.of(slide.note(SlideNote::Ask))}</strong>{" "}
                        {text.of(slide.note(SlideNote::Answer))}
                    </p>
                    <p>
                        <em>{text.of(SlideNote::Confusion.label())}</em>{" · "}
                        {text.of(slide.note(SlideNote::Confusion))}
                    </p>
                </section>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PartCardProps {
    part: LessonPart,
}

#[component]
fn PartCard(&PartCardProps { part }: &PartCardProps) -> Html {
    let text = use_text();
    html! {
        <section class="part">
            <div class="part-picture" aria-hidden="true"><BoardPicture layers={part.picture()} /></div>
            <div>
                <p class="caption">{text.of(minutes(part.minutes()))}</p>
                <h3>{text.of(part.label())}</h3>
                <ol>
                    for number in part.slides() {
                        <li value={number.get().to_string()}>
                            <Link to={number.route(None)}>{text.of(number.slide().title())}</Link>
                        </li>
                    }
                </ol>
            </div>
        </section>
    }
}
