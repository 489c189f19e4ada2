//! The class's results.

mod findings;
mod grid;
mod keeping;
mod row_editor;

use std::rc::Rc;

use yew::prelude::*;

use self::findings::Findings;
use self::grid::ResultGrid;
use self::keeping::Keeping;
use self::row_editor::RowEditor;
use super::layout::TeachLayout;
use crate::browser::files;
use crate::browser::spelling::SPELLING;
use crate::components::{Alert, Button, ButtonKind, CopyLink, SaveNotice, Status, TextArea};
use crate::hooks::{use_model, use_text};
use crate::model::basics::message::{Verbatim, messages};
use crate::model::basics::named::Labelled;
use crate::model::links::homework::Assignment;
use crate::model::links::teach::TeachTab;
use crate::model::store::result_code::HandIn;
use crate::model::store::results::Markbook;
use crate::model::teach::class::Class;
use crate::model::teach::paste::{LoadReport, PasteRefusal};
use crate::model::teach::results::{Results, ResultsAction};

messages! {
    enum ResultsMessage {
        Added { count: usize } = "teach-added",
        File { seed: Verbatim } = "teach-csv-file",
    }
}

#[component]
pub fn ResultsPage() -> Html {
    let text = use_text();
    let results = use_model(|context| Results::open(SPELLING, context));
    let on_action = &results.on_action;
    html! {
        <TeachLayout tab={TeachTab::Results} title={text.get("teach-results-title")}>
            <p class="only-on-screen">{text.get("teach-results-lead")}</p>
            <div class="paste">
                <TextArea label={text.get("teach-codes")} rows=3 value={results.pasted.clone()}
                    on_input={results.on(ResultsAction::Paste)} />
                <Button kind={ButtonKind::Primary} on_press={results.on(|()| ResultsAction::Load)}>
                    {text.get("teach-load")}
                </Button>
            </div>
            <SaveNotice<Markbook> />
            <Report report={results.report.clone()} {on_action} />
            if let Some(class) = results.class(text.language()).map(Rc::new) {
                <ClassResults {class} assignments={results.markbook.assignments()} {on_action} />
            } else {
                <p class="card soft">{text.get("teach-no-results")}</p>
            }
            if let Some(edit) = results.editing.clone() {
                <RowEditor key={format!("{} {}", edit.row.hand_in, edit.row.name)} edit={edit.clone()} {on_action} />
            }
            <Keeping {on_action} />
        </TeachLayout>
    }
}

#[derive(PartialEq, Properties)]
struct ReportProps {
    report: Option<Result<LoadReport, PasteRefusal>>,
    on_action: Callback<ResultsAction>,
}

#[component]
fn Report(props: &ReportProps) -> Html {
    let text = use_text();
    let remarks: Vec<_> = props.report.iter().flatten().flat_map(|loaded| &loaded.remarks).collect();
    let keep = |code: HandIn| props.on_action.reform(move |()| ResultsAction::KeepBoth(code.clone()));
    html! {
        <>
            <Status>
                if let Some(Ok(loaded)) = &props.report {
                    <p><strong>{text.of(ResultsMessage::Added { count: loaded.added })}</strong></p>
                }
            </Status>
            if let Some(Err(refusal)) = &props.report {
                <Alert>{text.of(refusal)}</Alert>
            } else if !remarks.is_empty() {
                <div class="alert remarks" role="alert" tabindex="0">
                    for (remark, namesake) in remarks {
                        <p>
                            {text.of(remark)}{" "}
                            if let Some(code) = namesake.clone() {
                                <Button class="small" on_press={keep(code)}>{text.get("teach-keep-both")}</Button>
                            }
                        </p>
                    }
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ClassResultsProps {
    class: Rc<Class>,
    assignments: Vec<Assignment>,
    on_action: Callback<ResultsAction>,
}

#[component]
fn ClassResults(ClassResultsProps { class, assignments, on_action }: &ClassResultsProps) -> Html {
    let text = use_text();
    let saved = use_state(|| None);
    let export = {
        let (text, class, saved) = (text.clone(), class.clone(), saved.setter());
        move |()| {
            let name = text.of(ResultsMessage::File { seed: Verbatim(class.assignment.seed.to_string()) }).plain();
            let table = class.csv(files::csv_separator(), |message| text.of(message).plain());
            saved.set(Some(files::save(&name, "text/csv", &table)));
        }
    };
    html! {
        <>
            <div class="document-head">
                <div class="row" role="group" aria-label={text.get("teach-which-homework")}>
                    if let [only] = assignments[..] {
                        <p class="soft">{text.of(only.label())}</p>
                    } else {
                        for &assignment in assignments {
                            <Button class="homework-choice" pressed={assignment == class.assignment}
                                on_press={on_action.reform(move |()| ResultsAction::Show(assignment))}>
                                {text.of(assignment.label())}
                            </Button>
                        }
                    }
                </div>
                <div class="row">
                    <CopyLink route={class.assignment.for_pupils()}>{text.get("teach-copy-homework")}</CopyLink>
                    <Button on_press={export}>{text.get("teach-export")}</Button>
                </div>
            </div>
            <Status>{saved.as_ref().map(|saved| Html::from(text.of(saved)))}</Status>
            <Findings class={class.clone()} />
            <ResultGrid class={class.clone()} on_edit={on_action.reform(|row| ResultsAction::Edit(Some(row)))} />
            <p class="caption only-on-screen">{text.get("teach-edit-advice")}</p>
            <p class="caption">{text.get("teach-honest")}</p>
        </>
    }
}
