//! No order of actions stops the app. Each model takes seeded actions of every kind, in whatever state it is, and
//! after each one all that its page shows is built.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::any::{Any, Chance, any_option};
use super::tab::TestTab;
use super::truth::assert_true_of;
use crate::core::Size;
use crate::model::basics::language::Language;
use crate::model::contract::{Model, PageContext};
use crate::model::explore::paste::preview;
use crate::model::explore::sandbox::Sandbox;
use crate::model::how::reason::{Reason, ReasonTask};
use crate::model::how::trial::PlanTrial;
use crate::model::lab::Lab;
use crate::model::learn::visit::{OpenTask, StepVisit};
use crate::model::links::address::Address;
use crate::model::links::course::Lesson;
use crate::model::links::drill::Drill;
use crate::model::links::explore::ExploreRoute;
use crate::model::links::homework::HomeworkLink;
use crate::model::links::lab::LabRoute;
use crate::model::links::learn::LearnRoute;
use crate::model::links::play::{PlayRoute, RoundLink};
use crate::model::links::route::Route;
use crate::model::links::slides::SlideNumber;
use crate::model::links::teach::TeachRoute;
use crate::model::links::train::TrainRoute;
use crate::model::play::amaze::Amaze;
use crate::model::play::round::{Round, RoundAction, RoundView};
use crate::model::play::solo::{SIZES, SoloRound};
use crate::model::play::two_players::{PlayerTurn, TwoPlayers};
use crate::model::play::warden::WardenGame;
use crate::model::print::job::PrintJob;
use crate::model::solution::Deal;
use crate::model::store::progress::Progress;
use crate::model::store::pupil_name::Spelling;
use crate::model::store::result_code::HandIn;
use crate::model::teach::homework::{Homework, HomeworkStage};
use crate::model::teach::homework_setup::HomeworkSetup;
use crate::model::teach::results::{Results, ResultsAction};
use crate::model::teach::slideshow::Slideshow;
use crate::model::train::day::DayAttempt;
use crate::model::train::own_board::{OwnBoard, OwnBoardPhase};
use crate::model::train::progress_file::ProgressFile;
use crate::model::train::quiz::Quiz;
use crate::model::train::record::RecordSummary;
use crate::model::train::session::DrillSession;
use crate::model::train::tonight::TonightVisit;
use crate::model::walk::Walk;

const STEPS: usize = 80;
const SPELLING: Spelling = Spelling { normalise: str::to_owned, compare: |one, other, _| one.cmp(other) };

/// Opens a link that `link` draws, and acts at random. Now and then the page is reloaded, at the address that it has.
fn walk<M: Model<Action: Any>>(
    walks: u64,
    link: impl Fn(&mut Chance) -> Route,
    open: impl Fn(Route, &mut PageContext<'_, M::Stored>) -> Option<M>,
    show: impl Fn(&M),
) {
    for seed in 0..walks {
        let one_walk = || {
            let (mut chance, mut tab) = (Chance::new(seed), TestTab::alone());
            let mut route = link(&mut chance);
            let mut model = tab.open(|context| open(route.clone(), context).unwrap());
            for _ in 0..STEPS {
                if chance.dice.below(STEPS) == 0 {
                    route = Address::parse(&model.route().unwrap_or(route).to_string()).route;
                    model = tab.reload(&model, |context| open(route.clone(), context).unwrap());
                } else {
                    tab.apply(&mut model, Any::any(&mut chance));
                }
                show(&model);
            }
        };
        assert!(catch_unwind(AssertUnwindSafe(one_walk)).is_ok(), "the walk with seed {seed} failed");
    }
}

fn page(fragment: &'static str) -> impl Fn(&mut Chance) -> Route {
    move |_| Address::parse(fragment).route
}

/// Opens a model from a route that has the given shape.
macro_rules! opener {
    ($shape:pat, |$context:ident| $model:expr) => {
        |route, $context| if let $shape = route { Some($model) } else { None }
    };
}

fn check_round(view: &RoundView) {
    let feedback = view.feedback.iter().flat_map(|feedback| &feedback.sentences);
    let verdict = view.verdict.iter().flat_map(|it| it.details.iter().flatten().chain([&it.headline]));
    let said = view.caption.iter().chain(&view.prompt).chain(feedback).chain(verdict).chain([&view.title]);
    assert_true_of(&view.layers, Some(&view.working), said);
    view.layers.drawn();
    view.walk.iter().for_each(|walk| drop(walk.view()));
}

#[test]
fn a_round_says_only_what_is_true_of_its_board() {
    for seed in 0..20_000 {
        let mut chance = Chance::new(seed);
        let (size, help) = (chance.one_of(&SIZES), any_option(&mut chance));
        let link = RoundLink { size: Some(size), help: Some(help), ..RoundLink::new(any_option(&mut chance)) };
        let mut round: Round = SoloRound::new(link, &Progress::default(), &mut chance.dice).round;
        round.apply(RoundAction::SetReading(any_option(&mut chance)));
        for _ in 0..40 {
            round.apply(Any::any(&mut chance));
            check_round(&round.view());
        }
    }
}

#[test]
fn play_alone() {
    let link =
        |chance: &mut Chance| RoundLink { size: Some(chance.one_of(&SIZES)), ..RoundLink::new(any_option(chance)) };
    walk(
        400,
        |chance| link(chance).into(),
        opener!(Route::Play(PlayRoute::Round(link)), |context| SoloRound::open(Some(link), context)),
        |solo| {
            check_round(&solo.round.view());
            drop((solo.view(&Progress::default()), solo.offer()));
        },
    );
}

fn show_warden(game: &WardenGame) {
    drop((game.words(), game.score(), game.layers().drawn(), game.reason().map(|reason| reason.words())));
}

#[test]
fn the_other_games() {
    walk(
        300,
        page("#/play/warden?board=c9f1"),
        opener!(Route::Play(PlayRoute::Warden(link)), |context| WardenGame::open(link, context)),
        show_warden,
    );
    walk(
        300,
        page("#/play/trick/amaze?board=c9f1"),
        opener!(Route::Play(PlayRoute::Amaze(board)), |context| Amaze::open(board, context)),
        |trick| drop((trick.words(), trick.layers().drawn())),
    );
    walk(
        1500,
        page("#/play/two?board=c9f1"),
        opener!(Route::Play(PlayRoute::TwoPlayers(link)), |context| TwoPlayers::open(link, context)),
        |game| match &game.turn {
            PlayerTurn::Warden(setup) => drop(setup.layers()),
            PlayerTurn::Flipper(round) => drop(TwoPlayers::flippers_view(round)),
            PlayerTurn::Passing(round) | PlayerTurn::Guesser(round) => drop(game.guessers_view(round).layers.drawn()),
        },
    );
}

#[test]
fn the_explanations() {
    let open_walk = |_, context: &mut PageContext<'_, _>| {
        let mut chance = Chance::new(context.dice.word());
        let size = Size::any(&mut chance);
        let key = bool::any(&mut chance).then(|| chance.dice.square(size));
        Some(Walk::new(Deal::new(chance.dice.board(size), key).solved(any_option(&mut chance))))
    };
    walk(100, page("#/play"), open_walk, |walk| drop(walk.view().layers.drawn()));
    let open_reason = |_, context: &mut PageContext<'_, _>| {
        Some(Reason::new(context.dice.board(Size::EIGHT), context.dice.square(Size::EIGHT)))
    };
    walk(300, page("#/play"), open_reason, |reason| {
        drop((reason.words(), reason.feedback()));
        match reason.task {
            ReasonTask::Flip(switches) => assert_true_of(&switches.layers(), Some(&switches.working()), []),
            ReasonTask::Guess(counting) => assert_true_of(&counting.layers(), Some(&counting.working()), []),
        }
    });
}

#[test]
fn a_plan_on_trial() {
    for seed in 0..20 {
        let (mut chance, mut trial) = (Chance::new(seed), PlanTrial::default());
        for _ in 0..STEPS {
            trial.apply(Any::any(&mut chance));
            drop((trial.layers().drawn(), trial.findings()));
        }
    }
}

fn show_step(visit: &StepVisit) {
    match &visit.task {
        OpenTask::Problem(exercise) => {
            drop((exercise.question(), exercise.live(), exercise.choices(), exercise.feedback()));
            exercise.scene.layers().iter().for_each(|layers| drop(layers.drawn()));
        }
        OpenTask::Round(ladder) => drop((ladder.view(), ladder.farewell())),
        OpenTask::Warden(game) => show_warden(game),
    }
    drop((visit.link(), visit.is_done(), visit.has_another()));
}

#[test]
fn the_course_and_the_slides() {
    let steps = Vec::from_iter(Lesson::in_order().flat_map(Lesson::steps));
    walk(
        2000,
        |chance| chance.one_of(&steps).into(),
        opener!(Route::Learn(LearnRoute::Step { step, draw }), |context| StepVisit::open(step, draw, context)),
        show_step,
    );
    walk(
        200,
        |chance| chance.one_of(&Vec::from_iter(SlideNumber::all())).route(None),
        opener!(Route::Teach(TeachRoute::Present { slide, seed }), |context| Slideshow::open(slide, seed, context)),
        |slides| {
            show_step(&slides.visit);
            drop((slides.numbers.sum(), slides.numbers.complaint()));
        },
    );
}

#[test]
fn the_sandbox_and_the_lab() {
    walk(
        300,
        page("#/explore?board=c9f1&key=3"),
        opener!(Route::Explore(ExploreRoute::Sandbox(link)), |context| Sandbox::open(&link, false, context)),
        |sandbox| {
            drop((sandbox.layers().drawn(), sandbox.working(), sandbox.line_sums(), sandbox.settings()));
            drop((sandbox.summary(), sandbox.caption(), sandbox.finding(), sandbox.understood()));
            drop((sandbox.walk().map(|walk| walk.view()), preview(&sandbox.text, sandbox.size())));
        },
    );
    walk(
        100,
        page("#/explore/checkerboard"),
        opener!(Route::Lab(LabRoute::Checkerboard(link)), |context| Lab::open(&link, context)),
        |lab| {
            drop((lab.status(), lab.game.layers(), lab.game.tries(), lab.game.views(), lab.symmetric.views()));
            drop((lab.trial.played(), lab.trial.standings(), lab.trial.plot()));
        },
    );
}

fn show_quiz(quiz: &Quiz) {
    drop((quiz.scene().spoken(), quiz.prompt(), quiz.feedback(), quiz.steps(), quiz.odd_lines()));
}

#[test]
fn train() {
    walk(
        600,
        |chance| TrainRoute::Drill(chance.one_of(&Drill::all())).into(),
        opener!(Route::Train(TrainRoute::Drill(drill)), |context| DrillSession::open(drill, 0, context)),
        |session| {
            show_quiz(&session.quiz);
            drop((
                session.standing(),
                session.remark(true),
                RecordSummary::of(session.drill, &Progress::default(), &|day| day.to_string()),
            ));
        },
    );
    walk(
        400,
        |chance| TrainRoute::Day(any_option(chance)).into(),
        opener!(Route::Train(TrainRoute::Day(day)), |context| DayAttempt::open(day, context)),
        |attempt| show_quiz(&attempt.quiz),
    );
    walk(
        200,
        |chance| TrainRoute::Tonight(any_option(chance)).into(),
        opener!(Route::Train(TrainRoute::Tonight(screen)), |context| TonightVisit::open(screen, context)),
        |visit| visit.quiz.iter().for_each(show_quiz),
    );
    walk(
        400,
        page("#/train/your-board"),
        opener!(Route::Train(TrainRoute::OwnBoard(link)), |context| OwnBoard::open(link, context)),
        |own| match &own.phase {
            OwnBoardPhase::Answering(quiz) => show_quiz(quiz),
            _ => drop(own.layers().drawn()),
        },
    );
    walk(50, page("#/train"), |_, _| Some(ProgressFile::default()), |file| drop(file.reply(true)));
}

#[test]
fn teach() {
    walk(
        30,
        page("#/print"),
        opener!(Route::Teach(TeachRoute::Print(order)), |context| PrintJob::open(order, context)),
        |job| drop((job.pages(), job.complaint())),
    );
    let open_setup = |_, context: &mut PageContext<'_, _>| Some(HomeworkSetup::open(HomeworkLink::default(), context));
    walk(50, page("#/teach/homework"), open_setup, |setup| drop(setup.set_before()));
    walk(
        600,
        page("#/homework?seed=7&size=4"),
        opener!(Route::Teach(TeachRoute::Homework(link)), |context| Homework::open(link, SPELLING, context)),
        |homework| match homework.stage() {
            HomeworkStage::Naming => {}
            HomeworkStage::Solving(_, question) => drop((question.feedback(), question.layers(), question.working())),
            HomeworkStage::Finished(hand_in) => drop(hand_in.marked()),
        },
    );
    let open_results = |_, context: &mut PageContext<'_, _>| {
        let mut chance = Chance::new(context.dice.word());
        let mut results = Results::open(SPELLING, context);
        results.apply(ResultsAction::Paste((0..6).map(|_| format!("{}\n", HandIn::any(&mut chance))).collect()));
        Some(results)
    };
    walk(300, page("#/teach/results"), open_results, |results| {
        let class = results.class(Language::default());
        drop(
            class.map(|class| (class.weakest_topic(), class.commonest_slip(), class.csv(b',', |said| said.id.into()))),
        );
    });
}
