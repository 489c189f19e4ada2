use super::{Walk, WalkAction, WalkView};
use crate::core::{Basis, Board, Dice, Size, Square, SquareSet};
use crate::model::basics::message::Message;
use crate::model::contract::Model;
use crate::model::links::role::Role;
use crate::model::solution::{Deal, Solution};
use crate::model::tests::truth::assert_true_of;
use crate::model::view::feedback::Speaker;
use crate::model::view::settings::Reading;
use crate::text::Locale;

impl WalkView {
    pub fn sentences(&self) -> impl Iterator<Item = &Message> {
        [&self.title].into_iter().chain(self.beats.iter().map(|(_, sentence)| sentence))
    }
}

fn solved(board: Board, key: Option<Square>) -> Solution {
    Deal::new(board, key).solved(Reading::Masks)
}

fn lit(walk: &Walk) -> SquareSet {
    walk.solution.size().all() - walk.view().layers.out
}

#[test]
fn each_bit_halves_the_squares_down_to_then_to_the_flip() {
    let mut dice = Dice::new(15);
    for size in Size::SQUARE {
        for basis in [Basis::quadrant(size), Basis::spectrum(size), Basis::shuffled(size, &mut dice)] {
            let (board, key) = (dice.board(size), dice.square(size));
            let mut walk = Walk::new(Solution { basis: basis.clone(), ..solved(board, Some(key)) });
            assert_eq!(lit(&walk), size.all());
            for goal in [basis.pointed(&board), basis.flip_for(&board, key)] {
                for bit in size.bits() {
                    walk.apply(WalkAction::Next);
                    assert!(lit(&walk).contains(goal) && lit(&walk).len() == usize::from(bit.weight()));
                }
            }
            walk.apply(WalkAction::Next);
            assert_eq!((walk.step, walk.view().layers.pointer), (walk.last_step(), Some(key)));
        }
    }
}

#[test]
fn playing_by_itself_says_only_what_is_true_and_stops_at_the_end() {
    let mut dice = Dice::new(16);
    for (size, reading) in Size::SQUARE.into_iter().flat_map(|size| [(size, Reading::Masks), (size, Reading::Lines)]) {
        let (board, key) = (dice.board(size), dice.square(size));
        let mut walk = Walk::new(Solution { reading, ..solved(board, Some(key)) });
        walk.apply(WalkAction::Play(true));
        while walk.delay().is_some() {
            walk.apply(WalkAction::Tick);
            let view = walk.view();
            assert!(!lit(&walk).is_empty());
            assert_true_of(&view.layers, Some(&view.working), view.sentences());
        }
        assert_eq!(walk.view().layers.pointer, Some(key));
    }
}

#[test]
fn one_who_sees_the_key_is_the_flipper_and_codes_are_called_codes() {
    let (board, key) = (Dice::new(1).board(Size::FOUR), Dice::new(2).square(Size::FOUR));
    assert_eq!(Walk::new(solved(board, None)).view().speaker, Speaker::Guesser);
    assert_eq!(Walk::new(solved(board, Some(key))).view().speaker, Speaker::Flipper);
    let solution = Solution { basis: Basis::spectrum(Size::FOUR), ..solved(board, Some(key)) };
    let walk = Walk { step: 5, ..Walk::new(solution) };
    assert_eq!(walk.view().working.rows[1].label.id, "explore-row-key-code");
}

#[test]
fn the_assistant_ends_by_changing_the_square_pointed_at_and_hears_of_no_key() {
    let board: Board = "e236bc8dce730133".parse().unwrap();
    for reading in [Reading::Masks, Reading::Lines] {
        let walk = Walk::new(Solution { reading, ..Solution::new(Role::Assistant, board, None) });
        let view = Walk { step: walk.last_step(), ..walk }.view();
        assert_eq!((view.layers.flips, view.layers.pointer), (Square::new(41).into(), Some(Square::new(0))));
        let labels = view.working.rows.iter().map(|row| &row.label);
        let said = Locale::english().all(view.sentences().chain(labels)).plain();
        assert!(said.contains("square 41") && !said.to_lowercase().contains("key"), "{said}");
    }
}

#[test]
fn laying_pairing_and_narrowing_are_three_pictures_of_one_step() {
    let mut walk = Walk::new(solved("e236bc8dce730133".parse().unwrap(), None));
    walk.apply(WalkAction::Next);
    let pictures = [0, 1, 2].map(|beat| {
        walk.apply(WalkAction::ShowBeat(beat));
        let drawn = walk.view().layers.drawn();
        (walk.step, drawn.masks.len(), drawn.pairing.is_some(), drawn.out.len())
    });
    assert_eq!(pictures, [(1, 1, false, 0), (1, 1, true, 0), (1, 0, false, 32)]);
}
