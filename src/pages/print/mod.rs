mod extras;
mod sheet;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::prelude::*;

use self::sheet::SheetView;
use crate::browser::seed;
use crate::model::old::named::Named;
use crate::model::old::words::plural;
use crate::model::print::order::{Choice, Order, Paper, Topic};
use crate::model::print::worksheet::{Sheet, sheets};
use crate::ui::controls::{
    button, labelled_group, named_segments, number_field, primary, size_select, toggle,
};
use crate::ui::layout::{all, each, fresh, group, status, tag, when};
use crate::ui::page::{Page, Sender};
use crate::ui::piece::Piece;
use crate::ui::text::{alert, heading, note};

pub struct PrintPage {
    order: Order,
    problem: Option<String>,
    sheets: Vec<Rc<Sheet>>,
    /// Pages appear one at a time, so that forty copies never freeze the page.
    pages_shown: usize,
    timer: Option<Timeout>,
    _before_print: EventListener,
}

#[derive(Clone)]
pub enum Action {
    Choose(Choice),
    NewSeed,
    ShowMore,
    ShowAll,
    Print,
}

/// Short enough to copy from a sheet by hand.
fn new_seed() -> u32 {
    (seed() % 1_000_000) as u32
}

impl PrintPage {
    fn page_count(&self) -> usize {
        if self.order.paper == Paper::Worksheets {
            self.sheets.len() * (1 + usize::from(self.order.answers))
        } else {
            1
        }
    }

    fn restart(&mut self, send: &Sender<Action>) {
        (self.sheets, self.pages_shown) = (sheets(&self.order).into_iter().map(Rc::new).collect(), 0);
        self.show_more(send);
    }

    fn show_more(&mut self, send: &Sender<Action>) {
        self.pages_shown = self.page_count().min(self.pages_shown + 1);
        self.timer = (self.pages_shown < self.page_count()).then(|| send.after(0, Action::ShowMore));
    }
}

impl Page for PrintPage {
    type Link = Order;
    type Action = Action;

    fn open(order: &Order, send: &Sender<Action>) -> Self {
        let order = Order { seed: Some(order.seed.unwrap_or_else(new_seed)), ..*order };
        let show_all = send.on(Action::ShowAll);
        let _before_print = EventListener::new(&window(), "beforeprint", move |_| show_all.emit(()));
        let mut page =
            Self { order, problem: None, sheets: Vec::new(), pages_shown: 0, timer: None, _before_print };
        page.restart(send);
        page
    }

    fn update(&mut self, action: Action, send: &Sender<Action>) -> bool {
        match action {
            Action::Choose(choice) => {
                self.problem = self.order.choose(choice).err();
                if self.problem.is_none() {
                    self.restart(send);
                }
            }
            Action::NewSeed => {
                (self.order.seed, self.problem) = (Some(new_seed()), None);
                self.restart(send);
            }
            Action::ShowMore => self.show_more(send),
            Action::ShowAll => self.pages_shown = self.page_count(),
            Action::Print => {
                self.pages_shown = self.page_count();
                // After this draw. The dialogue blocks, so the timer must not be one that an action can drop.
                Timeout::new(0, || drop(window().print())).forget();
            }
        }
        true
    }

    fn fragment(&self) -> String {
        self.order.fragment()
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (order, choose) = (&self.order, &send.nested(Action::Choose));
        let seed = order.seed.unwrap_or(0);
        let topic = |topic: Topic| {
            toggle(topic.label(), order.topics[topic.index()], choose.on(Choice::Topic(topic)))
        };
        let options = || {
            let fields = vec![
                size_select(order.size, &|size| choose.on(Choice::Size(size))),
                number_field("Copies", &order.copies.to_string(), choose.with(Choice::Copies)),
                number_field("Seed", &seed.to_string(), choose.with(Choice::Seed)),
            ];
            let others = vec![
                toggle("Answer keys", order.answers, choose.on(Choice::Answers(!order.answers))),
                button("New problems", send.on(Action::NewSeed)),
            ];
            all(vec![
                labelled_group("row", "Topics", Topic::all().map(topic).collect()),
                group("row", fields),
                group("row", others),
            ])
        };
        let pages = plural(self.page_count(), "page");
        let is_unfinished = self.pages_shown < self.page_count();
        let state =
            if is_unfinished { format!("Preparing {pages}.") } else { format!("{pages}, for A4 or Letter.") };
        let controls = vec![
            heading("Paper for the class"),
            note("lead", "No two copies are the same. This page’s link always gives the same problems."),
            named_segments("What to print", order.paper, &|paper| choose.on(Choice::Paper(paper))),
            when(order.paper == Paper::Worksheets, &options),
            alert(self.problem.as_deref()),
            group("actions", vec![primary("Print", send.on(Action::Print))]),
            status("quiet", vec![note("", &state)]),
        ];
        let page = |index: usize| {
            let (copy, is_key) = (index % self.sheets.len(), index >= self.sheets.len());
            when(index < self.pages_shown, &|| {
                SheetView { sheet: self.sheets[copy].clone(), size: order.size, seed, copy: copy + 1, is_key }
                    .show()
            })
        };
        let paper = match order.paper {
            Paper::Worksheets => each(self.page_count(), &page),
            Paper::Crib => extras::crib(),
            Paper::Board => extras::big_board(),
        };
        let warning =
            note("unfinished", if is_unfinished { "Some pages were not ready. Print again." } else { "" });
        group(
            "print",
            vec![
                group("stack options", controls),
                warning,
                tag("div", "pages", fresh(order.fragment(), paper)),
            ],
        )
    }
}
