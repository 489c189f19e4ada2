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

const PUZZLE: &[StepEntry] = &[extra(1, "chances"), path(2, "warden"), path(3, "message"), extra(4, "stars")];

const TWO_SQUARES: &[StepEntry] = &[path(2, "send"), path(3, "stay"), path(1, "plan"), extra(4, "stars")];

const ODD_EVEN: &[StepEntry] =
    &[path(1, "count"), path(2, "inside"), extra(3, "outside"), extra(4, "predict"), extra(5, "stars")];

const FOUR_SQUARES: &[StepEntry] =
    &[path(1, "name"), extra(2, "one"), path(3, "both"), extra(4, "neither"), path(5, "round"), extra(6, "stars")];

const QUESTIONS: &[StepEntry] = &[
    extra(2, "sixteen"),
    path(3, "sixty-four"),
    extra(1, "cover"),
    extra(4, "paint"),
    extra(5, "paint-next"),
    extra(6, "stripes"),
    extra(7, "stars"),
];

const READ: &[StepEntry] =
    &[extra(1, "one-mask"), path(2, "small"), extra(4, "tails"), path(3, "guess"), extra(5, "stars")];

const FLIP: &[StepEntry] = &[
    path(6, "switches"),
    path(7, "aim"),
    extra(1, "small"),
    extra(2, "full"),
    extra(3, "already"),
    extra(4, "reach"),
    extra(5, "stars"),
];

const BINARY: &[StepEntry] =
    &[extra(1, "tens"), path(2, "cards"), extra(3, "read"), extra(4, "write"), path(6, "masks"), extra(5, "stars")];

const XOR: &[StepEntry] =
    &[path(1, "differ"), extra(2, "table"), extra(3, "no-carry"), extra(4, "undo"), extra(5, "stars")];

const LADDER: &[StepEntry] = &[
    path(6, "recap"),
    extra(1, "guesser"),
    path(2, "flipper"),
    path(7, "counted"),
    extra(4, "guesser-8"),
    extra(5, "flipper-8"),
    extra(3, "stars"),
];

const IN_YOUR_HEAD: &[StepEntry] = &[
    path(1, "column"),
    path(2, "pairs"),
    path(3, "totals"),
    path(4, "table"),
    path(5, "triples"),
    path(6, "lines"),
    extra(7, "stars"),
];

const PARTY_TRICK: &[StepEntry] = &[path(1, "zero"), path(2, "guest"), path(3, "why"), extra(4, "stars")];

const WHY_64: &[StepEntry] = &[
    path(1, "square"),
    path(2, "cube"),
    path(3, "count"),
    path(4, "sizes"),
    path(5, "at-most"),
    path(6, "five"),
    extra(7, "stars"),
];

const ERRORS: &[StepEntry] = &[path(1, "send"), path(2, "mend"), path(3, "two"), extra(4, "stars")];

const OTHER_PLANS: &[StepEntry] =
    &[path(1, "adding"), path(2, "field"), path(3, "spectrum"), path(4, "turn"), extra(5, "stars")];
