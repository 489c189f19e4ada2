//! Every step of the course, declared once.

use super::course::Lesson;

/// Hands the table of steps to another macro. This module takes their names, and `learn/tasks.rs` what each one asks,
/// so that a link can name a step without reaching the code of the course.
///
/// A step is on the `path` that Next leads through, or is an `extra`. Its name is in links, so it never changes.
macro_rules! with_steps {
    ($reader:ident) => {
        $reader! {
            Puzzle {
                extra "chances" => Problem(puzzle::chances),
                path "warden" => Warden,
                path "message" => Problem(puzzle::message),
                extra "stars" => Stars([
                    ("suspects", puzzle::suspects),
                    ("moves", puzzle::moves),
                    ("numbering", puzzle::numbering),
                ]),
            }
            TwoSquares {
                path "send" => Problem(two_squares::send),
                path "stay" => Problem(two_squares::stay),
                extra "plan" => Problem(two_squares::plan),
                extra "stars" => Stars([
                    ("listen", two_squares::listen),
                    ("speak", two_squares::speak),
                    ("rule", two_squares::rule),
                ]),
            }
            OddEven {
                path "count" => Problem(odd_even::count),
                path "inside" => Problem(odd_even::inside),
                extra "outside" => Problem(odd_even::outside),
                extra "predict" => Problem(odd_even::predict),
                extra "stars" => Stars([
                    ("count", odd_even::count),
                    ("inside", odd_even::inside),
                    ("odd-row", odd_even::odd_row),
                ]),
            }
            FourSquares {
                path "name" => Problem(four_squares::name),
                extra "one" => Problem(four_squares::one),
                path "both" => Problem(four_squares::both),
                extra "neither" => Problem(four_squares::neither),
                path "round" => Problem(four_squares::round),
                extra "stars" => Stars([
                    ("name", four_squares::name),
                    ("round", four_squares::round),
                    ("round", four_squares::round),
                ]),
            }
            Questions {
                path "sixteen" => Problem(questions::sixteen),
                path "sixty-four" => Problem(questions::sixty_four),
                extra "cover" => Problem(questions::cover),
                extra "paint" => Problem(questions::paint_ones),
                extra "paint-next" => Problem(questions::paint_twos),
                extra "stripes" => Problem(questions::stripes),
                extra "stars" => Stars([
                    ("cover", questions::cover),
                    ("locate", questions::locate),
                    ("locate", questions::locate),
                ]),
            }
            Read {
                path "lamps" => Problem(read::lamps),
                extra "one-mask" => Problem(read::one_mask),
                extra "small" => Problem(read::small),
                extra "tails" => Problem(read::tails),
                extra "guess" => Problem(read::guess),
                extra "stars" => Stars([("one-mask", read::one_mask), ("small", read::small), ("guess", read::guess)]),
            }
            Flip {
                path "switches" => Problem(flip::switches),
                path "aim" => Problem(flip::aim),
                extra "small" => Problem(flip::small),
                extra "full" => Problem(flip::full),
                extra "already" => Problem(flip::already),
                extra "reach" => Problem(flip::reach),
                extra "stars" => Stars([("small", flip::small), ("small", flip::small), ("full", flip::full)]),
            }
            Binary {
                extra "tens" => Problem(binary::tens),
                path "cards" => Problem(binary::cards),
                extra "read" => Problem(binary::read),
                extra "write" => Problem(binary::write),
                extra "byte" => Problem(binary::byte),
                path "masks" => Problem(questions::cover),
                path "value" => Problem(binary::value),
                extra "stars" => Stars([("cards", binary::cards), ("read", binary::read), ("write", binary::write)]),
            }
            Xor {
                path "differ" => Problem(xor::differ),
                extra "table" => Problem(xor::table),
                extra "sum" => Problem(xor::sum),
                extra "no-carry" => Problem(xor::no_carry),
                extra "undo" => Problem(xor::undo),
                extra "stars" => Stars([
                    ("differ", xor::differ),
                    ("no-carry", xor::no_carry),
                    ("differ", xor::differ),
                ]),
            }
            Ladder {
                path "recap" => Problem(flip::recap),
                extra "guesser" => Round(Role::Guesser, Size::FOUR),
                path "flipper" => Round(Role::Flipper, Size::FOUR),
                path "counted" => CountedRound,
                extra "guesser-8" => Round(Role::Guesser, Size::EIGHT),
                extra "flipper-8" => Round(Role::Flipper, Size::EIGHT),
                extra "stars" => RoundStars([Role::Guesser, Role::Flipper, Role::Flipper]),
            }
            InYourHead {
                path "column" => Problem(in_your_head::column),
                path "pairs" => Problem(in_your_head::pairs),
                path "totals" => Problem(in_your_head::totals),
                path "table" => Problem(in_your_head::table),
                path "triples" => Problem(in_your_head::triples),
                path "lines" => Problem(in_your_head::lines),
                extra "stars" => Stars([
                    ("triples", in_your_head::triples),
                    ("totals", in_your_head::totals),
                    ("lines", in_your_head::lines),
                ]),
            }
            PartyTrick {
                path "zero" => Problem(party_trick::zero),
                path "guest" => Problem(in_your_head::lines),
                path "why" => Problem(party_trick::why),
                extra "stars" => Stars([
                    ("zero", party_trick::zero),
                    ("guest", in_your_head::lines),
                    ("why", party_trick::why),
                ]),
            }
            Why64 {
                path "square" => Problem(why_64::square),
                path "cube" => Problem(why_64::cube),
                path "count" => Problem(why_64::count),
                path "sizes" => Problem(why_64::sizes),
                path "at-most" => Problem(why_64::at_most),
                path "five" => Problem(why_64::five),
                extra "stars" => Stars([
                    ("sizes", why_64::sizes),
                    ("share", why_64::share),
                    ("next-size", why_64::next_size),
                ]),
            }
            Errors {
                path "send" => Problem(errors::send),
                path "mend" => Problem(errors::mend),
                path "two" => Problem(errors::two),
                extra "stars" => Stars([("mend", errors::mend), ("send", errors::send), ("mend", errors::mend)]),
            }
            OtherPlans {
                path "adding" => Problem(other_plans::adding),
                path "field" => Problem(other_plans::field),
                path "spectrum" => Problem(other_plans::spectrum),
                path "turn" => Problem(other_plans::turn),
                extra "stars" => Stars([
                    ("adding", other_plans::adding),
                    ("code", other_plans::code),
                    ("turn", other_plans::turn),
                ]),
            }
        }
    };
}
pub(crate) use with_steps;

#[derive(Clone, Copy, Debug)]
pub struct StepEntry {
    pub name: &'static str,
    pub is_on_path: bool,
}

const fn path(name: &'static str) -> StepEntry {
    StepEntry { name, is_on_path: true }
}

const fn extra(name: &'static str) -> StepEntry {
    StepEntry { name, is_on_path: false }
}

macro_rules! names {
    ($($lesson:ident { $($kind:ident $name:literal => $task:expr,)+ })+) => {
        pub fn of(lesson: Lesson) -> &'static [StepEntry] {
            match lesson {
                $(Lesson::$lesson => const { &[$($kind($name)),+] },)+
            }
        }
    };
}

with_steps!(names);
