//! Two players on one device. The key is never in the address, so each game leaves a note in the tab.

use super::round::solution::Solution;
use super::round::{Round, RoundAction, RoundView, Verdict};
use super::setup::{Setup, SetupAction};
use crate::core::{Board, Size, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::Named;
use crate::model::contract::{Model, Opening};
use crate::model::links::play::{PlayRoute, RoundLink, TwoPlayersLink};
use crate::model::links::role::{Help, Role};
use crate::model::links::route::Route;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;
use crate::model::view::feedback::Outcome;
use crate::model::view::layers::Layers;
use crate::model::view::reveal::RevealAction;
use crate::model::view::settings::Reading;

const SNAPSHOT: &str = "two-players";
const KEPT_NOTES: usize = 50;
/// Ends the note of a game whose warden is done.
const FLIPPING: &str = "flipping";

#[derive(Clone, Debug, PartialEq)]
pub enum PlayerTurn {
    Warden(Setup),
    Flipper(Round),
    /// The cover screen, over the guesser's round.
    Passing(Round),
    Guesser(Round),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TwoPlayers {
    pub turn: PlayerTurn,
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
pub enum TwoPlayersAction {
    Set(SetupAction),
    Done,
    Uncover,
    Round(RoundAction),
}

messages! {
    enum TwoPlayersMessage {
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

impl TwoPlayers {
    pub fn open(link: TwoPlayersLink, opening: &mut Opening<'_, Progress>) -> Self {
        let (notes, reading) = (opening.tab.text(SNAPSHOT).unwrap_or_default(), opening.stored.settings.reading);
        let board = link.board.unwrap_or_else(|| opening.dice.board(Size::EIGHT));
        let (own, earlier): (Vec<&str>, Vec<&str>) =
            notes.lines().partition(|note| note.starts_with(&format!("{board} ")));
        let words: Vec<&str> = own.iter().take(1).flat_map(|note| note.split(' ').skip(1)).collect();
        let noted: Vec<Square> = words.iter().filter_map(|word| board.size().square(word.parse().ok()?)).collect();
        let turns_help = words.iter().find_map(|word| Help::from_id(word).ok());
        let mut two_players = Self {
            turn: PlayerTurn::Warden(Setup::new(board, if let [key] = noted[..] { Some(key) } else { None })),
            reminder: None,
            secret: None,
            help: link.help.unwrap_or(Help::None),
            reading,
            earlier: earlier.into_iter().take(KEPT_NOTES).map(String::from).collect(),
        };
        if link.is_guessers_turn {
            two_players.secret = noted.first().copied().zip(noted.get(1).copied());
            let mut round = two_players.guessing(board);
            round.apply(RoundAction::SetHelp(turns_help.unwrap_or(round.help)));
            two_players.turn = match noted.get(2) {
                Some(&guess) => {
                    let ending =
                        [RoundAction::Press(guess), RoundAction::Finish, RoundAction::Reveal(RevealAction::Finish)];
                    ending.into_iter().for_each(|action| round.apply(action));
                    PlayerTurn::Guesser(round)
                }
                None => PlayerTurn::Passing(round),
            };
        } else if words.contains(&FLIPPING) && !noted.is_empty() {
            let mut round = two_players.round(Role::Flipper, board, Some(noted[0]));
            round.apply(RoundAction::SetHelp(turns_help.unwrap_or(round.help)));
            round.chosen = noted.get(1).copied();
            two_players.turn = PlayerTurn::Flipper(round);
        }
        two_players
    }

    fn round(&self, role: Role, board: Board, key: Option<Square>) -> Round {
        Round::of(Solution { reading: self.reading, ..Solution::new(role, board, key) }, self.help)
    }

    fn guessing(&self, board: Board) -> Round {
        let mut round = self.round(Role::Guesser, board, None);
        round.is_from_friend = true;
        round
    }

    /// One line a game, latest first: the board in its link; the key, the flip and the guess as they come; and the
    /// level of help of the turn that is being played.
    fn notes(&self) -> String {
        let (key, flip) = self.secret.unzip();
        let (board, squares, help) = match &self.turn {
            PlayerTurn::Warden(setup) => (setup.board, [setup.key, None, None], None),
            PlayerTurn::Flipper(round) => {
                (round.solution.board, [round.solution.key, round.chosen, None], Some(round.help))
            }
            PlayerTurn::Passing(round) | PlayerTurn::Guesser(round) => {
                let guess = if round.is_over() { round.chosen } else { None };
                (round.solution.board, [key, flip, guess], Some(round.help))
            }
        };
        let mut words = vec![board.to_string()];
        words.extend(squares.into_iter().map_while(|square| Some(square?.to_string())));
        words.extend(help.map(|help| help.id().into()));
        words.extend(matches!(self.turn, PlayerTurn::Flipper(_)).then(|| FLIPPING.into()));
        [&[words.join(" ")], &self.earlier[..]].concat().join("\n")
    }

    pub fn new_game(&self) -> Route {
        PlayRoute::TwoPlayers(TwoPlayersLink {
            help: Some(self.help).filter(|&help| help != Help::None),
            ..TwoPlayersLink::default()
        })
        .into()
    }

    /// For a guesser who is elsewhere. It is offered only once the key is covered, so that Back cannot show it.
    pub fn guesser_link(&self) -> Option<Route> {
        let PlayerTurn::Passing(round) = &self.turn else { return None };
        let board = round.solution.board;
        let link = RoundLink::new(Role::Guesser);
        Some(RoundLink { board: Some(board), help: Some(Help::None), is_from_friend: true, ..link }.into())
    }

    fn end_turn(&mut self) {
        match &mut self.turn {
            PlayerTurn::Warden(setup) => {
                if let Some((board, key)) = Some(setup.board).zip(setup.finish()) {
                    self.turn = PlayerTurn::Flipper(self.round(Role::Flipper, board, Some(key)));
                }
            }
            PlayerTurn::Flipper(Round { chosen: None, .. }) => self.reminder = Some(Message::new("duel-flip-first")),
            PlayerTurn::Flipper(round) => {
                let board = round.board();
                self.secret = round.solution.key.zip(round.chosen);
                self.turn = PlayerTurn::Passing(self.guessing(board));
            }
            PlayerTurn::Passing(_) | PlayerTurn::Guesser(_) => {}
        }
    }

    /// The flipper's round, which ends with Done here.
    pub fn flippers_view(flipper: &Round) -> RoundView {
        let view = flipper.view();
        let prompt = if flipper.awaits_working() { Some(TwoPlayersMessage::WorkItOut.into()) } else { view.prompt };
        RoundView { prompt, ..view }
    }

    /// The guesser's round. Once it is over, it is judged with the flipper's, if this device saw that.
    pub fn guessers_view(&self, guesser: &Round) -> RoundView {
        let view = guesser.view();
        let Some(((key, flip), guess)) = self.secret.zip(guesser.outcome().and(guesser.chosen)) else {
            return if guesser.is_over() { view } else { RoundView { title: TwoPlayersMessage::Where.into(), ..view } };
        };
        let mut flipper = self.round(Role::Flipper, guesser.solution.board.flipped(flip), Some(key));
        [RoundAction::Press(flip), RoundAction::Finish].into_iter().for_each(|action| flipper.apply(action));
        let [flipped_well, read_well] = [&flipper, guesser].map(|round| round.outcome() == Some(Outcome::Won));
        let headline = Message::from(match (flipped_well, read_well) {
            (true, true) => TwoPlayersMessage::BothRight,
            (true, false) => TwoPlayersMessage::GuesserWrong,
            (false, true) => TwoPlayersMessage::FlipperWrong,
            (false, false) if guess == key => TwoPlayersMessage::Lucky,
            (false, false) => TwoPlayersMessage::BothWrong,
        });
        let mut details = vec![vec![TwoPlayersMessage::Squares { key, flip, guess }.into()]];
        let is_explaining = view.verdict.and_then(|verdict| verdict.is_explaining);
        if is_explaining == Some(true) {
            details.push(
                [vec![TwoPlayersMessage::GuesserMistake.into()], guesser.on_the_board(), guesser.in_numbers()].concat(),
            );
        }
        // The board on screen is the guesser's, so only words can explain the flipper's mistake.
        if !flipped_well {
            details.push([vec![TwoPlayersMessage::FlipperMistake.into()], flipper.in_numbers()].concat());
        }
        let mut layers = Layers { key: Some(key), ..view.layers }.having_flipped(flip.into());
        if !layers.is_in_suspense {
            if layers.masks.is_empty() && is_explaining != Some(true) {
                layers.lifted = [guess, key].into_iter().collect();
            }
            layers.out -= [key, flip, guess].into_iter().collect();
        }
        let title = if layers.is_in_suspense { view.title } else { headline.clone() };
        let verdict = Verdict { outcome: Some(Outcome::of(guess == key)), headline, details, is_explaining };
        RoundView { title, layers, verdict: Some(verdict), ..view }
    }
}

impl Model for TwoPlayers {
    type Action = TwoPlayersAction;
    type Stored = Progress;

    /// Two people's games belong in neither's tally, and help that one takes is not the other's.
    fn apply(&mut self, action: TwoPlayersAction) -> Vec<ProgressChange> {
        if !matches!(action, TwoPlayersAction::Round(RoundAction::Highlight(_))) {
            self.reminder = None;
        }
        match (&mut self.turn, action) {
            (PlayerTurn::Warden(setup), TwoPlayersAction::Set(action)) => setup.apply(action),
            (PlayerTurn::Passing(round), TwoPlayersAction::Uncover) => self.turn = PlayerTurn::Guesser(round.clone()),
            (PlayerTurn::Guesser(round), TwoPlayersAction::Round(RoundAction::Finish))
                if round.would_only_show_the_answer() =>
            {
                self.reminder = Some(Message::new("duel-choose-first"));
            }
            (PlayerTurn::Flipper(_), TwoPlayersAction::Round(RoundAction::Finish))
            | (_, TwoPlayersAction::Round(RoundAction::Retry)) => {}
            (PlayerTurn::Flipper(round) | PlayerTurn::Guesser(round), TwoPlayersAction::Round(action)) => {
                round.apply(action);
                if std::mem::replace(&mut self.reading, round.solution.reading) != self.reading {
                    return vec![ProgressChange::Reading(self.reading)];
                }
            }
            (_, TwoPlayersAction::Done) => self.end_turn(),
            _ => {}
        }
        Vec::new()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        Some(Snapshot { name: SNAPSHOT.into(), text: self.notes() })
    }

    fn route(&self) -> Option<Route> {
        let (board, is_guessers_turn) = match &self.turn {
            PlayerTurn::Warden(setup) => (setup.board, false),
            PlayerTurn::Flipper(round) => (round.solution.board, false),
            PlayerTurn::Passing(round) | PlayerTurn::Guesser(round) => (round.solution.board, true),
        };
        let help = Some(self.help).filter(|&help| help != Help::None);
        Some(PlayRoute::TwoPlayers(TwoPlayersLink { board: Some(board), is_guessers_turn, help }).into())
    }
}
