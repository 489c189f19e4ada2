#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::order::Order;
use super::worksheet::{Problem, sheets};
use crate::core::Board;
use crate::model::query::Query;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn order(parameters: &str) -> Order {
    Order::read(&mut Query::new(parameters))
}

fn brief(problem: &Problem) -> String {
    match problem {
        Problem::ToDecimal(code) => format!("d{code}"),
        Problem::ToBinary(code) => format!("b{code}"),
        Problem::Parity(board) | Problem::Read(board) => board.to_string(),
        Problem::Xor(one, other) => format!("{one}^{other}"),
        Problem::Flip(board, key) => format!("{board}>{key}"),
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
        "d8 d16 b23 b32 d14 d47 b49 b59 e4 b1 fa 67 17^16 26^19 28^18 62^61 6a10554200002a04 420b785a7dc68120 4192910104081001>47 74090724d29508f2>27"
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
        let order = Order {
            topics: [0, 1, 2, 3, 4].map(|topic| choice >> topic & 1 == 1),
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
                Problem::Parity(board) => assert_eq!(usize::from(answer), board.heads().iter().count()),
                Problem::Xor(one, other) => assert_eq!(answer ^ other.number(), one.number()),
                Problem::Read(board) => assert_eq!(answer, value(board)),
                Problem::Flip(board, key) => assert_eq!(answer ^ value(board), key.number()),
            }
        }
    }
}
