use super::*;
use crate::core::Slip;
use crate::model::links::homework::Assignment;
use crate::model::links::topic::{Topic, Topics};
use crate::model::store::result_code::HandIn;
use crate::model::store::results::Markbook;
use crate::model::teach::class::CommonSlip;
use crate::model::teach::paste::PasteRefusal;

const LAST_WEEK: Assignment = Assignment { seed: 7, ..WEEK };

fn pasted(hand_ins: &[HandIn]) -> String {
    hand_ins.iter().map(|hand_in| format!("{hand_in}\n")).collect()
}

fn loaded(hand_ins: &[HandIn]) -> Markbook {
    let mut markbook = Markbook::default();
    markbook.load(&pasted(hand_ins)).unwrap();
    markbook
}

fn names(markbook: &Markbook) -> Vec<String> {
    markbook.class().unwrap().pupils.iter().map(|pupil| pupil.name.to_string()).collect()
}

#[test]
fn the_weakest_topic_and_the_commonest_slip_are_found() {
    let class = loaded(&[hand_in(WEEK, "Ada", right)]).class().unwrap();
    assert_eq!((class.weakest_topic(), class.commonest_slip()), (None, None));
    let all = [hand_in(WEEK, "Ada", right), hand_in(WEEK, "Bo", carrying), hand_in(WEEK, "Cy", carrying)];
    let class = loaded(&all).class().unwrap();
    assert_eq!(class.weakest_topic(), Some(Topic::Xor));
    assert_eq!(class.commonest_slip(), Some(CommonSlip { slip: Slip::Carried, answers: 8, pupils: 2 }));
}

#[test]
fn each_code_that_is_left_out_is_named_and_the_rest_load() {
    let (ada, bo) = (hand_in(WEEK, "Ada", right), hand_in(WEEK, "Bo", right));
    let strays = [hand_in(LAST_WEEK, "Cy", right), ada.clone(), ada, hand_in(WEEK, "ADA", carrying)];
    let text = format!("{}{}\n{bo}", pasted(&strays), &hand_in(WEEK, "Di", right).to_string()[..30]);
    let mut markbook = Markbook::default();
    let report = markbook.load(&text).unwrap();
    let remarks: Vec<String> = report.remarks.iter().map(said).collect();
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
    assert_eq!(names(&markbook), ["Ada", "Bo"]);
    assert_eq!(markbook.class().unwrap().score(None).percent(), 100);
}

#[test]
fn a_new_class_is_shown_but_one_stray_code_is_not() {
    let mut markbook = loaded(&[hand_in(LAST_WEEK, "Ada", right)]);
    markbook.load(&pasted(&[hand_in(WEEK, "Bo", right)])).unwrap();
    assert_eq!(names(&markbook), ["Ada"]);
    markbook.load(&pasted(&[hand_in(WEEK, "Di", right), hand_in(WEEK, "Cy", right)])).unwrap();
    assert_eq!(names(&markbook), ["Bo", "Cy", "Di"]);
    markbook.show(LAST_WEEK);
    assert_eq!(names(&Markbook::read(Some(&markbook.write())).unwrap()), ["Ada"]);
    assert_eq!(markbook.assignments(), [LAST_WEEK, WEEK]);
}

#[test]
fn an_accent_does_not_send_a_name_to_the_end() {
    let all = ["Zoe", "Óscar", "Bea", "Álvaro", "ana"].map(|name| hand_in(WEEK, name, right));
    assert_eq!(names(&loaded(&all)), ["Álvaro", "ana", "Bea", "Óscar", "Zoe"]);
}

#[test]
fn too_much_is_refused_whole() {
    let all: Vec<HandIn> = (0..501).map(|pupil| hand_in(WEEK, &format!("Pupil {pupil}"), right)).collect();
    let mut markbook = loaded(&all[..500]);
    assert_eq!(markbook.load(&pasted(&all)), Err(PasteRefusal::TooMany { most: 500 }));
    assert_eq!(markbook.load(&"abcde-".repeat(256 * 1024 / 6)), Err(PasteRefusal::NoCode));
    assert_eq!(markbook.load(&" ".repeat(256 * 1024 + 1)), Err(PasteRefusal::TooLong { most: 256 }));
    assert_eq!(names(&markbook).len(), 500);
}

#[test]
fn names_stay_text_in_the_csv() {
    let week = Assignment { topics: Topics::from_bits(0b101).unwrap(), ..WEEK };
    let all = ["=1+1", "@x", "007", "Lee, \"Al\"", "a;=b", "مريم"].map(|name| hand_in(week, name, carrying));
    let csv = loaded(&all).class().unwrap().csv(said);
    let rows = ["'007", "'=1+1", "'@x", "a;=b", "Lee, \"\"Al\"\"", "مريم"]
        .map(|name| format!("\"{name}\",5,0,5,\"Carrying in XOR\"\n"));
    let headings = "\u{feff}\"Pupil\",\"Binary (of 5)\",\"XOR (of 5)\",\"Total (of 10)\",\"Commonest slip\"\n";
    assert_eq!(csv, headings.to_owned() + &rows.concat());
}

#[test]
fn stored_results_of_another_version_are_not_read() {
    assert_eq!(Markbook::read(None), Some(Markbook::default()));
    for text in [r#"{"version":2,"entries":[]}"#, r#"{"version":1,"entries":["x"]}"#, "{"] {
        assert_eq!(Markbook::read(Some(text)), None, "{text}");
    }
}
