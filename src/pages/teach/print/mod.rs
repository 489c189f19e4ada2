//! Choosing what to print, beside a preview of it.

mod extras;
mod sheet;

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

/// How many of an order's pages to draw. Forty copies are slow to draw, so all but the first pages wait for a
/// pause in the typing, or for printing to begin.
#[hook]
fn use_pages_drawn(order: PrintOrder, count: usize) -> usize {
    let whole = use_state_eq(|| None);
    let finish = use_callback((order, whole.setter()), |(), (order, whole)| whole.set(Some(*order)));
    use_timeout(order, Some(PAUSE_MILLIS), finish.clone());
    use_effect_with(finish, |finish| {
        let finish = finish.clone();
        let listener = EventListener::new(&window(), "beforeprint", move |_| finish.emit(()));
        || drop(listener)
    });
    if *whole == Some(order) { count } else { count.min(FIRST_PAGES) }
}

#[component]
pub fn PrintPage(props: &PrintPageProps) -> Html {
    let text = use_text();
    let job = use_model(|opening| PrintJob::open(props.order, opening));
    let (order, pages) = (job.order, job.pages());
    let count = pages.len();
    let drawn = use_pages_drawn(order, pages.len());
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
                        <PrintButton disabled={drawn < count || count == 0} />
                        if order.paper == Paper::Worksheets {
                            <Button on_press={job.on(|()| PrintAction::NewProblems)}>
                                {text.get("print-new-problems")}
                            </Button>
                        }
                    </div>
                    <Status>
                        if let Some(complaint) = job.complaint() {
                            <Alert>{text.of(complaint)}</Alert>
                        } else if drawn < count {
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
                <div class="sheets">
                    <p class="only-printed">
                        if count == 0 {
                            {job.complaint().map(|complaint| Html::from(text.of(complaint)))}
                        } else if drawn < count {
                            {text.get("print-unfinished")}
                        }
                    </p>
                    for page in pages.into_iter().take(drawn) {
                        <PageView key={job.key_of(&page)} page={page.clone()} size={order.size}
                            seed={order.seed.unwrap_or_default()} />
                    }
                </div>
            </div>
        </TeachLayout>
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
