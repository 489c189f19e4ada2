//! The names and numbers of each lesson's steps. `learn/tasks.rs` says what each one asks.

use super::course::Lesson;

/// Its name and number are in links, so they never change. A new step may stand anywhere, with a new number.
#[derive(Clone, Copy, Debug)]
pub struct StepEntry {
    pub number: usize,
    pub name: &'static str,
    pub is_on_path: bool,
}

const fn path(number: usize, name: &'static str) -> StepEntry {
    StepEntry { number, name, is_on_path: true }
}

const fn extra(number: usize, name: &'static str) -> StepEntry {
    StepEntry { number, name, is_on_path: false }
}

pub fn of(lesson: Lesson) -> &'static [StepEntry] {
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

const PUZZLE: &[StepEntry] = &[extra(1, "chances"), path(2, "warden"), path(3, "message"), path(4, "stars")];

const TWO_SQUARES: &[StepEntry] = &[path(1, "plan"), path(2, "send"), path(3, "stay"), path(4, "stars")];

const ODD_EVEN: &[StepEntry] =
    &[path(1, "count"), path(2, "inside"), path(3, "outside"), extra(4, "predict"), path(5, "stars")];

const FOUR_SQUARES: &[StepEntry] =
    &[path(1, "name"), path(2, "one"), path(3, "both"), path(4, "neither"), path(5, "round"), path(6, "stars")];

const BINARY: &[StepEntry] =
    &[extra(1, "tens"), path(2, "cards"), path(3, "read"), extra(4, "write"), path(5, "stars")];

const QUESTIONS: &[StepEntry] = &[
    path(4, "paint"),
    path(5, "paint-next"),
    path(6, "stripes"),
    extra(1, "cover"),
    extra(2, "sixteen"),
    path(3, "sixty-four"),
    path(7, "stars"),
];

const READ: &[StepEntry] =
    &[path(1, "one-mask"), path(2, "small"), path(4, "tails"), path(3, "guess"), path(5, "stars")];

const XOR: &[StepEntry] =
    &[path(1, "differ"), extra(2, "table"), path(3, "no-carry"), extra(4, "undo"), path(5, "stars")];

const FLIP: &[StepEntry] =
    &[path(1, "small"), path(2, "full"), path(3, "already"), extra(4, "reach"), path(5, "stars")];

const LADDER: &[StepEntry] =
    &[extra(1, "guesser"), extra(2, "flipper"), path(3, "stars"), extra(4, "guesser-8"), extra(5, "flipper-8")];

const IN_YOUR_HEAD: &[StepEntry] = &[
    path(1, "column"),
    path(2, "pairs"),
    path(3, "totals"),
    path(4, "table"),
    path(5, "triples"),
    path(6, "lines"),
    path(7, "stars"),
];

const PARTY_TRICK: &[StepEntry] = &[path(1, "zero"), path(2, "guest"), path(3, "why"), path(4, "stars")];

const WHY_64: &[StepEntry] = &[
    path(1, "square"),
    path(2, "cube"),
    path(3, "count"),
    path(4, "sizes"),
    path(5, "at-most"),
    path(6, "five"),
    path(7, "stars"),
];

const ERRORS: &[StepEntry] = &[path(1, "send"), path(2, "mend"), path(3, "two"), path(4, "stars")];

const OTHER_PLANS: &[StepEntry] =
    &[path(1, "adding"), path(2, "field"), path(3, "spectrum"), path(4, "turn"), path(5, "stars")];
