//! Reads a board from standard input as Explore does, and prints its board code and value.
//! What it assumed, or passed over, goes to standard error.

use std::io::Read;
use std::process::ExitCode;

use impossible_chessboard::core::{Basis, Size, board_text};

fn describe_input() -> Result<String, Box<dyn std::error::Error>> {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text)?;
    let read = board_text::read(&text, Size::EIGHT)?;
    read.taken_as_heads.iter().for_each(|symbol| eprintln!("Taken as heads: {symbol}"));
    read.key.iter().for_each(|key| eprintln!("Key: {key}"));
    read.remarks.iter().for_each(|remark| eprintln!("{remark:?}"));
    let board = read.board;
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
