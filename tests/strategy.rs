#![cfg(not(target_arch = "wasm32"))]
mod common;

use std::collections::BTreeSet;

use common::{board, cases, every_board, games, seeded, square};
use impossible_chessboard::core::rotation::{Behaviour, behaviour, landings, turn_board, turn_square};
use impossible_chessboard::core::*;
use proptest::prelude::*;

#[test]
fn square_sets_behave_as_the_standard_sets_do() {
    let mut dice = Dice::new(5);
    for count in [0, 1, 2, 60, 200, 256] {
        let [one, other] = [count, 90].map(|count| dice.board_with(Size::SIXTEEN, count).heads());
        let plain = |set: SquareSet| Size::SIXTEEN.squares().filter(|&s| set.contains(s)).collect::<BTreeSet<_>>();
        let (left, right) = (&plain(one), &plain(other));
        assert_eq!([one | other, one & other].map(plain), [left | right, left & right]);
        assert_eq!([one ^ other, one - other].map(plain), [left ^ right, left - right]);
        assert_eq!(plain(!one), &plain(Size::SIXTEEN.all()) - left);
        assert_eq!((one.is_subset(&other), one.is_disjoint(&other)), (left.is_subset(right), left.is_disjoint(right)));
        assert!(one.iter().eq(left.iter().copied()) && one.iter().rev().eq(left.iter().rev().copied()));
        assert_eq!(one.into_iter().len(), count);

        let (mut set, square) = (one, dice.square(Size::SIXTEEN));
        assert_eq!([set.insert(square), set.insert(square)], [!left.contains(&square), false]);
        assert_eq!([set.remove(square), set.remove(square)], [true, false]);
    }
}

#[test]
fn worked_games_hold_in_both_bases() {
    for case in cases("games") {
        let (board, key) = (board(&case), square(&case["key"]));
        let rows: String = case["rows"].as_array().unwrap().iter().map(|r| r.as_str().unwrap()).collect();
        assert_eq!(board.heads(), board.size().select(&|s| rows.as_bytes()[s.number() as usize] == b'H'));
        for (name, basis) in [("quadrant", Basis::quadrant(board.size())), ("spectrum", Basis::spectrum(board.size()))]
        {
            assert_eq!(basis.value(&board).number(), square(&case[name]["value"]).number(), "{name} {board}");
            assert_eq!(basis.pointed(&board), square(&case[name]["pointed"]), "{name} {board}");
            assert_eq!(basis.flip_for(&board, key), square(&case[name]["flip"]), "{name} {board}");
        }
    }
}

#[test]
fn the_strategy_wins_every_small_game() {
    for size in [Size::ONE_BY_TWO, Size::TWO, Size::TWO_BY_FOUR, Size::FOUR] {
        let basis = Basis::quadrant(size);
        for board in every_board(size) {
            for key in size.squares() {
                assert_eq!(basis.pointed(&board.flipped(basis.flip_for(&board, key))), key);
            }
        }
    }
}

#[test]
fn spectrum_masks_are_the_three_square_waves() {
    let basis = Basis::spectrum(Size::EIGHT);
    let masks = basis.masks().to_string();
    assert!(masks.ends_with("f0f0f0f0f0f0f0f0,3c3c3c3c3c3c3c3c,6666666666666666"), "{masks}");
    assert_eq!(basis.zero_square(), Square::new(63));
}

#[test]
fn masks_that_share_a_code_are_no_basis_until_mended() {
    let mut masks = Basis::quadrant(Size::FOUR).masks().clone();
    masks.toggle(Bit::new(1), Square::new(5));
    assert_eq!(Basis::try_from(masks.clone()), Err(NotABasis(Square::new(5), Square::new(7))));
    assert_eq!(masks.clashes(), [(Code::new(7), [5, 7].map(Square::new).into_iter().collect())]);
    masks.toggle(Bit::new(1), Square::new(7));
    assert_eq!(Basis::try_from(masks).unwrap().square(Code::new(7)), Square::new(5));
}

#[test]
fn running_totals_follow_the_odd_rows() {
    let board = Board::new(Size::EIGHT, [16, 24, 32, 56].map(Square::new).into_iter().collect());
    let odd = reading::lines(&board, Axis::Row).into_iter().filter(reading::Line::is_odd);
    assert_eq!(odd.map(|line| line.total).collect::<Vec<_>>(), [2, 1, 5, 2]);
    assert!(reading::TRIPLES.iter().all(|[a, b, c]| a ^ b == *c));
}

#[test]
fn slips_are_offered_only_for_the_square_they_give() {
    // 42 is row 5, column 2, and 101010 backwards is 21.
    let guesser = |chosen| Slip::of_guesser(Size::EIGHT, Square::new(42), Square::new(chosen));
    assert_eq!(guesser(21), [Slip::Swapped, Slip::Backwards]);
    assert_eq!(guesser(41), [Slip::SquaresFromOne]);
    assert_eq!(guesser(33), [Slip::LinesFromOne]);
    assert_eq!(guesser(7), []);
    let board = Board::tails(Size::EIGHT).flipped(Square::new(6));
    let flipper = |key, chosen| Slip::of_flipper(&board, Square::new(key), Square::new(chosen));
    assert_eq!(flipper(42, 48), [Slip::Carried]);
    assert_eq!(flipper(62, 4), [Slip::Carried]);
    assert_eq!(flipper(42, 42), [Slip::FlippedKey]);
    assert_eq!(flipper(42, 6), [Slip::FlippedPointed]);
    assert_eq!(flipper(1, 7), []);
}

#[test]
fn two_coins_have_four_plans_and_three_coins_none() {
    let plans = |coins: u32| {
        let colours = |n: u32| (0..1 << coins).map(|c| (n / coins.pow(c) % coins) as u8).collect::<Vec<_>>();
        (0..coins.pow(1 << coins)).filter(|&n| colouring::first_gap(&colours(n)).is_none()).count()
    };
    assert_eq!((plans(2), plans(3)), (4, 0));
    assert!(colouring::has_plan(2) && !colouring::has_plan(3));
}

#[test]
fn a_shuffled_basis_does_not_turn_with_the_board() {
    let mut dice = Dice::new(1);
    let basis = Basis::shuffled(Size::EIGHT, &mut dice);
    assert!((0..50).all(|_| behaviour(&basis, &dice.board(Size::EIGHT)) == Behaviour::Scatters));
}

#[test]
fn bad_codes_name_their_fault() {
    assert_eq!("abc".parse::<Board>(), Err(BoardCodeError::Length(3)));
    assert_eq!("".parse::<Board>(), Err(BoardCodeError::Length(0)));
    assert_eq!("12é".parse::<Board>(), Err(BoardCodeError::Digit('é')));
    assert_eq!("3,5,1".parse::<Masks>(), Err(MasksError::Count(3, Size::TWO)));
    assert_eq!("3,00ff".parse::<Masks>(), Err(MasksError::MixedSizes));
    assert_eq!(Square::new(0).chess_name().unwrap(), "a8");
    assert_eq!(Square::from_chess_name("H1"), Some(Square::new(63)));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn exactly_one_flip_wins_in_any_basis((board, key) in games(&[Size::EIGHT, Size::SIXTEEN]), seed: u64) {
        let size = board.size();
        for basis in [Basis::quadrant(size), Basis::spectrum(size), Basis::shuffled(size, &mut Dice::new(seed))] {
            let winners = size.select(&|flip| basis.pointed(&board.flipped(flip)) == key);
            prop_assert_eq!(winners, basis.flip_for(&board, key).into());
            prop_assert_eq!(basis.value(&board.flipped(basis.zero_square())), basis.value(&board));
        }
    }

    #[test]
    fn every_way_of_reading_agrees((board, _) in games(&Size::SQUARE)) {
        let basis = Basis::quadrant(board.size());
        let pointed = basis.pointed(&board);
        prop_assert_eq!(board.heads().iter().fold(0, |xor, s| xor ^ s.number()), pointed.number());
        prop_assert_eq!(reading::by_lines(&board), pointed);
        prop_assert_eq!(reading::quadrants(&board).last().unwrap().region, pointed.into());
        prop_assert_eq!(basis.pointed(&board.inverted()), pointed);
    }

    #[test]
    fn spectrum_agrees_with_quadrant_on_odd_boards((board, _) in games(&Size::SQUARE)) {
        let size = board.size();
        let usual = Basis::quadrant(size).pointed(&board);
        let expected = if board.is_odd() { usual } else { size.opposite(usual) };
        prop_assert_eq!(Basis::spectrum(size).pointed(&board), expected);
    }

    #[test]
    fn the_dot_turns_with_odd_boards_only((board, _) in games(&Size::SQUARE)) {
        let size = board.size();
        prop_assert_eq!(turn_board(&turn_board(&board, 1), 3), board);
        prop_assert_eq!(turn_square(size, Square::new(0), 1), size.at(0, size.width() - 1));
        for basis in [Basis::quadrant(size), Basis::spectrum(size)] {
            let pointer = basis.pointed(&board);
            let (row, column) = size.place(pointer);
            let swapped = size.at(column, row);
            let expected = match (board.is_odd(), row == column) {
                (true, _) => ([0, 1, 2, 3].map(|q| turn_square(size, pointer, q)), Behaviour::TurnsWithCoins),
                (false, true) => ([pointer; 4], Behaviour::Stays),
                (false, false) => ([pointer, swapped, pointer, swapped], Behaviour::Swaps),
            };
            prop_assert_eq!((landings(&basis, &board), behaviour(&basis, &board)), expected);
        }
    }

    #[test]
    fn notations_round_trip((board, square) in games(&Size::SQUARE), seed: u64) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        prop_assert_eq!(board.to_string().to_uppercase().parse(), Ok(board));
        let masks = Basis::shuffled(board.size(), &mut Dice::new(seed)).masks().clone();
        prop_assert_eq!(masks.to_string().parse(), Ok(masks));
        let named = square.chess_name().and_then(|name| Square::from_chess_name(&name));
        prop_assert_eq!(named, Size::EIGHT.square(square.number().into()));
    }
}
