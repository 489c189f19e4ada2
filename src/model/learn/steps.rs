//! The steps of each lesson.

use super::course::Lesson;
use super::problems::{
    binary, errors, flip, four_squares, in_your_head, odd_even, other_plans, party_trick, puzzle, questions,
    read, two_squares, why_64, xor,
};
use super::scene::Scene;
use crate::core::Size;
use crate::model::play::role::Role;

/// Its name and number are in links, so they never change. A new step may stand anywhere, with a new number.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub number: usize,
    pub name: &'static str,
    pub task: Task,
    pub is_on_path: bool,
}

pub type Pose = fn(&mut Scene);

#[derive(Clone, Copy, Debug)]
pub enum Task {
    Problem(Pose),
    /// Three problems, each with the name under which its words are found.
    Stars([(&'static str, Pose); 3]),
    Warden,
    Round(Role, Size),
    /// Three whole rounds on 4×4.
    RoundStars([Role; 3]),
}

const fn step(number: usize, name: &'static str, task: Task) -> Step {
    Step { number, name, task, is_on_path: true }
}

const fn problem(number: usize, name: &'static str, pose: Pose) -> Step {
    step(number, name, Task::Problem(pose))
}

const fn stars(number: usize, problems: [(&'static str, Pose); 3]) -> Step {
    step(number, "stars", Task::Stars(problems))
}

impl Step {
    const fn aside(self) -> Self {
        Self { is_on_path: false, ..self }
    }
}

pub fn of(lesson: Lesson) -> &'static [Step] {
    match lesson {
        Lesson::Puzzle => PUZZLE,
        Lesson::TwoSquares => TWO_SQUARES,
        Lesson::OddEven => ODD_EVEN,
        Lesson::FourSquares => FOUR_SQUARES,
        Lesson::Binary => BINARY,
        Lesson::Questions => QUESTIONS,
        Lesson::Read => READ,
        Lesson::Xor => XOR,
        Lesson::Flip => FLIP,
        Lesson::Ladder => LADDER,
        Lesson::InYourHead => IN_YOUR_HEAD,
        Lesson::PartyTrick => PARTY_TRICK,
        Lesson::Why64 => WHY_64,
        Lesson::Errors => ERRORS,
        Lesson::OtherPlans => OTHER_PLANS,
    }
}

const PUZZLE: &[Step] = &[
    problem(1, "chances", puzzle::chances).aside(),
    step(2, "warden", Task::Warden),
    problem(3, "message", puzzle::message),
    stars(4, [("spot", puzzle::spot), ("moves", puzzle::moves), ("numbering", puzzle::numbering)]),
];

const TWO_SQUARES: &[Step] = &[
    problem(1, "plan", two_squares::plan),
    problem(2, "send", two_squares::send),
    problem(3, "stay", two_squares::stay),
    stars(4, [("listen", two_squares::listen), ("speak", two_squares::speak), ("rule", two_squares::rule)]),
];

const ODD_EVEN: &[Step] = &[
    problem(1, "count", odd_even::count),
    problem(2, "inside", odd_even::inside),
    problem(3, "outside", odd_even::outside),
    problem(4, "predict", odd_even::predict).aside(),
    stars(5, [("count", odd_even::count), ("inside", odd_even::inside), ("odd-row", odd_even::odd_row)]),
];

const FOUR_SQUARES: &[Step] = &[
    problem(1, "name", four_squares::name),
    problem(2, "one", four_squares::one),
    problem(3, "both", four_squares::both),
    problem(4, "neither", four_squares::neither),
    problem(5, "round", four_squares::round),
    stars(6, [("name", four_squares::name), ("round", four_squares::round), ("round", four_squares::round)]),
];

const BINARY: &[Step] = &[
    problem(1, "tens", binary::tens).aside(),
    problem(2, "cards", binary::cards),
    problem(3, "read", binary::read),
    problem(4, "write", binary::write).aside(),
    stars(5, [("cards", binary::cards), ("read", binary::read), ("write", binary::write)]),
];

const QUESTIONS: &[Step] = &[
    problem(4, "paint", questions::paint_ones),
    problem(5, "paint-next", questions::paint_twos),
    problem(6, "stripes", questions::stripes),
    problem(1, "cover", questions::cover).aside(),
    problem(2, "sixteen", questions::sixteen).aside(),
    problem(3, "sixty-four", questions::sixty_four),
    stars(
        7,
        [("paint-any", questions::paint_any), ("cover", questions::cover), ("locate", questions::locate)],
    ),
];

const READ: &[Step] = &[
    problem(1, "one-mask", read::one_mask),
    problem(2, "small", read::small),
    problem(4, "tails", read::tails),
    problem(3, "guess", read::guess),
    stars(5, [("one-mask", read::one_mask), ("small", read::small), ("guess", read::guess)]),
];

const XOR: &[Step] = &[
    problem(1, "differ", xor::differ),
    problem(2, "table", xor::table).aside(),
    problem(3, "no-carry", xor::no_carry),
    problem(4, "undo", xor::undo).aside(),
    stars(5, [("differ", xor::differ), ("no-carry", xor::no_carry), ("differ", xor::differ)]),
];

const FLIP: &[Step] = &[
    problem(1, "small", flip::small),
    problem(2, "full", flip::full),
    problem(3, "already", flip::already),
    problem(4, "reach", flip::reach).aside(),
    stars(5, [("small", flip::small), ("small", flip::small), ("full", flip::full)]),
];

const LADDER: &[Step] = &[
    step(1, "guesser", Task::Round(Role::Guesser, Size::FOUR)).aside(),
    step(2, "flipper", Task::Round(Role::Flipper, Size::FOUR)).aside(),
    step(3, "stars", Task::RoundStars([Role::Guesser, Role::Flipper, Role::Flipper])),
    step(4, "guesser-8", Task::Round(Role::Guesser, Size::EIGHT)).aside(),
    step(5, "flipper-8", Task::Round(Role::Flipper, Size::EIGHT)).aside(),
];

const IN_YOUR_HEAD: &[Step] = &[
    problem(1, "column", in_your_head::column),
    problem(2, "pairs", in_your_head::pairs),
    problem(3, "totals", in_your_head::totals),
    problem(4, "table", in_your_head::table),
    problem(5, "triples", in_your_head::triples),
    problem(6, "lines", in_your_head::lines),
    stars(
        7,
        [
            ("triples", in_your_head::triples),
            ("totals", in_your_head::totals),
            ("lines", in_your_head::lines),
        ],
    ),
];

const PARTY_TRICK: &[Step] = &[
    problem(1, "zero", party_trick::zero),
    problem(2, "guest", in_your_head::lines),
    problem(3, "why", party_trick::why),
    stars(4, [("zero", party_trick::zero), ("guest", in_your_head::lines), ("why", party_trick::why)]),
];

const WHY_64: &[Step] = &[
    problem(1, "square", why_64::square),
    problem(2, "cube", why_64::cube),
    problem(3, "count", why_64::count),
    problem(4, "sizes", why_64::sizes),
    problem(5, "at-most", why_64::at_most),
    problem(6, "five", why_64::five),
    stars(7, [("sizes", why_64::sizes), ("share", why_64::share), ("next-size", why_64::next_size)]),
];

const ERRORS: &[Step] = &[
    problem(1, "send", errors::send),
    problem(2, "mend", errors::mend),
    problem(3, "two", errors::two),
    stars(4, [("mend", errors::mend), ("send", errors::send), ("mend", errors::mend)]),
];

const OTHER_PLANS: &[Step] = &[
    problem(1, "adding", other_plans::adding),
    problem(2, "field", other_plans::field),
    problem(3, "spectrum", other_plans::spectrum),
    problem(4, "turn", other_plans::turn),
    stars(5, [("adding", other_plans::adding), ("code", other_plans::code), ("turn", other_plans::turn)]),
];
