//! The code that What if shows gives the same answers as `core`.
#![cfg(not(target_arch = "wasm32"))]

use std::process::Command;

use impossible_chessboard::core::{Basis, Dice, Size, Square};

include!("../snippets/strategy.rs");

/// The heads and the key.
type Game = (Vec<u8>, u8);

/// Some games, and the guess and the flip of each.
fn games() -> (Vec<Game>, Vec<[u8; 2]>) {
    let (mut dice, basis) = (Dice::new(1), Basis::quadrant(Size::EIGHT));
    let game = |heads| {
        let (board, key) = (dice.board_with(Size::EIGHT, heads), dice.square(Size::EIGHT));
        let given = (board.heads().iter().map(Square::number).collect(), key.number());
        (given, [basis.pointed(&board), basis.flip_for(&board, key)].map(Square::number))
    };
    (0..=64).map(game).unzip()
}

/// `last_line` prints the answers as JSON, where `GAMES` stands for the games.
fn check(program: &str, option: &str, snippet: &str, last_line: &str) {
    let (given, expected) = games();
    let source = snippet.to_owned() + &last_line.replace("GAMES", &serde_json::to_string(&given).unwrap());
    let output = Command::new(program).args([option, &source]).output().expect("scripts/test installs it");
    assert_eq!(serde_json::from_slice::<Vec<[u8; 2]>>(&output.stdout).ok(), Some(expected), "{output:?}");
}

#[test]
fn python() {
    let last_line = "print([[guess(heads), flip(heads, key)] for heads, key in GAMES])";
    check("python3", "-c", include_str!("../snippets/strategy.py"), last_line);
}

#[test]
fn javascript() {
    let last_line = "console.log(JSON.stringify(GAMES.map(([heads, key]) => [guess(heads), flip(heads, key)])))";
    check("node", "-e", include_str!("../snippets/strategy.js"), last_line);
}

#[test]
fn rust() {
    let (given, expected) = games();
    assert_eq!(Vec::from_iter(given.iter().map(|(heads, key)| [guess(heads), flip(heads, *key)])), expected);
}
