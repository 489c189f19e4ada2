use super::*;
use crate::model::links::address::Address;
use crate::model::links::drill::Drill;
use crate::model::links::role::Role;
use crate::model::links::train::Day;
use crate::model::store::progress::ProgressChange;
use crate::model::view::stroke::Stroke;

#[test]
fn each_goal_is_met_by_right_answers_in_a_row_with_no_hint() {
    for (&day, seed) in Day::VARIANTS.iter().cycle().zip(0..70) {
        let mut attempt = DayAttempt::open(day, Dice::new(seed));
        attempt.apply(day::Action::Start);
        let mut asked = Vec::new();
        let mut answer = |before: QuizAction, slip| {
            attempt.apply(day::Action::Quiz(before));
            asked.push(attempt.quiz.question.clone());
            let inputs = answering(&attempt.quiz, slip).into_iter();
            inputs.flat_map(|input| attempt.apply(day::Action::Quiz(input))).collect::<Vec<_>>()
        };
        assert_eq!(answer(QuizAction::Dismiss, 0), []);
        assert_eq!(answer(QuizAction::Dismiss, 1), []);
        (1..day.goal()).for_each(|_| assert_eq!(answer(QuizAction::Dismiss, 0), []));
        if day.has_hints() {
            assert_eq!(answer(QuizAction::Hint, 0), []);
        }
        assert_eq!(answer(QuizAction::Dismiss, 0), [ProgressChange::Day(day.id())]);
        let has_recount = asked[2..].iter().any(|question| matches!(question, DrillQuestion::Recount(..)));
        assert_eq!(has_recount, day == Day::Check);
    }
}

#[test]
fn a_real_boards_answer_is_hidden_until_the_player_commits() {
    use own_board::Action::{Done, Hide, Paint, Undo};
    let mut own = OwnBoard::open(None);
    let [one, two, nine] = [1, 2, 9].map(Square::new);
    let strokes = [Stroke::Start(one), Stroke::Reach(two), Stroke::Start(nine), Stroke::Reach(Square::new(10))];
    let hint = own_board::Action::Quiz(QuizAction::Hint);
    for action in
        strokes.map(Paint).into_iter().chain([Undo, own_board::Action::SetRole(Role::Flipper), Done, Hide(nine), hint])
    {
        own.apply(action);
    }
    let quiz = |own: &OwnBoard| match &own.phase {
        own_board::Phase::Answering(quiz) => (layers(quiz), quiz.feedback().map(|feedback| english(feedback.said))),
        other => panic!("{other:?}"),
    };
    let (shown, said) = quiz(&own);
    assert_eq!((shown.pointer, shown.flips.len(), said), (None, 0, None));
    own.apply(own_board::Action::Quiz(QuizAction::Square(Square::new(1 ^ 2 ^ 9))));
    assert_eq!(quiz(&own).1.unwrap(), "Right. The coin to flip is in row 1, column 2: square 10.");
    assert_eq!(own.route().unwrap().to_string(), "#/train/your-board?board=6000000000000000");
}

#[test]
fn every_page_has_its_own_link_and_title() {
    use crate::model::train::route::TrainRoute;
    let drills = Drill::all().into_iter().map(TrainRoute::Drill);
    let others = [TrainRoute::Index, TrainRoute::Path, TrainRoute::OwnBoard(None), TrainRoute::Card];
    let mut titles = Vec::new();
    for route in drills.chain(Day::VARIANTS.iter().copied().map(TrainRoute::Day)).chain(others) {
        let title = english([route.title()]);
        assert!(!titles.contains(&title), "{title}");
        titles.push(title);
        assert_eq!(Address::parse(&route.fragment()).route, route.into());
    }
}
