//! The print page: the choices as they are typed, and the pages that they make.

use std::rc::Rc;

use super::order::{Keys, Order, Paper, new_seed, read_copies};
use super::topic::Topic;
use super::worksheet::{Sheet, sheets, to_solve};
use crate::core::{Dice, Size};
use crate::model::Model;
use crate::model::message::{Message, messages};
use crate::model::number::whole_number;
use crate::model::progress::Change;
use crate::model::route::Route;
use crate::model::teach::route::TeachRoute;

/// A table of answers with more columns goes on to a second page.
pub const TABLE_COLUMNS: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub order: Order,
    pub typed_copies: String,
    pub typed_seed: String,
    /// Why the last press changed nothing.
    refusal: Option<Message>,
    sheets: Vec<Rc<Sheet>>,
    dice: Dice,
}

pub enum Action {
    Paper(Paper),
    Topic(Topic),
    Size(Size),
    Copies(String),
    Seed(String),
    Keys(Keys),
    NewProblems,
}

/// One side of paper. Copies count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Worksheet { copy: usize, sheet: Rc<Sheet> },
    WorkedKey { copy: usize, sheet: Rc<Sheet> },
    KeyTable { sheets: Vec<Rc<Sheet>>, first_column: usize },
    Crib,
    Board,
}

messages! {
    enum Complaint {
        Seed { cause: Message } = "print-bad-seed",
    }
}

fn read_seed(text: &str) -> Result<u32, Message> {
    whole_number(text, 0, u32::MAX).map_err(|cause| Complaint::Seed { cause: cause.into() }.into())
}

impl Job {
    pub fn open(order: Order, mut dice: Dice) -> Self {
        let seed = order.seed.unwrap_or_else(|| new_seed(&mut dice));
        let order = Order { seed: Some(seed), ..order };
        let (typed_copies, typed_seed) = (order.copies.to_string(), seed.to_string());
        let sheets = sheets(&order).into_iter().map(Rc::new).collect();
        Self { order, typed_copies, typed_seed, refusal: None, sheets, dice }
    }

    fn bad_field(&self) -> Option<Message> {
        let cause = read_copies(&self.typed_copies).and_then(|_| read_seed(&self.typed_seed)).err();
        cause.filter(|_| self.order.paper == Paper::Worksheets)
    }

    pub fn complaint(&self) -> Option<Message> {
        self.bad_field().or_else(|| self.refusal.clone())
    }

    /// There are none while a field holds something unusable, so what prints is always what the fields say.
    pub fn pages(&self) -> Vec<Page> {
        let numbered = || (1..).zip(self.sheets.iter().cloned());
        let worksheets = numbered().map(|(copy, sheet)| Page::Worksheet { copy, sheet });
        match (self.order.paper, self.order.keys) {
            _ if self.bad_field().is_some() => Vec::new(),
            (Paper::Crib, _) => vec![Page::Crib],
            (Paper::Board, _) => vec![Page::Board],
            (_, Keys::None) => worksheets.collect(),
            (_, Keys::Table) => {
                let table = |first_column| Page::KeyTable { sheets: self.sheets.clone(), first_column };
                let columns = to_solve(&self.sheets[0]).count();
                worksheets.chain((0..columns).step_by(TABLE_COLUMNS).map(table)).collect()
            }
            (_, Keys::Worked) => {
                worksheets.chain(numbered().map(|(copy, sheet)| Page::WorkedKey { copy, sheet })).collect()
            }
        }
    }
}

impl Model for Job {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Vec<Change> {
        self.refusal = None;
        let order = &mut self.order;
        match action {
            Action::Paper(paper) => order.paper = paper,
            Action::Size(size) => order.size = size,
            Action::Keys(keys) => order.keys = keys,
            Action::Topic(topic) => self.refusal = order.topics.toggle(topic).err(),
            Action::Copies(text) => {
                order.copies = read_copies(&text).unwrap_or(order.copies);
                self.typed_copies = text;
            }
            Action::Seed(text) => {
                order.seed = read_seed(&text).ok().or(order.seed);
                self.typed_seed = text;
            }
            Action::NewProblems => {
                let seed = new_seed(&mut self.dice);
                (order.seed, order.may_repeat, self.typed_seed) = (Some(seed), false, seed.to_string());
            }
        }
        self.sheets = sheets(order).into_iter().map(Rc::new).collect();
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Teach(TeachRoute::Print(self.order)))
    }
}
