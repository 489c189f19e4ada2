use super::{Walk, WalkAction};
use crate::core::{Basis, Dice, Size, SquareSet};
use crate::model::view::feedback::Speaker;
use crate::model::view::settings::Reading;
use crate::model::view::truth::assert_true_of;

fn lit(walk: &Walk) -> SquareSet {
    walk.board.size().all() - walk.scene().layers.out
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
            assert_eq!((walk.step, walk.scene().layers.pointer), (walk.last_step(), Some(key)));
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
            let scene = walk.scene();
            assert!(!lit(&walk).is_empty());
            assert_true_of(&scene.layers, Some(&scene.working), [&scene.title, &scene.detail]);
        }
        assert_eq!(walk.scene().layers.pointer, Some(key));
    }
}

#[test]
fn one_who_sees_the_key_is_the_flipper_and_codes_are_called_codes() {
    let (board, key) = (Dice::new(1).board(Size::FOUR), Dice::new(2).square(Size::FOUR));
    assert_eq!(Walk::new(board, None).scene().speaker, Speaker::Guesser);
    assert_eq!(Walk::new(board, Some(key)).scene().speaker, Speaker::Flipper);
    let walk = Walk { basis: Basis::spectrum(Size::FOUR), step: 5, ..Walk::new(board, Some(key)) };
    assert_eq!(walk.scene().working.rows[1].label.id, "explore-row-key-code");
}
