//! The results that a teacher has loaded, for any number of homeworks, one of which is shown.

use super::assignment::{Assignment, PROBLEMS};
use super::class::Class;
use super::code::HandIn;
use super::finder::{Found, find};
use super::name::Name;
use super::stored;
use crate::model::message::{Message, messages};
use crate::model::named::Labelled;

const MOST_CODES: usize = 500;
const MOST_KIB: usize = 256;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markbook {
    /// The last is of the homework that is shown.
    hand_ins: Vec<HandIn>,
}

messages! {
    /// Why nothing of a text was loaded.
    pub enum Refusal {
        NoCode = "teach-refused-no-code",
        TooMany { most: usize } = "teach-refused-too-many",
        TooLong { most: usize } = "teach-refused-too-long",
    }
}

messages! {
    /// Why one code is not in the table.
    pub enum Remark {
        Damaged { line: usize } = "teach-code-damaged",
        DamagedOf { line: usize, name: Name } = "teach-code-damaged-of",
        Newer { line: usize } = "teach-code-newer",
        Repeat { line: usize, name: Name } = "teach-code-repeat",
        Second { line: usize, name: Name, right: usize, of: usize } = "teach-code-second",
        Other { line: usize, name: Name, homework: Message } = "teach-code-other",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    /// How many pupils were added to the table.
    pub added: usize,
    pub remarks: Vec<Remark>,
}

impl Markbook {
    /// There is none if the stored text cannot be understood.
    pub fn read(text: Option<&str>) -> Option<Self> {
        let whole = |code: &String| match find(code).next()? {
            (_, Found::Whole(hand_in)) => Some(hand_in),
            _ => None,
        };
        Some(Self { hand_ins: stored::read(text)?.iter().map(whole).collect::<Option<_>>()? })
    }

    pub fn write(&self) -> String {
        stored::write(self.hand_ins.iter().map(HandIn::to_string).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.hand_ins.is_empty()
    }

    fn shown(&self) -> Option<Assignment> {
        self.hand_ins.last().map(|hand_in| hand_in.assignment)
    }

    pub fn class(&self) -> Option<Class> {
        Some(Class::new(self.shown()?, &self.hand_ins))
    }

    /// In the order of their seeds, so that choosing one does not move it.
    pub fn assignments(&self) -> Vec<Assignment> {
        let mut all: Vec<Assignment> = self.hand_ins.iter().map(|hand_in| hand_in.assignment).collect();
        all.sort_by_key(|assignment| (assignment.seed, assignment.size.area(), assignment.topics.bits()));
        all.dedup();
        all
    }

    pub fn show(&mut self, assignment: Assignment) {
        if let Some(place) = self.hand_ins.iter().rposition(|hand_in| hand_in.assignment == assignment) {
            self.hand_ins[place..].rotate_left(1);
        }
    }

    pub fn load(&mut self, text: &str) -> Result<Loaded, Refusal> {
        if text.len() > MOST_KIB * 1024 {
            return Err(Refusal::TooLong { most: MOST_KIB });
        }
        let found: Vec<(usize, Found)> = find(text).take(MOST_CODES + 1).collect();
        match found.len() {
            0 => return Err(Refusal::NoCode),
            1..=MOST_CODES => {}
            _ => return Err(Refusal::TooMany { most: MOST_CODES }),
        }
        let (meant, count) = (self.meant_by(&found), found.len());
        let remark = |(line, found)| match found {
            Found::Whole(hand_in) => self.add(hand_in, line, meant),
            Found::Damaged(Some(name)) => Some(Remark::DamagedOf { line, name }),
            Found::Damaged(None) => Some(Remark::Damaged { line }),
            Found::Newer => Some(Remark::Newer { line }),
        };
        let mut remarks: Vec<Remark> = found.into_iter().filter_map(remark).collect();
        // Repeats ask nothing of the teacher, and a list that is pasted again is full of them.
        remarks.sort_by_key(|remark| matches!(remark, Remark::Repeat { .. }));
        meant.into_iter().for_each(|meant| self.show(meant));
        Ok(Loaded { added: count - remarks.len(), remarks })
    }

    /// The homework that most of the codes belong to. One stray code is not enough to change the one shown.
    fn meant_by(&self, found: &[(usize, Found)]) -> Option<Assignment> {
        let pasted = found.iter().filter_map(|(_, found)| match found {
            Found::Whole(hand_in) => Some(hand_in.assignment),
            _ => None,
        });
        let votes: Vec<Assignment> = self.shown().into_iter().chain(pasted).collect();
        votes.iter().rev().copied().max_by_key(|one| votes.iter().filter(|&other| other == one).count())
    }

    fn add(&mut self, hand_in: HandIn, line: usize, meant: Option<Assignment>) -> Option<Remark> {
        let (name, folded, assignment) = (hand_in.name.clone(), hand_in.name.folded(), hand_in.assignment);
        let is_same = |earlier: &&HandIn| earlier.assignment == assignment && earlier.name.folded() == folded;
        match self.hand_ins.iter().find(is_same) {
            Some(earlier) if earlier.answers != hand_in.answers => {
                return Some(Remark::Second { line, name, right: hand_in.score(), of: PROBLEMS });
            }
            Some(_) if meant == Some(assignment) => return Some(Remark::Repeat { line, name }),
            Some(_) => {}
            None => self.hand_ins.push(hand_in),
        }
        (meant != Some(assignment)).then(|| Remark::Other { line, name, homework: assignment.label() })
    }
}
