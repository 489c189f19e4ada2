//! Choosing what to print, beside a preview of it.

mod extras;
mod sheet;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use strum::VariantArray;
use yew::prelude::*;

use self::extras::{BigBoard, Crib, KeyTable};
use self::sheet::Worksheet;
use super::choices::TopicChoices;
use super::layout::TeachLayout;
use crate::components::{Alert, Button, PrintButton, Segments, Select, Status, TextField};
use crate::core::Size;
use crate::hooks::{use_model, use_text, use_timeout};
use crate::model::basics::message::messages;
use crate::model::links::print::{AnswerSheets, Paper, PrintOrder};
use crate::model::links::teach::TeachTab;
use crate::model::print::job::{PrintAction, PrintJob, PrintedPage};

const FIRST_PAGES: usize = 2;
const PAUSE_MILLIS: u32 = 400;

messages! {
    enum PrintStatus {
        Ready { pages: usize } = "print-ready",
        Preparing { pages: usize } = "print-preparing",
    }
}

#[derive(PartialEq, Properties)]
pub struct PrintPageProps {
    pub order: PrintOrder,
}

#[component]
pub fn PrintPage(props: &PrintPageProps) -> Html {
    let text = use_text();
    let job = use_model(|context| PrintJob::open(props.order, context));
    let (order, count) = (job.order, job.pages().len());
    let drawn_order = use_state_eq(|| None);
    let on_drawn = use_callback(drawn_order.setter(), |order, drawn_order| drawn_order.set(Some(order)));
    let is_ready = count <= FIRST_PAGES || *drawn_order == Some(order);
    html! {
        <TeachLayout tab={TeachTab::Print} title={text.get("print-title")}>
            <div class="print">
                <div class="print-options stack">
                    <Segments<Paper> name={text.get("print-paper")} options={Paper::VARIANTS} chosen={order.paper}
                        on_choose={job.on(PrintAction::Paper)} />
                    if order.paper == Paper::Worksheets {
                        <TopicChoices topics={order.topics} size={order.size} on_topic={job.on(PrintAction::Topic)}
                            on_size={job.on(PrintAction::Size)} />
                        <TextField label={text.get("print-copies")} numeric=true value={job.typed_copies.clone()}
                            on_input={job.on(PrintAction::Copies)} />
                        <Select<AnswerSheets> name={text.get("print-keys")} options={AnswerSheets::VARIANTS}
                            chosen={order.keys} on_choose={job.on(PrintAction::Keys)} />
                        <TextField label={text.get("print-seed")} numeric=true value={job.typed_seed.clone()}
                            on_input={job.on(PrintAction::Seed)} />
                    }
                    <div class="row">
                        <PrintButton disabled={!is_ready || count == 0} />
                        if order.paper == Paper::Worksheets {
                            <Button on_press={job.on(|()| PrintAction::NewProblems)}>
                                {text.get("print-new-problems")}
                            </Button>
                        }
                    </div>
                    <Status>
                        if let Some(complaint) = job.complaint() {
                            <Alert>{text.of(complaint)}</Alert>
                        } else if !is_ready {
                            {text.of(PrintStatus::Preparing { pages: count })}
                        } else {
                            {text.of(PrintStatus::Ready { pages: count })}
                        }
                    </Status>
                    if order.paper == Paper::Worksheets {
                        <p class="caption">{text.get("print-lead")}</p>
                    }
                    <p class="caption">{text.get("print-card")}</p>
                </div>
                <Sheets job={job.model.clone()} {on_drawn} />
            </div>
        </TeachLayout>
    }
}

#[derive(PartialEq, Properties)]
struct SheetsProps {
    job: Rc<PrintJob>,
    /// Called once every page of an order is drawn.
    on_drawn: Callback<PrintOrder>,
}

/// Forty copies are slow to draw, so all but the first pages wait for a pause in the typing, or for the browser's
/// own Print. That does not wait, and Yew may pause before it hands new props down, so the state is kept here.
#[component]
fn Sheets(SheetsProps { job, on_drawn }: &SheetsProps) -> Html {
    let text = use_text();
    let order = job.order;
    let whole = use_state_eq(|| None);
    let finish = use_callback((order, whole.setter()), |(), (order, whole)| whole.set(Some(*order)));
    use_timeout(order, Some(PAUSE_MILLIS), finish.clone());
    use_effect_with(finish, |finish| {
        let finish = finish.clone();
        let listener = EventListener::new(&window(), "beforeprint", move |_| finish.emit(()));
        || drop(listener)
    });
    use_effect_with((*whole, on_drawn.clone()), |(whole, on_drawn)| {
        whole.iter().for_each(|&order| on_drawn.emit(order))
    });

    let mut pages = job.pages();
    // This is printed only if Print comes in the instant after an edit, while Yew has paused and draws nothing.
    let is_unfinished = *whole != Some(order) && pages.len() > FIRST_PAGES;
    if is_unfinished {
        pages.truncate(FIRST_PAGES);
    }
    html! {
        <div class="sheets">
            <p class="only-printed">
                if pages.is_empty() {
                    {job.complaint().map(|complaint| Html::from(text.of(complaint)))}
                } else if is_unfinished {
                    {text.get("print-unfinished")}
                }
            </p>
            for page in pages {
                <PageView key={job.key_of(&page)} page={page.clone()} size={order.size}
                    seed={order.seed.unwrap_or_default()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PageViewProps {
    page: PrintedPage,
    size: Size,
    seed: u32,
}

#[component]
fn PageView(&PageViewProps { ref page, size, seed }: &PageViewProps) -> Html {
    match page.clone() {
        PrintedPage::Worksheet { copy, sheet } => html! { <Worksheet {sheet} {copy} {size} {seed} /> },
        PrintedPage::WorkedKey { copy, sheet } => html! { <Worksheet {sheet} {copy} {size} {seed} is_key=true /> },
        PrintedPage::KeyTable { sheets, first_column } => {
            html! { <KeyTable {sheets} {first_column} {size} {seed} /> }
        }
        PrintedPage::Crib => html! { <Crib /> },
        PrintedPage::Board => html! { <BigBoard /> },
    }
}
