//! Every action of every model.

use super::any::{Any, Chance, any_option, any_value, any_variant};
use crate::core::{Board, Size};
use crate::model::basics::message::{Message, Parity};
use crate::model::explore::display::{DisplayOptions, QuarterTurn, SandboxTool};
use crate::model::explore::experiment::Experiment;
use crate::model::explore::position::BasisKind;
use crate::model::explore::sandbox::SandboxAction;
use crate::model::how::counting::CountingAction;
use crate::model::how::reader::ReaderAction;
use crate::model::how::reason::ReasonAction;
use crate::model::how::trial::{PlanAction, PlanChoice};
use crate::model::lab::game::GameAction;
use crate::model::lab::symmetric::SymmetricAction;
use crate::model::lab::trial::TrialAction;
use crate::model::lab::{Example, LabAction};
use crate::model::learn::input::LessonAction;
use crate::model::learn::visit::StepAction;
use crate::model::links::homework::Assignment;
use crate::model::links::lab::{LabPart, RuleChoice, SymmetryChoice, TrialLength};
use crate::model::links::print::{AnswerSheets, Paper};
use crate::model::links::role::{Help, Role};
use crate::model::links::topic::{Topic, Topics};
use crate::model::play::amaze::AmazeAction;
use crate::model::play::round::RoundAction;
use crate::model::play::setup::{SetupAction, SetupTool};
use crate::model::play::solo::SoloAction;
use crate::model::play::two_players::TwoPlayersAction;
use crate::model::play::warden::WardenAction;
use crate::model::print::job::PrintAction;
use crate::model::problem::odd_lines::LineId;
use crate::model::store::pupil_name::PupilName;
use crate::model::store::result_code::HandIn;
use crate::model::store::results::ResultRow;
use crate::model::teach::homework::HomeworkAction;
use crate::model::teach::homework_setup::HomeworkSetupAction;
use crate::model::teach::results::ResultsAction;
use crate::model::teach::slideshow::{SlideAction, SlidePanel};
use crate::model::teach::two_numbers::BitsAction;
use crate::model::train::day::DayAction;
use crate::model::train::own_board::OwnBoardAction;
use crate::model::train::progress_file::ProgressFileAction;
use crate::model::train::quiz::QuizAction;
use crate::model::train::session::{DrillAction, TimedAction};
use crate::model::train::tonight::TonightAction;
use crate::model::view::highlight::HighlightAction;
use crate::model::view::reveal::RevealAction;
use crate::model::view::settings::{Look, Reading};
use crate::model::view::stroke::Stroke;
use crate::model::view::switches::SwitchesAction;
use crate::model::view::working::{Column, Edit, RowName};
use crate::model::walk::WalkAction;

any_variant!(HighlightAction: Preview(_), Hold(_), Point(_));
any_variant!(RevealAction: Advance, Finish);
any_variant!(Stroke: Start(_), Reach(_));
any_variant!(Column: Bit(_), Line(_, _), Along(_), Total);
any_variant!(SwitchesAction: Toggle(_), Press(_), Turn, Highlight(_));
any_variant!(WalkAction: Next, Back, Play(_), ShowBeat(_), Tick);
any_variant!(ReaderAction: Turn(_), Highlight(_));
any_variant!(CountingAction: Say(_), Press(_));
any_variant!(ReasonAction: Next, Back, Count(_), Switch(_));

any_variant!(RoundAction:
    Press(_), Digit(_), Finish, Retry, Hint, Answer(_), Type(_), Check, Edit(_), Tick(_), Walk(_), Explain(_),
    SetHelp(_), SetReading(_), SetLook(_), UseNumbers(_), Highlight(_), Reveal(_),
);
any_variant!(SoloAction: Round(_), AcceptOffer);
any_variant!(SetupAction: Press(_), PlaceKey(_), Stroke(_), Use(_), Mix(_), Undo);
any_variant!(WardenAction: Set(_), Done, SendIn, Reveal(_), Again, Explain(_));
any_variant!(TwoPlayersAction: Set(_), Done, Uncover, Round(_));
any_variant!(AmazeAction: Touch(_), Mix(_), Clear, Done, Name, Reveal(_), Again, SetLook(_));

any_variant!(LessonAction:
    Press(_), Write(_, _), Colour { corner, colour }, Choose(_), Point(_), Type(_), Check, PutBack, Highlight(_),
    Switch(_), Reveal, Play(_),
);
any_variant!(StepAction: Answer(_), Round(_), Warden(_), Another);

any_variant!(QuarterTurn: Left, Right);
any_variant!(SandboxAction:
    Press(_), Paint(_), PlaceKey(_), Random, Clear, Invert, Turn(_), Resize(_), UseBasis(_), Shuffle, Undo, Redo,
    UseTool(_), Show(_), Highlight(_), Try(_), Type(_), Load, Swap,
);
any_variant!(GameAction:
    Press(_), PlaceKey(_), UseKeyTool(_), UseRule(_), ShowNumbers(_), Deal(_), Clear, ShowLoss, Try(_),
);
any_variant!(SymmetricAction: Deal(_), Press(_), UseLopsided(_));
any_variant!(TrialAction: StartOrPause, Advance(_), Reset, TypeSeed(_), SetLength(_));
any_variant!(LabAction: Show(_), Game(_), Symmetric(_), Trial(_), Open(_));

any_variant!(QuizAction: Digit(_), Erase, Enter, Square(_), Line(_), Hint, Review, Compare, Dismiss);
any_variant!(DrillAction: Quiz(_), Practise, StartRun, Tick, Hidden(_), RealTable(_), Reading(_));
any_variant!(DayAction: Start, Quiz(_));
any_variant!(TonightAction: Quiz(_), AnotherBoard);
any_variant!(OwnBoardAction: Paint(_), Undo, Clear, SetRole(_), SetSize(_), Done, Quiz(_), Show, Edit);
any_variant!(ProgressFileAction: Import(_), Reset, Confirm, Cancel, Downloaded(_));

any_variant!(PrintAction: Paper(_), Topic(_), Size(_), Copies(_), Seed(_), Keys(_), NewProblems);
any_variant!(SlidePanel: Notes, Join, TwoNumbers);
any_variant!(BitsAction: Type(_, _), Toggle(_, _), Count(_), UseCounter(_), Hide(_), Uncover);
any_variant!(PlanAction: Choose(_), Press(_), PlaceKey(_), HideKey(_), Beat(_));
any_variant!(SlideAction: Step(_), Bits(_), Next, Back, Toggle(_), Blank, Close, NewProblem);
any_variant!(HomeworkSetupAction: Topic(_), Size(_), NewProblems, Copied);
any_variant!(HomeworkAction:
    TypeName(_), Start, ChangeName, AskToRemove, Reply(_), Type(_), Pick(_), ChooseParity(_), Write(_), Highlight(_),
    Check, Next,
);
any_variant!(ResultsAction:
    Paste(_), Load, LoadFile(_), KeepBoth(_), Show(_), Edit(_), TypeName(_), Rename, Remove, UndoRemove, Clear,
    UndoClear, DiscardUnreadable,
);

macro_rules! any_options {
    ($($kind:ty),+) => { any_value! { $($kind => |chance| any_option(chance);)+ } };
}
any_options!(Help, Role, Reading, Look, SetupTool, SandboxTool, BasisKind, Experiment, Topic, Paper, AnswerSheets);
any_options!(PlanChoice, LabPart, RuleChoice, SymmetryChoice, TrialLength);

const ROWS: &[RowName] =
    &[RowName::Value, RowName::Key, RowName::Flip, RowName::Rows, RowName::Running, RowName::Number, RowName::Switch];

thread_local! {
    static CLOCK: std::cell::Cell<u32> = const { std::cell::Cell::new(0) };
}

/// A clock that is a second later each time that it is read.
fn clock() -> f64 {
    CLOCK.replace(CLOCK.get() + 1000).into()
}

any_value! {
    fn() -> f64 => |_chance| clock;
    Message => |_chance| Message::new("copied");
    Parity => |chance| Parity::of(Any::any(chance));
    Edit => |chance| Edit { row: chance.one_of(ROWS), column: Any::any(chance), value: Any::any(chance) };
    LineId => |chance| LineId::from_index(chance.dice.between(0, 15));
    TimedAction => |chance| TimedAction(Any::any(chance), clock() as u32);
    Assignment => |chance| Assignment { seed: chance.one_of(&[1, 2]), size: Size::FOUR, topics: Topics::ALL };
    ResultRow => |chance| HandIn::any(chance).into();
    HandIn => |chance| HandIn {
        assignment: Any::any(chance),
        name: PupilName::new(chance.one_of(&["Ana", "Bo"])).unwrap(),
        answers: [chance.one_of(&[0, 255]); 10],
    };
    Example => |chance| {
        let size = chance.one_of(&[Size::FOUR, Size::EIGHT]);
        let board: Board = chance.dice.board(size);
        Example { board, key: chance.dice.square(size), rule: Any::any(chance) }
    };
    DisplayOptions => |chance| DisplayOptions {
        way: any_option(chance),
        level: any_option(chance),
        look: any_option(chance),
        chess_names: Any::any(chance),
        destinations: Any::any(chance),
        zero_square: Any::any(chance),
        rival: Any::any(chance),
    };
}
