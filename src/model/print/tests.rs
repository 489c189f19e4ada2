#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::job::{PrintAction, PrintJob, PrintedPage};
use super::problem::PracticeProblem;
use super::worksheet::sheets;
use crate::core::{Board, Dice};
use crate::model::contract::Model;
use crate::model::links::print::{AnswerSheets, PrintOrder};
use crate::model::links::query::Query;
use crate::model::links::topic::{Topic, Topics};
use crate::model::tests::tab::TestTab;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn order(parameters: &str) -> PrintOrder {
    PrintOrder::read(&mut Query::new(parameters))
}

fn brief(problem: &PracticeProblem) -> String {
    match problem {
        PracticeProblem::ToDecimal(code) => format!("d{code}"),
        PracticeProblem::ToBinary(code) => format!("b{code}"),
        PracticeProblem::Parity(board) | PracticeProblem::Read(board) => board.to_string(),
        PracticeProblem::Xor(one, other) => format!("{one}^{other}"),
        PracticeProblem::Flip(board, key) => format!("{board}>{key}"),
    }
}

fn last_sheet(parameters: &str) -> String {
    let sheet = sheets(&order(parameters)).pop().unwrap();
    sheet.iter().flat_map(|section| &section.1).map(brief).collect::<Vec<_>>().join(" ")
}

/// People have printed these links. If this fails, mend the code, never the expectation.
#[test]
fn a_seed_gives_the_same_problems_for_ever() {
    assert_eq!(
        last_sheet("seed=2026"),
        "d8 d16 b23 b32 d14 d47 b49 b59 e4 b1 fa 67 17^16 26^19 28^18 62^61 \
         6a10554200002a04 420b785a7dc68120 4192910104081001>47 74090724d29508f2>27"
    );
    assert_eq!(
        last_sheet("seed=4294967295&copies=40&size=4&topics=xor,flip"),
        "3^7 6^3 5^7 5^6 4^3 3^8 9^10 8^9 7^11 10^7 7^5 6^8 9^7 9^8 7^4 8^11 2906>5 6908>8 1688>4 607e>12"
    );
}

#[test]
fn every_choice_of_topics_gives_forty_different_sheets_with_right_answers() {
    let value = |board: Board| board.heads().iter().fold(0, |value, head| value ^ head.number());
    for (choice, size) in (1..32).flat_map(|choice| [(choice, 4), (choice, 8)]) {
        let order = PrintOrder {
            topics: Topics::from_bits(choice).unwrap(),
            ..order(&format!("seed={choice}&copies=40&size={size}&repeats={}", choice % 2))
        };
        let sheets = sheets(&order);
        assert!((0..40).all(|copy| !sheets[..copy].contains(&sheets[copy])));
        assert!(sheets[0].iter().all(|section| section.1.len() >= 2));
        for problem in sheets.iter().flatten().flat_map(|section| &section.1) {
            let answer = problem.answer();
            assert!(answer <= order.size.last().number());
            match *problem {
                PracticeProblem::ToDecimal(code) | PracticeProblem::ToBinary(code) => assert_eq!(answer, code.number()),
                PracticeProblem::Parity(board) => assert_eq!(usize::from(answer), board.heads().iter().count()),
                PracticeProblem::Xor(one, other) => assert_eq!(answer ^ other.number(), one.number()),
                PracticeProblem::Read(board) => assert_eq!(answer, value(board)),
                PracticeProblem::Flip(board, key) => assert_eq!(answer ^ value(board), key.number()),
            }
        }
    }
}

#[test]
fn without_repeats_no_problem_gives_another_away() {
    let has_repeat = |parameters: &str| {
        sheets(&order(parameters)).iter().any(|sheet| {
            let all: Vec<&PracticeProblem> = sheet.iter().flat_map(|section| &section.1).collect();
            (0..all.len()).any(|place| all[..place].iter().any(|earlier| earlier.resembles(all[place])))
        })
    };
    assert!(has_repeat("seed=1&copies=40"));
    for choices in ["size=8", "size=4", "topics=binary", "topics=parity", "topics=xor", "size=4&topics=read,flip"] {
        assert!(!has_repeat(&format!("seed=1&copies=40&repeats=no&{choices}")), "{choices}");
    }
}

fn job(parameters: &str) -> PrintJob {
    PrintJob::new(order(parameters), Dice::new(1))
}

#[test]
fn only_new_problems_leave_the_old_way_of_drawing() {
    assert!(!job("").order.may_repeat);
    let mut old = job("seed=7");
    old.apply(PrintAction::Copies("3".into()));
    assert_eq!(old.order, order("seed=7&copies=3"));
    old.apply(PrintAction::NewProblems);
    assert!(!order(old.order.fragment().split_once('?').unwrap().1).may_repeat);
}

#[test]
fn what_prints_is_what_the_fields_say() {
    let mut job = job("seed=7&copies=2&answers=no");
    job.apply(PrintAction::Copies("45".into()));
    job.apply(PrintAction::Keys(AnswerSheets::Worked));
    assert!(job.pages().is_empty() && job.complaint().is_some());
    job.apply(PrintAction::Copies("３０".into()));
    assert_eq!((job.pages().len(), job.complaint()), (60, None));
    job.apply(PrintAction::Keys(AnswerSheets::Table));
    assert_eq!(job.pages().len(), 31);
    assert!(matches!(&job.pages()[30], PrintedPage::KeyTable { sheets, .. } if sheets.len() == 30));
}

#[test]
fn the_last_topic_stays() {
    let mut job = job("topics=xor");
    job.apply(PrintAction::Topic(Topic::Xor));
    assert!(job.order.topics.has(Topic::Xor) && job.complaint().is_some());
    assert_eq!(job.pages().len(), 2);
}

#[test]
fn the_print_tab_goes_on_with_what_was_chosen() {
    let mut tab = TestTab::alone();
    let mut job = tab.open(|opening| PrintJob::open(order("answers=table"), opening));
    tab.apply(&mut job, PrintAction::Copies("30".into()));
    tab.leave(&job);
    assert_eq!(tab.open(|opening| PrintJob::open(order("answers=table"), opening)).order, job.order);
    assert_eq!(tab.open(|opening| PrintJob::open(order("seed=7"), opening)).order, order("seed=7"));
}

#[test]
fn a_page_keeps_its_key_only_while_it_has_the_same_problems() {
    let keyed = |parameters| {
        let job = job(parameters);
        job.pages().into_iter().map(|page| (job.key_of(&page), page)).collect::<Vec<_>>()
    };
    let thirty = keyed("seed=7&copies=30");
    assert!(keyed("seed=7&copies=3").iter().all(|page| thirty.contains(page)));
    assert!((0..60).all(|place| thirty[..place].iter().all(|(key, _)| *key != thirty[place].0)));
    for other in ["seed=8", "seed=7&size=4", "seed=7&topics=xor", "seed=7&repeats=no"] {
        assert_ne!(keyed(other)[0].0, thirty[0].0, "{other}");
    }
}
