//! The class's results.

mod findings;
mod grid;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use self::findings::Findings;
use self::grid::ResultGrid;
use super::desk::DeskPage;
use crate::browser::{files, storage};
use crate::components::{Alert, Button, CopyButton, Kind, Status, TextArea};
use crate::hooks::{ModelHandle, use_model, use_route, use_text};
use crate::model::message::{Typed, messages};
use crate::model::named::Labelled;
use crate::model::teach::markbook::{Loaded, Markbook, Refusal};
use crate::model::teach::results::{Action, Results};
use crate::model::teach::route::Desk;

const NOTE: &str = "results";

messages! {
    enum Said {
        Added { count: usize } = "teach-added",
        File { seed: Typed } = "teach-csv-file",
    }
}

/// Keeps the results on the device, in step with other tabs, and says whether that works.
#[hook]
fn use_kept(results: &ModelHandle<Results>) -> bool {
    let is_kept = use_state_eq(|| true);
    let to_keep = (!results.is_unreadable).then(|| results.markbook.clone());
    use_effect_with((to_keep, is_kept.setter()), |(markbook, is_kept)| match markbook {
        Some(markbook) if markbook.is_empty() => is_kept.set(storage::remove_note(NOTE)),
        Some(markbook) => is_kept.set(storage::set_note(NOTE, &markbook.write())),
        None => {}
    });
    // Results that could not be stored must not give way to those that were.
    use_effect_with((results.act.clone(), *is_kept), |(act, is_kept)| {
        let act = if *is_kept { act.clone() } else { Callback::noop() };
        let listener =
            EventListener::new(&window(), "storage", move |_| act.emit(Action::Adopt(storage::note(NOTE))));
        || drop(listener)
    });
    *is_kept
}

#[component]
pub fn ResultsPage() -> Html {
    let text = use_text();
    let results = use_model(|_, _| Results::open(storage::note(NOTE).as_deref()));
    let is_kept = use_kept(&results);
    let has_nothing = results.markbook.is_empty() && !results.is_unreadable;
    html! {
        <DeskPage desk={Desk::Results} title={text.get("teach-results-title")}>
            <p>{text.get("teach-results-lead")}</p>
            <div class="paste">
                <TextArea label={text.get("teach-codes")} rows=3 value={results.pasted.clone()} on_input={results.on(Action::Paste)} />
                <Button kind={Kind::Primary} on_press={results.on(|()| Action::Load)}>{text.get("teach-load")}</Button>
            </div>
            <Report report={results.report.clone()} />
            <ClassResults markbook={results.markbook.clone()} act={&results.act} />
            <div class="row">
                <Button disabled={has_nothing} on_press={results.on(|()| Action::Clear)}>{text.get("teach-clear")}</Button>
                if results.cleared.as_ref().is_some_and(|cleared| !cleared.is_empty()) {
                    <Button on_press={results.on(|()| Action::Undo)}>{text.get("teach-undo-clear")}</Button>
                }
                <Status>
                    if results.is_unreadable {
                        <Alert>{text.get("teach-unreadable")}</Alert>
                    } else if !is_kept {
                        <Alert>{text.get("teach-not-kept")}</Alert>
                    } else if results.cleared.is_some() {
                        {text.get("teach-cleared")}
                    }
                </Status>
            </div>
            if is_kept && !results.is_unreadable {
                <p class="caption">{text.get("teach-kept")}</p>
            }
        </DeskPage>
    }
}

#[derive(PartialEq, Properties)]
struct ReportProps {
    report: Option<Result<Loaded, Refusal>>,
}

#[component]
fn Report(props: &ReportProps) -> Html {
    let text = use_text();
    html! {
        <Status>
            if let Some(Ok(loaded)) = &props.report {
                <p><strong>{text.of(Said::Added { count: loaded.added })}</strong></p>
                if !loaded.remarks.is_empty() {
                    <div class="alert remarks" role="alert" tabindex="0">
                        for remark in &loaded.remarks {
                            <p>{text.of(remark)}</p>
                        }
                    </div>
                }
            } else if let Some(Err(refusal)) = &props.report {
                <Alert>{text.of(refusal)}</Alert>
            }
        </Status>
    }
}

#[derive(PartialEq, Properties)]
struct ClassProps {
    markbook: Markbook,
    act: Callback<Action>,
}

#[component]
fn ClassResults(ClassProps { markbook, act }: &ClassProps) -> Html {
    let (text, navigation, saved) = (use_text(), use_route(), use_state(|| None));
    let Some(class) = markbook.class().map(Rc::new) else {
        return html! { <p class="card soft">{text.get("teach-no-results")}</p> };
    };
    let export = {
        let (text, class, saved) = (text.clone(), class.clone(), saved.setter());
        move |()| {
            let name = text.of(Said::File { seed: Typed(class.assignment.seed.to_string()) }).plain();
            saved.set(Some(files::save(&name, "text/csv", &class.csv(|message| text.of(message).plain()))));
        }
    };
    let assignments = markbook.assignments();
    html! {
        <>
            <div class="document-head">
                <div class="row" role="group" aria-label={text.get("teach-which-homework")}>
                    if let [only] = assignments[..] {
                        <p class="soft">{text.of(only.label())}</p>
                    } else {
                        for assignment in assignments {
                            <Button class="homework-choice" pressed={assignment == class.assignment}
                                on_press={act.reform(move |()| Action::Show(assignment))}>
                                {text.of(assignment.label())}
                            </Button>
                        }
                    }
                </div>
                <div class="row">
                    <CopyButton content={navigation.shared(&class.assignment.for_pupils())}>{text.get("teach-copy-homework")}</CopyButton>
                    <Button on_press={export}>{text.get("teach-export")}</Button>
                </div>
            </div>
            <Status>{saved.as_ref().map(|saved| Html::from(text.of(saved)))}</Status>
            <Findings class={class.clone()} />
            <ResultGrid {class} />
            <p class="caption">{text.get("teach-honest")}</p>
        </>
    }
}
