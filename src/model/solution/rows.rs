//! The solution as the rows of a working.

use super::Solution;
use crate::core::{Axis, Square};
use crate::model::basics::message::Message;
use crate::model::links::role::Role;
use crate::model::view::layers::Badge;
use crate::model::view::settings::Reading;
use crate::model::view::working::{Row, RowName};

impl Solution {
    /// The heads under each mask, or the odd rows and columns with their running totals.
    pub fn count_rows(&self) -> Vec<Row> {
        match self.reading {
            Reading::Masks => vec![Row::counts(self.basis.masks(), &self.board, self.look)],
            Reading::Lines => Axis::BOTH.into_iter().flat_map(|axis| Row::lines(&self.board, axis)).collect(),
        }
    }

    /// A square, as bits or as a row and a column.
    pub fn row(&self, name: RowName, square: Square) -> Row {
        match self.reading {
            Reading::Masks => Row::bits(name, self.size(), self.basis.code(square)),
            Reading::Lines => Row::place(name, self.size(), square),
        }
    }

    /// The value and, for someone who flips, the key and the flip.
    pub fn sum_rows(&self) -> Vec<Row> {
        let value = self.row(RowName::Value, self.pointed());
        let key = self.row(RowName::Key, self.goal());
        let flip = self.row(RowName::Flip, self.right_square());
        match self.role {
            Role::Flipper => vec![value, key, flip],
            Role::Assistant => vec![value, key.labelled(Message::new("row-goal")).with_badge(None), flip],
            Role::Guesser | Role::Magician => vec![value],
        }
    }

    /// The same once a coin has been turned, with the value that it leads to. A wrong coin has a row of its own.
    pub fn rows_after(&self, turned: Square) -> Vec<Row> {
        let is_right = turned == self.right_square();
        let as_it_was = |row: Row| match row.name {
            RowName::Value => row.before_the_flip(),
            RowName::Flip if is_right => row.with_badge(Some(Badge::Flipped)),
            RowName::Flip => row.labelled(Message::new("row-right-flip")),
            _ => row,
        };
        let mut rows: Vec<Row> = self.sum_rows().into_iter().map(as_it_was).collect();
        if !is_right {
            let yours = self.row(RowName::Yours, turned).labelled(Message::new("row-your-flip"));
            rows.push(yours.with_badge(Some(Badge::Flipped)));
        }
        let now = self.basis.pointed(&self.board.flipped(turned));
        rows.push(self.row(RowName::Now, now).picking(self.basis.code(turned)));
        rows
    }
}
