//! Two players on one device. The key is never in the address, so the tab keeps each game.

use serde::{Deserialize, Serialize};

use super::round::{Round, RoundAction, RoundSnapshot, RoundView, Verdict};
use super::setup::{Setup, SetupAction};
use crate::core::{Board, Size, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::contract::{Model, PageContext};
use crate::model::links::play::{PlayRoute, RoundLink, TwoPlayersLink};
use crate::model::links::role::{Help, Role};
use crate::model::links::route::Route;
use crate::model::solution::Solution;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;
use crate::model::view::feedback::Outcome;
use crate::model::view::layers::Layers;
use crate::model::view::settings::Reading;

const SNAPSHOT: &str = "two-players";
const KEPT_GAMES: usize = 50;

/// A game as the tab keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct KeptGame {
    /// As its link has it.
    board: Board,
    is_guessers_turn: bool,
    key: Option<Square>,
    flip: Option<Square>,
    /// The round that is being played, with its level of help.
    round: Option<(Help, RoundSnapshot)>,
}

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
    /// This tab's other games, the latest first.
    earlier: Vec<KeptGame>,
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
    pub fn open(link: TwoPlayersLink, context: &mut PageContext<'_, Progress>) -> Self {
        let board = link.board.unwrap_or_else(|| context.dice.board(Size::EIGHT));
        let mut earlier: Vec<KeptGame> = context.tab.read(SNAPSHOT).unwrap_or_default();
        let is_linked = |game: &KeptGame| game.board == board && game.is_guessers_turn == link.is_guessers_turn;
        let kept = earlier.iter().position(is_linked).map(|place| earlier.remove(place));
        earlier.truncate(KEPT_GAMES);
        let (key, flip, work) = kept.map_or((None, None, None), |game| (game.key, game.flip, game.round));

        let mut game = Self {
            turn: PlayerTurn::Warden(Setup::new(board, key)),
            reminder: None,
            secret: key.zip(flip),
            help: link.help.unwrap_or(Help::None),
            reading: context.stored.settings.reading,
            earlier,
        };
        let resumed = |mut round: Round| {
            if let Some((help, work)) = work.clone() {
                round.help = help;
                round.resume(work);
            }
            round
        };
        if link.is_guessers_turn {
            let round = resumed(game.guessing(board));
            game.turn = if round.is_over() { PlayerTurn::Guesser(round) } else { PlayerTurn::Passing(round) };
        } else if work.is_some() {
            game.turn = PlayerTurn::Flipper(resumed(game.round(Role::Flipper, board, key)));
        }
        game
    }

    fn round(&self, role: Role, board: Board, key: Option<Square>) -> Round {
        Round::of(Solution { reading: self.reading, ..Solution::new(role, board, key) }, self.help)
    }

    fn guessing(&self, board: Board) -> Round {
        let mut round = self.round(Role::Guesser, board, None);
        round.is_from_friend = true;
        round
    }

    fn kept(&self) -> KeptGame {
        let (key, flip) = self.secret.unzip();
        let work = |round: &Round| Some((round.help, round.to_snapshot()));
        match &self.turn {
            PlayerTurn::Warden(Setup { board, key, .. }) => {
                KeptGame { board: *board, is_guessers_turn: false, key: *key, flip, round: None }
            }
            PlayerTurn::Flipper(round) => {
                let Solution { board, key, .. } = round.solution;
                KeptGame { board, is_guessers_turn: false, key, flip, round: work(round) }
            }
            PlayerTurn::Passing(round) | PlayerTurn::Guesser(round) => {
                KeptGame { board: round.solution.board, is_guessers_turn: true, key, flip, round: work(round) }
            }
        }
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
        Some(Snapshot::of(SNAPSHOT, &[&[self.kept()], &self.earlier[..]].concat()))
    }

    fn route(&self) -> Option<Route> {
        let KeptGame { board, is_guessers_turn, .. } = self.kept();
        let help = Some(self.help).filter(|&help| help != Help::None);
        Some(PlayRoute::TwoPlayers(TwoPlayersLink { board: Some(board), is_guessers_turn, help }).into())
    }
}
