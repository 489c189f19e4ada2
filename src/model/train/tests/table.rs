use super::*;
use crate::model::contract::PageContext;
use crate::model::links::address::Address;
use crate::model::links::role::Role;
use crate::model::links::route::Route;
use crate::model::links::train::{Day, OwnBoardLink, TonightScreen, TrainRoute};
use crate::model::train::day::DayPhase;
use crate::model::train::quiz::QuizEvent;
use crate::model::view::settings::{Look, Reading};
use crate::model::view::stroke::Stroke;

#[test]
fn each_goal_is_met_by_right_answers_in_a_row_with_no_hint() {
    for (&day, seed) in Day::VARIANTS.iter().cycle().zip(0..70) {
        let mut attempt = DayAttempt::new(day, Dice::new(seed));
        attempt.apply(DayAction::Start);
        let mut asked = Vec::new();
        let mut answer = |before: QuizAction, slip| {
            attempt.apply(DayAction::Quiz(before));
            asked.push(attempt.quiz.question.clone());
            let inputs = answering(&attempt.quiz, slip).into_iter();
            inputs.flat_map(|input| attempt.apply(DayAction::Quiz(input))).collect::<Vec<_>>()
        };
        assert_eq!(answer(QuizAction::Dismiss, 0), []);
        assert_eq!(answer(QuizAction::Dismiss, 1), []);
        (1..day.goal()).for_each(|_| assert_eq!(answer(QuizAction::Dismiss, 0), []));
        if day.has_hints() {
            assert_eq!(answer(QuizAction::Hint, 0), []);
        }
        assert_eq!(answer(QuizAction::Dismiss, 0), [ProgressChange::Met(day.id())]);
        let has_recount = asked[2..].iter().any(|question| matches!(question, Problem::Recount(..)));
        assert_eq!(has_recount, day == Day::Check);
    }
}

#[test]
fn a_real_boards_answer_is_hidden_until_the_player_commits() {
    use OwnBoardAction::{Done, Paint, Undo};
    let mut own = OwnBoard::new(OwnBoardLink::default());
    let [one, two, nine] = [1, 2, 9].map(Square::new);
    let strokes = [Stroke::Start(one), Stroke::Reach(two), Stroke::Start(nine), Stroke::Reach(Square::new(10))];
    let [hide, hint] = [QuizAction::Square(nine), QuizAction::Hint].map(OwnBoardAction::Quiz);
    for action in strokes.map(Paint).into_iter().chain([Undo, OwnBoardAction::SetRole(Role::Flipper), Done, hide, hint])
    {
        own.apply(action);
    }
    let quiz = |own: &OwnBoard| match &own.phase {
        OwnBoardPhase::Answering(quiz) => (layers(quiz), quiz.feedback().map(|feedback| english(feedback.sentences))),
        other => panic!("{other:?}"),
    };
    let (shown, said) = quiz(&own);
    assert_eq!((shown.pointer, shown.flips.len(), said), (None, 0, None));
    own.apply(OwnBoardAction::Quiz(QuizAction::Square(Square::new(1 ^ 2 ^ 9))));
    assert_eq!(quiz(&own).1.unwrap(), "Right. The board points at row 0, column 3. The flip is in row 1, column 2.");
    assert_eq!(own.route().unwrap().to_string(), "#/train/your-board?board=6000000000000000&part=flipper");
}

#[test]
fn every_page_has_its_own_link_and_title() {
    let drills = Drill::all().into_iter().map(TrainRoute::Drill);
    let others = [TrainRoute::Index, TrainRoute::Path, TrainRoute::OwnBoard(OwnBoardLink::default())];
    let tonight = TonightScreen::VARIANTS.iter().copied().map(TrainRoute::Tonight);
    let others = others.into_iter().chain([Size::FOUR, Size::EIGHT].map(TrainRoute::Card)).chain(tonight);
    let mut titles = Vec::new();
    for route in drills.chain(Day::VARIANTS.iter().copied().map(TrainRoute::Day)).chain(others) {
        let title = english([route.title()]);
        assert!(!titles.contains(&title), "{title}");
        titles.push(title);
        assert_eq!(Address::parse(&route.fragment()).route, route.into());
    }
}

#[test]
fn the_square_that_is_counted_from_corner_0_must_be_pressed() {
    for quarters in 0..4 {
        let question = Problem::Corner { square: Size::EIGHT.at(2, 5), quarters };
        let mut quiz = Quiz::new(question, Look::Table, Reading::Lines);
        let right = Square::new(solve(&quiz));
        assert_eq!([2, 5].map(|digit| quiz.apply(QuizAction::Digit(digit))), [None, None]);
        assert_eq!(quiz.apply(QuizAction::Square(right)), Some(QuizEvent::Right));
    }
}

#[test]
fn a_goal_is_not_shown_as_met_after_a_reset() {
    let mut tab = TestTab::alone();
    let mut attempt = tab.open(|context| DayAttempt::open(Day::Read, context));
    tab.apply(&mut attempt, DayAction::Start);
    while attempt.phase != DayPhase::Met {
        let right = answering(&attempt.quiz, 0).remove(0);
        tab.apply(&mut attempt, DayAction::Quiz(right));
    }
    assert_eq!(tab.reload(&attempt, |context| DayAttempt::open(Day::Read, context)).phase, DayPhase::Met);
    tab.store.record(vec![ProgressChange::Reset]);
    assert_eq!(tab.reload(&attempt, |context| DayAttempt::open(Day::Read, context)).phase, DayPhase::Briefing);
}

#[test]
fn the_link_of_a_cleared_board_keeps_its_size_and_part() {
    let link = OwnBoardLink { board: "c9f1".parse().ok(), role: None };
    let mut own = OwnBoard::new(link);
    own.apply(OwnBoardAction::SetRole(Role::Flipper));
    own.apply(OwnBoardAction::Clear);
    let Route::Train(TrainRoute::OwnBoard(link)) = Address::parse(&own.route().unwrap().to_string()).route else {
        panic!("another page")
    };
    let opened = OwnBoard::new(link);
    assert_eq!((opened.layers().board, opened.role), (Board::tails(Size::FOUR), Role::Flipper));

    let mut reloaded = TestTab::alone().reload(&own, |context| OwnBoard::open(link, context));
    reloaded.apply(OwnBoardAction::Undo);
    assert_eq!(reloaded.layers().board.to_string(), "c9f1");
}

#[test]
fn a_day_keeps_its_streak_through_a_reload() {
    let (mut tab, open) =
        (TestTab::alone(), |context: &mut PageContext<'_, _>| DayAttempt::open(Day::Triples, context));
    let mut attempt = tab.open(open);
    tab.apply(&mut attempt, DayAction::Start);
    for input in answering(&attempt.quiz, 0) {
        tab.apply(&mut attempt, DayAction::Quiz(input));
    }
    assert_eq!((attempt.streak, tab.reload(&attempt, open)), (1, attempt));
}

fn real_board_after(actions: impl IntoIterator<Item = OwnBoardAction>) -> OwnBoard {
    let mut own = OwnBoard::new(OwnBoardLink { board: "94ae".parse().ok(), role: Some(Role::Flipper) });
    for action in actions {
        own.apply(action);
    }
    own
}

#[test]
fn a_real_boards_key_is_taken_as_a_row_and_a_column_in_either_order() {
    use QuizAction::{Digit, Erase, Line};
    let [row, column] = [Axis::Row, Axis::Column].map(|axis| move |number| Line(LineId { axis, number }));
    for inputs in [
        vec![row(2), column(1)],
        vec![column(3), column(1), row(2)],
        vec![Digit(7), Digit(3), Erase, Digit(2), Digit(4), Digit(1)],
    ] {
        let own =
            real_board_after([OwnBoardAction::Done].into_iter().chain(inputs.into_iter().map(OwnBoardAction::Quiz)));
        let OwnBoardPhase::Answering(quiz) = own.phase else { panic!("no key in {own:?}") };
        assert_eq!((layers(&quiz).key, quiz.given()), (Some(Size::FOUR.at(2, 1)), None));
    }
}

#[test]
fn a_change_of_size_can_be_undone_and_the_same_size_changes_nothing() {
    use OwnBoardAction::{SetSize, Undo};
    assert_eq!(real_board_after([SetSize(Size::EIGHT)]).layers().board, Board::tails(Size::EIGHT));
    assert_eq!(real_board_after([SetSize(Size::EIGHT), Undo]), real_board_after([]));
    assert_eq!(real_board_after([SetSize(Size::FOUR)]), real_board_after([]));
}

#[test]
fn the_app_plays_the_other_part_only_when_asked() {
    use OwnBoardAction::{Done, SetRole, Show};
    assert_eq!(real_board_after([SetRole(Role::Guesser), Show]).layers().pointer, None);
    assert_eq!(real_board_after([SetRole(Role::Guesser), Done, Show]).layers().pointer, Some(Size::FOUR.at(2, 3)));
}
