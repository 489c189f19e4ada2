//! One class's answers to one homework, marked.

use csv::{QuoteStyle, WriterBuilder};
use strum::IntoStaticStr;

use super::marking::MarkedAnswer;
use crate::core::Slip;
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Labelled;
use crate::model::links::homework::{Assignment, PROBLEMS};
use crate::model::links::topic::Topic;
use crate::model::store::results::ResultRow;

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub assignment: Assignment,
    pub pupils: Vec<Pupil>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub row: ResultRow,
    pub answers: Vec<MarkedAnswer>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub right: usize,
    pub of: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CommonSlip {
    pub slip: Slip,
    pub answers: usize,
    pub pupils: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Band {
    Strong,
    Partial,
    Weak,
}

messages! {
    enum CsvHeading {
        OutOf { topic: Message, of: usize } = "teach-csv-out-of",
    }
}

impl Score {
    /// Over one topic, or over all of them.
    fn of<'a>(answers: impl Iterator<Item = &'a MarkedAnswer>, topic: Option<Topic>) -> Self {
        let counted = answers.filter(|marked| topic.is_none_or(|topic| marked.problem.topic() == topic));
        counted.fold(Self { right: 0, of: 0 }, |Self { right, of }, marked| Self {
            right: right + usize::from(marked.is_right()),
            of: of + 1,
        })
    }

    pub fn band(self) -> Band {
        match self.percent() {
            80.. => Band::Strong,
            50.. => Band::Partial,
            _ => Band::Weak,
        }
    }

    /// Rounded down, so that 100 means no mistake.
    pub fn percent(self) -> usize {
        100 * self.right / self.of.max(1)
    }
}

impl Pupil {
    pub fn score(&self, topic: Option<Topic>) -> Score {
        Score::of(self.answers.iter(), topic)
    }

    pub fn slip(&self) -> Option<Slip> {
        commonest_slip(std::slice::from_ref(self)).map(|common| common.slip)
    }
}

fn commonest_slip(pupils: &[Pupil]) -> Option<CommonSlip> {
    let mut slips: Vec<CommonSlip> = Vec::new();
    for pupil in pupils {
        let made: Vec<Slip> = pupil.answers.iter().filter_map(MarkedAnswer::slip).collect();
        for (place, &slip) in made.iter().enumerate() {
            let is_first = usize::from(!made[..place].contains(&slip));
            match slips.iter_mut().find(|common| common.slip == slip) {
                Some(common) => (common.answers, common.pupils) = (common.answers + 1, common.pupils + is_first),
                None => slips.push(CommonSlip { slip, answers: 1, pupils: 1 }),
            }
        }
    }
    slips.into_iter().max_by_key(|common| (common.answers, common.pupils))
}

pub fn slip_name(slip: Slip) -> Message {
    match slip {
        Slip::Swapped => Message::new("teach-slip-swapped"),
        Slip::SquaresFromOne => Message::new("teach-slip-squares-from-one"),
        Slip::LinesFromOne => Message::new("teach-slip-lines-from-one"),
        Slip::Backwards => Message::new("teach-slip-backwards"),
        Slip::Carried => Message::new("teach-slip-carried"),
        Slip::FlippedKey => Message::new("teach-slip-flipped-key"),
        Slip::FlippedPointed => Message::new("teach-slip-flipped-pointed"),
    }
}

impl Class {
    pub fn new(assignment: Assignment, rows: &[ResultRow]) -> Self {
        let mark = |row: &ResultRow| Pupil { row: row.clone(), answers: row.hand_in.marked() };
        Self { assignment, pupils: rows.iter().filter(|row| row.hand_in.assignment == assignment).map(mark).collect() }
    }

    pub fn score(&self, topic: Option<Topic>) -> Score {
        Score::of(self.pupils.iter().flat_map(|pupil| &pupil.answers), topic)
    }

    /// Of equally weak topics it is the easiest, which the others build on. With no mistakes there is none.
    pub fn weakest_topic(&self) -> Option<Topic> {
        let percent = |topic: &Topic| self.score(Some(*topic)).percent();
        self.assignment.topics.iter().min_by_key(percent).filter(|topic| percent(topic) < 100)
    }

    pub fn commonest_slip(&self) -> Option<CommonSlip> {
        commonest_slip(&self.pupils)
    }

    /// Scores are bare numbers, since a spreadsheet takes `1/2` for a date.
    pub fn csv(&self, separator: u8, say: impl Fn(Message) -> String) -> String {
        let out_of = |(topic, of)| Message::from(CsvHeading::OutOf { topic, of });
        let topics = self.assignment.shares().map(|(topic, of)| (topic.label(), of));
        let scored = topics.chain([(Message::new("teach-total"), PROBLEMS)]).map(out_of);
        let headings = [Message::new("teach-pupil")].into_iter().chain(scored).chain([Message::new("teach-slip")]);
        let row = |pupil: &Pupil| {
            let topics = self.assignment.topics.iter().map(Some).chain([None]);
            let scores = topics.map(|topic| pupil.score(topic).right.to_string());
            let slip = pupil.slip().map(slip_name).map(&say).unwrap_or_default();
            [pupil.row.name.as_cell()].into_iter().chain(scores).chain([slip]).collect::<Vec<_>>()
        };
        // Without the byte order mark, Excel misreads every name that is not ASCII.
        let mut writer = WriterBuilder::new()
            .delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .quote_style(QuoteStyle::NonNumeric)
            .from_writer(Vec::from("\u{feff}"));
        for record in [headings.map(&say).collect()].into_iter().chain(self.pupils.iter().map(row)) {
            writer.write_record(record).expect("rows of one length, written to memory");
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}
