//! The plans that people try first, and the figures that What if gives for them.
#![cfg(not(target_arch = "wasm32"))]

use impossible_chessboard::core::plan::{Add, Count, FirstCoins, OddLines, Plan, Xor};
use impossible_chessboard::core::{Board, Dice, Size, Square};

const SIZE: Size = Size::EIGHT;

fn boards(count: usize) -> impl Iterator<Item = Board> {
    let mut dice = Dice::new(1);
    (0..count).map(move |_| dice.board(SIZE))
}

fn reached(plan: &dyn Plan, board: &Board) -> usize {
    64 - plan.unreachable(board).len()
}

/// Reads 64 coins, of which bit n is square n, without `core`.
type Reader = fn(u64) -> u32;

fn heads(coins: u64) -> impl Iterator<Item = u32> {
    (0..64).filter(move |square| coins >> square & 1 == 1)
}

fn first_odd(coins: u64, first_line: u64, step: u32) -> u32 {
    (0..8).find(|line| (coins & first_line << (line * step)).count_ones() % 2 == 1).unwrap_or(0)
}

#[test]
fn the_keys_out_of_reach_are_those_that_trying_every_flip_misses() {
    let plans: [(&dyn Plan, Reader); 5] = [
        (&Count, |coins| coins.count_ones() % 64),
        (&FirstCoins, |coins| (coins.reverse_bits() >> 58) as u32),
        (&OddLines, |coins| 8 * first_odd(coins, 0xff, 8) + first_odd(coins, 0x0101_0101_0101_0101, 1)),
        (&Add, |coins| heads(coins).sum::<u32>() % 64),
        (&Xor, |coins| heads(coins).fold(0, |value, square| value ^ square)),
    ];
    for (plan, read) in plans {
        for board in boards(20).chain([Board::tails(SIZE), Board::tails(SIZE).inverted()]) {
            let coins: u64 = board.heads().iter().map(|square| 1 << square.number()).sum();
            let unreachable = plan.unreachable(&board);
            for key in SIZE.squares() {
                let flip = (0..64).find(|flip| read(coins ^ 1 << flip) == u32::from(key.number()));
                assert_eq!(plan.flip_for(&board, key), flip.map(Square::new));
                assert_eq!(unreachable.contains(key), flip.is_none());
            }
        }
    }
}

#[test]
fn counting_wins_2_in_64_six_coins_7_and_xor_all() {
    for board in boards(200) {
        assert_eq!([&Count as &dyn Plan, &FirstCoins, &Xor].map(|plan| reached(plan, &board)), [2, 7, 64]);
    }
}

#[test]
fn the_odd_row_and_column_win_about_14_in_100() {
    let wins: usize = boards(3000).map(|board| reached(&OddLines, &board)).sum();
    assert_eq!((wins as f64 / (3000.0 * 64.0) * 100.0).round(), 14.0);
}

/// A step of d depends only on the coins on d and 64 − d. These four boards give every such pair its four cases.
#[test]
fn adding_wins_97_in_128() {
    let board = |low, high| Board::new(SIZE, SIZE.select(&|square| if square.number() < 32 { low } else { high }));
    let cases = [board(false, false), board(false, true), board(true, false), board(true, true)];
    let wins: usize = cases.iter().map(|board| reached(&Add, board)).sum();
    assert_eq!(wins * 128, 97 * 4 * 64);
}

#[test]
fn a_warden_who_listens_leaves_adding_33_keys_and_xor_all() {
    for board in boards(10) {
        assert_eq!((reached(&Add, &Add.spoiled(board)), reached(&Xor, &Xor.spoiled(board))), (33, 64));
    }
}

/// Squares 1, 2, 4, 8, 16 and 32 are all on the board, so each of the 64 values is as likely as any other.
#[test]
fn on_36_squares_xor_wins_9_in_16() {
    let games = (0..64).flat_map(|value| (0..36).map(move |key| value ^ key));
    assert_eq!(games.filter(|&flip| flip < 36).count() * 16, 9 * 64 * 36);
}

#[test]
fn the_best_plan_for_three_squares_wins_20_of_24_games() {
    let wins = |plan: u32| {
        let named = |board: u32| plan / 3_u32.pow(board) % 3;
        let games = (0..8).flat_map(|board| (0..3).map(move |key| (board, key)));
        games.filter(|&(board, key)| (0..3).any(|flip| named(board ^ 1 << flip) == key)).count()
    };
    assert_eq!((0..6561).map(wins).max(), Some(20));
}

/// Squares are numbered from 1, and no flip stands for square 0.
#[test]
fn if_the_flip_may_be_skipped_7_and_63_squares_always_win() {
    for size in [Size::TWO_BY_FOUR, SIZE] {
        let board = Dice::new(2).board(size);
        for key in size.squares().skip(1) {
            let flip = Xor.flip_for(&board, key).filter(|flip| flip.number() > 0);
            assert_eq!(Xor.read(&flip.map_or(board, |flip| board.flipped(flip))), key);
        }
    }
}
