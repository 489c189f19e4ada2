//! What each step of the course asks. `links/steps.rs` has their names and order.

use super::problems::{
    binary, errors, flip, four_squares, in_your_head, odd_even, other_plans, party_trick, puzzle, questions, read,
    two_squares, why_64, xor,
};
use super::scene::Scene;
use crate::core::Size;
use crate::model::links::course::{Lesson, StepId};
use crate::model::links::role::Role;

pub type PoseProblem = fn(&mut Scene);

#[derive(Clone, Copy, Debug)]
pub enum Task {
    Problem(PoseProblem),
    /// Three problems, each with the name under which its words are found.
    Stars([(&'static str, PoseProblem); 3]),
    Warden,
    Round(Role, Size),
    /// A flipper's round on 8×8, with the heads counted.
    CountedRound,
    /// Three whole rounds on 4×4.
    RoundStars([Role; 3]),
}

impl StepId {
    pub fn task(self) -> Task {
        task_of(self).expect("the tests open every step")
    }
}

fn task_of(step: StepId) -> Option<Task> {
    Some(match step.lesson {
        Lesson::Puzzle => match step.name() {
            "chances" => Task::Problem(puzzle::chances),
            "warden" => Task::Warden,
            "message" => Task::Problem(puzzle::message),
            "stars" => Task::Stars([
                ("suspects", puzzle::suspects),
                ("moves", puzzle::moves),
                ("numbering", puzzle::numbering),
            ]),
            _ => return None,
        },
        Lesson::TwoSquares => match step.name() {
            "plan" => Task::Problem(two_squares::plan),
            "send" => Task::Problem(two_squares::send),
            "stay" => Task::Problem(two_squares::stay),
            "stars" => Task::Stars([
                ("listen", two_squares::listen),
                ("speak", two_squares::speak),
                ("rule", two_squares::rule),
            ]),
            _ => return None,
        },
        Lesson::OddEven => match step.name() {
            "count" => Task::Problem(odd_even::count),
            "inside" => Task::Problem(odd_even::inside),
            "outside" => Task::Problem(odd_even::outside),
            "predict" => Task::Problem(odd_even::predict),
            "stars" => {
                Task::Stars([("count", odd_even::count), ("inside", odd_even::inside), ("odd-row", odd_even::odd_row)])
            }
            _ => return None,
        },
        Lesson::FourSquares => match step.name() {
            "name" => Task::Problem(four_squares::name),
            "one" => Task::Problem(four_squares::one),
            "both" => Task::Problem(four_squares::both),
            "neither" => Task::Problem(four_squares::neither),
            "round" => Task::Problem(four_squares::round),
            "stars" => Task::Stars([
                ("name", four_squares::name),
                ("round", four_squares::round),
                ("round", four_squares::round),
            ]),
            _ => return None,
        },
        Lesson::Binary => match step.name() {
            "tens" => Task::Problem(binary::tens),
            "cards" => Task::Problem(binary::cards),
            "read" => Task::Problem(binary::read),
            "write" => Task::Problem(binary::write),
            "masks" => Task::Problem(questions::cover),
            "stars" => Task::Stars([("cards", binary::cards), ("read", binary::read), ("write", binary::write)]),
            _ => return None,
        },
        Lesson::Questions => match step.name() {
            "paint" => Task::Problem(questions::paint_ones),
            "paint-next" => Task::Problem(questions::paint_twos),
            "stripes" => Task::Problem(questions::stripes),
            "cover" => Task::Problem(questions::cover),
            "sixteen" => Task::Problem(questions::sixteen),
            "sixty-four" => Task::Problem(questions::sixty_four),
            "stars" => {
                Task::Stars([("cover", questions::cover), ("locate", questions::locate), ("locate", questions::locate)])
            }
            _ => return None,
        },
        Lesson::Read => match step.name() {
            "one-mask" => Task::Problem(read::one_mask),
            "small" => Task::Problem(read::small),
            "tails" => Task::Problem(read::tails),
            "guess" => Task::Problem(read::guess),
            "stars" => Task::Stars([("one-mask", read::one_mask), ("small", read::small), ("guess", read::guess)]),
            _ => return None,
        },
        Lesson::Xor => match step.name() {
            "differ" => Task::Problem(xor::differ),
            "table" => Task::Problem(xor::table),
            "no-carry" => Task::Problem(xor::no_carry),
            "undo" => Task::Problem(xor::undo),
            "stars" => Task::Stars([("differ", xor::differ), ("no-carry", xor::no_carry), ("differ", xor::differ)]),
            _ => return None,
        },
        Lesson::Flip => match step.name() {
            "switches" => Task::Problem(flip::switches),
            "aim" => Task::Problem(flip::aim),
            "small" => Task::Problem(flip::small),
            "full" => Task::Problem(flip::full),
            "already" => Task::Problem(flip::already),
            "reach" => Task::Problem(flip::reach),
            "stars" => Task::Stars([("small", flip::small), ("small", flip::small), ("full", flip::full)]),
            _ => return None,
        },
        Lesson::Ladder => match step.name() {
            "recap" => Task::Problem(flip::recap),
            "counted" => Task::CountedRound,
            "guesser" => Task::Round(Role::Guesser, Size::FOUR),
            "flipper" => Task::Round(Role::Flipper, Size::FOUR),
            "stars" => Task::RoundStars([Role::Guesser, Role::Flipper, Role::Flipper]),
            "guesser-8" => Task::Round(Role::Guesser, Size::EIGHT),
            "flipper-8" => Task::Round(Role::Flipper, Size::EIGHT),
            _ => return None,
        },
        Lesson::InYourHead => match step.name() {
            "column" => Task::Problem(in_your_head::column),
            "pairs" => Task::Problem(in_your_head::pairs),
            "totals" => Task::Problem(in_your_head::totals),
            "table" => Task::Problem(in_your_head::table),
            "triples" => Task::Problem(in_your_head::triples),
            "lines" => Task::Problem(in_your_head::lines),
            "stars" => Task::Stars([
                ("triples", in_your_head::triples),
                ("totals", in_your_head::totals),
                ("lines", in_your_head::lines),
            ]),
            _ => return None,
        },
        Lesson::PartyTrick => match step.name() {
            "zero" => Task::Problem(party_trick::zero),
            "guest" => Task::Problem(in_your_head::lines),
            "why" => Task::Problem(party_trick::why),
            "stars" => {
                Task::Stars([("zero", party_trick::zero), ("guest", in_your_head::lines), ("why", party_trick::why)])
            }
            _ => return None,
        },
        Lesson::Why64 => match step.name() {
            "square" => Task::Problem(why_64::square),
            "cube" => Task::Problem(why_64::cube),
            "count" => Task::Problem(why_64::count),
            "sizes" => Task::Problem(why_64::sizes),
            "at-most" => Task::Problem(why_64::at_most),
            "five" => Task::Problem(why_64::five),
            "stars" => {
                Task::Stars([("sizes", why_64::sizes), ("share", why_64::share), ("next-size", why_64::next_size)])
            }
            _ => return None,
        },
        Lesson::Errors => match step.name() {
            "send" => Task::Problem(errors::send),
            "mend" => Task::Problem(errors::mend),
            "two" => Task::Problem(errors::two),
            "stars" => Task::Stars([("mend", errors::mend), ("send", errors::send), ("mend", errors::mend)]),
            _ => return None,
        },
        Lesson::OtherPlans => match step.name() {
            "adding" => Task::Problem(other_plans::adding),
            "field" => Task::Problem(other_plans::field),
            "spectrum" => Task::Problem(other_plans::spectrum),
            "turn" => Task::Problem(other_plans::turn),
            "stars" => {
                Task::Stars([("adding", other_plans::adding), ("code", other_plans::code), ("turn", other_plans::turn)])
            }
            _ => return None,
        },
    })
}
