use std::cell::Cell;

use strum::VariantArray;

use super::estimate::{self, EstimateMessage};
use super::game::{CheckerboardGame, GameAction, SIZES};
use super::reasoning::{GameView, ReasoningMessage};
use super::symmetric::SymmetricAction;
use super::trial::{TrialAction, TrialStage};
use super::{Lab, LabAction, bases, sources};
use crate::core::rotation::turn_board;
use crate::core::{Dice, Size, Square};
use crate::model::contract::Model;
use crate::model::links::address::Address;
use crate::model::links::lab::{LabPart, LabRoute, RuleChoice, SymmetryChoice, TrialLength};
use crate::model::links::route::Route;
use crate::model::store::progress::Progress;
use crate::model::tests::tab::TestTab;
use crate::model::view::feedback::Outcome;
use crate::model::view::layers::Labels;
use crate::text::Locale;

fn open_in(tab: &mut TestTab<Progress>, link: &str) -> Lab {
    let Route::Lab(LabRoute::Checkerboard(link)) = Address::parse(link).route else { panic!("{link}") };
    tab.open(|context| Lab::open(&link, context))
}

fn open(link: &str) -> Lab {
    open_in(&mut TestTab::alone(), link)
}

fn any<T: Copy>(options: &[T], dice: &mut Dice) -> T {
    options[dice.below(options.len())]
}

fn check_view(GameView { layers, finds_key, words, .. }: &GameView) {
    let says = |message: ReasoningMessage| words.contains(&message);
    let (pointer, key) = (layers.pointer.unwrap(), layers.key.unwrap());
    assert_eq!(*finds_key, Some(pointer == key));
    assert_eq!(says(ReasoningMessage::Odd), layers.board.is_odd());
    assert_eq!(says(ReasoningMessage::Lands { square: pointer, key }), layers.labels != Labels::None);
    if let Some((bit, squares)) = layers.masks.first().and_then(|mask| Some((mask.bit?, mask.squares))) {
        let inside = layers.board.heads_under(&squares) as u32;
        let outside = layers.board.heads().len() as u32 - inside;
        assert!(
            says(ReasoningMessage::Mask { inside, outside })
                || says(ReasoningMessage::NumberedMask { bit, inside, outside })
        );
        assert!(says(ReasoningMessage::Holds { turns: inside > outside }));
    }
}

#[test]
fn a_seeded_walk_says_only_what_its_boards_show() {
    let (mut lab, mut dice) = (open("#/explore/checkerboard"), Dice::new(2));
    assert_eq!(lab.game.layers().labels, Labels::None);
    for _ in 0..3000 {
        // Some of these squares and sizes do not fit, as a late action's would not.
        let (square, is_on) = (Square::new(dice.below(80) as u8), dice.below(2) == 1);
        let moves = [
            GameAction::Press(square),
            GameAction::PlaceKey(square),
            GameAction::Try(square),
            GameAction::Try(any(&lab.game.tries().iter().map(|tried| tried.0).collect::<Vec<_>>(), &mut dice)),
            GameAction::UseKeyTool(is_on),
            GameAction::ShowNumbers(is_on),
            GameAction::UseRule(any(RuleChoice::VARIANTS, &mut dice)),
            GameAction::Deal(any(&Size::SQUARE, &mut dice)),
            GameAction::Clear,
            GameAction::ShowLoss,
        ];
        lab.apply(LabAction::Game(any(&moves, &mut dice)));
        let (game, [near, far]) = (&lab.game, lab.game.views());
        [&near, &far].into_iter().for_each(check_view);
        assert_eq!(near.layers.board, game.board.flipped(game.tried()));
        assert_eq!(far.layers.board, turn_board(&near.layers.board, 2));
        let both_find = near.finds_key == Some(true) && far.finds_key == Some(true);
        assert_eq!(both_find, game.layers().flips.contains(game.tried()));
        assert_eq!(game.verdict().0, Outcome::of(!game.layers().flips.is_empty()));
        assert_eq!(open(&lab.route().unwrap().to_string()).route(), lab.route());
    }
}

#[test]
fn each_rule_has_a_loss_on_both_sizes() {
    let mut lab = open("#/explore/checkerboard");
    for (&rule, &size) in RuleChoice::VARIANTS.iter().flat_map(|rule| SIZES.iter().map(move |size| (rule, size))) {
        for action in [GameAction::UseRule(rule), GameAction::Deal(size), GameAction::ShowLoss] {
            lab.apply(LabAction::Game(action));
        }
        assert_eq!((lab.game.verdict().0, lab.game.board.size()), (Outcome::Lost, size));
    }
}

#[test]
fn a_symmetric_board_names_two_coins_under_either_basis() {
    let (mut lab, mut dice) = (open("#/explore/checkerboard?part=symmetry"), Dice::new(3));
    for _ in 0..200 {
        let moves = [
            SymmetricAction::Deal(any(SymmetryChoice::VARIANTS, &mut dice)),
            SymmetricAction::Press(Square::new(dice.below(80) as u8)),
            SymmetricAction::UseLopsided(dice.below(2) == 1),
        ];
        lab.apply(LabAction::Symmetric(any(&moves, &mut dice)));
        let ([near, far], layers) = (lab.symmetric.views(), lab.symmetric.layers());
        assert_eq!(near.layers, far.layers);
        assert_eq!(layers.chosen, Size::EIGHT.opposite(layers.pointer.unwrap()).into());
    }
}

thread_local!(static TIME: Cell<f64> = const { Cell::new(0.0) });

fn ticking<const MICROSECONDS: u32>() -> f64 {
    TIME.replace(TIME.get() + f64::from(MICROSECONDS) / 1000.0)
}

fn run(link: &str, clock: fn() -> f64) -> Lab {
    finish(open(link), clock)
}

fn finish(mut lab: Lab, clock: fn() -> f64) -> Lab {
    lab.apply(LabAction::Trial(TrialAction::StartOrPause));
    while lab.trial.stage == TrialStage::Running {
        lab.apply(LabAction::Trial(TrialAction::Advance(clock)));
    }
    lab
}

#[test]
fn a_link_repeats_a_run_however_slow_the_clock() {
    let first = run("#/explore/checkerboard?part=losses&games=1000000&seed=77", ticking::<1>);
    let second = run(&first.route().unwrap().to_string(), ticking::<7000>);
    assert_eq!((first.trial.games(), &first.trial.history), (1_000_000, &second.trial.history));
    let plot = first.trial.plot();
    let mut points = plot.traces.iter().flat_map(|trace| trace.points.iter().chain(&trace.band));
    assert!(points.all(|(across, up)| [across, up].iter().all(|at| (0.0..=1.0).contains(*at))));
}

#[test]
fn a_run_that_was_left_is_there_on_return_and_ends_as_it_would_have() {
    let (mut tab, link) = (TestTab::alone(), "#/explore/checkerboard?part=losses&games=1000000&seed=77");
    let mut left = open_in(&mut tab, link);
    left.apply(LabAction::Trial(TrialAction::StartOrPause));
    left.apply(LabAction::Trial(TrialAction::Advance(ticking::<1000>)));
    tab.leave(&left);
    let back = open_in(&mut tab, &left.route().unwrap().to_string());
    assert!(left.trial.games() > 0);
    assert_eq!((back.trial.stage, back.trial.games()), (TrialStage::Paused, left.trial.games()));
    assert_eq!(finish(back, ticking::<1>).trial.history, run(link, ticking::<1>).trial.history);
}

#[test]
fn the_board_outlasts_another_page_but_not_a_link_to_another_game() {
    let mut tab = TestTab::alone();
    let mut left = open_in(&mut tab, "#/explore/checkerboard?board=0000&key=1&rule=dominoes");
    left.apply(LabAction::Game(GameAction::Press(Square::new(0))));
    tab.leave(&left);
    assert!(open_in(&mut tab, "#/explore/checkerboard").game == left.game);
    assert_eq!(open_in(&mut tab, "#/explore/checkerboard?board=0001").game.board.to_string(), "0001");
}

#[test]
fn a_lost_game_opens_on_the_board() {
    let mut lab = run("#/explore/checkerboard?part=losses&board=0000", ticking::<1>);
    let standings = lab.trial.standings();
    assert_eq!(standings.iter().map(|it| it.losses).collect::<Vec<_>>(), [56_816, 36_608, 7_936]);
    for standing in standings {
        lab.apply(LabAction::Open(standing.last_loss.unwrap()));
        assert_eq!((lab.part, lab.game.rule, lab.game.verdict().0), (LabPart::Game, standing.rule, Outcome::Lost));
    }
}

#[test]
fn a_late_slice_or_a_bad_seed_changes_no_run() {
    let mut lab = open("#/explore/checkerboard?part=losses&seed=5");
    lab.apply(LabAction::Trial(TrialAction::StartOrPause));
    lab.apply(LabAction::Show(LabPart::Game));
    lab.apply(LabAction::Trial(TrialAction::Advance(ticking::<1000>)));
    lab.apply(LabAction::Trial(TrialAction::TypeSeed("five".into())));
    assert_eq!((lab.trial.stage, lab.trial.games(), lab.trial.seed), (TrialStage::Paused, 0, 5));
    assert!(Locale::english().of(lab.trial.seed_problem().unwrap()).plain().contains("“five”"));
    lab.apply(LabAction::Trial(TrialAction::SetLength(TrialLength::Million)));
    assert_eq!((lab.trial.stage, lab.trial.seed_problem()), (TrialStage::Ready, None));
}

#[test]
fn the_census_finds_one_loss_in_41_and_its_example_has_no_tie() {
    let [_, (close, _), (lost, _)] = estimate::census();
    assert!(matches!(close, EstimateMessage::Close { one_in: 5, .. }), "{close:?}");
    assert!(matches!(lost, EstimateMessage::Lost { one_in: 8, overall: 41, .. }), "{lost:?}");
    let mut game = CheckerboardGame::new(estimate::example(), false);
    assert_eq!(estimate::layers().flips.len(), 2);
    for flip in estimate::layers().flips {
        game.apply(GameAction::Try(flip), &mut Dice::new(0));
        assert!(game.views().iter().all(|view| view.finds_key == Some(false)));
    }
}

#[test]
fn the_gallery_links_open_cleanly_and_the_numberings_differ() {
    for shown in bases::gallery() {
        let address = Address::parse(&shown.link.to_string());
        assert_eq!((address.route.to_string(), address.problems), (shown.link.to_string(), vec![]));
    }
    let worked = sources::numberings().map(|it| [it.value, it.key, it.flip]);
    assert_eq!(worked, [[53, 28, 41], [10, 28, 22], [10, 35, 41], [46, 35, 13]]);
}

#[test]
fn a_link_from_another_page_keeps_the_run_and_the_game() {
    let mut tab = TestTab::alone();
    let left = run("#/explore/checkerboard?part=losses&board=0001&key=2", ticking::<1>);
    tab.leave(&left);
    let back = open_in(&mut tab, "#/explore/checkerboard?part=symmetry");
    assert!(back.part == LabPart::Symmetry && back.game == left.game && back.trial.games() == left.trial.games());
}
