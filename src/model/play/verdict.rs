//! What a round says: its task, its advice, and how it ended.

use super::{Role, Round};
use crate::core::{Axis, Code, Slip, Square};
use crate::model::old::words::{self, parity};
use crate::model::old::working::{Step, Working, odd_lines};
use crate::model::settings::{Help, Reading};

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Absent when the answer was only shown.
    pub won: Option<bool>,
    pub headline: String,
    pub details: Vec<String>,
}

impl Round {
    pub fn task(&self) -> String {
        match self.role {
            Role::Flipper => {
                format!("The key is under square {}. Flip one coin.", self.working.key.unwrap_or_default())
            }
            Role::Guesser => "Your friend has flipped. Find the key.".into(),
            Role::Assistant => "Change one square to make the value 0.".into(),
            Role::Magician => "Which square did the guest change?".into(),
        }
    }

    /// What to do next, while there is no remark or question to show.
    pub fn advice(&self) -> String {
        let (solution, pointed) = (self.working.solution(), self.working.pointed());
        if !self.known_steps().contains(if self.role.flips() { &Step::Flip } else { &Step::Value }) {
            let choice = self.chosen.map(|square| format!("You chose square {square}."));
            return choice
                .unwrap_or_else(|| "Work it out, then choose a square. A hint gives away one step.".into());
        }
        match (self.role.flips(), self.chosen) {
            (true, Some(chosen)) => {
                let now = self.working.basis.pointed(&self.board());
                let comment =
                    if chosen == solution { "That is where it should point." } else { "Try another." };
                format!("With square {chosen} turned over, the board points at {now}. {comment}")
            }
            (true, None) if self.is_already_right() => self.already_right(),
            (true, None) if self.help == Help::Show => format!(
                "The coins always point at a square: now {pointed}, where the dot is. \
                 Turn over square {solution} and watch the dot move."
            ),
            (true, None) => format!("The working is done. Turn over square {solution}."),
            (false, Some(chosen)) => format!("You chose square {chosen}. The board points at {pointed}."),
            (false, None) => {
                format!("The coins spell the value {pointed}, where the dot is. Choose that square.")
            }
        }
    }

    fn already_right(&self) -> String {
        let start = if self.role == Role::Flipper {
            "The board already points at the key"
        } else {
            "The value is already 0"
        };
        format!(
            "{start}, but one square must still change. Square 0 is in no mask, so flipping it changes nothing."
        )
    }

    /// The bits in which the choice differs from the solution.
    pub fn wrong_bits(&self) -> Code {
        let chosen = self.chosen.filter(|_| self.is_over);
        chosen.map_or(Code::default(), |chosen| Code::new(chosen.number() ^ self.working.solution().number()))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        if !self.is_over {
            return None;
        }
        let solution = self.working.solution();
        let landed = self.working.basis.pointed(&self.board());
        let won = self.is_won();
        let headline = match (self.role, won) {
            (Role::Flipper, Some(true)) => format!("Won. Your friend finds the key at {landed}."),
            (Role::Flipper, Some(false)) => format!("Lost. Your friend lands on square {landed}."),
            (Role::Assistant, Some(true)) => "Right. The value is now 0.".into(),
            (Role::Assistant, Some(false)) => format!("Not yet. The value is {landed}, not 0."),
            (Role::Flipper | Role::Assistant, None) => format!("The square to flip is {solution}."),
            (Role::Guesser, Some(true)) => format!("Won. The key was under square {solution}."),
            (Role::Guesser, Some(false)) => format!("Lost. The key was under square {solution}."),
            (Role::Guesser, None) => format!("The key was under square {solution}."),
            (Role::Magician, Some(true)) => format!("Right. The guest changed square {solution}."),
            (Role::Magician, Some(false)) => format!("No. The guest changed square {solution}."),
            (Role::Magician, None) => format!("The guest changed square {solution}."),
        };
        let mut details = match self.chosen {
            None => vec!["You chose no square, so this round is not scored.".into()],
            Some(chosen) if chosen != solution => mistake(&self.working, chosen),
            Some(_) => vec![
                match self.role {
                    Role::Flipper => "Your flip changed just the bits in which value and key differed.",
                    Role::Assistant => {
                        "Whichever square the guest changes now, its number becomes the value."
                    }
                    Role::Guesser => "The value of the board is the number of the key’s square.",
                    Role::Magician => "The value was 0, so one change made it that square’s number.",
                }
                .into(),
            ],
        };
        details.extend(self.is_already_right().then(|| self.already_right()));
        if self.role == Role::Magician && solution.number() == 0 {
            details.push("A guest who changes nothing also reads as square 0.".into());
        }
        Some(Verdict { won, headline, details })
    }
}

/// Why `chosen` is not the solution, in the player's own way of reading.
pub fn mistake(working: &Working, chosen: Square) -> Vec<String> {
    let (board, solution) = (&working.board, working.solution());
    let size = board.size();
    let mut text = format!("You chose {chosen}, and {solution} was right.");
    match working.reading {
        Reading::Masks => {
            let wrong = Code::new(chosen.number() ^ solution.number());
            let count = |bit| {
                let heads = working.basis.masks().count(board, bit);
                format!("{} ({}, {})", words::bit(bit), working.look.count(heads), parity(heads))
            };
            let bits = if wrong.ones().count() == 1 { "bit" } else { "bits" };
            text += &format!(" Wrong {bits}: {}.", words::list(&mut wrong.ones().map(count)));
        }
        Reading::Lines => {
            for axis in Axis::BOTH {
                let [theirs, right] = [chosen, solution].map(|square| size.line_of(axis, square));
                if theirs != right {
                    text += &format!(" The {axis} is {right}, not {theirs}. {}", odd_lines(board, axis));
                    if let Some(key) = working.key.filter(|key| key.number() != 0) {
                        text += &format!(" XOR the key’s {} gives {right}.", size.line_of(axis, key));
                    }
                }
            }
        }
    }
    let slips = match working.key {
        Some(key) => Slip::of_flipper(board, key, chosen),
        None => Slip::of_guesser(size, solution, chosen),
    };
    // The assistant aims at square 0 but has no key, so the slips that speak of one do not apply.
    let has_key = working.key.is_some_and(|key| key.number() != 0);
    let causes: Vec<&str> =
        slips.into_iter().filter(|&slip| has_key || slip != Slip::FlippedKey).map(cause).collect();
    let guess = (!causes.is_empty()).then(|| format!("Perhaps you {}.", causes.join(", or ")));
    [text].into_iter().chain(guess).collect()
}

fn cause(slip: Slip) -> &'static str {
    match slip {
        Slip::Swapped => "swapped row and column",
        Slip::SquaresFromOne => "numbered the squares from 1 (they start at 0)",
        Slip::LinesFromOne => "numbered rows and columns from 1 (they start at 0)",
        Slip::Backwards => "read the bits backwards",
        Slip::Carried => "added with carry (XOR never carries)",
        Slip::FlippedKey => "flipped the key’s own square",
        Slip::FlippedPointed => "flipped the square that the board pointed at",
    }
}
