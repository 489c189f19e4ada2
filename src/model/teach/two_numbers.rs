//! Two numbers: any XOR that a class calls out, or one byte as a counter.

use crate::core::{Bit, Code};
use crate::model::basics::bad_input::BadInput;
use crate::model::basics::number::whole_number;
use crate::model::contract::Model;
use crate::model::links::route::Route;
use crate::model::links::teach::{BitsLink, TeachRoute};
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::view::lamp_sum::LampSum;

const WIDTH: u8 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct TwoNumbers {
    numbers: [u8; 2],
    /// What each field holds. Text that is no number leaves the lamps as they were.
    pub typed: [String; 2],
    pub is_counter: bool,
    /// How many columns of the XOR have been uncovered, while it is hidden.
    uncovered: Option<u8>,
}

#[derive(Clone, Debug)]
pub enum BitsAction {
    /// The first row is 0.
    Type(usize, String),
    Toggle(usize, Bit),
    /// Up by one, or else down. It wraps round, as a byte does.
    Count(bool),
    UseCounter(bool),
    Hide(bool),
    Uncover,
}

fn read(typed: &str) -> Result<u8, BadInput> {
    whole_number(typed, 0, u8::MAX.into()).map(|number| number as u8)
}

impl TwoNumbers {
    pub fn new(link: BitsLink) -> Self {
        let numbers = [link.a.unwrap_or(45), link.b.unwrap_or(27)];
        let is_counter = link.a.is_some() && link.b.is_none();
        Self { numbers, typed: numbers.map(|number| number.to_string()), is_counter, uncovered: None }
    }

    fn set(&mut self, row: usize, number: u8) {
        self.numbers[row] = number;
        self.typed[row] = number.to_string();
    }

    fn row_count(&self) -> usize {
        if self.is_counter { 1 } else { 2 }
    }

    pub fn is_hidden(&self) -> bool {
        self.uncovered.is_some()
    }

    pub fn can_uncover(&self) -> bool {
        self.uncovered.is_some_and(|columns| columns < WIDTH)
    }

    /// Why a field cannot be read. One that is being retyped is no fault.
    pub fn complaint(&self) -> Option<BadInput> {
        let filled = self.typed[..self.row_count()].iter().filter(|typed| !typed.trim().is_empty());
        filled.map(|typed| read(typed)).find_map(Result::err)
    }

    pub fn sum(&self) -> LampSum {
        let sum = LampSum::of(self.numbers[..self.row_count()].iter().copied().map(Code::new).collect(), WIDTH);
        let Some(columns) = self.uncovered.filter(|_| !self.is_counter) else { return sum };
        let shown = || sum.bits().take(columns.into());
        LampSum { shown: shown().collect(), column: shown().last(), ..sum.clone() }
    }
}

impl Model for TwoNumbers {
    type Action = BitsAction;
    type Stored = Progress;

    fn apply(&mut self, action: BitsAction) -> Vec<ProgressChange> {
        let before = self.numbers;
        match action {
            BitsAction::Type(row, _) | BitsAction::Toggle(row, _) if row >= self.row_count() => {}
            BitsAction::Type(row, typed) => {
                self.numbers[row] = read(&typed).unwrap_or(before[row]);
                self.typed[row] = typed;
            }
            BitsAction::Toggle(row, bit) => self.set(row, Code::new(before[row]).toggled(bit).number()),
            BitsAction::Count(is_up) => self.set(0, before[0].wrapping_add_signed(if is_up { 1 } else { -1 })),
            BitsAction::UseCounter(is_counter) => self.is_counter = is_counter,
            BitsAction::Hide(is_hidden) => self.uncovered = is_hidden.then_some(0),
            BitsAction::Uncover => self.uncovered = self.uncovered.map(|columns| WIDTH.min(columns + 1)),
        }
        // A new sum starts covered, so that the class can try it first.
        if self.numbers != before {
            self.uncovered = self.uncovered.and(Some(0));
        }
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        let [a, b] = self.numbers;
        Some(Route::Teach(TeachRoute::Bits(BitsLink { a: Some(a), b: (!self.is_counter).then_some(b) })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pair(a: u8, b: Option<u8>) -> TwoNumbers {
        TwoNumbers::new(BitsLink { a: Some(a), b })
    }

    #[test]
    fn the_xor_shown_is_right_for_every_pair() {
        for (a, b) in (0..=255).flat_map(|a| (0..=255).map(move |b| (a, b))) {
            let sum = pair(a, Some(b)).sum();
            assert_eq!(sum.total(), Some(a ^ b));
            assert!(sum.bits().all(|bit| sum.lamp(bit) == Some(a & bit.weight() != b & bit.weight())));
        }
    }

    #[test]
    fn a_hidden_xor_is_uncovered_from_the_left_with_each_columns_case() {
        let mut numbers = pair(0b1010_0000, Some(0b1100_0000));
        numbers.apply(BitsAction::Hide(true));
        for case in [[true, true], [false, true], [true, false], [false, false]] {
            numbers.apply(BitsAction::Uncover);
            assert_eq!((numbers.sum().case(), numbers.sum().total()), (Some(case.into()), None));
        }
        (0..9).for_each(|_| drop(numbers.apply(BitsAction::Uncover)));
        assert_eq!(numbers.sum().total(), Some(0b0110_0000));
    }

    #[test]
    fn the_counter_wraps_and_its_parity_bit_makes_the_ones_even() {
        let mut counter = pair(255, None);
        for number in 0..=255_u8 {
            counter.apply(BitsAction::Count(true));
            assert_eq!(counter.sum().rows, [Code::new(number)]);
            assert_eq!((number.count_ones() + u32::from(counter.sum().result.number())) % 2, 0);
        }
    }

    #[test]
    fn a_number_that_is_too_large_stays_as_typed_and_changes_no_lamp() {
        let mut numbers = pair(45, Some(27));
        numbers.apply(BitsAction::Type(1, "256".into()));
        assert!(numbers.complaint().is_some() && numbers.typed[1] == "256");
        assert_eq!(numbers.sum().total(), Some(54));
    }
}
