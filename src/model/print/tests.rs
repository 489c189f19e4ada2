use super::job::{PrintAction, PrintJob, PrintedPage};
use super::worksheet::sheets;
use crate::core::{Board, Dice};
use crate::model::contract::Model;
use crate::model::links::print::{AnswerSheets, PrintOrder};
use crate::model::links::query::Query;
use crate::model::links::topic::{Topic, Topics};
use crate::model::problem::Problem;
use crate::model::tests::tab::TestTab;

fn order(parameters: &str) -> PrintOrder {
    PrintOrder::read(&mut Query::new(parameters))
}

#[test]
fn every_choice_of_topics_gives_forty_different_sheets_with_right_answers() {
    let value = |board: Board| board.heads().iter().fold(0, |value, head| value ^ head.number());
    for (choice, size) in (1..32).flat_map(|choice| [(choice, 4), (choice, 8)]) {
        let order = PrintOrder {
            topics: Topics::from_bits(choice).unwrap(),
            ..order(&format!("seed={choice}&copies=40&size={size}"))
        };
        let sheets = sheets(&order);
        assert!((0..40).all(|copy| !sheets[..copy].contains(&sheets[copy])));
        assert!(sheets[0].iter().all(|section| section.1.len() >= 2));
        for problem in sheets.iter().flatten().flat_map(|section| &section.1) {
            let answer = problem.answer();
            assert!(answer <= order.size.last().number());
            match *problem {
                Problem::ToDecimal(code) | Problem::ToBinary(code) => assert_eq!(answer, code.number()),
                Problem::OddEven(board, None) => assert_eq!(usize::from(answer), board.heads().iter().count() % 2),
                Problem::Xor(one, other) => assert_eq!(answer ^ other.number(), one.number()),
                Problem::Whole(deal) => assert_eq!(answer ^ value(deal.board), deal.key.unwrap_or_default().number()),
                _ => panic!("no sheet has {problem:?}"),
            }
        }
    }
}

#[test]
fn no_problem_gives_another_away() {
    let has_repeat = |parameters: &str| {
        sheets(&order(parameters)).iter().any(|sheet| {
            let all: Vec<&Problem> = sheet.iter().flat_map(|section| &section.1).collect();
            (0..all.len()).any(|place| all[..place].iter().any(|earlier| earlier.resembles(all[place])))
        })
    };
    for choices in ["size=8", "size=4", "topics=binary", "topics=parity", "topics=xor", "size=4&topics=read,flip"] {
        assert!(!has_repeat(&format!("seed=1&copies=40&{choices}")), "{choices}");
    }
}

fn job(parameters: &str) -> PrintJob {
    PrintJob::new(order(parameters), Dice::new(1))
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
    let mut job = tab.open(|context| PrintJob::open(order("size=4&answers=table"), context));
    tab.apply(&mut job, PrintAction::Copies("30".into()));
    tab.leave(&job);
    assert_eq!(tab.open(|context| PrintJob::open(order("size=4&answers=table"), context)).order, job.order);
    assert_eq!(tab.open(|context| PrintJob::open(order("seed=7"), context)).order, order("seed=7"));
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
    for other in ["seed=8", "seed=7&size=4", "seed=7&topics=xor"] {
        assert_ne!(keyed(other)[0].0, thirty[0].0, "{other}");
    }
}
