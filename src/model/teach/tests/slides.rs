use super::*;
use crate::core::Bit;
use crate::model::contract::Model;
use crate::model::learn::input::LessonAction;
use crate::model::learn::scene::Scene;
use crate::model::learn::visit::{OpenTask, StepAction};
use crate::model::links::homework::HomeworkLink;
use crate::model::links::play::{PlayRoute, WardenLink};
use crate::model::links::slides::SlideNumber;
use crate::model::links::topic::Topic;
use crate::model::store::progress::Progress;
use crate::model::teach::homework_setup::{HomeworkSetup, HomeworkSetupAction};
use crate::model::teach::slideshow::{SlideAction, Slideshow, last_lesson};
use crate::model::tests::tab::TestTab;

fn slide(tab: &mut TestTab<Progress>, number: usize, seed: Option<u32>) -> Slideshow {
    tab.open(|context| Slideshow::open(SlideNumber::new(number).unwrap(), seed, context))
}

fn scene(show: &Slideshow) -> &Scene {
    let OpenTask::Problem(exercise) = &show.visit.task else { panic!("the slide is a game") };
    &exercise.scene
}

fn face_up(show: &Slideshow) -> u8 {
    scene(show).input.bits.number()
}

#[test]
fn a_slide_stays_as_the_class_left_it_until_new_problem() {
    let mut tab = TestTab::alone();
    let mut show = slide(&mut tab, 8, Some(7));
    let asked = show.visit.link();
    show.apply(SlideAction::Step(StepAction::Answer(LessonAction::Write(Bit::new(2), Some(1)))));
    show.apply(SlideAction::Next);
    show.apply(SlideAction::Back);
    assert_eq!((face_up(&show), show.visit.link()), (4, asked.clone()));
    // The plan's own links have no seed, and begin a fresh lesson.
    tab.leave(&show);
    let next_class = slide(&mut tab, 8, None);
    assert_eq!(face_up(&next_class), 0);
    tab.leave(&next_class);
    assert_eq!(tab.read(last_lesson), Some((SlideNumber::new(8).unwrap(), 7)));
    show = slide(&mut tab, 8, Some(7));
    assert_eq!((face_up(&show), show.visit.link()), (4, asked.clone()));
    assert_eq!(face_up(&slide(&mut tab, 8, Some(8))), 0);
    show.apply(SlideAction::NewProblem);
    assert_eq!(face_up(&show), 0);
    assert_ne!(show.visit.link(), asked);
}

#[test]
fn slides_of_one_seed_have_answers_of_their_own() {
    let answer = |number| {
        let show = slide(&mut TestTab::alone(), number, Some(7));
        let solution = &scene(&show).solution;
        solution.square.map_or(solution.bits.number(), |square| square.number())
    };
    let [cards, questions, guess] = [8, 10, 12].map(answer);
    assert!(cards != questions && questions != guess && guess != cards, "{cards}, {questions}, {guess}");
}

#[test]
fn join_opens_the_wardens_board_as_it_stands() {
    let show = slide(&mut TestTab::alone(), 2, Some(7));
    let OpenTask::Warden(game) = &show.visit.task else { panic!("slide 2 is the warden's game") };
    let link = WardenLink { board: Some(game.setup.board), key: game.setup.key };
    assert_eq!(show.visit.link(), PlayRoute::Warden(link).into());
}

#[test]
fn the_press_that_ends_a_blank_screen_does_nothing_else() {
    let mut show = slide(&mut TestTab::alone(), 8, Some(7));
    show.apply(SlideAction::Blank);
    assert!(show.is_blank);
    show.apply(SlideAction::Next);
    assert_eq!((show.is_blank, show.number.get()), (false, 8));
}

#[test]
fn what_a_class_solves_is_nobodys_progress() {
    let mut show = slide(&mut TestTab::alone(), 12, Some(7));
    let answer = scene(&show).solution.square.unwrap();
    assert!(show.apply(SlideAction::Step(StepAction::Answer(LessonAction::Press(answer)))).is_empty());
    assert_eq!(show.visit.task.result(), Some(true));
}

#[test]
fn the_homework_tab_goes_on_with_the_homework_that_was_set() {
    let mut tab = TestTab::alone();
    let mut setup = tab.open(|context| HomeworkSetup::open(HomeworkLink::default(), context));
    tab.apply(&mut setup, HomeworkSetupAction::Topic(Topic::Xor));
    tab.leave(&setup);
    assert_eq!(tab.open(|context| HomeworkSetup::open(HomeworkLink::default(), context)).assignment, setup.assignment);
    assert_eq!(tab.open(|context| HomeworkSetup::open(WEEK.link(), context)).assignment, WEEK);
}
