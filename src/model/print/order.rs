//! What to print. The link holds every choice.

use crate::core::Size;
use crate::model::old::named::Named;
use crate::model::old::query::one_of;
use crate::model::old::words::whole_number;
use crate::model::query::{Query, link};

pub const MAX_COPIES: u32 = 40;

/// From easy to hard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Binary,
    Parity,
    Xor,
    Read,
    Flip,
}

impl Named for Topic {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Binary, "binary", "Binary"),
        (Self::Parity, "parity", "Odd or even"),
        (Self::Xor, "xor", "XOR"),
        (Self::Read, "read", "Read a board"),
        (Self::Flip, "flip", "Find the flip"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    Worksheets,
    Crib,
    Board,
}

impl Named for Paper {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Worksheets, "worksheets", "Worksheets"),
        (Self::Crib, "crib", "Crib"),
        (Self::Board, "board", "Board for real coins"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    /// Absent on a new visit, until the page picks one.
    pub seed: Option<u32>,
    pub copies: u32,
    pub size: Size,
    /// By place in [`Topic::ALL`]. At least one is on.
    pub topics: [bool; 5],
    pub answers: bool,
    pub paper: Paper,
}

#[derive(Clone, Debug)]
pub enum Choice {
    Seed(String),
    Copies(String),
    Size(Size),
    Topic(Topic),
    Answers(bool),
    Paper(Paper),
}

fn read_copies(text: &str) -> Result<u32, String> {
    whole_number(text, 1, MAX_COPIES)
        .map_err(|cause| format!("{cause}. For more copies, print again with a new seed"))
}

fn read_topics(text: &str) -> Result<[bool; 5], String> {
    let mut topics = [false; 5];
    for id in text.split(',') {
        topics[Topic::from_id(id)?.index()] = true;
    }
    Ok(topics)
}

impl Order {
    pub fn read(query: &mut Query<'_>) -> Self {
        let answers = query.get("answers", |text| one_of(&["yes", "no", "1", "0", "true", "false"], text));
        Self {
            seed: query.number("seed", 0, u32::MAX),
            copies: query.get("copies", read_copies).unwrap_or(1),
            size: query.small_or_full().unwrap_or(Size::EIGHT),
            topics: query.get("topics", read_topics).unwrap_or([true; 5]),
            answers: answers.is_none_or(|index| index % 2 == 0),
            paper: query.get("paper", Paper::from_id).unwrap_or(Paper::Worksheets),
        }
    }

    pub fn chosen_topics(&self) -> Vec<Topic> {
        Topic::all().filter(|topic| self.topics[topic.index()]).collect()
    }

    pub fn fragment(&self) -> String {
        let topics: Vec<&str> = self.chosen_topics().into_iter().map(Topic::id).collect();
        let paper = self.paper.id();
        link(
            "print",
            &[
                ("seed", crate::model::query::optional(&self.seed)),
                ("copies", Some(&self.copies)),
                ("size", Some(&self.size.width())),
                ("topics", Some(&topics.join(","))),
                ("answers", Some(&if self.answers { "yes" } else { "no" })),
                ("paper", (self.paper != Paper::Worksheets).then_some(&paper)),
            ],
        )
    }

    /// A bad choice changes nothing.
    pub fn choose(&mut self, choice: Choice) -> Result<(), String> {
        match choice {
            Choice::Seed(text) => {
                self.seed = Some(whole_number(&text, 0, u32::MAX).map_err(|cause| format!("Seed: {cause}."))?)
            }
            Choice::Copies(text) => {
                self.copies = read_copies(&text).map_err(|cause| format!("Copies: {cause}."))?
            }
            Choice::Size(size) => self.size = size,
            Choice::Topic(topic) if self.chosen_topics() == [topic] => {
                return Err("Keep at least one topic.".into());
            }
            Choice::Topic(topic) => self.topics[topic.index()] ^= true,
            Choice::Answers(answers) => self.answers = answers,
            Choice::Paper(paper) => self.paper = paper,
        }
        Ok(())
    }
}
