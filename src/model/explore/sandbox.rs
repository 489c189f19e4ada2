//! The sandbox's state, and what each action does to it.

use std::rc::Rc;

use strum::VariantArray;

use super::display::{DisplayOptions, QuadrantLevel, QuarterTurn, SandboxTool};
use super::experiment::Experiment;
use super::history::History;
use super::paste::{self, LoadedText, Pasted};
use super::position::{BasisKind, MaskSet, Position, SavedMasks};
use super::snapshot::{SNAPSHOT, SandboxSnapshot};
use crate::core::{Basis, Bit, Board, Dice, Size, Square, rotation};
use crate::model::basics::message::Message;
use crate::model::contract::{Model, PageContext};
use crate::model::links::explore::SandboxLink;
use crate::model::links::explore::SandboxReading;
use crate::model::links::route::Route;
use crate::model::store::progress::{Progress, ProgressChange};
use crate::model::store::tab::Snapshot;
use crate::model::view::highlight::{Highlight, HighlightAction};
use crate::model::view::stroke::{Brush, Stroke};

#[derive(Clone, Debug)]
pub enum SandboxAction {
    Press(Square),
    Paint(Stroke),
    PlaceKey(Square),
    Random,
    Clear,
    Invert,
    Turn(QuarterTurn),
    Resize(Size),
    UseBasis(BasisKind),
    Shuffle,
    Undo,
    Redo,
    UseTool(SandboxTool),
    Show(DisplayOptions),
    Highlight(HighlightAction),
    Try(Option<Experiment>),
    Type(Rc<str>),
    Load,
    /// Takes the symbols of the text that was just loaded the other way round.
    Swap,
}

#[derive(Clone, PartialEq)]
pub struct Sandbox {
    pub(super) history: History,
    pub(super) saved_masks: SavedMasks,
    pub tool: SandboxTool,
    pub display: DisplayOptions,
    pub highlight: Highlight,
    pub experiment: Option<Experiment>,
    /// What ending the experiment brings back. An experiment has an undo history of its own.
    pub(super) before_experiment: Option<(History, DisplayOptions)>,
    /// The experiments that have been opened, earliest first.
    pub(super) tried: Vec<Experiment>,
    /// What is in the field for pasting.
    pub text: Rc<str>,
    /// What became of it, for as long as the board stays as it was left.
    pub loaded: Option<Result<LoadedText, Message>>,
    /// The turn that the last edit made, and how many there have been.
    pub turned: (Option<QuarterTurn>, u32),
    brush: Option<Brush>,
    /// Iframes on one page share their storage, and each has a board of its own, so none is kept.
    is_embedded: bool,
    dice: Dice,
}

impl Sandbox {
    /// A link's position comes after whatever this tab was working on, so undo brings that back.
    pub fn open(link: &SandboxLink, is_embedded: bool, context: &mut PageContext<'_, Progress>) -> Self {
        let dice = &mut context.dice;
        let linked = link.position(dice);
        let mut sandbox = Self {
            history: History::new(linked.clone()),
            saved_masks: SavedMasks::default(),
            tool: SandboxTool::Flip,
            display: DisplayOptions::default(),
            highlight: Highlight::default(),
            experiment: None,
            before_experiment: None,
            is_embedded,
            tried: Vec::new(),
            text: "".into(),
            loaded: None,
            turned: (None, 0),
            brush: None,
            dice: Dice::new(dice.word()),
        };
        if !is_embedded && let Some(earlier) = context.tab.read::<SandboxSnapshot>(SNAPSHOT) {
            earlier.restore(&mut sandbox);
        }
        let names_position = SandboxLink { reading: None, ..link.clone() } != SandboxLink::default();
        if names_position && linked.link() != sandbox.now().link() {
            sandbox.end_experiment();
            sandbox.history.go_to(sandbox.sparing_own_masks(linked));
        }
        sandbox.display.way = link.reading.unwrap_or(sandbox.display.way);
        if sandbox.now().mask_set.basis.is_none() {
            sandbox.tool = SandboxTool::Mask;
        }
        sandbox.settle();
        sandbox
    }

    /// A link's masks become the visitor's own unless they are the gallery's, or the visitor has some of that size.
    fn sparing_own_masks(&self, linked: Position) -> Position {
        let own = self.saved_masks.find(BasisKind::Own, linked.board.size());
        let is_borrowed = own.map_or_else(|| linked.mask_set.name_in_gallery().is_some(), |own| own != linked.mask_set);
        if linked.mask_set.kind == BasisKind::Own && is_borrowed {
            return Position { mask_set: MaskSet::of(BasisKind::Borrowed, linked.mask_set.masks.clone()), ..linked };
        }
        linked
    }

    /// The kinds of basis to choose from.
    pub fn bases(&self) -> &'static [BasisKind] {
        &BasisKind::VARIANTS[..if self.now().mask_set.kind == BasisKind::Borrowed { 5 } else { 4 }]
    }

    /// Opens this position, read in the same way.
    pub fn link(&self) -> SandboxLink {
        SandboxLink { reading: Some(self.way()).filter(|&way| way != SandboxReading::Masks), ..self.now().link() }
    }

    pub fn now(&self) -> &Position {
        self.history.now()
    }

    pub fn size(&self) -> Size {
        self.now().board.size()
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.experiment.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Flip, Paint and Key, and also Mask when the masks can be edited.
    pub fn tools(&self) -> &'static [SandboxTool] {
        let can_edit_masks = matches!(self.now().mask_set.kind, BasisKind::Own | BasisKind::Borrowed);
        &SandboxTool::VARIANTS[..if can_edit_masks { 4 } else { 3 }]
    }

    /// The way of reading in force: the others belong to the quadrant basis.
    pub fn way(&self) -> SandboxReading {
        if self.now().mask_set.kind == BasisKind::Quadrant { self.display.way } else { SandboxReading::Masks }
    }

    /// Reading by quadrants picks a quarter of the board, then a quarter of that (a block), down to one square.
    pub fn levels(&self) -> &'static [QuadrantLevel] {
        match self.size() {
            Size::TWO => &[QuadrantLevel::Square],
            Size::FOUR => &[QuadrantLevel::Quadrant, QuadrantLevel::Square],
            Size::EIGHT => &[QuadrantLevel::Quadrant, QuadrantLevel::Block, QuadrantLevel::Square],
            _ => QuadrantLevel::VARIANTS,
        }
    }

    /// The kinds of basis that can be compared with the one in use.
    pub fn rivals(&self) -> &'static [BasisKind] {
        use BasisKind::{Borrowed, Own, Quadrant, Shuffled, Spectrum};
        let others: &[BasisKind] = match self.now().mask_set.kind {
            Quadrant => &[Spectrum, Shuffled, Own],
            Spectrum => &[Quadrant, Shuffled, Own],
            Shuffled | Borrowed => &[Quadrant, Spectrum, Own],
            Own => &[Quadrant, Spectrum, Shuffled],
        };
        &others[..if self.saved_masks.find(Own, self.size()).is_some() { 3 } else { 2 }]
    }

    fn edit(&mut self, action: SandboxAction) {
        // An experiment's question is about its own size and masks, so these go to the visitor's own board.
        if matches!(action, SandboxAction::Resize(_) | SandboxAction::UseBasis(_) | SandboxAction::Shuffle) {
            self.end_experiment();
        }
        let (mut next, size) = (self.now().clone(), self.size());
        let brush = self.brush.take();
        match action {
            SandboxAction::Press(square) => match (self.tool, self.highlight.held) {
                (SandboxTool::Mask, Some(bit)) => {
                    let mut masks = next.mask_set.masks.clone();
                    masks.toggle(bit, square);
                    next.mask_set = MaskSet::of(next.mask_set.kind, masks);
                }
                (SandboxTool::Key, _) => next.toggle_key(square),
                _ => next.board = next.board.flipped(square),
            },
            SandboxAction::Paint(stroke @ Stroke::Start(_)) => {
                next.board = self.brush.insert(Brush::default()).paint(next.board, stroke);
            }
            SandboxAction::Paint(stroke) => {
                self.brush = brush;
                next.board = brush.unwrap_or_default().paint(next.board, stroke);
                return self.history.amend(next);
            }
            SandboxAction::PlaceKey(square) => next.toggle_key(square),
            SandboxAction::Random => next.board = self.dice.board(size),
            SandboxAction::Clear => next.board = Board::tails(size),
            SandboxAction::Invert => next.board = next.board.inverted(),
            SandboxAction::Turn(turn) => {
                let quarters = if turn == QuarterTurn::Right { 1 } else { 3 };
                next.board = rotation::turn_board(&next.board, quarters);
                next.key = next.key.map(|key| rotation::turn_square(size, key, quarters));
                self.turned = (Some(turn), self.turned.1.wrapping_add(1));
            }
            SandboxAction::Resize(wanted) if wanted != size => {
                let (board, key) = (self.dice.board(wanted), self.dice.square(wanted));
                next = self.with_board(board, Some(key));
            }
            SandboxAction::UseBasis(kind) => {
                next.mask_set = self.mask_set(kind, size);
                self.tool = if kind == BasisKind::Own { SandboxTool::Mask } else { self.tool };
            }
            SandboxAction::Shuffle => next.mask_set = MaskSet::shuffled(size, &mut self.dice),
            SandboxAction::Undo if self.history.can_undo() => return self.history.undo(),
            SandboxAction::Undo => return self.end_experiment(),
            SandboxAction::Redo => return self.history.redo(),
            SandboxAction::UseTool(tool) => (self.tool, self.highlight) = (tool, Highlight::default()),
            SandboxAction::Show(display) => self.display = display,
            SandboxAction::Try(Some(experiment)) => return self.begin(experiment),
            SandboxAction::Try(None) => return self.end_experiment(),
            SandboxAction::Type(text) => (self.text, self.loaded) = (text, None),
            SandboxAction::Resize(_) | SandboxAction::Highlight(_) | SandboxAction::Load | SandboxAction::Swap => {}
        }
        self.history.go_to(next);
    }

    fn begin(&mut self, experiment: Experiment) {
        self.end_experiment();
        let own_history = std::mem::replace(&mut self.history, History::new(experiment.start()));
        self.before_experiment = Some((own_history, self.display));
        self.experiment = Some(experiment);
        self.tried.retain(|&earlier| earlier != experiment);
        self.tried.push(experiment);
        (self.display, self.highlight) = Default::default();
        // `Mend` asks the visitor to repair a broken set of masks.
        self.tool = if experiment == Experiment::Mend { SandboxTool::Mask } else { SandboxTool::Flip };
    }

    fn end_experiment(&mut self) {
        self.experiment = None;
        if let Some((history, display)) = self.before_experiment.take() {
            self.history = history;
            (self.display, self.tool, self.highlight) = (display, SandboxTool::Flip, Highlight::default());
        }
    }

    /// Bad text changes nothing.
    fn load(&mut self) {
        self.loaded = Some(paste::read(&self.text, self.size()).map(|Pasted { link, loaded }| {
            self.end_experiment();
            let next = match link.board {
                Some(board) if !loaded.is_link => self.with_board(board, link.key),
                _ => {
                    let linked = link.position(&mut self.dice);
                    self.sparing_own_masks(linked)
                }
            };
            self.tool = if next.mask_set.basis.is_none() { SandboxTool::Mask } else { self.tool };
            self.history.go_to(next);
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
        let old_key = if board.size() == self.size() { self.now().key } else { None };
        let mask_set = match self.now().mask_set.kind {
            _ if board.size() == self.size() => self.now().mask_set.clone(),
            // Borrowed masks exist in one size only.
            BasisKind::Borrowed => MaskSet::quadrant(board.size()),
            kind => self.mask_set(kind, board.size()),
        };
        Position { board, key: key.or(old_key), mask_set }
    }

    /// Your own masks start as those in use, or as the quadrant's.
    fn mask_set(&mut self, kind: BasisKind, size: Size) -> Rc<MaskSet> {
        let mask_set = self.saved_masks.find(kind, size).unwrap_or_else(|| match kind {
            BasisKind::Shuffled => MaskSet::shuffled(size, &mut self.dice),
            _ if size == self.size() => MaskSet::of(kind, self.now().mask_set.masks.clone()),
            _ => MaskSet::of(kind, Basis::quadrant(size).masks().clone()),
        });
        self.saved_masks.keep(&mask_set);
        mask_set
    }

    /// Brings everything that undo leaves alone into line with the position.
    fn settle(&mut self) {
        let (now, size) = (self.now().clone(), self.size());
        self.saved_masks.keep(&now.mask_set);
        if !self.tools().contains(&self.tool) {
            (self.tool, self.highlight) = (SandboxTool::Flip, Highlight::default());
        }
        self.highlight.fit(size);
        if self.tool == SandboxTool::Mask {
            self.highlight.held.get_or_insert(Bit::new(0));
        }
        if !self.levels().contains(&self.display.level) {
            self.display.level = self.levels()[0];
        }
        if let Some(rival) = self.display.rival {
            let rival = if self.rivals().contains(&rival) { rival } else { self.rivals()[0] };
            self.display.rival = Some(self.mask_set(rival, size).kind);
        }
    }
}

impl Model for Sandbox {
    type Action = SandboxAction;
    type Stored = Progress;

    fn apply(&mut self, action: SandboxAction) -> Vec<ProgressChange> {
        use SandboxAction::{Highlight, Paint, PlaceKey, Press};
        match action {
            Press(square) | PlaceKey(square) | Paint(Stroke::Start(square) | Stroke::Reach(square))
                if square > self.size().last() => {}
            // While masks are edited, one is always held.
            Highlight(HighlightAction::Hold(bit))
                if self.tool == SandboxTool::Mask && self.highlight.held == Some(bit) => {}
            Highlight(action) => self.highlight.apply(action, self.history.now().board.size()),
            SandboxAction::Load => self.load(),
            SandboxAction::Swap => self.swap(),
            action => {
                let before = self.now().clone();
                self.turned.0 = None;
                self.edit(action);
                if before != *self.now() {
                    self.loaded = None;
                }
            }
        }
        self.settle();
        Vec::new()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        (!self.is_embedded).then(|| Snapshot::of(SNAPSHOT, &self.to_snapshot()))
    }

    fn route(&self) -> Option<Route> {
        Some(self.link().into())
    }
}
