use std::rc::Rc;

use super::paste::{self, Pasted};
use super::position::{BasisKind, Plan, Position};
use crate::core::{Bit, Board, Dice, Size, Square, rotation};
use crate::model::old::lens::{Lens, LensAction};
use crate::model::old::named::Named;
use crate::model::settings::Look;

pub const UNDO_STEPS: usize = 200;

/// What a press on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Flip,
    Key,
    Mask,
}

impl Named for Tool {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Flip, "flip", "Flip coins"),
        (Self::Key, "key", "Place the key"),
        (Self::Mask, "mask", "Edit masks"),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Way {
    #[default]
    Masks,
    Lines,
    Quadrants,
}

impl Named for Way {
    const ALL: &[(Self, &str, &str)] = &[
        (Self::Masks, "masks", "Masks"),
        (Self::Lines, "lines", "Rows and columns"),
        (Self::Quadrants, "quadrants", "Quadrants"),
    ];
}

/// How the board is shown. Undo leaves it alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Display {
    pub way: Way,
    /// Which step of Quadrants is on the board.
    pub narrowing: usize,
    pub look: Look,
    pub chess_names: bool,
    pub destinations: bool,
    pub zero_square: bool,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Press(Square),
    PlaceKey(Square),
    Random,
    Clear,
    Invert,
    /// Quarter turns clockwise.
    Turn(u8),
    Resize(Size),
    UseBasis(BasisKind),
    Undo,
    Redo,
    UseTool(Tool),
    Show(Display),
    Compare(Option<BasisKind>),
    Lens(LensAction),
}

pub struct Sandbox {
    pub now: Position,
    pub tool: Tool,
    pub display: Display,
    pub lens: Lens,
    pub rival: Option<Rc<Plan>>,
    past: Vec<Position>,
    future: Vec<Position>,
    /// The latest masks made by hand for each size, kept while another basis is in use.
    drafts: Vec<Rc<Plan>>,
    dice: Dice,
}

impl Sandbox {
    pub fn new(now: Position, dice: Dice) -> Self {
        let (display, lens) = Default::default();
        let tool = if now.plan.basis.is_some() { Tool::Flip } else { Tool::Mask };
        let mut sandbox = Self {
            now,
            tool,
            display,
            lens,
            rival: None,
            past: vec![],
            future: vec![],
            drafts: vec![],
            dice,
        };
        sandbox.settle();
        sandbox
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The way of reading in force: the others belong to the quadrant basis.
    pub fn way(&self) -> Way {
        if self.now.plan.kind == BasisKind::Quadrant { self.display.way } else { Way::Masks }
    }

    pub fn apply(&mut self, edit: Edit) {
        let mut next = self.now.clone();
        let size = next.board.size();
        match (edit, self.tool, self.lens.held) {
            (Edit::Press(square), Tool::Mask, Some(bit)) => {
                let mut masks = next.plan.masks.clone();
                masks.toggle(bit, square);
                next.plan = Plan::of(BasisKind::Own, masks);
            }
            (Edit::Press(square), Tool::Key, _) | (Edit::PlaceKey(square), ..) => next.key = Some(square),
            (Edit::Press(square), ..) => next.board = next.board.flipped(square),
            (Edit::Random, ..) => next.board = self.dice.board(size),
            (Edit::Clear, ..) => next.board = Board::tails(size),
            (Edit::Invert, ..) => next.board = next.board.inverted(),
            (Edit::Turn(quarters), ..) => {
                next.board = rotation::turn_board(&next.board, quarters);
                next.key = next.key.map(|key| rotation::turn_square(size, key, quarters));
            }
            (Edit::Resize(wanted), ..) if wanted == size => {}
            (Edit::Resize(wanted), ..) => {
                let board = self.dice.board(wanted);
                next = Position { key: Some(self.dice.square(wanted)), ..self.with_board(board) };
            }
            (Edit::UseBasis(kind), ..) => {
                next.plan = self.plan(kind, size);
                if kind == BasisKind::Own {
                    self.tool = Tool::Mask;
                }
            }
            (Edit::Undo, ..) => return self.travel(true),
            (Edit::Redo, ..) => return self.travel(false),
            (Edit::UseTool(tool), ..) => (self.tool, self.lens) = (tool, Lens::default()),
            (Edit::Show(display), ..) => self.display = display,
            (Edit::Compare(kind), ..) => self.rival = kind.map(|kind| self.plan(kind, size)),
            (Edit::Lens(LensAction::Hold(bit)), Tool::Mask, _) => self.lens.held = Some(bit),
            (Edit::Lens(action), ..) => self.lens.apply(action),
        }
        self.go_to(next);
    }

    /// Bad text changes nothing. Good text gives the symbol that was taken as heads, if it was a guess.
    pub fn load(&mut self, text: &str) -> Result<Option<String>, String> {
        let (next, taken_as_heads) = match paste::read(text, self.now.board.size())? {
            Pasted::Link(link) => (link.position(&mut self.dice), None),
            Pasted::Board(read) => (self.with_board(read.board), read.taken_as_heads),
        };
        self.go_to(next);
        Ok(taken_as_heads)
    }

    fn with_board(&mut self, board: Board) -> Position {
        if board.size() == self.now.board.size() {
            Position { board, ..self.now.clone() }
        } else {
            Position { board, key: None, plan: self.plan(self.now.plan.kind, board.size()) }
        }
    }

    fn plan(&mut self, kind: BasisKind, size: Size) -> Rc<Plan> {
        let current = &self.now.plan.masks;
        match self.drafts.iter().find(|draft| draft.masks.size() == size) {
            Some(draft) if kind == BasisKind::Own => draft.clone(),
            None if kind == BasisKind::Own && current.size() == size => Plan::of(kind, current.clone()),
            _ => Plan::standard(kind, size, &mut self.dice),
        }
    }

    fn go_to(&mut self, next: Position) {
        let is_same_plan = Rc::ptr_eq(&next.plan, &self.now.plan) || next.plan == self.now.plan;
        if (next.board, next.key) != (self.now.board, self.now.key) || !is_same_plan {
            self.past.push(std::mem::replace(&mut self.now, next));
            self.past.drain(..self.past.len().saturating_sub(UNDO_STEPS));
            self.future.clear();
        }
        self.settle();
    }

    fn travel(&mut self, is_back: bool) {
        let (from, to) =
            if is_back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        if let Some(position) = from.pop() {
            to.push(std::mem::replace(&mut self.now, position));
        }
        self.settle();
    }

    /// Brings everything that is not undone into line with the position's size and basis.
    fn settle(&mut self) {
        let size = self.now.board.size();
        if self.now.plan.kind == BasisKind::Own {
            self.drafts.retain(|draft| draft.masks.size() != size);
            self.drafts.push(self.now.plan.clone());
        } else if self.tool == Tool::Mask {
            (self.tool, self.lens) = (Tool::Flip, Lens::default());
        }
        if let Some(kind) =
            self.rival.as_ref().filter(|rival| rival.masks.size() != size).map(|rival| rival.kind)
        {
            self.rival = Some(self.plan(kind, size));
        }
        self.lens.fit(size);
        if self.tool == Tool::Mask {
            self.lens.held.get_or_insert(Bit::new(0));
        }
        self.display.narrowing = self.display.narrowing.min(usize::from(size.bit_count() / 2 - 1));
    }
}
