//! Usage: `prerender FRAGMENT LANGUAGE < WORDS`. Prints a still page, for `scripts/lib/finish-page`.

use std::error::Error;
use std::{env, io};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, fragment, language] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: prerender FRAGMENT LANGUAGE < WORDS".into());
    };
    println!("{}", impossible_chessboard::still::render(fragment, language, io::read_to_string(io::stdin())?)?);
    Ok(())
}
