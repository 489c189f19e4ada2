//! One problem as it stands: what it shows, asks and replies. Words, marks and numbers are made together,
//! anew after each action, so that they cannot disagree.

use super::figure::Figure;
use super::input::{Control, LessonInput};
use crate::core::{Board, Code, Dice, Masks, Size, Square, SquareSet};
use crate::model::basics::message::{Arg, Message};
use crate::model::view::feedback::{Speaker, Tone};
use crate::model::view::layers::Layers;
use crate::model::view::switches::{Switches, SwitchesAction};
use crate::model::view::working::{Column, Content, Emphasis, Entry, Row, RowName, WorkingTable};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(super) dice: Dice,
    pub input: LessonInput,
    /// Whether it is asked for a star, and so with less help.
    pub is_for_star: bool,
    pub control: Control,
    /// Whose part the learner takes.
    pub part: Option<Speaker>,
    pub figure: Figure,
    /// Lines that stand in a numbered list before the question.
    pub points: &'static [&'static str],
    /// Small boards on the paper, each with the line that is its caption.
    pub insets: Vec<(&'static str, Layers)>,
    pub working: Option<WorkingTable>,
    pub line_sums: Vec<WorkingTable>,
    /// Whether its switches can still be played with once it is solved.
    pub stays_open: bool,
    /// Whether the line `live` is said.
    pub is_live: bool,
    /// Each is said by the line `choice-<name>`.
    pub choices: &'static [&'static str],
    /// The variables of every line.
    pub facts: Vec<(&'static str, Arg)>,
    /// A hint is for an answer that came too early to be judged.
    pub judgement: Option<Tone>,
    /// The kind of mistake, which is explained by the line `wrong-<kind>`.
    pub mistake: Option<&'static str>,
    /// Sentences that follow the reply.
    pub reasons: Vec<Message>,
    /// An input that is right.
    pub solution: LessonInput,
}

impl Scene {
    pub(super) fn new(dice: Dice, input: LessonInput, is_for_star: bool) -> Self {
        Self {
            dice,
            input,
            is_for_star,
            control: Control::Choice,
            part: None,
            figure: Layers::new(Board::tails(Size::TWO)).into(),
            points: &[],
            insets: Vec::new(),
            working: None,
            line_sums: Vec::new(),
            stays_open: false,
            is_live: false,
            choices: &[],
            facts: Vec::new(),
            judgement: None,
            mistake: None,
            reasons: Vec::new(),
            solution: LessonInput::default(),
        }
    }

    pub fn layers(&self) -> Option<&Layers> {
        if let Figure::Board(layers) = &self.figure { Some(layers) } else { None }
    }

    pub fn switches(&self) -> Option<Switches> {
        if let Figure::Switches(switches) = self.figure { Some(switches) } else { None }
    }

    /// Whether squares of 8×8 must be pressed, so that the board needs room.
    pub fn has_large_board(&self) -> bool {
        let board = self.layers().filter(|_| self.control.uses_board()).map(|layers| layers.board);
        board.or(self.switches().map(|switches| switches.board)).is_some_and(|board| board.size() == Size::EIGHT)
    }

    /// Whether a table or a small board shares the paper with the words.
    pub fn has_more_than_words(&self) -> bool {
        self.working.is_some() || self.switches().is_some() || !self.insets.is_empty() || !self.line_sums.is_empty()
    }

    /// Whether a learner could think that the answer is wanted in binary.
    pub(super) fn shows_bits(&self) -> bool {
        self.working.is_some() || matches!(self.figure, Figure::Cards { .. } | Figure::Cancelling { .. })
    }

    /// The board whose bits it is about.
    pub(super) fn size(&self) -> Size {
        self.working.as_ref().map_or(Size::EIGHT, |working| working.size)
    }

    pub fn is_right(&self) -> bool {
        self.judgement == Some(Tone::Right)
    }

    pub fn is_wrong(&self) -> bool {
        self.judgement == Some(Tone::Wrong)
    }

    /// Where a mistake lies is shown only once the answer has been judged wrong.
    pub(super) fn if_wrong<T>(&self, mistake: Option<T>) -> Option<T> {
        if self.is_wrong() { mistake } else { None }
    }

    /// Whether a learner would take the two for the same problem.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        self.figure == other.figure && self.facts == other.facts && self.working == other.working
    }

    pub(super) fn fact(&mut self, name: &'static str, value: impl Into<Arg>) {
        self.facts.push((name, value.into()));
    }

    pub(super) fn reason(&mut self, reason: impl Into<Message>) {
        self.reasons.push(reason.into());
    }

    /// Lays out the board, with a mark on the square that was pressed.
    pub(super) fn show(&mut self, mut layers: Layers) {
        let pressed = self.input.square.into();
        match self.control {
            Control::Flip if self.input.square.is_some() => layers = layers.having_flipped(pressed),
            Control::Square if self.is_wrong() => layers.wrong |= pressed,
            Control::Square => layers.chosen |= pressed,
            _ => {}
        }
        self.figure = layers.into();
    }

    /// Sets out the working, under masks that can be laid on the board, or else under the bits' weights.
    pub(super) fn work(&mut self, size: Size, masks: Option<&Masks>, rows: impl IntoIterator<Item = Row>) {
        let weights = masks.is_none().then(|| Row::weights(size));
        let masks = masks.map(|masks| self.input.highlight.mask_row(masks));
        self.working = Some(WorkingTable { size, masks, rows: weights.into_iter().chain(rows).collect() });
    }

    /// Makes those masks stand out in the working's row of thumbnails.
    pub(super) fn pick_masks(&mut self, bits: Code) {
        if let Some(masks) = self.working.as_mut().and_then(|working| working.masks.as_mut()) {
            masks.covering = bits;
        }
    }

    pub(super) fn judge(&mut self, is_right: Option<bool>) {
        self.judgement = is_right.map(|is_right| if is_right { Tone::Right } else { Tone::Wrong });
    }

    /// Names the kind of a wrong answer, unless an earlier call has.
    pub(super) fn blame(&mut self, applies: bool, kind: &'static str) {
        if applies && self.is_wrong() {
            self.mistake.get_or_insert(kind);
        }
    }

    /// Declines to judge an answer that comes too soon. The line `early` says why.
    pub(super) fn hold_back(&mut self, applies: bool) {
        if applies && self.judgement.is_some() {
            (self.judgement, self.mistake) = (Some(Tone::Hint), None);
        }
    }

    pub(super) fn ask_choice(&mut self, choices: &'static [&'static str], right: usize) {
        (self.control, self.choices, self.solution.choice) = (Control::Choice, choices, Some(right));
        self.judge(self.input.choice.map(|choice| choice == right));
    }

    /// As `ask_choice`, where each wrong choice has a reply of its own.
    pub(super) fn ask_reasoned_choice(&mut self, choices: &'static [&'static str], right: usize) {
        self.ask_choice(choices, right);
        if let Some(choice) = self.input.choice {
            self.blame(true, choices[choice]);
        }
    }

    pub(super) fn ask_number(&mut self, right: impl Into<u32>) -> Option<u32> {
        let right = right.into();
        (self.control, self.solution.number) = (Control::Number, Some(right));
        self.judge(self.input.number.map(|number| number == right));
        self.input.number
    }

    pub(super) fn ask_square(&mut self, right: impl Into<SquareSet>) -> Option<Square> {
        let right = right.into();
        (self.control, self.solution.square) = (Control::Square, right.iter().next());
        self.judge(self.input.square.map(|square| right.contains(square)));
        self.input.square
    }

    /// Gives the board with the pressed coin turned over.
    pub(super) fn ask_flip(&mut self, board: Board, right: impl Into<SquareSet>) -> Board {
        let flip = self.ask_square(right);
        self.control = Control::Flip;
        flip.map_or(board, |square| board.flipped(square))
    }

    /// Shows the switches as the learner has left them, and gives them. `right` is a coin that solves it.
    pub(super) fn ask_switches(&mut self, untouched: Switches, right: Square) -> Switches {
        let (switches, mut solution) = (self.input.switches.unwrap_or(untouched), untouched.set_to(right));
        solution.apply(SwitchesAction::Turn);
        (self.control, self.part) = (Control::Switches, Some(Speaker::Flipper));
        (self.figure, self.solution.switches) = (Figure::Switches(switches), Some(solution));
        switches
    }

    pub(super) fn ask_squares(&mut self, right: SquareSet) -> SquareSet {
        (self.control, self.solution.squares) = (Control::Squares, right);
        self.judge_when_checked(self.input.squares == right);
        self.input.squares
    }

    /// Gives the row to write them in, where each starts as 0.
    pub(super) fn ask_bits(&mut self, name: RowName, size: Size, right: Code) -> Row {
        (self.control, self.solution.bits) = (Control::Bits, right);
        let given = self.input.bits;
        self.judge_when_checked(given == right);
        if self.is_right() {
            return Row::bits(name, size, right);
        }
        let first_wrong = self.if_wrong((given ^ right).ones().next()).map(Column::Bit);
        Row::by_bit(name, size, |bit| Content::Entry(Entry::Bit, Some(given.has(bit).into())))
            .emphasised(Emphasis::Wrong, |column| Some(column) == first_wrong)
    }

    pub(super) fn judge_when_checked(&mut self, is_right: bool) {
        self.solution.is_checked = true;
        self.judge(self.input.is_checked.then_some(is_right));
    }

    /// A code with at least two 1s, so that there is a sum to write out.
    pub(super) fn some_code(&mut self, size: Size) -> Code {
        self.draw(|dice| Code::new(dice.square(size).number()), |code| code.ones().count() > 1)
    }

    /// Draws until it gets something that suits.
    pub(super) fn draw<T>(&mut self, draw: impl Fn(&mut Dice) -> T, suits: impl Fn(&T) -> bool) -> T {
        loop {
            let drawn = draw(&mut self.dice);
            if suits(&drawn) {
                return drawn;
            }
        }
    }
}
