#![allow(dead_code, reason = "each test file uses its own few")]

use impossible_chessboard::core::{Board, Dice, Size, Square, board_text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Default::default() }
}

pub fn cases(kind: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../fixtures/cases.json")).unwrap();
    let cases = all[kind].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

pub fn square(number: &Value) -> Square {
    Square::new(number.as_u64().unwrap() as u8)
}

pub fn board(case: &Value) -> Board {
    case["code"].as_str().unwrap().parse().unwrap()
}

pub fn games(sizes: &'static [Size]) -> impl Strategy<Value = (Board, Square)> {
    (prop::sample::select(sizes), any::<u64>()).prop_map(|(size, seed)| {
        let mut dice = Dice::new(seed);
        (dice.board(size), dice.square(size))
    })
}

pub fn every_board(size: Size) -> impl Iterator<Item = Board> {
    (0..1u32 << size.area()).map(move |bits| Board::new(size, size.select(&|s| bits >> s.number() & 1 == 1)))
}

/// The code of the board that the text is read as, or the reason why it is refused.
pub fn code(text: &str) -> String {
    board_text::read(text, Size::EIGHT).map_or_else(|error| error.to_string(), |read| read.board.to_string())
}
