use super::Role;
use crate::core::{Basis, Board, Dice, Size, Square};
use crate::model::old::named::Named;
use crate::model::query::{Query, link, optional};
use crate::model::settings::Help;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundLink {
    pub role: Role,
    pub board: Option<Board>,
    /// Only a flipper's link has one.
    pub key: Option<Square>,
    pub help: Option<Help>,
}

impl RoundLink {
    pub fn read(role: Role, query: &mut Query<'_>) -> Self {
        let board = query.board();
        let size = board.map_or(Size::EIGHT, |board| board.size());
        let key = if role == Role::Flipper { query.key(size) } else { None };
        Self { role, board, key, help: query.get("help", Help::from_id) }
    }

    pub fn fragment(&self) -> String {
        let path = format!("play/{}{}", if self.role.is_trick() { "trick/" } else { "" }, self.role.id());
        let help = self.help.map(Help::id);
        link(
            &path,
            &[("board", optional(&self.board)), ("key", optional(&self.key)), ("help", optional(&help))],
        )
    }

    /// The same link, with whatever it leaves open dealt at random.
    pub fn dealt(self, dice: &mut Dice) -> Self {
        let board = self.board.unwrap_or_else(|| dice.board(Size::EIGHT));
        let mut hide_key = || {
            // By chance alone this surprise would come once in 64 rounds.
            let pointed = Basis::quadrant(board.size()).pointed(&board);
            if dice.below(10) == 0 { pointed } else { dice.square_besides(board.size(), pointed) }
        };
        let key = (self.role == Role::Flipper).then(|| self.key.unwrap_or_else(&mut hide_key));
        Self { board: Some(board), key, ..self }
    }
}
