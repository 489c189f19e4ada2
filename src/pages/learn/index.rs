//! The list of lessons, and the teacher's plan.

use yew::prelude::*;

use crate::browser::storage;
use crate::model::learn::course::{CREDITS, LESSONS, MAIN_PATH, TEACHERS, next_lesson};
use crate::ui::layout::{all, group, tag, tile};
use crate::ui::page::{Page, Sender};
use crate::ui::text::{heading, link, note, para, rich, subheading};

pub struct IndexPage {
    is_for_teachers: bool,
}

impl Page for IndexPage {
    type Link = bool;
    type Action = ();

    fn open(&is_for_teachers: &bool, _: &Sender<()>) -> Self {
        Self { is_for_teachers }
    }

    fn update(&mut self, (): (), _: &Sender<()>) -> bool {
        false
    }

    fn fragment(&self) -> String {
        if self.is_for_teachers { "#/learn/teachers" } else { "#/learn" }.into()
    }

    fn view(&self, _: &Sender<()>) -> Html {
        let content = if self.is_for_teachers {
            group("prose", vec![heading("A 40-minute lesson plan"), prose(TEACHERS)])
        } else {
            lessons()
        };
        group("document", vec![content, tag("div", "prose quiet", prose(CREDITS))])
    }
}

fn lessons() -> Html {
    let progress = storage::progress();
    let target = |index: usize| format!("#/learn/{}", LESSONS[index].id);
    let tiles = |range: std::ops::Range<usize>| {
        let lesson_tile = |index: usize| {
            let lesson = &LESSONS[index];
            let standing = if progress.has_finished(lesson.id) { "✓ Finished" } else { "" };
            tile(
                &target(index),
                &format!("{}. {}", index + 1, lesson.title()),
                lesson.prose("", "summary").unwrap_or_default(),
                standing,
            )
        };
        group("tiles", range.map(lesson_tile).collect())
    };
    let start = match next_lesson(&progress) {
        Some(0) => link("button primary", &target(0), "Start the course"),
        Some(next) => link("button primary", &target(next), &format!("Continue: {}", LESSONS[next].title())),
        None => link("button primary", "#/play", "All finished. Go and play"),
    };
    let parts = vec![
        heading("From “impossible” to your own solution"),
        note(
            "lead",
            "Nine short lessons, about 25 minutes in all. You need no background, and can start anywhere.",
        ),
        group("row", vec![start, link("button", "#/learn/teachers", "For teachers")]),
        subheading("The main path"),
        tiles(0..MAIN_PATH),
        subheading("Going further"),
        tiles(MAIN_PATH..LESSONS.len()),
    ];
    group("stack", parts)
}

fn prose(text: &str) -> Html {
    let (mut blocks, mut items) = (Vec::new(), Vec::new());
    for line in text.lines().chain([""]) {
        if let Some(item) = line.strip_prefix("- ") {
            items.push(tag("li", "", rich(item)));
            continue;
        }
        if !items.is_empty() {
            blocks.push(tag("ul", "", all(std::mem::take(&mut items))));
        }
        blocks.push(line.strip_prefix("# ").map_or_else(|| para(line), subheading));
    }
    all(blocks)
}
