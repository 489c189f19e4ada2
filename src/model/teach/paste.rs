//! What pasting some text does to the markbook: which codes are added, and why the others are not.

use super::code_scanner::{FoundCode, find};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Labelled;
use crate::model::links::homework::{Assignment, PROBLEMS};
use crate::model::store::format::Format;
use crate::model::store::pupil_name::{PupilName, Spelling};
use crate::model::store::result_code::HandIn;
use crate::model::store::results::{Markbook, MarkbookChange, ResultRow};

const MOST_CODES: usize = 500;
const MOST_KIB: usize = 256;
/// More than a browser's storage can hold.
pub const MOST_FILE_BYTES: usize = 16 * 1024 * 1024;

messages! {
    /// Why nothing of a text was loaded.
    pub enum PasteRefusal {
        NoCode = "teach-refused-no-code",
        TooMany { most: usize } = "teach-refused-too-many",
        TooLong { most: usize } = "teach-refused-too-long",
    }
}

messages! {
    /// Why one code is not in the table, or not as it was saved.
    pub enum CodeRemark {
        DamagedFile = "teach-file-damaged",
        Damaged { line: usize } = "teach-code-damaged",
        DamagedOf { line: usize, name: PupilName } = "teach-code-damaged-of",
        Newer { line: usize } = "teach-code-newer",
        Repeat { line: usize, name: PupilName } = "teach-code-repeat",
        Second { line: usize, name: PupilName, right: usize, of: usize } = "teach-code-second",
        Other { line: usize, name: PupilName, homework: Message } = "teach-code-other",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LoadReport {
    /// How many pupils were added to the table.
    pub added: usize,
    /// Each with the code that the teacher may still keep, as it could be a namesake's.
    pub remarks: Vec<(CodeRemark, Option<HandIn>)>,
}

pub fn load(
    text: &str,
    markbook: &Markbook,
    spelling: Spelling,
) -> Result<(LoadReport, Vec<MarkbookChange>), PasteRefusal> {
    if let Some(saved) = read_saved(text) {
        return Ok(merge(saved.rows(), markbook));
    }
    if text.len() > MOST_KIB * 1024 {
        return Err(PasteRefusal::TooLong { most: MOST_KIB });
    }
    let found: Vec<(usize, FoundCode)> = find(text).take(MOST_CODES + 1).collect();
    match found.len() {
        0 => return Err(PasteRefusal::NoCode),
        1..=MOST_CODES => {}
        _ => return Err(PasteRefusal::TooMany { most: MOST_CODES }),
    }
    let meant = commonest_homework(&found, markbook.shown());
    let mut known: Vec<HandIn> = markbook.rows().iter().map(|row| row.hand_in.clone()).collect();
    let (mut report, mut changes) = (LoadReport::default(), Vec::new());
    if Markbook::resembles_export(text) {
        report.remarks.push((CodeRemark::DamagedFile, None));
    }
    for (line, found) in found {
        let remark = match found {
            FoundCode::Damaged(Some(name)) => CodeRemark::DamagedOf { line, name },
            FoundCode::Damaged(None) => CodeRemark::Damaged { line },
            FoundCode::Newer => CodeRemark::Newer { line },
            FoundCode::Whole(hand_in) => {
                let (name, assignment) = (hand_in.name.clone(), hand_in.assignment);
                let mut classmates = known.iter().filter(|other| other.assignment == assignment);
                let is_repeat =
                    |other: &HandIn| other.answers == hand_in.answers && other.name.folded() == name.folded();
                if classmates.clone().any(is_repeat) {
                    report.remarks.push((CodeRemark::Repeat { line, name }, Some(hand_in)));
                    continue;
                } else if classmates.any(|other| spelling.is_same(&other.name, &name)) {
                    let remark = CodeRemark::Second { line, name, right: hand_in.score(), of: PROBLEMS };
                    report.remarks.push((remark, Some(hand_in)));
                    continue;
                } else {
                    changes.push(MarkbookChange::Add(hand_in.clone().into()));
                    known.push(hand_in);
                    if meant == Some(assignment) {
                        report.added += 1;
                        continue;
                    }
                    CodeRemark::Other { line, name, homework: assignment.label() }
                }
            }
        };
        report.remarks.push((remark, None));
    }
    // Repeats ask nothing of the teacher, and a list that is pasted again is full of them.
    report.remarks.sort_by_key(|(remark, _)| matches!(remark, CodeRemark::Repeat { .. }));
    changes.extend(meant.map(MarkbookChange::Show));
    Ok((report, changes))
}

/// A file that Save all results wrote. One that is damaged is searched for its codes, like any other text.
fn read_saved(text: &str) -> Option<Markbook> {
    let contents = Markbook::read(text.trim_start_matches('\u{feff}')).ok()?;
    (!contents.is_partial && !contents.data.rows().is_empty()).then_some(contents.data)
}

/// Adds the rows that are not here yet, though they may be here under other names.
fn merge(saved: &[ResultRow], markbook: &Markbook) -> (LoadReport, Vec<MarkbookChange>) {
    let mut renamed: Vec<&ResultRow> = markbook.rows().iter().filter(|row| !saved.contains(row)).collect();
    let mut changes = Vec::new();
    for row in saved.iter().filter(|row| !markbook.rows().contains(row)) {
        match renamed.iter().position(|known| known.hand_in == row.hand_in) {
            Some(place) => _ = renamed.remove(place),
            None => changes.push(MarkbookChange::Add(row.clone())),
        }
    }
    (LoadReport { added: changes.len(), remarks: Vec::new() }, changes)
}

/// The homework that most of the codes belong to. In a tie, the one on screen stays, or else the first is taken.
fn commonest_homework(found: &[(usize, FoundCode)], shown: Option<Assignment>) -> Option<Assignment> {
    let assignment = |(_, found): &(usize, FoundCode)| match found {
        FoundCode::Whole(hand_in) => Some(hand_in.assignment),
        _ => None,
    };
    let votes: Vec<Assignment> = found.iter().filter_map(assignment).collect();
    let rank = |one: &Assignment| (votes.iter().filter(|&other| other == one).count(), Some(*one) == shown);
    votes.iter().rev().copied().max_by_key(rank)
}
