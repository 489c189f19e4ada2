//! Why one flip is enough. Each mask has a switch, to change its answer or keep it, and any setting leaves one coin.

use serde::{Deserialize, Serialize};

use super::highlight::{Highlight, HighlightAction};
use super::layers::{Badge, Layers, Overlay};
use super::settings::Look;
use super::working::{Column, Content, Edit, Row, RowName, WorkingTable};
use crate::core::{Basis, Bit, Board, Code, Square};
use crate::model::basics::message::{Message, Parity, messages};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Switches {
    /// Before the coin is turned.
    pub board: Board,
    /// With a key, the pointer and the answers that the key needs are shown too.
    pub key: Option<Square>,
    /// The masks whose switches say "change".
    pub changes: Code,
    pub is_turned: bool,
    highlight: Highlight,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SwitchesAction {
    Toggle(Bit),
    /// Sets the switches to a coin's. If they are its already, it turns the coin.
    Press(Square),
    /// Turns the coin that is left, or puts it back.
    Turn,
    Highlight(HighlightAction),
}

impl SwitchesAction {
    pub fn of_edit(edit: Edit) -> Option<Self> {
        if let Column::Bit(bit) = edit.column { Some(Self::Toggle(bit)) } else { None }
    }
}

messages! {
    enum SwitchesMessage {
        Left { changes: usize } = "switches-left",
        Changed { changes: usize } = "switches-changed",
        Lands = "switches-lands",
        Misses = "switches-misses",
    }
}

impl Switches {
    /// With every switch on "keep".
    pub fn new(board: Board, key: Option<Square>) -> Self {
        Self { board, key, changes: Code::default(), is_turned: false, highlight: Highlight::default() }
    }

    #[must_use]
    pub fn set_to(self, coin: Square) -> Self {
        Self { changes: self.basis().code(coin), is_turned: false, highlight: Highlight::default(), ..self }
    }

    /// Set where the value and the key differ.
    #[must_use]
    pub fn solved(self) -> Self {
        self.key.map_or(self, |key| self.set_to(self.basis().flip_for(&self.board, key)))
    }

    fn basis(&self) -> Basis {
        Basis::quadrant(self.board.size())
    }

    /// The one coin that the switches leave.
    pub fn coin(&self) -> Square {
        self.basis().square(self.changes)
    }

    fn board_on_screen(&self) -> Board {
        if self.is_turned { self.board.flipped(self.coin()) } else { self.board }
    }

    /// Whether a coin has been turned, and has put the pointer on the key.
    pub fn has_reached_key(&self) -> bool {
        self.is_turned && self.key == Some(self.basis().pointed(&self.board_on_screen()))
    }

    pub fn apply(&mut self, action: SwitchesAction) {
        let size = self.board.size();
        match action {
            SwitchesAction::Toggle(bit) if bit.index() < size.bit_count() => {
                *self = self.set_to(self.basis().square(self.changes.toggled(bit)));
            }
            SwitchesAction::Press(square) if square == self.coin() => self.apply(SwitchesAction::Turn),
            SwitchesAction::Press(square) if square <= size.last() => *self = self.set_to(square),
            SwitchesAction::Turn => (self.is_turned, self.highlight) = (!self.is_turned, Highlight::default()),
            SwitchesAction::Highlight(action) => self.highlight.apply(action, size),
            SwitchesAction::Toggle(_) | SwitchesAction::Press(_) => {}
        }
    }

    pub fn layers(&self) -> Layers {
        let (basis, board, coin) = (self.basis(), self.board_on_screen(), self.coin());
        let layers = Layers {
            key: self.key,
            pointer: self.key.map(|_| basis.pointed(&board)),
            flips: coin.into(),
            masks: Vec::from_iter(self.highlight.laid().map(|bit| Overlay::mask(basis.masks(), bit).uncounted())),
            ..Layers::unnumbered(board)
        };
        match self.key {
            _ if self.is_turned => layers.having_flipped(coin.into()),
            // In a game the heads are to be counted, so only the thumbnails are darkened.
            Some(_) => layers,
            None => layers.narrowed_to(coin.into()),
        }
    }

    pub fn working(&self) -> WorkingTable {
        let (basis, size) = (self.basis(), self.board.size());
        let answers = |name, label, code: Code| {
            Row::by_bit(name, size, |bit| Content::Parity(Parity::of(code.has(bit).into()))).labelled(label)
        };
        let changed = if self.is_turned { self.changes } else { Code::default() };
        let now = answers(RowName::Value, Message::new("row-answer"), basis.value(&self.board));
        let is_countable = self.key.is_some() && size.area() <= 16;
        let now = if is_countable { Row::counts(basis.masks(), &self.board, Look::Coins) } else { now };
        let now = if self.is_turned { now.labelled(Message::new("row-before")) } else { now };
        let needed = self.key.map(|key| answers(RowName::Key, Message::new("row-key-needs"), basis.code(key)));
        let after = answers(RowName::Now, Message::new("row-after-flip"), basis.value(&self.board_on_screen()));
        let after = after.map(|_, answer| if self.is_turned { answer } else { Content::Unknown });
        // The pointer's badge stands by the answers that put it where it is.
        let pointer_if = |is_current: bool| (is_current && self.key.is_some()).then_some(Badge::Pointer);
        let mut rows = vec![now.picking(self.changes).with_badge(pointer_if(!self.is_turned))];
        rows.extend(needed);
        rows.extend([
            Row::by_bit(RowName::Switch, size, |bit| Content::Switch(self.changes.has(bit))),
            Row::sides(size, self.changes).labelled(Message::new("row-coin-is")),
            Row::halvings(&basis, self.changes).labelled(Message::new("row-coins-left")),
            after.picking(changed).with_badge(pointer_if(self.is_turned)),
        ]);
        WorkingTable { size, masks: Some(self.highlight.mask_row(basis.masks())), rows }
    }

    pub fn remark(&self) -> Message {
        let changes = self.changes.ones().count();
        Message::from(match self.key {
            _ if !self.is_turned => SwitchesMessage::Left { changes },
            None => SwitchesMessage::Changed { changes },
            Some(_) if self.has_reached_key() => SwitchesMessage::Lands,
            Some(_) => SwitchesMessage::Misses,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Dice, Size};
    use crate::model::view::working::Emphasis;

    const SIZES: [Size; 3] = [Size::TWO, Size::FOUR, Size::EIGHT];

    fn toggled(mut switches: Switches, setting: Code) -> Switches {
        setting.ones().for_each(|bit| switches.apply(SwitchesAction::Toggle(bit)));
        switches
    }

    fn row(switches: &Switches, name: RowName) -> Row {
        switches.working().rows.into_iter().find(|row| row.name == name).unwrap()
    }

    #[test]
    fn every_setting_halves_the_coins_to_the_one_that_changes_just_those_answers() {
        for size in SIZES {
            let (board, masks) = (Dice::new(3).board(size), Basis::quadrant(size).masks().clone());
            for setting in (0..size.area() as u8).map(Code::new) {
                let mut switches = toggled(Switches::new(board, None), setting);
                let lit = size.all() - switches.layers().out;
                assert_eq!((lit, masks.code(switches.coin())), (switches.layers().flips, setting));
                for (bit, cell) in size.bits().zip(row(&switches, RowName::Left).cells) {
                    let Content::Squares(left) = cell.content else { panic!("{cell:?}") };
                    assert!(left.len() == usize::from(bit.weight()) && left.contains(switches.coin()));
                }
                switches.apply(SwitchesAction::Turn);
                assert_eq!(masks.value(&switches.layers().board) ^ masks.value(&board), setting);
                let (before, after) = (row(&switches, RowName::Value).cells, row(&switches, RowName::Now).cells);
                for (bit, (before, after)) in size.bits().zip(before.into_iter().zip(after)) {
                    assert_eq!(before.content != after.content, setting.has(bit));
                    assert_eq!(after.emphasis == Emphasis::Picked, setting.has(bit));
                }
            }
        }
    }

    #[test]
    fn pressing_a_coin_sets_its_switches_and_pressing_it_again_turns_it() {
        let (board, basis) = (Dice::new(4).board(Size::EIGHT), Basis::quadrant(Size::EIGHT));
        for square in Size::EIGHT.squares().skip(1) {
            let mut switches = Switches::new(board, None);
            switches.apply(SwitchesAction::Press(square));
            assert_eq!((switches.changes, switches.layers().board), (basis.code(square), board));
            switches.apply(SwitchesAction::Press(square));
            assert_eq!(switches.layers().board, board.flipped(square));
        }
    }

    #[test]
    fn the_pointer_lands_on_the_key_just_when_the_switches_are_set_where_value_and_key_differ() {
        let mut dice = Dice::new(5);
        for size in SIZES {
            let (board, key, basis) = (dice.board(size), dice.square(size), Basis::quadrant(size));
            for setting in (0..size.area() as u8).map(Code::new) {
                let mut switches = toggled(Switches::new(board, Some(key)), setting);
                switches.apply(SwitchesAction::Turn);
                let is_right = setting == basis.value(&board) ^ basis.code(key);
                assert_eq!((switches.layers().pointer == Some(key), switches.has_reached_key()), (is_right, is_right));
            }
        }
    }
}
