use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Route;
use crate::core::{Dice, Size};
use crate::model::named::Named;
use crate::model::play::{DuelLink, Role, RoundLink};
use crate::model::print::order::{Order, Paper};
use crate::model::settings::Help;
use crate::model::train::drill::{Drill, Skill};

#[test]
fn a_bad_part_is_named_and_the_rest_is_kept() {
    for (bad, good, named) in [
        ("#/play/flipper?board=12&key=3", "#/play/flipper?key=3", "“board”"),
        ("#/play/flipper?board=c9f1&key=16", "#/play/flipper?board=c9f1", "“key”"),
        ("#/play/guesser?help=lots", "#/play/guesser", "“help”"),
        ("#/explore?board=2&basis=00ff,0f0f,3333,5555", "#/explore?board=2", "“basis”"),
        ("#/explore/checkerboard?board=2&rule=dominoes", "#/explore/checkerboard?rule=dominoes", "“board”"),
        ("#/print?seed=4294967296&copies=2", "#/print?copies=2", "“seed”"),
        ("#/print?copies=41", "#/print", "1 to 40"),
        ("#/print?topics=xor,art", "#/print", "“art”"),
        ("#/learn/binary/99", "#/learn/binary", "“99”"),
        ("#/train/juggling", "#/train", "“juggling”"),
        ("#/nowhere", "", "“nowhere”"),
    ] {
        let (route, problems) = Route::parse(bad);
        assert_eq!((route, vec![]), Route::parse(good), "{bad}");
        assert!(problems.len() == 1 && problems[0].contains(named), "{bad}: {problems:?}");
    }
}

#[test]
fn letter_case_escapes_and_unknown_parameters_do_not_matter() {
    let plain = Route::parse("#/play/flipper?board=c9f1&key=3");
    for same in [
        "#/PLAY/Flipper/?Board=C9F1&KEY=3",
        "#%2Fplay%2Fflipper%3Fboard%3Dc9f1%26key%3D3",
        "#/play?keys=9&key=3&board=c9f1&x",
    ] {
        assert_eq!(Route::parse(same), plain, "{same}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Default::default() })]

    #[test]
    fn links_round_trip(seed: u64) {
        let mut dice = Dice::new(seed);
        let (size, help) = (Size::SQUARE[dice.below(4)], Some(Help::ALL[dice.below(3)].0));
        let board = Some(dice.board(size));
        let round = RoundLink { role: Role::ALL[dice.below(4)].0, board, key: None, help }.dealt(&mut dice);
        prop_assert_eq!(round.fragment().contains("key"), round.role == Role::Flipper);
        let duel = DuelLink { board, is_guessers_turn: seed % 2 == 0, help };
        let size = [Size::FOUR, Size::EIGHT][dice.below(2)];
        let drill = Drill::new(Skill::ALL[dice.below(9)].0, Some(size));
        let topics = dice.between(1, 31);
        let order = Order {
            seed: Some(seed as u32),
            copies: dice.between(1, 40).into(),
            size,
            topics: [0, 1, 2, 3, 4].map(|topic| topics >> topic & 1 == 1),
            answers: seed % 3 == 0,
            paper: Paper::ALL[dice.below(3)].0,
        };
        for (fragment, route) in [
            (round.fragment(), Route::Round(round)),
            (duel.fragment(), Route::Duel(duel)),
            (drill.fragment(), Route::Drill(drill)),
            (order.fragment(), Route::Print(order)),
        ] {
            prop_assert_eq!(Route::parse(&fragment), (route, vec![]));
        }
    }

    #[test]
    fn any_fragment_opens_with_short_messages(fragment in "#/(play|explore|learn|print)([/?&=%,]|board=|key=|basis=|f{1,300}|\\PC){0,20}") {
        prop_assert!(Route::parse(&fragment).1.iter().all(|problem| problem.len() < 300));
    }
}
