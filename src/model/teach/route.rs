use crate::model::message::Message;
use crate::model::named::Labelled;
use crate::model::print::order::Order;
use crate::model::query::{Query, link};
use crate::model::route::Section;

#[derive(Clone, Debug, PartialEq)]
pub enum TeachRoute {
    Print(Order),
}

impl Default for TeachRoute {
    fn default() -> Self {
        Self::Print(Order::read(&mut Query::new("")))
    }
}

impl TeachRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        Some(match path {
            ["print"] => Self::Print(Order::read(query)),
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Print(order) => order.fragment(),
        }
    }

    pub fn title(&self) -> Message {
        Section::Teach.label()
    }
}
