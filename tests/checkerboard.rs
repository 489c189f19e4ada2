#![cfg(not(target_arch = "wasm32"))]
mod common;

use common::{board, cases, seeded, square};
use impossible_chessboard::core::checkerboard::{Checkerboard, Rule};
use impossible_chessboard::core::simulation::{ALL_SMALL_GAMES, Simulation, confidence_interval};
use impossible_chessboard::core::*;
use proptest::prelude::*;

const RULES: [(&str, Rule); 3] = [("halves", Rule::Halves), ("mismatch", Rule::Mismatch), ("dominoes", Rule::Dominoes)];

/// The rules as they are worded, on a plain list of coins. `None` when the guesser cannot decide.
fn slow_guess(coins: &[bool], rule: Rule) -> Option<usize> {
    let last = coins.len() - 1;
    let value = |coins: &[bool]| (0..=last).filter(|&i| coins[i]).fold(0, |xor, i| xor ^ i);
    let heads = |inside: &dyn Fn(usize) -> bool| (0..=last).filter(|&i| coins[i] && inside(i)).count();
    if heads(&|_| true) % 2 == 1 {
        return Some(value(coins));
    }
    let odd = |i: usize| coins[i] != coins[i ^ 1];
    let domino = (0..=last).find(|&i| rule == Rule::Dominoes && odd(i) != odd(last - i));
    let upright = if rule == Rule::Halves {
        let masks = (0..coins.len().ilog2()).rev();
        let mut counts = masks.map(|b| (heads(&|i| i >> b & 1 == 1), heads(&|i| i >> b & 1 == 0)));
        counts.find(|(inside, outside)| inside != outside).map(|(inside, outside)| outside > inside)?
    } else if let Some(first) = domino {
        odd(first)
    } else {
        coins[(0..=last).find(|&i| coins[i] != coins[last - i])?]
    };
    let held: Vec<bool> = (0..=last).map(|i| coins[if upright { i } else { last - i }]).collect();
    let read = value(&held);
    let named = if domino.is_some() && read % 2 == 1 { read ^ (last - 1) } else { read };
    Some(if upright { named } else { last - named })
}

fn slow_winning_flips(board: &Board, rule: Rule, key: Square) -> SquareSet {
    let size = board.size();
    size.select(&|flip| {
        let mut coins: Vec<bool> = size.squares().map(|s| board.flipped(flip).heads().contains(s)).collect();
        let from_here = slow_guess(&coins, rule);
        coins.reverse();
        from_here == Some(key.number().into()) && slow_guess(&coins, rule) == Some(size.opposite(key).number().into())
    })
}

#[test]
fn worked_games_have_their_winning_flips() {
    for case in cases("checkerboard") {
        for (name, rule) in RULES {
            let expected: SquareSet = case["winning_flips"][name].as_array().unwrap().iter().map(square).collect();
            let board = Checkerboard::new(&board(&case)).unwrap();
            assert_eq!(board.winning_flips(rule, square(&case["key"])), expected, "{name} {case}");
        }
    }
}

#[test]
fn losses_on_four_by_four_are_exact() {
    let counted = RULES.map(|(_, rule)| {
        let mut run = Simulation::exhaustive(rule);
        run.play(ALL_SMALL_GAMES + 5);
        (run.games(), run.losses())
    });
    assert_eq!(counted, [(1_048_576, 56_816), (1_048_576, 36_608), (1_048_576, 7_936)]);
}

#[test]
fn a_seeded_run_brackets_the_known_rates() {
    for (rule, known) in [(Rule::Halves, 0.02446), (Rule::Mismatch, 1.0 / 128.0)] {
        let mut run = Simulation::random(rule, 1);
        run.play(1_000_000);
        let (low, high) = confidence_interval(run.losses(), run.games());
        assert!(low < known && known < high && high < low * 1.1, "{rule:?}: {low} to {high}");
        let (board, key) = run.last_loss().unwrap();
        assert!(slow_winning_flips(&board.board(), rule, key).is_empty());
    }
}

#[test]
fn batches_do_not_change_a_run() {
    let (mut whole, mut cut) = (Simulation::random(Rule::Halves, 7), Simulation::random(Rule::Halves, 7));
    whole.play(10_000);
    (0..100).for_each(|_| cut.play(100));
    assert_eq!((whole.losses(), whole.last_loss()), (cut.losses(), cut.last_loss()));
}

#[test]
fn the_interval_matches_the_textbook() {
    let (low, high) = confidence_interval(10, 100);
    assert!((low - 0.0552).abs() < 1e-4 && (high - 0.1744).abs() < 1e-4);
    assert_eq!(confidence_interval(0, 100).0, 0.0);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn fast_rules_agree_with_trying_every_flip(seed: u64, large: bool, kind in 0..3, few in 0..4usize) {
        let (mut dice, size) = (Dice::new(seed), if large { Size::EIGHT } else { Size::FOUR });
        let (random, sparse) = (dice.board(size), dice.board_with(size, few));
        let symmetric = random.heads() ^ rotation::turn_board(&random, 2).heads();
        let board = [random, sparse, Board::new(size, symmetric ^ sparse.heads())][kind as usize];
        let fast = Checkerboard::new(&board).unwrap();
        let key = dice.square(size);
        for (_, rule) in RULES {
            let expected = slow_winning_flips(&board, rule, key);
            prop_assert_eq!(fast.winning_flips(rule, key), expected);
            prop_assert_eq!(fast.can_win(rule, key), !expected.is_empty());
            for flip in expected.iter() {
                prop_assert_eq!(fast.flipped(flip).guess(rule).square, key);
                prop_assert_eq!(fast.flipped(flip).half_turned().guess(rule).square, size.opposite(key));
            }
        }
    }
}

#[test]
fn halves_loses_only_close_games_and_few_through_a_tie() {
    let (census, mut simulation) = (simulation::Census::take(1_000_000, 1), Simulation::random(Rule::Halves, 1));
    simulation.play(census.games);
    assert_eq!(census.lost, simulation.losses());
    let one_in = |part: u64, whole: u64| (whole as f64 / part as f64).round();
    assert_eq!([one_in(census.close, census.games), one_in(census.lost, census.close)], [5.0, 8.0]);
    assert_eq!(one_in(census.lost, census.games), 41.0);
    assert!(census.tied * 100 < census.lost);
}

#[test]
fn a_bit_beyond_the_board_covers_no_square() {
    let board = Checkerboard::new(&"ffff".parse().unwrap()).unwrap();
    assert_eq!([3, 4, 6, 7].map(|index| board.halves(Bit::new(index))), [(8, 8), (0, 16), (0, 16), (0, 16)]);
}
