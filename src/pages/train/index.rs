//! The list of drills, and the care of stored progress.

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::browser::{files, storage};
use crate::core::Size;
use crate::model::old::named::Named;
use crate::model::progress::{Progress, format};
use crate::model::train::drill::{Drill, Skill};
use crate::ui::controls::{Button, button, filtered, labelled_group};
use crate::ui::layout::{all, fresh, group, status, tag, tile, when};
use crate::ui::page::{Page, Sender};
use crate::ui::text::{alert, heading, link, note, para, plain, subheading};

#[derive(Default)]
pub struct TrainPage {
    /// What will replace the stored progress once it is confirmed, and whether it came from a file.
    pending: Option<(Progress, bool)>,
    problem: Option<String>,
    said: &'static str,
}

#[derive(Clone)]
pub enum Action {
    Export,
    ExportKept,
    Pick(File),
    Read(Option<String>),
    Reset,
    Confirm,
    Cancel,
}

impl TrainPage {
    fn download(&mut self, name: &str, text: &str) {
        self.problem = (files::save(name, "application/json", text) == files::Saved::Failed)
            .then(|| "The browser would not save the file.".into());
    }
}

impl Page for TrainPage {
    type Link = ();
    type Action = Action;

    fn open((): &(), _: &Sender<Action>) -> Self {
        Self::default()
    }

    fn update(&mut self, action: Action, send: &Sender<Action>) -> bool {
        (self.problem, self.said) = (None, "");
        match action {
            Action::Export => {
                self.download("impossible-chessboard-progress.json", &format::write(&storage::progress()))
            }
            Action::ExportKept => {
                self.download("impossible-chessboard-kept.txt", &storage::kept_aside().join("\n"))
            }
            Action::Pick(file) => files::read(&file, format::MAX_BYTES, send.with(Action::Read)),
            Action::Read(None) => {
                self.problem = Some("The file could not be read. Nothing has changed.".into())
            }
            Action::Read(Some(text)) => match format::read(&text) {
                Ok(progress) => self.pending = Some((progress, true)),
                Err(cause) => {
                    self.problem = Some(format!("The file was not imported: {cause}. Nothing has changed."))
                }
            },
            Action::Reset => self.pending = Some((Progress::default(), false)),
            Action::Cancel => self.pending = None,
            Action::Confirm => {
                if let Some((progress, is_import)) = self.pending.take() {
                    storage::replace(progress);
                    self.said = if is_import { "Progress imported." } else { "Progress cleared." };
                }
            }
        }
        true
    }

    fn fragment(&self) -> String {
        "#/train".into()
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let progress = storage::progress();
        let drill_tile = |skill: Skill| {
            let best = |size| {
                let drill = Drill::new(skill, Some(size));
                let on = if skill.is_whole_board() { format!(" on {size}") } else { String::new() };
                progress.record(&drill.id()).best.map(|best| format!("Best{on}: {}", drill.describe(best)))
            };
            let standing = best(Size::EIGHT).or_else(|| best(Size::FOUR)).unwrap_or_default();
            tile(&format!("#/train/{}", skill.id()), skill.label(), skill.summary(), &standing)
        };
        let suggestion = match Drill::suggested(&progress, None) {
            Some(drill) => link("button primary", &drill.fragment(), &format!("Next: {}", drill.title())),
            None => link("button primary", "#/play/two", "You are ready. Find a friend"),
        };
        let parts = vec![
            heading("Get fast enough for a real table"),
            note(
                "lead",
                "Each drill is one step of the trick. What you miss comes up more often. For the method, see [In your head](#/learn/in-your-head).",
            ),
            group("row", vec![suggestion]),
            group("tiles", Skill::all().map(drill_tile).collect()),
            subheading("Your progress"),
            note(
                "quiet",
                "Drills, lessons, tallies and settings stay in this browser. Move them with a file of up to 256 KiB.",
            ),
            fresh(
                u8::from(self.pending.is_some()),
                self.pending.as_ref().map_or_else(|| care(send), |pending| confirmation(pending.1, send)),
            ),
            alert(self.problem.as_deref()),
            status("", vec![para(self.said)]),
        ];
        group("document", parts)
    }
}

fn care(send: &Sender<Action>) -> Html {
    let onchange = filtered(&send.with(Action::Pick), |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0);
        // So that choosing the same file again is a change too.
        input.set_value("");
        file
    });
    let picker = html! { <input class="spoken" type="file" accept=".json,application/json" {onchange} /> };
    let controls = vec![
        Button { is_next: true, ..Button::default() }.show(plain("Export"), send.on(Action::Export)),
        tag("label", "button", all(vec![plain("Import"), picker])),
        button("Reset", send.on(Action::Reset)),
        when(!storage::kept_aside().is_empty(), &|| {
            button("Download the data kept aside", send.on(Action::ExportKept))
        }),
    ];
    group("row", controls)
}

fn confirmation(is_import: bool, send: &Sender<Action>) -> Html {
    let (question, verb) = if is_import {
        ("Replace all your progress with this file? That cannot be undone.", "Replace my progress")
    } else {
        ("Clear all your progress? That cannot be undone.", "Clear my progress")
    };
    let answers = vec![
        Button { class: "primary", is_next: true, ..Button::default() }
            .show(plain("Export first"), send.on(Action::Export)),
        button(verb, send.on(Action::Confirm)),
        button("Cancel", send.on(Action::Cancel)),
    ];
    labelled_group("card", question, all(vec![para(question), group("row", answers)]))
}
