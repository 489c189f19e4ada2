//! Two players on one device. The key is never in the address.

use super::{Role, Round, RoundAction, RoundLink, Verdict};
use crate::core::{Board, Dice, Size, Square};
use crate::model::old::named::Named;
use crate::model::old::query::one_of;
use crate::model::old::working::Working;
use crate::model::progress::Change;
use crate::model::query::{Query, link, optional};
use crate::model::settings::{Help, Look, Reading};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DuelLink {
    pub board: Option<Board>,
    /// Whether the board has had its flip.
    pub is_guessers_turn: bool,
    pub help: Option<Help>,
}

impl DuelLink {
    pub fn read(query: &mut Query<'_>) -> Self {
        let board = query.board();
        let is_guessers_turn = query.get("turn", |turn| one_of(&["warden", "guesser"], turn)) == Some(1);
        Self {
            board,
            is_guessers_turn: is_guessers_turn && board.is_some(),
            help: query.get("help", Help::from_id),
        }
    }

    pub fn fragment(&self) -> String {
        let (turn, help) = (self.is_guessers_turn.then_some("guesser"), self.help.map(Help::id));
        link(
            "play/two",
            &[("board", optional(&self.board)), ("turn", optional(&turn)), ("help", optional(&help))],
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Turn {
    Warden {
        board: Board,
        key: Option<Square>,
        places_key: bool,
    },
    Flipper(Round),
    /// The cover screen, over the guesser's round.
    Passing(Round),
    Guesser(Round),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub turn: Turn,
    /// Why the last press did nothing.
    pub reminder: Option<&'static str>,
    /// The key and the flip, once the flipper has passed the device.
    secret: Option<(Square, Square)>,
    /// The level at which each turn starts.
    help: Help,
    reading: Reading,
}

#[derive(Clone, Debug)]
pub enum DuelAction {
    Touch(Square),
    PlaceKey(Square),
    UseKeyTool(bool),
    Deal(u64),
    Next,
    Round(RoundAction),
}

impl Duel {
    /// `note` is what [`Self::note`] gave before a reload.
    pub fn open(link: DuelLink, note: Option<&str>, reading: Reading, dice: &mut Dice) -> Self {
        let board = link.board.unwrap_or_else(|| dice.board(Size::EIGHT));
        let turn = Turn::Warden { board, key: None, places_key: false };
        let mut duel =
            Self { turn, reminder: None, secret: None, help: link.help.unwrap_or(Help::None), reading };
        if link.is_guessers_turn {
            let square = |number: &str| board.size().square(number.parse().ok()?);
            let noted = note.and_then(|note| note.strip_prefix(&format!("{board} "))?.split_once(' '));
            duel.secret = noted.and_then(|(key, flip)| square(key).zip(square(flip)));
            duel.turn = Turn::Passing(duel.round(Role::Guesser, board, None));
        }
        duel
    }

    fn round(&self, role: Role, board: Board, key: Option<Square>) -> Round {
        Round::new(role, Working::new(board, key, self.reading, Look::Coins), self.help)
    }

    /// The secret as text, to be kept out of sight so that the verdict survives a reload.
    pub fn note(&self) -> Option<String> {
        let (key, flip) = self.secret?;
        Some(format!("{} {key} {flip}", self.link().board?))
    }

    pub fn link(&self) -> DuelLink {
        let (board, is_guessers_turn) = match &self.turn {
            Turn::Warden { board, .. } => (*board, false),
            Turn::Flipper(round) => (round.working.board, false),
            Turn::Passing(round) | Turn::Guesser(round) => (round.working.board, true),
        };
        DuelLink {
            board: Some(board),
            is_guessers_turn,
            help: Some(self.help).filter(|&help| help != Help::None),
        }
    }

    /// For a guesser who is elsewhere, once the flip is made.
    pub fn guesser_link(&self) -> Option<RoundLink> {
        let board = match &self.turn {
            Turn::Flipper(round) => round.chosen.map(|_| round.board())?,
            Turn::Passing(round) => round.working.board,
            _ => return None,
        };
        Some(RoundLink { role: Role::Guesser, board: Some(board), key: None, help: Some(Help::None) })
    }

    pub fn apply(&mut self, action: DuelAction) -> Vec<Change> {
        if !matches!(action, DuelAction::Round(RoundAction::Lens(_))) {
            self.reminder = None;
        }
        match (&mut self.turn, action) {
            (Turn::Warden { board, places_key: false, .. }, DuelAction::Touch(square)) => {
                *board = board.flipped(square)
            }
            (Turn::Warden { key, .. }, DuelAction::Touch(square) | DuelAction::PlaceKey(square)) => {
                *key = Some(square)
            }
            (Turn::Warden { places_key, .. }, DuelAction::UseKeyTool(on)) => *places_key = on,
            (Turn::Warden { board, key, .. }, DuelAction::Deal(seed)) => {
                let mut dice = Dice::new(seed);
                (*board, *key) = (dice.board(board.size()), Some(dice.square(board.size())));
            }
            (Turn::Guesser(round), DuelAction::Round(RoundAction::Finish)) if round.chosen.is_none() => {
                self.reminder = Some("Choose a square first.");
            }
            (Turn::Flipper(round) | Turn::Guesser(round), DuelAction::Round(action)) => {
                let mut changes = round.apply(action);
                self.reading = round.working.reading;
                // Two people's games belong in neither's tally, and help that one takes is not the other's.
                changes.retain(|change| matches!(change, Change::Reading(_)));
                return changes;
            }
            (_, DuelAction::Next) => self.next_turn(),
            _ => {}
        }
        Vec::new()
    }

    fn next_turn(&mut self) {
        match &mut self.turn {
            Turn::Warden { key: None, places_key, .. } => {
                *places_key = true;
                self.reminder = Some("Hide the key first: choose its square.");
            }
            &mut Turn::Warden { board, key, .. } => {
                self.turn = Turn::Flipper(self.round(Role::Flipper, board, key))
            }
            Turn::Flipper(Round { chosen: None, .. }) => self.reminder = Some("Flip one coin first."),
            Turn::Flipper(round) => {
                let board = round.board();
                self.secret = round.working.key.zip(round.chosen);
                self.turn = Turn::Passing(self.round(Role::Guesser, board, None));
            }
            Turn::Passing(round) => self.turn = Turn::Guesser(round.clone()),
            Turn::Guesser(_) => {}
        }
    }

    /// The verdict, with the round whose working shows where the game went wrong.
    pub fn outcome(&self) -> Option<(Verdict, Round)> {
        let Turn::Guesser(guesser) = &self.turn else { return None };
        let guess = guesser.chosen.filter(|_| guesser.is_over)?;
        let Some((key, flip)) = self.secret else {
            let mut verdict = guesser.verdict()?;
            verdict.details.push("This device did not see the flip, so only the guesser is judged.".into());
            return Some((verdict, guesser.clone()));
        };
        let mut flipper = self.round(Role::Flipper, guesser.working.board.flipped(flip), Some(key));
        (flipper.chosen, flipper.is_over, flipper.lens) = (Some(flip), true, guesser.lens);
        flipper.help = guesser.help;
        let (flipped_well, read_well) = (flipper.is_won()?, guesser.is_won()?);
        let headline = match (flipped_well, read_well) {
            (true, true) => "Won. Both steps were right.",
            (true, false) => "Lost. The guesser’s step went wrong.",
            (false, true) => "Lost. The flipper’s step went wrong.",
            (false, false) if guess == key => "Won by luck. Both steps went wrong.",
            (false, false) => "Lost. Both steps went wrong.",
        };
        let mut details = vec![format!("The key was under {key}, and the guesser named {guess}.")];
        for round in [&flipper, guesser].into_iter().filter(|round| round.is_won() == Some(false)) {
            let mistake = super::verdict::mistake(&round.working, round.chosen?).join(" ");
            details.push(format!("**{}:** {mistake}", round.role.label()));
        }
        let verdict = Verdict { won: Some(guess == key), headline: headline.into(), details };
        Some((verdict, if flipped_well { guesser.clone() } else { flipper }))
    }
}
