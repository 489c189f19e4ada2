//! Checks what Play and the walk-through say against the board that they show, in the quadrant basis.
//!
//! Every message must be listed, or the test that meets it fails: in `Shown::agrees_with` if it says something about
//! the board, and otherwise in `WITHOUT_CLAIMS`.

use crate::core::{Axis, Basis, Bit, Code, Square, reading};
use crate::model::basics::message::{Arg, Binary, BitSum, Decimal, Message, Parity};
use crate::model::view::hue::Hue;
use crate::model::view::layers::Layers;
use crate::model::view::working::{Column, Content, RowName, WorkingTable};

/// Instructions, questions and remarks that fit any board.
const WITHOUT_CLAIMS: &[&str] = &[
    "guide-flip-bits",
    "guide-line",
    "guide-mask",
    "lamps-advice",
    "lamps-chosen",
    "lamps-count",
    "lamps-hint-row",
    "lamps-task",
    "lamps-why",
    "lens-count",
    "lens-invitation",
    "round-ask-flipper",
    "round-looking-coins",
    "round-looking-friend",
    "round-looking-magician",
    "round-not-quite",
    "round-task-assistant",
    "round-task-guesser",
    "round-task-magician",
    "round-ticking",
    "round-why",
    "round-work-it-out",
    "walk-asks-mask",
    "walk-lays-mask",
    "walk-lines-plan",
    "walk-masks-plan",
];

pub fn assert_true_of<'a>(
    layers: &Layers,
    written: Option<&WorkingTable>,
    said: impl IntoIterator<Item = &'a Message>,
) {
    let (board, size) = (&layers.board, layers.board.size());
    let basis = Basis::quadrant(size);
    let pointed = basis.pointed(board);
    assert!(layers.pointer.is_none_or(|pointer| pointer == pointed), "the pointer is not where the board points");
    let is_odd = |bit| basis.masks().count(board, bit) % 2 == 1;
    for (stripes, bit) in layers.stripes.iter().flat_map(|stripes| size.bits().map(move |bit| (stripes, bit))) {
        assert!(stripes.lamp(bit).is_none_or(|is_on| is_on == is_odd(bit)), "lamp {bit} is not true of {board}");
    }
    for message in said {
        assert!(Shown { layers, basis: &basis }.agrees_with(message), "{message:?} is not true of {board}");
    }
    for row in written.iter().flat_map(|written| &written.rows) {
        for cell in &row.cells {
            match (cell.column, cell.content) {
                (Column::Bit(bit), Content::Count(heads)) => assert_eq!(heads, basis.masks().count(board, bit)),
                (Column::Bit(bit), Content::Lamp(Some(is_on))) if row.name == RowName::Value => {
                    assert_eq!(is_on, is_odd(bit));
                }
                (Column::Line(axis, line), Content::Parity(parity)) => {
                    assert_eq!(parity, Parity::of(board.heads_under(&size.line(axis, line))));
                }
                _ => {}
            }
        }
        if row.name == RowName::Now || row.label.id == "row-value" {
            assert!(row.total().is_none_or(|total| total == pointed.number()), "{row:?} is not true of {board}");
        }
    }
}

struct Shown<'a> {
    layers: &'a Layers,
    basis: &'a Basis,
}

impl Shown<'_> {
    fn agrees_with(&self, message: &Message) -> bool {
        let Self { layers, basis } = *self;
        let (board, size, said) = (&layers.board, layers.board.size(), Variables(message));
        let (pointed, goal) = (basis.pointed(board), layers.key.unwrap_or_default());
        let flip = basis.flip_for(board, goal);
        // The flip, or the value, whichever the message says that it is about.
        let worked = || if said.is("is_flip", true) { flip } else { pointed };
        let line_of = |square| usize::from(size.line_of(said.axis(), square));
        let line = || reading::lines(board, said.axis())[said.number("line")];
        let under_mask = || basis.masks().count(board, said.bit());
        let laid_parity = || Parity::of(board.heads_under(&layers.masks[0].squares));
        let laid_differs = || layers.masks[0].squares.contains(flip);
        let lit = size.area() - layers.out.len();
        let bits = |square: Square| Binary(Code::new(square.number()), size.bit_count());
        let sum = |square: Square| BitSum(Code::new(square.number()));
        let ones = |number: u8| Vec::from_iter(Code::new(number).ones());
        let is_place = |square| (said.number("row") as u8, said.number("column") as u8) == size.place(square);
        let are_value_and_key = || [said.number("value"), said.number("key")] == [pointed, goal].map(line_of);
        // Once a round is over, the coin that was chosen has been turned, unless the player only had to read.
        let chosen = layers.chosen.first().unwrap_or_default();
        let right = layers.flips.first().unwrap_or(pointed);
        let meant = if layers.flips.is_empty() { chosen } else { goal };
        let first_pointed = basis.pointed(&board.flipped(chosen));
        let digits = |square: Square| Code::new(square.number()).binary(size.bit_count());

        let hue_bit = || size.bits().find(|&bit| said.is("hue", Hue::of(bit, size.bit_count()))).unwrap();
        let is_off_goal = |bit| basis.code(pointed).has(bit) != basis.code(goal).has(bit);

        let holds = match &*message.id {
            "lamp-count" => {
                let heads = basis.masks().count(board, hue_bit());
                said.is("heads", heads) && said.is("parity", Parity::of(heads))
            }
            "lamp-is-wrong" => is_off_goal(hue_bit()),
            "lamps-hint-change" => said.is("is_wrong", is_off_goal(hue_bit())),
            "lamps-hint-coin" => said.is("changes", basis.code(flip).ones().count()),
            "lamps-won" => pointed == meant,
            "lamps-lost" => pointed != meant,
            "reason-guess-missed" => {
                let is_on = basis.code(pointed).has(hue_bit());
                said.is("is_on", is_on) && basis.code(chosen).has(hue_bit()) != is_on
            }
            "fact-mask-count" => said.is("heads", under_mask()) && said.is("parity", Parity::of(under_mask())),
            "fact-line-count" => said.is("heads", line().heads) && said.is("parity", Parity::of(line().heads)),
            "fact-no-odd-line" => line_of(pointed) == 0,
            "fact-one-odd-line" => said.is("line", line_of(pointed)),
            "fact-odd-lines" => said.is("total", line_of(pointed)),
            "fact-xor-agrees" => said.number("number") < size.width().into(),
            "fact-xor-differs" => said.is("result", said.number("one") ^ said.number("other")),

            "lens-square" => {
                let square = said.square("square");
                said.is("code", bits(square)) && said.is("masks", ones(square.number()))
            }
            "guide-total" => Axis::BOTH.into_iter().any(|axis| {
                let line = reading::lines(board, axis).get(said.number("line")).copied();
                line.is_some_and(|line| line.is_odd() && said.is("before", line.total_before()))
            }),
            "guide-bits-as-number" => said.is("bits", bits(worked())),
            "guide-place-as-number" => is_place(worked()),
            "guide-key-bits" | "round-task-flipper" | "round-key-was" => layers.key == Some(said.square("key")),
            "guide-flip-line" | "walk-compares-lines" => are_value_and_key(),
            "worked-sum" => said.is("sum", sum(worked())),
            "worked-place" => is_place(worked()) && said.is("number", worked()),
            "worked-key-bits" => said.is("sum", sum(goal)) && said.is("bits", bits(goal)),
            "worked-flip-bits" => said.is("bits", ones(flip.number())),
            "worked-flip-line" => self.agrees_with(said.message("sum")),

            "round-already-right" => pointed == goal,
            "round-ticked" => {
                said.is("count", layers.ticked.len()) && said.is("parity", Parity::of(layers.ticked.len()))
            }
            "round-chose" | "round-put-back" | "round-chose-and-pointer" => {
                layers.chosen == said.square("square").into()
            }
            "round-square-place" => is_place(said.square("square")),
            "round-tried" => layers.chosen == said.square("square").into() && said.is("is_right", pointed == goal),
            "round-watch" | "round-working-done" | "round-shown-flip" | "worked-done" => said.is("square", flip),
            "round-choose-pointer" | "round-shown" => said.is("pointed", pointed),
            "round-won-flipper" | "round-won-guesser" | "round-lost-guesser" => layers.key == Some(pointed),
            "round-lost-flipper" => layers.key != Some(pointed),
            "round-won-assistant" => pointed.number() == 0,
            "round-lost-assistant" => pointed.number() != 0,
            "round-won-magician" | "round-won-reading" => layers.chosen == pointed.into(),
            "round-lost-magician" | "round-lost-reading" => layers.chosen != pointed.into(),
            "round-not-scored" => layers.chosen.is_empty(),
            "round-zero-changes-nothing" | "round-or-no-change" => right.number() == 0,
            "round-chose-instead" => layers.chosen == said.square("square").into() && said.is("right", right),
            "round-wrong-bits" => said.is("bits", ones(chosen.number() ^ right.number())),
            "round-bit-should-be" => {
                let first = ones(pointed.number() ^ meant.number())[0];
                said.is("digit", u8::from(meant.number() & first.weight() != 0))
            }
            "round-line-should-be" => said.is("line", line_of(meant)) && line_of(meant) != line_of(pointed),
            "round-first-slip" => said.number("wrote") != said.number("right"),
            "round-first-slip-line" => {
                let dealt = if layers.flips.is_empty() { *board } else { board.flipped(chosen) };
                said.is("parity", Parity::of(reading::lines(&dealt, said.axis())[said.number("line")].heads))
            }
            "perhaps-swapped" => size.place(chosen) == (size.place(right).1, size.place(right).0) && chosen != right,
            "perhaps-squares-from-one" => chosen.number() + 1 == right.number(),
            "perhaps-lines-from-one" => size.place(right) == (size.place(chosen).0 + 1, size.place(chosen).1 + 1),
            "perhaps-backwards" => digits(chosen).chars().rev().eq(digits(right).chars()) && chosen != right,
            "perhaps-carried" => {
                let sum = usize::from(first_pointed.number()) + usize::from(goal.number());
                sum % size.area() == usize::from(chosen.number()) && chosen != right
            }
            "perhaps-flipped-key" => layers.key == Some(chosen) && chosen != right,
            "perhaps-flipped-pointed" => chosen == first_pointed && chosen != right,

            "walk-start" => said.is("flips", layers.key.is_some()),
            "walk-pairs" => said.is("parity", Parity::of(under_mask())),
            "walk-keeps" => said.is("left", lit) && said.is("parity", laid_parity()),
            "walk-pointer" => said.square("square") == pointed && said.is("parity", laid_parity()),
            "walk-compares" => said.is("differ", flip.number() & said.bit().weight() != 0),
            "walk-must" => said.is("differ", laid_differs()),
            "walk-keeps-coins" => said.is("left", lit),
            "walk-flip" => said.square("square") == flip,
            "walk-total" => {
                let added = if laid_parity() == Parity::Odd { said.number("line") } else { 0 };
                said.is("parity", laid_parity()) && said.is("total", said.number("before") ^ added)
            }
            "walk-row" => said.is("row", size.place(pointed).0),
            "walk-column" => said.square("square") == pointed,
            "walk-flip-line" => are_value_and_key() && said.is("line", line_of(flip)),
            "walk-turn" => layers.flips == said.square("square").into(),
            "walk-lands" => said.square("square") == pointed && pointed == goal,
            "walk-stays" => layers.flips == Square::new(0).into() && pointed == goal,

            id if WITHOUT_CLAIMS.contains(&id) => true,
            id => panic!("{id} is not listed in truth.rs: check it in `agrees_with`, or add it to `WITHOUT_CLAIMS`"),
        };
        holds && (!said.has("pointed") || said.square("pointed") == pointed)
    }
}

/// The variables of one message, by name.
struct Variables<'a>(&'a Message);

impl Variables<'_> {
    fn has(&self, name: &str) -> bool {
        self.0.args.iter().any(|arg| arg.0 == name)
    }

    fn get(&self, name: &str) -> &Arg {
        &self.0.args.iter().find(|arg| arg.0 == name).unwrap_or_else(|| panic!("{:?} has no {name}", self.0)).1
    }

    fn is(&self, name: &str, value: impl Into<Arg>) -> bool {
        *self.get(name) == value.into()
    }

    fn number(&self, name: &str) -> usize {
        match self.get(name) {
            Arg::Number(Decimal(number, _)) => *number as usize,
            Arg::Text(digits) => digits.parse().unwrap(),
            other => panic!("{other:?} is no number"),
        }
    }

    fn square(&self, name: &str) -> Square {
        Square::new(self.number(name) as u8)
    }

    fn axis(&self) -> Axis {
        if self.is("axis", Axis::Row) { Axis::Row } else { Axis::Column }
    }

    fn bit(&self) -> Bit {
        if let Arg::Bit(bit) = *Self::get(self, "bit") { bit } else { panic!("{:?} has no bit", self.0) }
    }

    fn message(&self, name: &str) -> &Message {
        if let Arg::Message(message) = self.get(name) { message } else { panic!("{name} is no message") }
    }
}

#[test]
#[should_panic(expected = "is not listed")]
fn a_message_that_is_not_listed_fails() {
    assert_true_of(
        &Layers::new(crate::core::Board::tails(crate::core::Size::TWO)),
        None,
        [&Message { id: "unheard-of".into(), args: Vec::new() }],
    );
}
