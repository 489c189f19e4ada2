use super::*;
use crate::core::Slip;
use crate::model::basics::language::Language;
use crate::model::links::topic::Topic;
use crate::model::store::results::Markbook;
use crate::model::teach::class::{Class, CommonSlip};
use crate::model::teach::paste::{CodeRemark, LoadReport, PasteRefusal};
use crate::model::teach::results::{Results, ResultsAction};
use crate::model::tests::storage::FakeStorage;
use crate::model::tests::tab::TestTab;

const LAST_WEEK: Assignment = Assignment { seed: 7, ..WEEK };

/// The results page, open in a tab.
pub(super) struct ResultsTab {
    pub tab: TestTab<Markbook>,
    pub page: Results,
}

impl ResultsTab {
    pub fn on(device: &FakeStorage, number: u32) -> Self {
        let mut tab = TestTab::on(device, number);
        Self { page: tab.open(|context| Results::open(SPELLING, context)), tab }
    }

    fn with(hand_ins: &[HandIn]) -> Self {
        let mut results = Self::on(&FakeStorage::default(), 1);
        results.load(&pasted(hand_ins)).unwrap();
        results
    }

    pub fn act(&mut self, action: ResultsAction) {
        self.tab.apply(&mut self.page, action);
    }

    fn reload(&mut self) {
        self.page = self.tab.reload(&self.page, |context| Results::open(SPELLING, context));
    }

    fn load(&mut self, text: &str) -> Result<LoadReport, PasteRefusal> {
        self.act(ResultsAction::Paste(text.into()));
        self.act(ResultsAction::Load);
        self.page.report.clone().unwrap()
    }

    pub fn load_names(&mut self, names: &[&str]) -> LoadReport {
        self.load(&pasted(&names.iter().map(|name| hand_in(WEEK, name, right)).collect::<Vec<_>>())).unwrap()
    }

    fn edit(&mut self, place: usize) {
        self.act(ResultsAction::Edit(Some(self.class().pupils.remove(place).row)));
    }

    pub fn class(&self) -> Class {
        self.page.class(Language::default()).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        names_in(&self.class())
    }
}

fn names_in(class: &Class) -> Vec<String> {
    class.pupils.iter().map(|pupil| pupil.row.name.to_string()).collect()
}

fn pasted(hand_ins: &[HandIn]) -> String {
    hand_ins.iter().map(|hand_in| format!("{hand_in}\n")).collect()
}

#[test]
fn the_weakest_topic_and_the_commonest_slip_are_found() {
    let class = ResultsTab::with(&[hand_in(WEEK, "Ada", right)]).class();
    assert_eq!((class.weakest_topic(), class.commonest_slip()), (None, None));
    let all = [hand_in(WEEK, "Ada", right), hand_in(WEEK, "Bo", carrying), hand_in(WEEK, "Cy", carrying)];
    let class = ResultsTab::with(&all).class();
    assert_eq!(class.weakest_topic(), Some(Topic::Xor));
    assert_eq!(class.commonest_slip(), Some(CommonSlip { slip: Slip::Carried, answers: 8, pupils: 2 }));
}

#[test]
fn each_code_that_is_left_out_is_named_and_the_rest_load() {
    let (ada, bo) = (hand_in(WEEK, "Ada", right), hand_in(WEEK, "Bo", right));
    let strays = [hand_in(LAST_WEEK, "Cy", right), ada.clone(), ada, hand_in(WEEK, "ADA", carrying)];
    let text = format!("{}{}\n{bo}", pasted(&strays), &hand_in(WEEK, "Di", right).to_string()[..30]);
    let mut results = ResultsTab::on(&FakeStorage::default(), 1);
    let report = results.load(&text).unwrap();
    let remarks: Vec<String> = report.remarks.iter().map(|(remark, _)| said(remark)).collect();
    let expected = [
        ["Line 1", "Cy", "other homework"],
        ["Line 4", "ADA", "6 of 10"],
        ["Line 5", "Di", "damaged"],
        ["Line 3", "Ada", "repeat"],
    ];
    assert_eq!((report.added, remarks.len()), (2, 4));
    for (remark, parts) in remarks.iter().zip(expected) {
        assert!(parts.iter().all(|part| remark.contains(part)), "{remark}");
    }
    assert_eq!(results.names(), ["Ada", "Bo"]);
    assert_eq!(results.class().score(None).percent(), 100);
    results.reload();
    assert_eq!(results.page.pasted, text, "the remarks name its lines");
}

#[test]
fn one_code_of_a_new_homework_is_added_and_shown() {
    let mut results = ResultsTab::with(&[hand_in(LAST_WEEK, "Ada", right), hand_in(LAST_WEEK, "Cy", right)]);
    assert_eq!(results.load_names(&["Bo"]), LoadReport { added: 1, remarks: vec![] });
    assert_eq!(results.names(), ["Bo"]);
    results.act(ResultsAction::Show(LAST_WEEK));
    results.reload();
    assert_eq!(results.names(), ["Ada", "Cy"]);
    assert_eq!(results.page.markbook.assignments(), [LAST_WEEK, WEEK]);
}

#[test]
fn two_spellings_of_a_name_are_one_pupil_and_each_code_keeps_its_marks() {
    for (one, other) in [("O'Neil", "O’Neil"), ("José", "Jose\u{301}")] {
        let mut results = ResultsTab::with(&[hand_in(WEEK, one, right)]);
        let report = results.load_names(&[other]);
        assert_eq!((report.added, results.names()), (0, vec![one.into()]));
        assert!(said(&report.remarks[0].0).contains("10 of 10"));
    }
}

#[test]
fn namesakes_can_both_be_kept_and_a_row_renamed_or_removed() {
    let mut results = ResultsTab::with(&[hand_in(WEEK, "Ana", right)]);
    let second = results.load(&pasted(&[hand_in(WEEK, "Ana", carrying)])).unwrap().remarks.remove(0).1.unwrap();
    results.act(ResultsAction::KeepBoth(second.clone()));
    results.act(ResultsAction::KeepBoth(second));
    assert_eq!(results.page.report, Some(Ok(LoadReport { added: 1, remarks: vec![] })));
    assert_eq!(results.names(), ["Ana", "Ana (2)"]);

    results.edit(1);
    for (typed, is_refused) in [(" ", true), ("ana", true), ("Abe", false)] {
        results.act(ResultsAction::TypeName(typed.into()));
        results.act(ResultsAction::Rename);
        assert_eq!(results.page.editing.as_ref().is_some_and(|edit| edit.complaint.is_some()), is_refused);
    }
    results.reload();
    assert_eq!(results.names(), ["Abe", "Ana"]);
    assert_eq!(results.class().pupils[0].score(None).right, 6);

    results.edit(0);
    results.act(ResultsAction::Remove);
    assert_eq!(results.names(), ["Ana"]);
    results.reload();
    results.act(ResultsAction::UndoRemove);
    assert_eq!(results.names(), ["Abe", "Ana"]);
}

#[test]
fn clearing_takes_the_homework_shown_and_can_be_undone_on_a_later_visit() {
    let device = FakeStorage::default();
    let mut results = ResultsTab::on(&device, 1);
    results.load(&pasted(&[hand_in(LAST_WEEK, "Ada", right)])).unwrap();
    results.load_names(&["Bo", "Cy"]);
    results.act(ResultsAction::Clear);
    assert_eq!(results.names(), ["Ada"]);

    let mut later = ResultsTab::on(&device, 2);
    later.act(ResultsAction::UndoClear);
    assert_eq!((later.names(), later.page.markbook.rows().len()), (vec!["Bo".into(), "Cy".into()], 3));
}

#[test]
fn the_same_code_counts_once_unless_both_are_kept_and_each_row_has_its_own_name() {
    let ana = hand_in(WEEK, "Ana", right);
    let mut results = ResultsTab::with(&[ana.clone(), ana.clone(), ana.clone()]);
    assert_eq!(results.names(), ["Ana"]);
    results.act(ResultsAction::KeepBoth(ana.clone()));
    results.edit(0);
    results.act(ResultsAction::Remove);
    results.act(ResultsAction::KeepBoth(ana));
    results.reload();
    assert_eq!(results.names(), ["Ana (2)", "Ana (3)"]);
}

#[test]
fn a_row_that_another_tab_removes_is_not_brought_back_by_renaming_it() {
    let device = FakeStorage::default();
    let mut one = ResultsTab::on(&device, 1);
    one.load_names(&["Ada", "Bo"]);
    let mut other = ResultsTab::on(&device, 2);
    one.edit(0);
    other.edit(0);
    other.act(ResultsAction::Remove);
    one.act(ResultsAction::Rename);
    assert_eq!((one.names(), one.page.editing), (vec!["Bo".into()], None));
}

#[test]
fn the_saved_file_brings_every_homework_and_name_to_another_browser() {
    let mut here = ResultsTab::with(&[hand_in(LAST_WEEK, "Ada", right), hand_in(WEEK, "Bo", right)]);
    here.edit(0);
    here.act(ResultsAction::TypeName("Ada King".into()));
    here.act(ResultsAction::Rename);
    let file = here.page.markbook.export();
    for saved in [file.clone(), format!("\u{feff}{}\r\n", file.replace('\n', "\r\n"))] {
        let mut there = ResultsTab::on(&FakeStorage::default(), 1);
        there.act(ResultsAction::LoadFile(Some(saved.clone())));
        there.act(ResultsAction::LoadFile(Some(saved)));
        assert_eq!(there.page.markbook.rows(), here.page.markbook.rows());
    }
    let mut cut_short = ResultsTab::on(&FakeStorage::default(), 1);
    let report = cut_short.load(&file[..file.len() - 10]).unwrap();
    assert_eq!(report.remarks[0], (CodeRemark::DamagedFile, None));
    assert_eq!(cut_short.page.markbook.rows().len(), 2);
}

#[test]
fn names_are_in_the_order_of_the_language_on_screen() {
    let results = ResultsTab::with(&["Nuria", "Ñaki", "Olga"].map(|name| hand_in(WEEK, name, right)));
    assert_eq!(results.names(), ["Ñaki", "Nuria", "Olga"]);
    assert_eq!(names_in(&results.page.class(Language::from_tag("es").unwrap()).unwrap()), ["Nuria", "Ñaki", "Olga"]);
}

#[test]
fn too_much_is_refused_whole() {
    let all: Vec<HandIn> = (0..501).map(|pupil| hand_in(WEEK, &format!("Pupil {pupil}"), right)).collect();
    let mut results = ResultsTab::with(&all[..500]);
    assert_eq!(results.load(&pasted(&all)), Err(PasteRefusal::TooMany { most: 500 }));
    assert_eq!(results.load(&"abcde-".repeat(256 * 1024 / 6)), Err(PasteRefusal::NoCode));
    assert_eq!(results.load(&" ".repeat(256 * 1024 + 1)), Err(PasteRefusal::TooLong { most: 256 }));
    assert_eq!(results.names().len(), 500);
}

fn csv_of(names: &[&str], separator: u8) -> String {
    let week = Assignment { topics: Topics::from_bits(0b101).unwrap(), ..WEEK };
    ResultsTab::with(&names.iter().map(|name| hand_in(week, name, carrying)).collect::<Vec<_>>())
        .class()
        .csv(separator, said)
}

#[test]
fn names_stay_text_in_the_csv() {
    let rows = ["'007", "'=1+1", "'@x", "a;=b", "Lee, \"\"Al\"\"", "مريم"]
        .map(|name| format!("\"{name}\",5,0,5,\"Carrying in XOR\"\r\n"));
    let headings = "\u{feff}\"Pupil\",\"Binary (of 5)\",\"XOR (of 5)\",\"Total (of 10)\",\"Commonest slip\"\r\n";
    assert_eq!(
        csv_of(&["=1+1", "@x", "007", "Lee, \"Al\"", "a;=b", "مريم"], b','),
        headings.to_owned() + &rows.concat()
    );
}

#[test]
fn the_csv_can_have_semicolons() {
    let csv = csv_of(&["Ana"], b';');
    assert!(csv.contains("\r\n\"Ana\";5;0;5;\"") && csv.ends_with("\r\n") && !csv.contains(','), "{csv}");
}
