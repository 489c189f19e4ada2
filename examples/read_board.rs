//! Reads a board from standard input as Explore does, and prints its board code and value.

use std::io::Read;
use std::process::ExitCode;

use impossible_chessboard::core::{Basis, Size, board_text};

fn describe_input() -> Result<String, Box<dyn std::error::Error>> {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text)?;
    let board = board_text::read(&text, Size::EIGHT)?.board;
    Ok(format!("{board} has value {}", Basis::quadrant(board.size()).value(&board)))
}

fn main() -> ExitCode {
    match describe_input() {
        Ok(description) => println!("{description}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
