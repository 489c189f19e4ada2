//! Two players on one device. The key is never in the address, so each game leaves a note in the tab.

use super::role::Role;
use super::round::steps::Working;
use super::round::{Round, RoundAction, RoundView, Verdict};
use super::route::{DuelLink, PlayRoute, RoundLink};
use super::setup::{Setup, SetupAction};
use crate::core::{Board, Dice, Size, Square};
use crate::model::Model;
use crate::model::layers::Layers;
use crate::model::message::{Message, messages};
use crate::model::progress::Change;
use crate::model::reveal::RevealAction;
use crate::model::route::Route;
use crate::model::settings::{Help, Reading};
use crate::model::voice::Outcome;

const KEPT_NOTES: usize = 50;
/// Ends the note of a game whose warden is done.
const FLIPPING: &str = " flipping";

#[derive(Clone, Debug, PartialEq)]
pub enum Turn {
    Warden(Setup),
    Flipper(Round),
    /// The cover screen, over the guesser's round.
    Passing(Round),
    Guesser(Round),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    pub turn: Turn,
    /// Why the last press did nothing.
    pub reminder: Option<Message>,
    /// The key and the flip, once the flipper has passed the device.
    secret: Option<(Square, Square)>,
    /// The level at which each turn starts.
    help: Help,
    reading: Reading,
    /// The notes of this tab's other games.
    earlier: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum DuelAction {
    Set(SetupAction),
    Done,
    Uncover,
    Round(RoundAction),
}

messages! {
    enum Said {
        BothRight = "duel-both-right",
        GuesserWrong = "duel-guesser-wrong",
        FlipperWrong = "duel-flipper-wrong",
        Lucky = "duel-lucky",
        BothWrong = "duel-both-wrong",
        Squares { key: Square, flip: Square, guess: Square } = "duel-squares",
        FlipperMistake = "duel-flipper-mistake",
        GuesserMistake = "duel-guesser-mistake",
        Where = "duel-where",
        WorkItOut = "duel-work-it-out",
    }
}

impl Duel {
    /// `notes` is what [`Self::notes`] last gave in this tab.
    pub fn open(link: DuelLink, notes: &str, reading: Reading, dice: &mut Dice) -> Self {
        let board = link.board.unwrap_or_else(|| dice.board(Size::EIGHT));
        let (own, earlier): (Vec<&str>, Vec<&str>) =
            notes.lines().partition(|note| note.starts_with(&format!("{board} ")));
        let numbers = own.first().into_iter().flat_map(|note| note.split(' ').skip(1));
        let noted: Vec<Square> =
            numbers.filter_map(|number| board.size().square(number.parse().ok()?)).collect();
        let mut duel = Self {
            turn: Turn::Warden(Setup::new(board, if let [key] = noted[..] { Some(key) } else { None })),
            reminder: None,
            secret: None,
            help: link.help.unwrap_or(Help::None),
            reading,
            earlier: earlier.into_iter().take(KEPT_NOTES).map(String::from).collect(),
        };
        if link.is_guessers_turn {
            duel.secret = noted.first().copied().zip(noted.get(1).copied());
            let mut round = duel.guessing(board);
            duel.turn = match noted.get(2) {
                Some(&guess) => {
                    let ending = [
                        RoundAction::Press(guess),
                        RoundAction::Finish,
                        RoundAction::Reveal(RevealAction::Finish),
                    ];
                    ending.into_iter().for_each(|action| round.apply(action));
                    Turn::Guesser(round)
                }
                None => Turn::Passing(round),
            };
        } else if own.first().is_some_and(|note| note.ends_with(FLIPPING)) && !noted.is_empty() {
            let mut round = duel.round(Role::Flipper, board, Some(noted[0]));
            round.chosen = noted.get(1).copied();
            duel.turn = Turn::Flipper(round);
        }
        duel
    }

    fn round(&self, role: Role, board: Board, key: Option<Square>) -> Round {
        Round::of(Working { reading: self.reading, ..Working::new(role, board, key) }, self.help)
    }

    fn guessing(&self, board: Board) -> Round {
        let mut round = self.round(Role::Guesser, board, None);
        round.is_from_friend = true;
        round
    }

    /// One line a game, latest first: the board in its link, then the key, the flip and the guess as they come.
    pub fn notes(&self) -> String {
        let (key, flip) = self.secret.unzip();
        let (board, squares) = match &self.turn {
            Turn::Warden(setup) => (setup.board, [setup.key, None, None]),
            Turn::Flipper(round) => (round.working.board, [round.working.key, round.chosen, None]),
            Turn::Passing(round) | Turn::Guesser(round) => {
                (round.working.board, [key, flip, round.chosen.filter(|_| round.is_over())])
            }
        };
        let own = squares
            .into_iter()
            .map_while(|square| square)
            .fold(board.to_string(), |note, square| format!("{note} {square}"));
        let own = own + if matches!(self.turn, Turn::Flipper(_)) { FLIPPING } else { "" };
        [own].into_iter().chain(self.earlier.iter().cloned()).collect::<Vec<_>>().join("\n")
    }

    pub fn new_game(&self) -> Route {
        PlayRoute::Duel(DuelLink {
            help: Some(self.help).filter(|&help| help != Help::None),
            ..DuelLink::default()
        })
        .into()
    }

    /// For a guesser who is elsewhere, once the flip is made.
    pub fn guesser_link(&self) -> Option<Route> {
        let board = match &self.turn {
            Turn::Flipper(round) => round.chosen.map(|_| round.board())?,
            Turn::Passing(round) => round.working.board,
            _ => return None,
        };
        let link = RoundLink::new(Role::Guesser);
        Some(RoundLink { board: Some(board), help: Some(Help::None), is_from_friend: true, ..link }.into())
    }

    fn end_turn(&mut self) {
        match &mut self.turn {
            Turn::Warden(setup) => {
                if let Some((board, key)) = Some(setup.board).zip(setup.finish()) {
                    self.turn = Turn::Flipper(self.round(Role::Flipper, board, Some(key)));
                }
            }
            Turn::Flipper(Round { chosen: None, .. }) => {
                self.reminder = Some(Message::new("duel-flip-first"))
            }
            Turn::Flipper(round) => {
                let board = round.board();
                self.secret = round.working.key.zip(round.chosen);
                self.turn = Turn::Passing(self.guessing(board));
            }
            Turn::Passing(_) | Turn::Guesser(_) => {}
        }
    }

    /// The flipper's round, which ends with Done here.
    pub fn flippers_view(flipper: &Round) -> RoundView {
        let view = flipper.view();
        let prompt = if flipper.awaits_working() { Some(Said::WorkItOut.into()) } else { view.prompt };
        RoundView { prompt, ..view }
    }

    /// The guesser's round. Once it is over, it is judged with the flipper's, if this device saw that.
    pub fn guessers_view(&self, guesser: &Round) -> RoundView {
        let view = guesser.view();
        let Some(((key, flip), guess)) = self.secret.zip(guesser.chosen.filter(|_| guesser.is_over())) else {
            return if guesser.is_over() { view } else { RoundView { title: Said::Where.into(), ..view } };
        };
        let mut flipper = self.round(Role::Flipper, guesser.working.board.flipped(flip), Some(key));
        [RoundAction::Press(flip), RoundAction::Finish].into_iter().for_each(|action| flipper.apply(action));
        let [flipped_well, read_well] =
            [&flipper, guesser].map(|round| round.outcome() == Some(Outcome::Won));
        let headline = Message::from(match (flipped_well, read_well) {
            (true, true) => Said::BothRight,
            (true, false) => Said::GuesserWrong,
            (false, true) => Said::FlipperWrong,
            (false, false) if guess == key => Said::Lucky,
            (false, false) => Said::BothWrong,
        });
        let mut details = vec![vec![Said::Squares { key, flip, guess }.into()]];
        for (round, is_well, whose) in
            [(&flipper, flipped_well, Said::FlipperMistake), (guesser, read_well, Said::GuesserMistake)]
        {
            details.extend((!is_well).then(|| [vec![whose.into()], round.in_numbers()].concat()));
        }
        let mut layers = Layers { key: Some(key), flips: flip.into(), ..view.layers };
        if !layers.is_in_suspense {
            layers.lifted = [guess, key].into_iter().filter(|_| layers.pairing.is_none()).collect();
            layers.out -= [key, flip].into_iter().collect();
        }
        let title = if layers.is_in_suspense { view.title } else { headline.clone() };
        let verdict = Verdict { outcome: Some(Outcome::of(guess == key)), headline, details };
        RoundView { title, layers, verdict: Some(verdict), ..view }
    }
}

impl Model for Duel {
    type Action = DuelAction;

    /// Two people's games belong in neither's tally, and help that one takes is not the other's.
    fn apply(&mut self, action: DuelAction) -> Vec<Change> {
        if !matches!(action, DuelAction::Round(RoundAction::Lens(_))) {
            self.reminder = None;
        }
        match (&mut self.turn, action) {
            (Turn::Warden(setup), DuelAction::Set(action)) => setup.apply(action),
            (Turn::Passing(round), DuelAction::Uncover) => self.turn = Turn::Guesser(round.clone()),
            (Turn::Guesser(round), DuelAction::Round(RoundAction::Finish)) if round.chosen.is_none() => {
                self.reminder = Some(Message::new("duel-choose-first"));
            }
            (Turn::Flipper(_), DuelAction::Round(RoundAction::Finish))
            | (_, DuelAction::Round(RoundAction::Retry)) => {}
            (Turn::Flipper(round) | Turn::Guesser(round), DuelAction::Round(action)) => {
                round.apply(action);
                if std::mem::replace(&mut self.reading, round.working.reading) != self.reading {
                    return vec![Change::Reading(self.reading)];
                }
            }
            (_, DuelAction::Done) => self.end_turn(),
            _ => {}
        }
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        let (board, is_guessers_turn) = match &self.turn {
            Turn::Warden(setup) => (setup.board, false),
            Turn::Flipper(round) => (round.working.board, false),
            Turn::Passing(round) | Turn::Guesser(round) => (round.working.board, true),
        };
        let help = Some(self.help).filter(|&help| help != Help::None);
        Some(PlayRoute::Duel(DuelLink { board: Some(board), is_guessers_turn, help }).into())
    }
}
