//! Counting the games that a checkerboard rule loses.

use serde::{Deserialize, Serialize};

use super::checkerboard::{Checkerboard, Clue, Rule};
use super::{Bit, Dice, Size, Square};

/// Every board and key on 4×4.
pub const ALL_SMALL_GAMES: u64 = 1 << 20;

/// A run of games under one rule. Runs with the same seed play the same games, whatever their rule
/// and however they are cut into batches.
///
/// ```
/// # use impossible_chessboard::core::checkerboard::Rule;
/// # use impossible_chessboard::core::simulation::{ALL_SMALL_GAMES, Simulation};
/// let mut run = Simulation::exhaustive(Rule::Dominoes);
/// run.play(ALL_SMALL_GAMES);
/// assert_eq!(run.losses(), 7_936);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Simulation {
    rule: Rule,
    /// Absent when every 4×4 game is played in turn.
    dice: Option<Dice>,
    games: u64,
    losses: u64,
    last_loss: Option<(Checkerboard, Square)>,
}

impl Simulation {
    /// Random games on 8×8.
    pub fn random(rule: Rule, seed: u64) -> Self {
        Self { dice: Some(Dice::new(seed)), ..Self::exhaustive(rule) }
    }

    /// Each of the [`ALL_SMALL_GAMES`], once.
    pub const fn exhaustive(rule: Rule) -> Self {
        Self { rule, dice: None, games: 0, losses: 0, last_loss: None }
    }

    /// Plays that many more games, or as many as are left.
    pub fn play(&mut self, games: u64) {
        let end = self.games.saturating_add(games);
        let end = if self.dice.is_some() { end } else { end.min(ALL_SMALL_GAMES) };
        while self.games < end {
            let (board, key) = match &mut self.dice {
                Some(dice) => random_game(dice),
                None => (Checkerboard::from_word(Size::FOUR, self.games >> 4), Square::new(self.games as u8 & 15)),
            };
            if !board.can_win(self.rule, key) {
                self.losses += 1;
                self.last_loss = Some((board, key));
            }
            self.games += 1;
        }
    }

    /// The rule on trial.
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// Games played so far.
    pub const fn games(&self) -> u64 {
        self.games
    }

    /// How many of them no flip could win.
    pub const fn losses(&self) -> u64 {
        self.losses
    }

    /// The board and key of the latest game that was lost.
    pub const fn last_loss(&self) -> Option<(Checkerboard, Square)> {
        self.last_loss
    }
}

/// The 95% Wilson interval for the true loss rate. Unlike the usual formula, it holds with few losses or none.
pub fn confidence_interval(losses: u64, games: u64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    if games == 0 {
        return (0.0, 1.0);
    }
    let (lost, played) = (losses as f64, games as f64);
    let centre = lost + Z * Z / 2.0;
    let spread = Z * (lost * (played - lost) / played + Z * Z / 4.0).sqrt();
    let low = if losses == 0 { 0.0 } else { centre - spread };
    (low / (played + Z * Z), (centre + spread) / (played + Z * Z))
}

/// Where the losses of Halves come from, counted over random games on 8×8.
///
/// ```
/// # use impossible_chessboard::core::simulation::Census;
/// let census = Census::take(10_000, 1);
/// assert!(census.tied < census.lost && census.lost < census.close);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// Games played.
    pub games: u64,
    /// Those whose top and bottom halves differ by exactly one head. No other game can be lost.
    pub close: u64,
    /// Those that no flip wins.
    pub lost: u64,
    /// Those of the lost in which a flip worth trying leaves the guesser unable to decide.
    pub tied: u64,
}

impl Census {
    /// Plays the same games as [`Simulation::random`] with that seed.
    pub fn take(games: u64, seed: u64) -> Self {
        let (mut census, mut dice) = (Self { games, ..Self::default() }, Dice::new(seed));
        for _ in 0..games {
            let (board, key) = random_game(&mut dice);
            let (bottom, top) = board.halves(Bit::new(5));
            if bottom.abs_diff(top) == 1 {
                census.close += 1;
                if !board.can_win(Rule::Halves, key) {
                    let ties = |flip| board.flipped(flip).guess(Rule::Halves).clue == Clue::Tie;
                    census.lost += 1;
                    census.tied += u64::from(board.candidates(Rule::Halves, key).iter().any(ties));
                }
            }
        }
        census
    }
}

#[inline(always)]
fn random_game(dice: &mut Dice) -> (Checkerboard, Square) {
    (Checkerboard::from_word(Size::EIGHT, dice.word()), Square::new((dice.word() >> 58) as u8))
}
