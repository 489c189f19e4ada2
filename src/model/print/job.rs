//! The print page: the choices as they are typed, and the pages that they make.

use std::rc::Rc;

use super::worksheet::{Sheet, sheets, to_solve};
use crate::core::{Dice, Size};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::number::whole_number;
use crate::model::contract::{Model, PageContext};
use crate::model::links::print::{AnswerSheets, Paper, PrintOrder, new_seed, read_copies};
use crate::model::links::query::SMALL_OR_FULL;
use crate::model::links::route::Route;
use crate::model::links::teach::{TeachRoute, TeachTab};
use crate::model::links::topic::Topic;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;

/// A table of answers with more columns goes on to a second page.
pub const TABLE_COLUMNS: usize = 16;
const SNAPSHOT: &str = "print";

#[derive(Clone, Debug, PartialEq)]
pub struct PrintJob {
    pub order: PrintOrder,
    pub typed_copies: String,
    pub typed_seed: String,
    /// Why the last press changed nothing.
    refusal: Option<Message>,
    sheets: Vec<Rc<Sheet>>,
    dice: Dice,
}

pub enum PrintAction {
    Paper(Paper),
    Topic(Topic),
    Size(Size),
    Copies(String),
    Seed(String),
    Keys(AnswerSheets),
    NewProblems,
}

/// One side of paper. Copies count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum PrintedPage {
    Worksheet { copy: usize, sheet: Rc<Sheet> },
    WorkedKey { copy: usize, sheet: Rc<Sheet> },
    KeyTable { sheets: Vec<Rc<Sheet>>, first_column: usize },
    Crib,
    Board,
}

messages! {
    enum BadSeed {
        Seed { cause: Message } = "print-bad-seed",
    }
}

fn read_seed(text: &str) -> Result<u32, Message> {
    whole_number(text, 0, u32::MAX).map_err(|cause| BadSeed::Seed { cause: cause.into() }.into())
}

impl PrintJob {
    /// The Print tab's own link goes on with what this tab last chose.
    pub fn open(order: PrintOrder, context: &mut PageContext<'_, Progress>) -> Self {
        let is_from_tab = Route::Teach(TeachRoute::Print(order)) == TeachTab::Print.route();
        let order = match context.tab.route(SNAPSHOT) {
            Some(Route::Teach(TeachRoute::Print(earlier))) if is_from_tab => earlier,
            _ => order,
        };
        Self::new(order, Dice::new(context.dice.word()))
    }

    pub fn new(order: PrintOrder, mut dice: Dice) -> Self {
        let seed = order.seed.unwrap_or_else(|| new_seed(&mut dice));
        let order = PrintOrder { seed: Some(seed), ..order };
        let (typed_copies, typed_seed) = (order.copies.to_string(), seed.to_string());
        let sheets = sheets(&order).into_iter().map(Rc::new).collect();
        Self { order, typed_copies, typed_seed, refusal: None, sheets, dice }
    }

    fn bad_field(&self) -> Option<Message> {
        if self.order.paper != Paper::Worksheets {
            return None;
        }
        read_copies(&self.typed_copies).and_then(|_| read_seed(&self.typed_seed)).err()
    }

    pub fn complaint(&self) -> Option<Message> {
        self.bad_field().or_else(|| self.refusal.clone())
    }

    /// Tells a page from every page with other problems, so that none is redrawn as another, with its coins turning.
    pub fn key_of(&self, page: &PrintedPage) -> String {
        let problems = PrintOrder { copies: 1, keys: AnswerSheets::None, ..self.order }.fragment();
        match page {
            PrintedPage::Worksheet { copy, .. } => format!("sheet {copy} {problems}"),
            PrintedPage::WorkedKey { copy, .. } => format!("key {copy} {problems}"),
            PrintedPage::KeyTable { first_column, .. } => format!("table {first_column} {problems}"),
            PrintedPage::Crib | PrintedPage::Board => problems,
        }
    }

    /// There are none while a field holds something unusable, so what prints is always what the fields say.
    pub fn pages(&self) -> Vec<PrintedPage> {
        let numbered = || (1..).zip(self.sheets.iter().cloned());
        let worksheets = numbered().map(|(copy, sheet)| PrintedPage::Worksheet { copy, sheet });
        match (self.order.paper, self.order.keys) {
            _ if self.bad_field().is_some() => Vec::new(),
            (Paper::Crib, _) => vec![PrintedPage::Crib],
            (Paper::Board, _) => vec![PrintedPage::Board],
            (_, AnswerSheets::None) => worksheets.collect(),
            (_, AnswerSheets::Table) => {
                let table = |first_column| PrintedPage::KeyTable { sheets: self.sheets.clone(), first_column };
                let columns = to_solve(&self.sheets[0]).count();
                worksheets.chain((0..columns).step_by(TABLE_COLUMNS).map(table)).collect()
            }
            (_, AnswerSheets::Worked) => {
                worksheets.chain(numbered().map(|(copy, sheet)| PrintedPage::WorkedKey { copy, sheet })).collect()
            }
        }
    }
}

impl Model for PrintJob {
    type Action = PrintAction;
    type Stored = Progress;

    fn apply(&mut self, action: PrintAction) -> Vec<ProgressChange> {
        self.refusal = None;
        let order = &mut self.order;
        match action {
            PrintAction::Paper(paper) => order.paper = paper,
            PrintAction::Size(size) if SMALL_OR_FULL.contains(&size) => order.size = size,
            PrintAction::Size(_) => {}
            PrintAction::Keys(keys) => order.keys = keys,
            PrintAction::Topic(topic) => self.refusal = order.topics.toggle(topic).err(),
            PrintAction::Copies(text) => {
                order.copies = read_copies(&text).unwrap_or(order.copies);
                self.typed_copies = text;
            }
            PrintAction::Seed(text) => {
                order.seed = read_seed(&text).ok().or(order.seed);
                self.typed_seed = text;
            }
            PrintAction::NewProblems => {
                let seed = new_seed(&mut self.dice);
                order.seed = Some(seed);
                self.typed_seed = seed.to_string();
            }
        }
        self.sheets = sheets(order).into_iter().map(Rc::new).collect();
        Vec::new()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot::of_route(SNAPSHOT, &self.route()?))
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Teach(TeachRoute::Print(self.order)))
    }
}
