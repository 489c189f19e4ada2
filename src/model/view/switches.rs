//! Why one flip is enough. Each lamp has a switch, to change it or keep it, and any setting leaves one coin.

use serde::{Deserialize, Serialize};

use super::highlight::{Highlight, HighlightAction};
use super::layers::{Layers, Overlay};
use super::settings::Look;
use super::stripes::{LampFact, Stripes, colours_of, square_with};
use super::working::{Column, Edit, Row, WorkingTable};
use crate::core::{Basis, Bit, Board, Code, Square};
use crate::model::basics::message::{Message, messages};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Switches {
    /// Before the coin is turned.
    pub board: Board,
    /// With a key it is a game: the pointer is shown, and so are the lamps that the key needs.
    pub key: Option<Square>,
    /// The lamps that are set to Change.
    pub changes: Code,
    pub is_turned: bool,
    highlight: Highlight,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SwitchesAction {
    Toggle(Bit),
    /// Sets the switches to a coin's. It turns the coin too in a game, or if they were its already.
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
        Aim = "switches-aim",
        Changed { changes: usize } = "switches-changed",
        Lands = "switches-lands",
    }
}

impl Switches {
    /// With no lamp set to Change.
    pub fn new(board: Board, key: Option<Square>) -> Self {
        Self { board, key, changes: Code::default(), is_turned: false, highlight: Highlight::default() }
    }

    #[must_use]
    pub fn set_to(self, coin: Square) -> Self {
        Self { changes: colours_of(coin), ..Self::new(self.board, self.key) }
    }

    fn basis(&self) -> Basis {
        Basis::quadrant(self.board.size())
    }

    /// The one coin that the switches leave.
    pub fn coin(&self) -> Square {
        square_with(self.changes)
    }

    fn board_on_screen(&self) -> Board {
        if self.is_turned { self.board.flipped(self.coin()) } else { self.board }
    }

    /// The lamps that differ from the key's, once a coin has been turned.
    fn wrong_lamps(&self) -> Code {
        let key = self.key.filter(|_| self.is_turned);
        key.map(|key| self.basis().value(&self.board_on_screen()) ^ colours_of(key)).unwrap_or_default()
    }

    /// Whether a coin has been turned, and has put the pointer on the key.
    pub fn has_reached_key(&self) -> bool {
        self.is_turned && self.key == Some(self.basis().pointed(&self.board_on_screen()))
    }

    /// In a game, switches that are untouched point to no coin.
    fn is_set(&self) -> bool {
        self.key.is_none() || self.changes != Code::default()
    }

    pub fn apply(&mut self, action: SwitchesAction) {
        let size = self.board.size();
        match action {
            SwitchesAction::Toggle(bit) if bit.index() < size.bit_count() => {
                *self = self.set_to(square_with(self.changes.toggled(bit)));
            }
            SwitchesAction::Press(square) if square == self.coin() => self.apply(SwitchesAction::Turn),
            SwitchesAction::Press(square) if square <= size.last() => {
                *self = Self { is_turned: self.key.is_some(), ..self.set_to(square) };
            }
            SwitchesAction::Turn => *self = Self { is_turned: !self.is_turned, ..self.set_to(self.coin()) },
            SwitchesAction::Highlight(action) => self.highlight.apply(action, size),
            SwitchesAction::Toggle(_) | SwitchesAction::Press(_) => {}
        }
    }

    fn stripes(&self) -> Stripes {
        Stripes {
            wrong: self.wrong_lamps(),
            line: (self.is_set() || self.is_turned).then(|| self.coin()),
            crossing: (self.is_set() && !self.is_turned).then(|| self.coin()),
            ..Stripes::of(&self.board_on_screen())
        }
    }

    pub fn layers(&self) -> Layers {
        let basis = self.basis();
        let board = self.board_on_screen();
        let layers = Layers {
            key: self.key,
            pointer: self.key.map(|_| basis.pointed(&board)),
            flips: self.is_set().then(|| self.coin()).into(),
            masks: Vec::from_iter(self.highlight.laid().map(|bit| Overlay::mask(basis.masks(), bit))),
            ..Layers::unnumbered(board).with_stripes(self.stripes())
        };
        if self.is_turned { layers.having_flipped(self.coin().into()) } else { layers }
    }

    pub fn working(&self) -> WorkingTable {
        let size = self.board.size();
        let lamps = Row::lamps(size, self.stripes());
        let mut rows = vec![if self.key.is_some() { lamps } else { lamps.with_badge(None) }];
        rows.extend(self.key.map(|key| Row::key_lamps(size, key)));
        rows.push(Row::switches(size, self.changes));
        WorkingTable { size, masks: Some(self.highlight.mask_row(self.basis().masks())), rows }
    }

    /// The count of the mask that is laid.
    pub fn count(&self) -> Option<Message> {
        self.highlight.laid().map(|bit| LampFact::count(&self.board_on_screen(), bit, Look::Coins).into())
    }

    /// Names a lamp that the turned coin has left wrong.
    pub fn miss(&self) -> Option<Message> {
        LampFact::first_wrong(self.wrong_lamps(), self.board.size()).map(Message::from)
    }

    pub fn remark(&self) -> Message {
        let changes = self.changes.ones().count();
        let state = match self.key {
            Some(_) if self.is_turned => SwitchesMessage::Lands,
            None if self.is_turned => SwitchesMessage::Changed { changes },
            _ if self.is_set() => SwitchesMessage::Left { changes },
            _ => SwitchesMessage::Aim,
        };
        self.count().or(self.miss()).unwrap_or(state.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{Dice, Size};

    const SIZES: [Size; 5] = [Size::ONE_BY_TWO, Size::TWO, Size::TWO_BY_FOUR, Size::FOUR, Size::EIGHT];

    fn toggled(mut switches: Switches, setting: Code) -> Switches {
        setting.ones().for_each(|bit| switches.apply(SwitchesAction::Toggle(bit)));
        switches
    }

    #[test]
    fn every_setting_leaves_the_coin_that_changes_just_those_lamps() {
        for size in SIZES {
            let (board, masks) = (Dice::new(3).board(size), Basis::quadrant(size).masks().clone());
            for setting in (0..size.area() as u8).map(Code::new) {
                let mut switches = toggled(Switches::new(board, None), setting);
                let before = switches.stripes();
                assert_eq!(before.crossing.map(|coin| masks.code(coin)), Some(setting));
                switches.apply(SwitchesAction::Turn);
                for bit in size.bits() {
                    let is_odd = masks.count(&switches.layers().board, bit) % 2 == 1;
                    assert_eq!(switches.stripes().lamp(bit), Some(is_odd));
                    assert_eq!(before.lamp(bit) != Some(is_odd), setting.has(bit));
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
    fn the_pointer_lands_on_the_key_just_when_the_wrong_lamps_are_set_to_change() {
        let mut dice = Dice::new(5);
        for size in SIZES {
            let (board, key, basis) = (dice.board(size), dice.square(size), Basis::quadrant(size));
            for setting in (0..size.area() as u8).map(Code::new) {
                let mut switches = toggled(Switches::new(board, Some(key)), setting);
                switches.apply(SwitchesAction::Turn);
                let still_wrong = setting ^ basis.value(&board) ^ basis.code(key);
                assert_eq!(switches.stripes().wrong, still_wrong);
                assert_eq!(switches.layers().pointer == Some(key), still_wrong == Code::default());
                assert_eq!(switches.has_reached_key(), switches.miss().is_none());
            }
        }
    }
}
