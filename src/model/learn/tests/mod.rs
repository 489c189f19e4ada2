mod figures;
mod length;
mod misses;
mod path;
mod returning;
mod stars;
mod truth;
mod words;

use super::exercise::Exercise;
use super::input::{Control, LessonAction};
use super::tasks::Task;
use super::visit::{OpenTask, StepAction, StepVisit};
use crate::core::{Dice, Size, Square};
use crate::model::basics::message::Message;
use crate::model::basics::named::Named;
use crate::model::contract::Model;
use crate::model::links::address::Address;
use crate::model::links::course::{Lesson, StepId};
use crate::model::links::learn::{Draw, LearnRoute};
use crate::model::links::route::Route;
use crate::model::store::progress::ProgressChange;
use crate::model::tests::storage::FakeStorage;
use crate::model::tests::tab::TestTab;
use crate::model::view::feedback::Tone;
use crate::model::view::highlight::HighlightAction;
use crate::model::view::switches::SwitchesAction;

fn steps() -> impl Iterator<Item = StepId> {
    Lesson::in_order().flat_map(Lesson::steps)
}

fn main_path() -> impl Iterator<Item = StepId> {
    Lesson::main_path().flat_map(Lesson::path)
}

fn problem_steps() -> impl Iterator<Item = StepId> {
    steps().filter(|step| matches!(step.task(), Task::Problem(_) | Task::Stars(_)))
}

fn open(lesson: &str, step: &str, seed: u32) -> StepVisit {
    visit_to(StepId::find(lesson, step).unwrap(), seed)
}

fn visit_to(step: StepId, seed: u32) -> StepVisit {
    StepVisit::new(step, Draw::first(seed))
}

fn exercise(visit: &StepVisit) -> &Exercise {
    let OpenTask::Problem(exercise) = &visit.task else { panic!("{:?} is a game", visit.step) };
    exercise
}

/// What a problem says besides its question, choices and reply.
fn side_lines(exercise: &Exercise) -> Vec<Message> {
    let scene = &exercise.scene;
    let lines = scene.insets.iter().map(|inset| inset.0).chain(scene.points.iter().copied());
    lines.map(|line| exercise.line(line)).chain(exercise.live()).collect()
}

fn star_steps() -> impl Iterator<Item = StepId> {
    steps().filter(|step| matches!(step.task(), Task::Stars(_)))
}

fn solve(visit: &mut StepVisit) -> Vec<ProgressChange> {
    answer(visit, solution(exercise(visit)))
}

fn answer(visit: &mut StepVisit, answers: impl IntoIterator<Item = LessonAction>) -> Vec<ProgressChange> {
    answers.into_iter().flat_map(|answer| visit.apply(StepAction::Answer(answer))).collect()
}

fn tone(visit: &StepVisit) -> Option<Tone> {
    exercise(visit).feedback().map(|reply| reply.tone)
}

/// Gives a wrong answer for a star.
fn miss(visit: &mut StepVisit) {
    let mut dice = Dice::new(1);
    let mut guesses = std::iter::repeat_with(|| {
        let mut tried = visit.clone();
        answer(&mut tried, guess(exercise(visit), &mut dice));
        tried
    });
    *visit = guesses.by_ref().take(200).find(|tried| tone(tried) == Some(Tone::Wrong)).expect("some guess is wrong");
}

/// A whole answer, picked blindly from those that the problem's controls offer.
fn guess(exercise: &Exercise, dice: &mut Dice) -> Vec<LessonAction> {
    let scene = &exercise.scene;
    let size = scene.layers().map_or(Size::EIGHT, |layers| layers.board.size());
    let mut answers: Vec<LessonAction> = match scene.control {
        Control::Choice => vec![LessonAction::Choose(dice.below(scene.choices.len()))],
        Control::Number => {
            let limit = [8, 16, 64][dice.below(3)];
            vec![LessonAction::Type(dice.below(limit).to_string())]
        }
        Control::Square | Control::Flip => vec![LessonAction::Press(dice.square(size))],
        Control::Switches => {
            let coin = dice.square(scene.switches().unwrap().board.size());
            [SwitchesAction::Press(coin), SwitchesAction::Turn].map(LessonAction::Switch).into()
        }
        Control::Point => vec![LessonAction::Point(dice.between(1, 7))],
        Control::Squares => {
            let count = dice.below(9);
            dice.board_with(size, count).heads().iter().map(LessonAction::Press).collect()
        }
        Control::Bits => size.bits().map(|bit| write(bit, dice.between(0, 1))).collect(),
        Control::Colours(coins) => {
            (0..1 << coins).map(|corner| LessonAction::Colour { corner, colour: dice.between(0, coins - 1) }).collect()
        }
    };
    answers.extend(scene.control.waits_for_check().then_some(LessonAction::Check));
    answers
}

fn write(bit: crate::core::Bit, digit: u8) -> LessonAction {
    LessonAction::Write(bit, Some(digit))
}

/// The presses that enter the right answer into a problem that is untouched.
fn solution(exercise: &Exercise) -> Vec<LessonAction> {
    let (control, right) = (exercise.scene.control, exercise.scene.solution);
    let asked = right.asked.ones().map(|bit| LessonAction::Highlight(HighlightAction::Hold(bit)));
    let colours = right.colours.into_iter().enumerate();
    let number = |number: u32| match control {
        Control::Point => LessonAction::Point(number as u8),
        _ => LessonAction::Type(number.to_string()),
    };
    let toggles = right.switches.iter().flat_map(|switches| switches.changes.ones()).map(SwitchesAction::Toggle);
    asked
        .chain(toggles.chain(right.switches.and(Some(SwitchesAction::Turn))).map(LessonAction::Switch))
        .chain(right.squares.iter().chain(right.square).map(LessonAction::Press))
        .chain(right.bits.ones().map(|bit| write(bit, 1)))
        .chain(colours.filter_map(|(corner, colour)| Some(LessonAction::Colour { corner, colour: colour? })))
        .chain(right.number.map(number))
        .chain((right.is_checked || control == Control::Number).then_some(LessonAction::Check))
        .chain(right.choice.map(LessonAction::Choose))
        .collect()
}

/// Works a step clumsily, with late and ill-fitting presses too, and shows `look` every state.
fn wander(step: StepId, seed: u32, mut look: impl FnMut(&Exercise)) {
    let (mut visit, mut dice) = (visit_to(step, seed), Dice::new(seed.into()));
    look(exercise(&visit));
    for _ in 0..24 {
        let bit = crate::core::Bit::new(dice.between(0, 7));
        let answers = match dice.below(12) {
            0 => vec![LessonAction::Highlight(HighlightAction::Hold(bit))],
            1 => vec![LessonAction::Highlight(HighlightAction::Preview(Some(bit))), write(bit, dice.between(0, 1))],
            2 => vec![LessonAction::Press(dice.square(Size::SIXTEEN)), LessonAction::Type("x".into())],
            3 => vec![
                LessonAction::Check,
                LessonAction::Choose(dice.below(5)),
                LessonAction::Colour { corner: 9, colour: 9 },
            ],
            4 => vec![LessonAction::PutBack, LessonAction::Switch(SwitchesAction::Turn)],
            5 | 6 => solution(exercise(&visit)),
            _ => guess(exercise(&visit), &mut dice),
        };
        let another = (dice.below(4) > 0).then_some(StepAction::Another);
        for action in answers.into_iter().map(StepAction::Answer).chain(another) {
            visit.apply(action);
            look(exercise(&visit));
        }
    }
}

/// The lessons and steps that have been released, in the order of their numbers.
const RELEASED: [(&str, &[&str]); 15] = [
    ("puzzle", &["chances", "warden", "message", "stars"]),
    ("two-squares", &["plan", "send", "stay", "stars"]),
    ("odd-even", &["count", "inside", "outside", "predict", "stars"]),
    ("four-squares", &["name", "one", "both", "neither", "round", "stars"]),
    ("binary", &["tens", "cards", "read", "write", "stars"]),
    ("questions", &["cover", "sixteen", "sixty-four", "paint", "paint-next", "stripes", "stars"]),
    ("read", &["one-mask", "small", "guess", "tails", "stars"]),
    ("xor", &["differ", "table", "no-carry", "undo", "stars"]),
    ("flip", &["small", "full", "already", "reach", "stars"]),
    ("in-your-head", &["column", "pairs", "totals", "table", "triples", "lines", "stars"]),
    ("party-trick", &["zero", "guest", "why", "stars"]),
    ("why-64", &["square", "cube", "count", "sizes", "at-most", "five", "stars"]),
    ("errors", &["send", "mend", "two", "stars"]),
    ("other-plans", &["adding", "field", "spectrum", "turn", "stars"]),
    ("ladder", &["guesser", "flipper", "stars", "guesser-8", "flipper-8"]),
];

#[test]
fn released_names_open_what_they_opened() {
    let opens = |link: String| {
        let address = Address::parse(&link);
        assert_eq!(address.problems, [], "{link}");
        address.route.to_string()
    };
    for (lesson, steps) in RELEASED {
        assert!(opens(format!("#/learn/{lesson}")).starts_with(&format!("#/learn/{lesson}/")));
        for step in steps {
            let link = format!("#/learn/{lesson}/{step}");
            assert_eq!(opens(link.clone()), link);
        }
    }
}

#[test]
fn every_step_has_a_name_of_its_own() {
    for step in steps() {
        assert_eq!(Address::parse(&Route::from(step).to_string()).route, step.into());
    }
}

#[test]
fn every_problem_can_be_solved_and_can_show_its_answer() {
    for (step, seed) in problem_steps().flat_map(|step| (0..8).map(move |seed| (step, seed))) {
        let (mut solved, mut shown) = (visit_to(step, seed), visit_to(step, seed));
        assert_eq!(tone(&solved), None, "{step:?}");
        solve(&mut solved);
        answer(&mut shown, [LessonAction::Reveal]);
        assert!(exercise(&solved).is_solved() && exercise(&shown).is_settled(), "{step:?}");
    }
}

#[test]
fn a_seed_fixes_the_problem_and_another_one_has_a_link_of_its_own() {
    let step = StepId::find("flip", "full").unwrap();
    let [mut one, other] = [1, 2].map(|number| {
        TestTab::on(&FakeStorage::default(), number)
            .open(|context| StepVisit::open(step, Some(Draw::first(7)), context))
    });
    assert_eq!(exercise(&one).scene, exercise(&other).scene);
    answer(&mut one, [LessonAction::Reveal]);
    one.apply(StepAction::Another);
    assert!(!exercise(&one).scene.looks_like(&exercise(&other).scene));
    assert_eq!(one.route().unwrap().to_string(), "#/learn/flip/full?seed=8");
    assert_eq!(exercise(&one).scene, exercise(&visit_to(step, 8)).scene);
}

#[test]
fn another_one_is_offered_only_where_there_is_another() {
    for step in problem_steps() {
        let first = exercise(&visit_to(step, 0)).clone();
        let differs = (1..12).any(|seed| !exercise(&visit_to(step, seed)).scene.looks_like(&first.scene));
        assert_eq!(first.varies(), differs, "{step:?}");
    }
}

#[test]
fn a_wrong_flip_is_seen_to_go_back_before_the_next_try() {
    let mut visit = open("four-squares", "both", 1);
    let board = |visit: &StepVisit| exercise(visit).scene.layers().unwrap().board;
    let dealt = board(&visit);
    answer(&mut visit, [LessonAction::Press(Square::new(1))]);
    assert_eq!((board(&visit), tone(&visit)), (dealt.flipped(Square::new(1)), Some(Tone::Wrong)));
    answer(&mut visit, [LessonAction::Press(Square::new(3))]);
    assert_eq!((board(&visit), tone(&visit)), (dealt, None));
    answer(&mut visit, [LessonAction::Press(Square::new(3))]);
    assert_eq!((board(&visit), tone(&visit)), (dealt.flipped(Square::new(3)), Some(Tone::Right)));
}

#[test]
fn a_lucky_guess_before_the_questions_is_not_accepted() {
    let mut visit = open("questions", "sixty-four", 1);
    let secret = exercise(&visit).scene.solution.square.unwrap();
    answer(&mut visit, [LessonAction::Press(secret)]);
    assert_eq!(tone(&visit), Some(Tone::Hint));
}

#[test]
fn the_cube_is_given_up_only_after_a_real_try() {
    let mut visit = open("why-64", "cube", 1);
    let coloured =
        |colours: [u8; 8]| (0..8).map(move |corner| LessonAction::Colour { corner, colour: colours[corner] });
    for (colours, reply) in
        [(None, Tone::Hint), (Some([0; 8]), Tone::Hint), (Some([0, 1, 2, 0, 1, 2, 0, 1]), Tone::Right)]
    {
        answer(
            &mut visit,
            colours.into_iter().flat_map(coloured).chain([LessonAction::Check, LessonAction::Choose(0)]),
        );
        assert_eq!(tone(&visit), Some(reply));
    }
}

#[test]
fn a_colour_needs_seven_boards_of_five_coins() {
    // Some board of the set is within one flip of the first that is not yet reached.
    fn covers(reached: u32, boards: u32) -> bool {
        let near = |board: u32| (0..5).map(move |coin| board ^ 1 << coin).chain([board]);
        let reach = |board| near(board).fold(reached, |reached, board| reached | 1 << board);
        reached == u32::MAX || boards > 0 && near(reached.trailing_ones()).any(|board| covers(reach(board), boards - 1))
    }
    let needed = super::problems::why_64::FIVE_COIN_COVER;
    assert!(covers(0, needed) && !covers(0, needed - 1));
}

#[test]
fn no_flip_can_be_found_by_adding_or_subtracting() {
    for (step, seed) in (0..50).flat_map(|seed| [("small", seed), ("full", seed)]) {
        let visit = open("flip", step, seed);
        let layers = exercise(&visit).scene.layers().unwrap();
        let [value, key] = [layers.pointer, layers.key].map(|square| square.unwrap().number());
        assert!(![value + key, value.abs_diff(key)].contains(&(value ^ key)), "{value} and {key}");
    }
}
