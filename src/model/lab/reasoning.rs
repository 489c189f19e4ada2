//! The guesser's reasoning, in words and marks.

use super::game::Game;
use crate::core::checkerboard::{Checkerboard, Clue, Guess, Rule};
use crate::core::{Size, Square, SquareSet};
use crate::model::old::words;

pub fn describe(rule: Rule) -> &'static str {
    match rule {
        Rule::Halves => {
            "Find the first mask with unequal heads inside and outside. Hold the board so that more are outside."
        }
        Rule::Mismatch => {
            "Find the first coin that differs from its opposite. Hold the board so that the head is in the top half."
        }
        Rule::Dominoes => {
            "Pair neighbours into dominoes. Find the first that is odd while its opposite is even, or the reverse, and \
             hold the odd one in the top half. If the value is odd, invert its other bits."
        }
    }
}

/// The deciding pair of squares or of dominoes.
pub fn deciding_squares(size: Size, clue: Clue) -> SquareSet {
    let with_opposite = |square| SquareSet::from(square) ^ size.opposite(square).into();
    match clue {
        Clue::Pair(square) => with_opposite(square),
        Clue::Domino(square) => with_opposite(square) ^ with_opposite(Square::new(square.number() + 1)),
        Clue::Odd | Clue::Mask(_) | Clue::Tie => SquareSet::EMPTY,
    }
}

/// How the guesser gets from one view to a square.
pub fn explain(view: Checkerboard, guess: Guess, rule: Rule) -> String {
    let size = view.board().size();
    let clue = match guess.clue {
        Clue::Odd => {
            return format!("The number of heads is odd, so he reads it as it lies: {}.", guess.square);
        }
        Clue::Tie => {
            return format!(
                "Nothing tells the sides apart. He can only read it as it lies: {}.",
                guess.square
            );
        }
        Clue::Mask(bit) => {
            let (inside, outside) = view.halves(bit);
            format!("Mask {} decides: {inside} inside, {outside} outside.", words::bit(bit))
        }
        Clue::Pair(square) => {
            let fallback = if rule == Rule::Dominoes { "Every domino matches its opposite. " } else { "" };
            let head = if guess.turns { size.opposite(square) } else { square };
            format!(
                "{fallback}Squares {square} and {} differ, with the head on {head}.",
                size.opposite(square)
            )
        }
        Clue::Domino(square) => {
            let [here, there] = if guess.turns { ["even", "odd"] } else { ["odd", "even"] };
            format!("Domino {square}–{} is {here}, and its opposite is {there}.", square.number() + 1)
        }
    };
    let held = if guess.turns { size.opposite(guess.square) } else { guess.square };
    let read = match guess.value {
        value if value == held.number() => value.to_string(),
        value => format!("{value}, inverted to {held}"),
    };
    if guess.turns {
        format!("{clue} He turns the board and reads {read}, which is {} here.", guess.square)
    } else {
        format!("{clue} He reads it as it lies: {read}.")
    }
}

impl Game {
    /// The verdict, then what goes wrong with each candidate if the game is lost.
    pub fn verdict(&self) -> Vec<String> {
        let winners = self.winning_flips();
        if !winners.is_empty() {
            let flips = words::squares(winners).replace(" and ", " or ");
            return vec![format!(
                "**Won.** Flip {flips}, and he finds the key at {} from both sides.",
                self.key
            )];
        }
        let failure = |flip| {
            let guess = self.views(Some(flip))[0].guess(self.rule);
            if guess.clue == Clue::Tie {
                format!("Flip {flip}: he cannot tell which way is up, so one side goes wrong.")
            } else {
                format!(
                    "Flip {flip}: he holds it the {} way up, and lands on {}.",
                    if guess.turns { "other" } else { "same" },
                    guess.square
                )
            }
        };
        let headline = format!("**Lost.** No flip leads to the key at {} from both sides.", self.key);
        [headline].into_iter().chain(self.candidates().iter().map(failure)).collect()
    }

    /// Whether the two views agree, and on what.
    pub fn comparison(&self) -> String {
        let views = self.views(self.tried);
        let [here, there] = views.map(|view| view.guess(self.rule).square);
        if views[0] == views[1] {
            "This board looks the same from both sides. Any rule gives the same number twice, which is two \
             different coins. So no rule can win every game."
                .into()
        } else if there != self.board.size().opposite(here) {
            "The two sides lead to different coins.".into()
        } else {
            format!(
                "Both sides lead to the same coin, which is {}the key’s.",
                if here == self.key { "" } else { "not " }
            )
        }
    }
}
