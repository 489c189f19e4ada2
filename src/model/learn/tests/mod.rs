mod figures;
mod stars;
mod truth;
mod words;

use super::course::{Lesson, Place};
use super::exercise::Exercise;
use super::input::{Answer, Control};
use super::sitting::{Action, Sitting};
use super::steps::Task;
use crate::core::{Dice, Size, Square};
use crate::model::Model;
use crate::model::lens::LensAction;
use crate::model::progress::Change;
use crate::model::route::{Address, Route};
use crate::model::voice::Tone;
use crate::model::written::{Column, RowName};

fn places() -> impl Iterator<Item = Place> {
    Lesson::in_order().flat_map(Lesson::places)
}

fn problem_places() -> impl Iterator<Item = Place> {
    places().filter(|place| matches!(place.step().task, Task::Problem(_) | Task::Stars(_)))
}

fn open(lesson: &str, step: &str, seed: u32) -> Sitting {
    sit(Place::find(lesson, step).unwrap(), seed)
}

fn sit(place: Place, seed: u32) -> Sitting {
    Sitting::open(place, Some(seed), &mut Dice::new(0))
}

fn answer(sitting: &mut Sitting, answers: impl IntoIterator<Item = Answer>) -> Vec<Change> {
    answers.into_iter().flat_map(|answer| sitting.apply(Action::Answer(answer))).collect()
}

fn tone(sitting: &Sitting) -> Option<Tone> {
    sitting.exercise.reply().map(|reply| reply.tone)
}

/// A whole answer, picked blindly from those that the problem's controls offer.
fn guess(exercise: &Exercise, dice: &mut Dice) -> Vec<Answer> {
    let scene = &exercise.scene;
    let size = scene.layers().map_or(Size::EIGHT, |layers| layers.board.size());
    let mut answers: Vec<Answer> = match scene.control {
        Control::Choice => vec![Answer::Choose(dice.below(scene.choices.len()))],
        Control::Number => {
            let limit = [8, 16, 64][dice.below(3)];
            vec![Answer::Type(dice.below(limit).to_string())]
        }
        Control::Square | Control::Flip => vec![Answer::Press(dice.square(size))],
        Control::Point => vec![Answer::Point(dice.between(1, 7))],
        Control::Squares => {
            let count = dice.below(9);
            dice.board_with(size, count).heads().iter().map(Answer::Press).collect()
        }
        Control::Bits => size.bits().map(|bit| write(bit, dice.between(0, 1))).collect(),
        Control::Colours(coins) => (0..1 << coins)
            .map(|corner| Answer::Colour { corner, colour: dice.between(0, coins - 1) })
            .collect(),
    };
    answers.extend(scene.control.waits_for_check().then_some(Answer::Check));
    answers
}

fn write(bit: crate::core::Bit, digit: u8) -> Answer {
    Answer::Write(bit, Some(digit))
}

/// The presses that enter the right answer into a problem that is untouched.
fn solution(exercise: &Exercise) -> Vec<Answer> {
    let (control, right) = (exercise.scene.control, exercise.scene.solution);
    let asked = right.asked.ones().map(|bit| Answer::Lens(LensAction::Hold(bit)));
    let colours = right.colours.into_iter().enumerate();
    let number = |number: u32| match control {
        Control::Point => Answer::Point(number as u8),
        _ => Answer::Type(number.to_string()),
    };
    asked
        .chain(right.squares.iter().chain(right.square).map(Answer::Press))
        .chain(right.bits.ones().map(|bit| write(bit, 1)))
        .chain(colours.filter_map(|(corner, colour)| Some(Answer::Colour { corner, colour: colour? })))
        .chain(right.number.map(number))
        .chain(right.is_checked.then_some(Answer::Check))
        .chain(right.choice.map(Answer::Choose))
        .collect()
}

/// Works a step clumsily, with late and ill-fitting presses too, and shows `look` every state.
fn wander(place: Place, seed: u32, mut look: impl FnMut(&Exercise)) {
    let (mut sitting, mut dice) = (sit(place, seed), Dice::new(seed.into()));
    look(&sitting.exercise);
    for _ in 0..24 {
        let bit = crate::core::Bit::new(dice.between(0, 7));
        let answers = match dice.below(12) {
            0 => vec![Answer::Lens(LensAction::Hold(bit))],
            1 => vec![Answer::Lens(LensAction::Preview(Some(bit))), write(bit, dice.between(0, 1))],
            2 => vec![Answer::Press(dice.square(Size::SIXTEEN)), Answer::Type("x".into())],
            3 => vec![Answer::Check, Answer::Choose(dice.below(5)), Answer::Colour { corner: 9, colour: 9 }],
            4 => vec![Answer::PutBack],
            5 | 6 => solution(&sitting.exercise),
            _ => guess(&sitting.exercise, &mut dice),
        };
        let another = (dice.below(4) > 0).then_some(Action::Another);
        for action in answers.into_iter().map(Action::Answer).chain(another) {
            sitting.apply(action);
            look(&sitting.exercise);
        }
    }
}

/// The lessons and steps of the first release, in the order of their numbers.
const RELEASED: [(&str, &[&str]); 14] = [
    ("puzzle", &["chances", "warden", "message"]),
    ("two-squares", &["plan", "send", "stay"]),
    ("odd-even", &["count", "inside", "outside", "predict"]),
    ("four-squares", &["name", "one", "both", "neither"]),
    ("binary", &["tens", "cards", "read", "write"]),
    ("questions", &["cover", "sixteen", "sixty-four"]),
    ("read", &["one-mask", "small", "guess"]),
    ("xor", &["differ", "table", "no-carry", "undo"]),
    ("flip", &["small", "full", "already", "reach"]),
    ("in-your-head", &["column", "pairs", "totals", "table", "triples", "lines"]),
    ("party-trick", &["zero", "guest", "why"]),
    ("why-64", &["square", "cube", "count", "sizes"]),
    ("errors", &["send", "mend", "two"]),
    ("other-plans", &["adding", "field", "spectrum", "turn"]),
];

#[test]
fn released_names_and_numbers_open_what_they_opened() {
    let opens = |link: String| {
        let address = Address::parse(&link);
        assert_eq!(address.problems, [], "{link}");
        address.route.to_string()
    };
    for ((lesson, steps), number) in RELEASED.into_iter().zip(1..) {
        assert!(opens(format!("#/learn/{number}")).starts_with(&format!("#/learn/{lesson}/")));
        assert_eq!(opens(format!("#/learn/{number}")), opens(format!("#/learn/{lesson}")));
        for (step, step_number) in steps.iter().zip(1..) {
            let link = format!("#/learn/{lesson}/{step}");
            assert_eq!(opens(format!("#/learn/{number}/{step_number}")), link);
            assert_eq!(opens(link.clone()), link);
        }
    }
}

#[test]
fn every_step_has_a_name_and_a_number_of_its_own() {
    for place in places() {
        let lesson = place.lesson.number().to_string();
        assert_eq!(Place::find(&lesson, &place.step().number.to_string()), Some(place));
        assert_eq!(Address::parse(&Route::from(place).to_string()).route, place.into());
    }
}

#[test]
fn every_problem_can_be_solved_and_can_show_its_answer() {
    for (place, seed) in problem_places().flat_map(|place| (0..8).map(move |seed| (place, seed))) {
        let (mut solved, mut shown) = (sit(place, seed), sit(place, seed));
        assert_eq!(tone(&solved), None, "{place:?}");
        let answers = solution(&solved.exercise);
        answer(&mut solved, answers);
        answer(&mut shown, [Answer::Reveal]);
        assert!(solved.exercise.is_solved() && shown.exercise.is_settled(), "{place:?}");
    }
}

#[test]
fn a_seed_fixes_the_problem_and_another_one_has_a_link_of_its_own() {
    let place = Place::find("flip", "full").unwrap();
    let [mut one, other] = [1, 2].map(|device| Sitting::open(place, Some(7), &mut Dice::new(device)));
    assert_eq!(one.exercise.scene, other.exercise.scene);
    answer(&mut one, [Answer::Reveal]);
    one.apply(Action::Another);
    assert!(!one.exercise.scene.looks_like(&other.exercise.scene));
    assert_eq!(one.route().unwrap().to_string(), "#/learn/flip/full?seed=8");
    assert_eq!(one.exercise.scene, sit(place, 8).exercise.scene);
}

#[test]
fn another_one_is_offered_only_where_there_is_another() {
    for place in problem_places() {
        let first = sit(place, 0).exercise;
        let differs = (1..12).any(|seed| !sit(place, seed).exercise.scene.looks_like(&first.scene));
        assert_eq!(first.varies(), differs, "{place:?}");
    }
}

#[test]
fn a_wrong_flip_is_seen_to_go_back_before_the_next_try() {
    let mut sitting = open("four-squares", "both", 1);
    let board = |sitting: &Sitting| sitting.exercise.scene.layers().unwrap().board;
    let dealt = board(&sitting);
    answer(&mut sitting, [Answer::Press(Square::new(1))]);
    assert_eq!((board(&sitting), tone(&sitting)), (dealt.flipped(Square::new(1)), Some(Tone::Wrong)));
    answer(&mut sitting, [Answer::Press(Square::new(3))]);
    assert_eq!((board(&sitting), tone(&sitting)), (dealt, None));
    answer(&mut sitting, [Answer::Press(Square::new(3))]);
    assert_eq!((board(&sitting), tone(&sitting)), (dealt.flipped(Square::new(3)), Some(Tone::Right)));
}

#[test]
fn a_lucky_guess_before_the_questions_is_not_accepted() {
    let mut sitting = open("questions", "sixty-four", 1);
    let secret = sitting.exercise.scene.solution.square.unwrap();
    answer(&mut sitting, [Answer::Press(secret)]);
    assert_eq!(tone(&sitting), Some(Tone::Hint));
}

#[test]
fn the_cube_is_given_up_only_after_a_real_try() {
    let mut sitting = open("why-64", "cube", 1);
    let coloured =
        |colours: [u8; 8]| (0..8).map(move |corner| Answer::Colour { corner, colour: colours[corner] });
    for (colours, reply) in
        [(None, Tone::Hint), (Some([0; 8]), Tone::Hint), (Some([0, 1, 2, 0, 1, 2, 0, 1]), Tone::Right)]
    {
        answer(
            &mut sitting,
            colours.into_iter().flat_map(coloured).chain([Answer::Check, Answer::Choose(0)]),
        );
        assert_eq!(tone(&sitting), Some(reply));
    }
}

#[test]
fn a_colour_needs_seven_boards_of_five_coins() {
    // Some board of the set is within one flip of the first that is not yet reached.
    fn covers(reached: u32, boards: u32) -> bool {
        let near = |board: u32| (0..5).map(move |coin| board ^ 1 << coin).chain([board]);
        let reach = |board| near(board).fold(reached, |reached, board| reached | 1 << board);
        reached == u32::MAX
            || boards > 0 && near(reached.trailing_ones()).any(|board| covers(reach(board), boards - 1))
    }
    let needed = super::problems::why_64::FIVE_COIN_COVER;
    assert!(covers(0, needed) && !covers(0, needed - 1));
}

#[test]
fn no_flip_can_be_found_by_adding_or_subtracting() {
    for (step, seed) in (0..50).flat_map(|seed| [("small", seed), ("full", seed)]) {
        let sitting = open("flip", step, seed);
        let layers = sitting.exercise.scene.layers().unwrap();
        let [value, key] = [layers.dot, layers.key].map(|square| square.unwrap().number());
        assert!(![value + key, value.abs_diff(key)].contains(&(value ^ key)), "{value} and {key}");
    }
}
