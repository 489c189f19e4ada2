use std::rc::Rc;

use strum::VariantArray;

use super::display::{Display, Level, Tool, Turn, Way};
use super::experiment::Experiment;
use super::history::History;
use super::kept::Kept;
use super::paste::{self, Loaded, Pasted};
use super::position::{BasisKind, Drawer, Plan, Position};
use super::route::SandboxLink;
use crate::core::{Basis, Bit, Board, Dice, Size, Square, rotation};
use crate::model::Model;
use crate::model::lens::{Lens, LensAction};
use crate::model::message::Message;
use crate::model::progress::Change;
use crate::model::route::Route;
use crate::model::stroke::{Brush, Stroke};

#[derive(Clone, Debug)]
pub enum Action {
    Press(Square),
    Paint(Stroke),
    PlaceKey(Square),
    Random,
    Clear,
    Invert,
    Turn(Turn),
    Resize(Size),
    UseBasis(BasisKind),
    Shuffle,
    Undo,
    Redo,
    UseTool(Tool),
    Show(Display),
    Lens(LensAction),
    Try(Option<Experiment>),
    Type(Rc<str>),
    Load,
    /// Takes the symbols of the text that was just loaded the other way round.
    Swap,
}

#[derive(Clone, PartialEq)]
pub struct Sandbox {
    pub(super) history: History,
    pub(super) drawer: Drawer,
    pub tool: Tool,
    pub display: Display,
    pub lens: Lens,
    pub experiment: Option<Experiment>,
    /// The experiments that have been opened, earliest first.
    pub(super) tried: Vec<Experiment>,
    /// What is in the field for pasting.
    pub text: Rc<str>,
    /// What became of it, for as long as the board stays as it was left.
    pub loaded: Option<Result<Loaded, Message>>,
    /// The turn that the last edit made, and how many there have been.
    pub turned: (Option<Turn>, u32),
    brush: Option<Brush>,
    dice: Dice,
}

impl Sandbox {
    /// A link's position comes after whatever this tab was working on, so undo brings that back.
    pub fn open(link: &SandboxLink, kept: Option<Kept>, dice: &mut Dice) -> Self {
        let linked = link.position(dice);
        let mut sandbox = Self {
            history: History::new(linked.clone()),
            drawer: Drawer::default(),
            tool: Tool::Flip,
            display: Display::default(),
            lens: Lens::default(),
            experiment: None,
            tried: Vec::new(),
            text: "".into(),
            loaded: None,
            turned: (None, 0),
            brush: None,
            dice: Dice::new(dice.word()),
        };
        kept.and_then(|kept| kept.restore(&mut sandbox));
        if *link != SandboxLink::default() && linked.link() != sandbox.now().link() {
            sandbox.history.go_to(linked);
            (sandbox.display, sandbox.experiment) = (Display::default(), None);
        }
        if sandbox.now().plan.basis.is_none() {
            sandbox.tool = Tool::Mask;
        }
        sandbox.settle();
        sandbox
    }

    pub fn now(&self) -> &Position {
        self.history.now()
    }

    pub fn size(&self) -> Size {
        self.now().board.size()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn tools(&self) -> &'static [Tool] {
        &Tool::VARIANTS[..if self.now().plan.kind == BasisKind::Own { 4 } else { 3 }]
    }

    /// The way of reading in force: the others belong to the quadrant basis.
    pub fn way(&self) -> Way {
        if self.now().plan.kind == BasisKind::Quadrant { self.display.way } else { Way::Masks }
    }

    /// One for each step of reading by quadrants.
    pub fn levels(&self) -> &'static [Level] {
        match self.size() {
            Size::TWO => &[Level::Square],
            Size::FOUR => &[Level::Quadrant, Level::Square],
            Size::EIGHT => &[Level::Quadrant, Level::Block, Level::Square],
            _ => Level::VARIANTS,
        }
    }

    /// The kinds of basis that can be set beside the one in use.
    pub fn rivals(&self) -> &'static [BasisKind] {
        use BasisKind::{Own, Quadrant, Shuffled, Spectrum};
        let others: &[BasisKind] = match self.now().plan.kind {
            Quadrant => &[Spectrum, Shuffled, Own],
            Spectrum => &[Quadrant, Shuffled, Own],
            Shuffled => &[Quadrant, Spectrum, Own],
            Own => &[Quadrant, Spectrum, Shuffled],
        };
        &others[..if self.drawer.find(Own, self.size()).is_some() { 3 } else { 2 }]
    }

    fn act(&mut self, action: Action) {
        let (mut next, size) = (self.now().clone(), self.size());
        let brush = self.brush.take();
        match action {
            Action::Press(square) => match (self.tool, self.lens.held) {
                (Tool::Mask, Some(bit)) => {
                    let mut masks = next.plan.masks.clone();
                    masks.toggle(bit, square);
                    next.plan = if self.experiment.is_some() {
                        Plan::borrowed(masks)
                    } else {
                        Plan::of(BasisKind::Own, masks)
                    };
                }
                (Tool::Key, _) => next.key = Some(square),
                _ => next.board = next.board.flipped(square),
            },
            Action::Paint(stroke @ Stroke::Start(_)) => {
                next.board = self.brush.insert(Brush::default()).paint(next.board, stroke);
            }
            Action::Paint(stroke) => {
                self.brush = brush;
                next.board = brush.unwrap_or_default().paint(next.board, stroke);
                return self.history.amend(next);
            }
            Action::PlaceKey(square) => next.key = Some(square),
            Action::Random => next.board = self.dice.board(size),
            Action::Clear => next.board = Board::tails(size),
            Action::Invert => next.board = next.board.inverted(),
            Action::Turn(turn) => {
                let quarters = if turn == Turn::Right { 1 } else { 3 };
                next.board = rotation::turn_board(&next.board, quarters);
                next.key = next.key.map(|key| rotation::turn_square(size, key, quarters));
                self.turned = (Some(turn), self.turned.1.wrapping_add(1));
            }
            Action::Resize(wanted) if wanted != size => {
                let (board, key) = (self.dice.board(wanted), self.dice.square(wanted));
                next = self.with_board(board, Some(key));
            }
            Action::UseBasis(kind) => {
                next.plan = self.plan(kind, size);
                self.tool = if kind == BasisKind::Own { Tool::Mask } else { self.tool };
            }
            Action::Shuffle => next.plan = Plan::shuffled(size, &mut self.dice),
            Action::Undo => return self.history.undo(),
            Action::Redo => return self.history.redo(),
            Action::UseTool(tool) => (self.tool, self.lens) = (tool, Lens::default()),
            Action::Show(display) => self.display = display,
            Action::Try(experiment) => return self.begin(experiment),
            Action::Type(text) => (self.text, self.loaded) = (text, None),
            Action::Resize(_) | Action::Lens(_) | Action::Load | Action::Swap => {}
        }
        self.history.go_to(next);
    }

    fn begin(&mut self, experiment: Option<Experiment>) {
        self.experiment = experiment;
        if let Some(experiment) = experiment {
            self.history.go_to(experiment.start());
            self.tried.retain(|&earlier| earlier != experiment);
            self.tried.push(experiment);
            (self.display, self.lens) = Default::default();
            self.tool = if experiment == Experiment::Mend { Tool::Mask } else { Tool::Flip };
        }
    }

    /// Bad text changes nothing.
    fn load(&mut self) {
        self.loaded = Some(paste::read(&self.text, self.size()).map(|Pasted { link, loaded }| {
            let next = match link.board.filter(|_| !loaded.is_link) {
                Some(board) => self.with_board(board, link.key),
                None => link.position(&mut self.dice),
            };
            self.tool = if next.plan.basis.is_none() { Tool::Mask } else { self.tool };
            self.history.go_to(next);
            self.experiment = None;
            loaded
        }));
    }

    fn swap(&mut self) {
        if let Some(Ok(loaded)) = &mut self.loaded {
            loaded.is_swapped ^= true;
            let now = self.history.now();
            self.history.go_to(Position { board: now.board.inverted(), ..now.clone() });
        }
    }

    /// Other coins under the same kind of basis. The key stays, if none is given and the size is the same.
    fn with_board(&mut self, board: Board, key: Option<Square>) -> Position {
        let old_key = self.now().key.filter(|_| board.size() == self.size());
        let plan = Some(self.now().plan.clone()).filter(|plan| plan.masks.size() == board.size());
        let plan = plan.unwrap_or_else(|| self.plan(self.now().plan.kind, board.size()));
        Position { board, key: key.or(old_key), plan }
    }

    /// Your own masks start as those in use, or as the quadrant's.
    fn plan(&mut self, kind: BasisKind, size: Size) -> Rc<Plan> {
        let plan = self.drawer.find(kind, size).unwrap_or_else(|| match kind {
            BasisKind::Shuffled => Plan::shuffled(size, &mut self.dice),
            _ if size == self.size() => Plan::of(kind, self.now().plan.masks.clone()),
            _ => Plan::of(kind, Basis::quadrant(size).masks().clone()),
        });
        self.drawer.keep(&plan);
        plan
    }

    /// Brings everything that undo leaves alone into line with the position.
    fn settle(&mut self) {
        let (now, size) = (self.now().clone(), self.size());
        self.experiment = self.experiment.filter(|experiment| experiment.fits(&now));
        if !now.plan.is_borrowed {
            self.drawer.keep(&now.plan);
        }
        if !self.tools().contains(&self.tool) {
            (self.tool, self.lens) = (Tool::Flip, Lens::default());
        }
        self.lens.fit(size);
        if self.tool == Tool::Mask {
            self.lens.held.get_or_insert(Bit::new(0));
        }
        if !self.levels().contains(&self.display.level) {
            self.display.level = self.levels()[0];
        }
        if let Some(rival) = self.display.rival {
            let rival = if self.rivals().contains(&rival) { rival } else { self.rivals()[0] };
            self.display.rival = Some(self.plan(rival, size).kind);
        }
    }
}

impl Model for Sandbox {
    type Action = Action;

    fn apply(&mut self, action: Action) -> Vec<Change> {
        use Action::{Lens, Paint, PlaceKey, Press};
        match action {
            Press(square) | PlaceKey(square) | Paint(Stroke::Start(square) | Stroke::Reach(square))
                if square > self.size().last() => {}
            // While masks are edited, one is always held.
            Lens(LensAction::Hold(bit)) if self.tool == Tool::Mask && self.lens.held == Some(bit) => {}
            Lens(action) => self.lens.apply(action, self.history.now().board.size()),
            Action::Load => self.load(),
            Action::Swap => self.swap(),
            action => {
                let before = self.now().clone();
                self.turned.0 = None;
                self.act(action);
                self.loaded = self.loaded.take().filter(|_| before == *self.now());
            }
        }
        self.settle();
        Vec::new()
    }

    fn route(&self) -> Option<Route> {
        Some(self.now().link().into())
    }
}
