//! The teacher's pages, and the homework that a pupil opens.

use strum::{EnumMessage, VariantArray};

use super::homework::HomeworkLink;
use super::print::{AnswerSheets, PrintOrder};
use super::query::{Query, link, optional};
use super::route::Route;
use super::slides::SlideNumber;
use crate::core::Size;
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Labelled;
use crate::model::basics::number::whole_number;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum TeachRoute {
    #[default]
    Plan,
    /// The seed fixes the problems of every slide.
    Present {
        slide: SlideNumber,
        seed: Option<u32>,
    },
    SetHomework(HomeworkLink),
    /// What a pupil opens.
    Homework(HomeworkLink),
    Results,
    Print(PrintOrder),
    Bits(BitsLink),
}

/// The numbers of Two numbers. With `a` alone, it is a counter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BitsLink {
    pub a: Option<u8>,
    pub b: Option<u8>,
}

/// The teacher's pages, as their own navigation lists them.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, VariantArray)]
pub enum TeachTab {
    #[strum(message = "teach-tab-plan")]
    Plan,
    #[strum(message = "bits-title")]
    Bits,
    #[strum(message = "teach-tab-homework")]
    Homework,
    #[strum(message = "teach-tab-results")]
    Results,
    #[strum(message = "teach-tab-print")]
    Print,
}

impl TeachTab {
    /// Homework and worksheets start at the size of the plan.
    pub fn route(self) -> Route {
        Route::Teach(match self {
            Self::Plan => TeachRoute::Plan,
            Self::Bits => TeachRoute::Bits(BitsLink::default()),
            Self::Homework => TeachRoute::SetHomework(HomeworkLink::on(Size::FOUR)),
            Self::Results => TeachRoute::Results,
            Self::Print => {
                TeachRoute::Print(PrintOrder { keys: AnswerSheets::Table, size: Size::FOUR, ..PrintOrder::default() })
            }
        })
    }
}

messages! {
    enum SlideTitle {
        Slide { number: usize, title: Message } = "teach-slide-title",
    }
}

impl TeachRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        Some(match path {
            ["teach"] => Self::Plan,
            ["teach", "present"] => Self::Present { slide: SlideNumber::FIRST, seed: query.seed() },
            ["teach", "present", number] => {
                Self::Present { slide: SlideNumber::new(number.parse().ok()?)?, seed: query.seed() }
            }
            ["teach", "homework"] => Self::SetHomework(HomeworkLink::read(query)),
            ["teach", "bits"] => {
                let mut byte = |name| query.get(name, |text| whole_number(text, 0, 255)).map(|number| number as u8);
                Self::Bits(BitsLink { a: byte("a"), b: byte("b") })
            }
            ["teach", "results"] => Self::Results,
            ["homework"] => Self::Homework(HomeworkLink::read(query)),
            ["print"] => Self::Print(PrintOrder::read(query)),
            _ => return None,
        })
    }

    /// Slides and a pupil's homework have no tabs.
    pub fn tab(&self) -> Option<TeachTab> {
        match self {
            Self::Plan => Some(TeachTab::Plan),
            Self::SetHomework(_) => Some(TeachTab::Homework),
            Self::Bits(_) => Some(TeachTab::Bits),
            Self::Results => Some(TeachTab::Results),
            Self::Print(_) => Some(TeachTab::Print),
            Self::Present { .. } | Self::Homework(_) => None,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Plan => link("teach", &[]),
            Self::Present { slide, seed } => {
                link(&format!("teach/present/{}", slide.get()), &[("seed", optional(seed))])
            }
            Self::SetHomework(homework) => homework.fragment("teach/homework"),
            Self::Homework(homework) => homework.fragment("homework"),
            Self::Bits(BitsLink { a, b }) => link("teach/bits", &[("a", optional(a)), ("b", optional(b))]),
            Self::Results => link("teach/results", &[]),
            Self::Print(order) => order.fragment(),
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Plan => Message::new("teach-plan-title"),
            Self::Present { slide, .. } => {
                SlideTitle::Slide { number: slide.get(), title: slide.slide().title() }.into()
            }
            Self::SetHomework(_) => Message::new("teach-set-title"),
            Self::Homework(_) => Message::new("homework-title"),
            Self::Bits(_) => Message::new("bits-title"),
            Self::Results => Message::new("teach-results-title"),
            Self::Print(order) => order.paper.label(),
        }
    }
}
