use super::{Walk, WalkAction};
use crate::core::{Basis, Board, Dice, Size, Square, SquareSet};
use crate::model::contract::Model;
use crate::model::view::feedback::Speaker;
use crate::model::view::settings::Reading;
use crate::model::view::truth::assert_true_of;
use crate::text::Locale;

fn lit(walk: &Walk) -> SquareSet {
    walk.board.size().all() - walk.view().layers.out
}

#[test]
fn each_bit_halves_the_squares_down_to_the_dot_and_then_to_the_flip() {
    let mut dice = Dice::new(15);
    for size in Size::SQUARE {
        for basis in [Basis::quadrant(size), Basis::spectrum(size), Basis::shuffled(size, &mut dice)] {
            let (board, key) = (dice.board(size), dice.square(size));
            let mut walk = Walk { basis: basis.clone(), ..Walk::new(board, Some(key)) };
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
        let mut walk = Walk { reading, ..Walk::new(board, Some(key)) };
        walk.apply(WalkAction::Play(true));
        while walk.delay().is_some() {
            walk.apply(WalkAction::Tick);
            let view = walk.view();
            assert!(!lit(&walk).is_empty());
            assert_true_of(&view.layers, Some(&view.working), [&view.title, &view.detail]);
        }
        assert_eq!(walk.view().layers.pointer, Some(key));
    }
}

#[test]
fn one_who_sees_the_key_is_the_flipper_and_codes_are_called_codes() {
    let (board, key) = (Dice::new(1).board(Size::FOUR), Dice::new(2).square(Size::FOUR));
    assert_eq!(Walk::new(board, None).view().speaker, Speaker::Guesser);
    assert_eq!(Walk::new(board, Some(key)).view().speaker, Speaker::Flipper);
    let walk = Walk { basis: Basis::spectrum(Size::FOUR), step: 5, ..Walk::new(board, Some(key)) };
    assert_eq!(walk.view().working.rows[1].label.id, "explore-row-key-code");
}

#[test]
fn the_assistant_ends_by_changing_the_square_pointed_at_and_hears_of_no_key() {
    let board: Board = "e236bc8dce730133".parse().unwrap();
    for reading in [Reading::Masks, Reading::Lines] {
        let walk = Walk { reading, is_assistant: true, ..Walk::new(board, None) };
        let view = Walk { step: walk.last_step(), ..walk }.view();
        assert_eq!((view.layers.flips, view.layers.pointer), (Square::new(41).into(), Some(Square::new(0))));
        let labels = view.working.rows.iter().map(|row| &row.label);
        let said = Locale::english().all([&view.title, &view.detail].into_iter().chain(labels)).plain();
        assert!(said.contains("square 41") && !said.to_lowercase().contains("key"), "{said}");
    }
}
