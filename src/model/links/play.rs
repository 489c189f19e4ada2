use super::query::{Query, link, optional};
use super::role::{Help, Role};
use super::route::Route;
use crate::core::{Board, Size, Square};
use crate::model::basics::message::Message;
use crate::model::basics::named::{Labelled, Named, one_of};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PlayRoute {
    /// The address with no fragment.
    Front,
    /// `#/play`.
    #[default]
    Home,
    Round(RoundLink),
    Warden(WardenLink),
    TwoPlayers(TwoPlayersLink),
    Amaze(Option<Board>),
}

impl From<PlayRoute> for Route {
    fn from(route: PlayRoute) -> Self {
        Self::Play(route)
    }
}

impl PlayRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        let round = |role, query| Self::Round(RoundLink::read(role, query));
        Some(match path {
            [] => Self::Front,
            ["play"] => Self::Home,
            ["play", "flipper"] => round(Role::Flipper, query),
            ["play", "guesser"] => round(Role::Guesser, query),
            ["play", "trick", "assistant"] => round(Role::Assistant, query),
            ["play", "trick", "magician"] => round(Role::Magician, query),
            ["play", "trick", "amaze"] => Self::Amaze(query.board()),
            ["play", "warden"] => Self::Warden(WardenLink::read(query)),
            ["play", "two"] => Self::TwoPlayers(TwoPlayersLink::read(query)),
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Front => link("", &[]),
            Self::Home => link("play", &[]),
            Self::Round(round) => round.fragment(),
            Self::Warden(WardenLink { board, key }) => {
                link("play/warden", &[("board", optional(board)), ("key", optional(key))])
            }
            Self::TwoPlayers(two_players) => two_players.fragment(),
            Self::Amaze(board) => link("play/trick/amaze", &[("board", optional(board))]),
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Front | Self::Home => Message::new("section-play"),
            Self::Round(round) => round.role.label(),
            Self::Warden(_) => Message::new("play-warden"),
            Self::TwoPlayers(_) => Message::new("play-two"),
            Self::Amaze(_) => Message::new("play-amaze"),
        }
    }

    /// The board and the key that the link holds.
    pub fn deal(&self) -> (Option<Board>, Option<Square>) {
        match *self {
            Self::Front | Self::Home => (None, None),
            Self::Round(RoundLink { board, key, .. }) | Self::Warden(WardenLink { board, key }) => (board, key),
            Self::TwoPlayers(TwoPlayersLink { board, .. }) | Self::Amaze(board) => (board, None),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundLink {
    pub role: Role,
    pub board: Option<Board>,
    /// Only a flipper's link has one.
    pub key: Option<Square>,
    pub help: Option<Help>,
    /// For a link with no board.
    pub size: Option<Size>,
    /// Whether a person made the flip, so that the board may not point at the key.
    pub is_from_friend: bool,
}

impl RoundLink {
    pub fn new(role: Role) -> Self {
        Self { role, board: None, key: None, help: None, size: None, is_from_friend: false }
    }

    fn read(role: Role, query: &mut Query<'_>) -> Self {
        let board = query.board();
        let sizes = [("2", Size::TWO), ("4", Size::FOUR), ("8", Size::EIGHT)];
        let size = board.is_none().then(|| query.get("size", |side| one_of(side, &sizes))).flatten();
        let link = Self { board, size, help: query.get("help", Help::from_id), ..Self::new(role) };
        match role {
            Role::Flipper => Self { key: query.key(link.size()), ..link },
            Role::Guesser => {
                let from = query.get("from", |from| one_of(from, &[("friend", ())]));
                Self { is_from_friend: from.is_some() && board.is_some(), ..link }
            }
            Role::Assistant | Role::Magician => link,
        }
    }

    fn fragment(&self) -> String {
        let path = format!("play/{}{}", if self.role.is_trick() { "trick/" } else { "" }, self.role.id());
        let (side, help) = (self.size.map(Size::width), self.help.map(Help::id));
        link(
            &path,
            &[
                ("board", optional(&self.board)),
                ("key", optional(&self.key)),
                ("size", optional(&side)),
                ("help", optional(&help)),
                ("from", optional(&self.is_from_friend.then_some("friend"))),
            ],
        )
    }

    pub fn size(&self) -> Size {
        self.board.map(|board| board.size()).or(self.size).unwrap_or(Size::EIGHT)
    }
}

impl From<RoundLink> for Route {
    fn from(link: RoundLink) -> Self {
        PlayRoute::Round(link).into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WardenLink {
    pub board: Option<Board>,
    pub key: Option<Square>,
}

impl WardenLink {
    fn read(query: &mut Query<'_>) -> Self {
        let board = query.board();
        Self { board, key: query.key(board.map_or(Size::EIGHT, |board| board.size())) }
    }
}

/// It never holds the key.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TwoPlayersLink {
    pub board: Option<Board>,
    /// Whether the board has had its flip.
    pub is_guessers_turn: bool,
    pub help: Option<Help>,
}

impl TwoPlayersLink {
    fn read(query: &mut Query<'_>) -> Self {
        let board = query.board();
        let turn = query.get("turn", |turn| one_of(turn, &[("warden", false), ("guesser", true)]));
        Self { board, is_guessers_turn: turn == Some(true) && board.is_some(), help: query.get("help", Help::from_id) }
    }

    fn fragment(&self) -> String {
        let (turn, help) = (self.is_guessers_turn.then_some("guesser"), self.help.map(Help::id));
        link("play/two", &[("board", optional(&self.board)), ("turn", optional(&turn)), ("help", optional(&help))])
    }
}
