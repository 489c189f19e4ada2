mod panels;
mod reading;
mod share;
mod spots;
mod toolbar;

use gloo::events::EventListener;
use yew::prelude::*;

use self::panels::Panel;
use self::share::{Share, Sharing};
use self::spots::Spots;
use self::toolbar::Toolbar;
use crate::browser::clipboard::{self, Copied};
use crate::browser::{address, dice};
use crate::core::{Square, board_text, reading::quadrants};
use crate::model::explore::link::ExploreLink;
use crate::model::explore::sandbox::{Edit, Sandbox, Tool, Way};
use crate::model::old::lens::LensAction;
use crate::ui::board::{BoardView, Edge, Edges, Handlers, Labels};
use crate::ui::explore_tabs::ExploreTabs;
use crate::ui::layout::{group, status, tag};
use crate::ui::page::{Page, Sender};
use crate::ui::piece::Piece;
use crate::ui::text::heading;

pub struct ExplorePage {
    sandbox: Sandbox,
    panel: Panel,
    sharing: Sharing,
    motion: Option<&'static str>,
    spots: Spots,
    _shortcuts: EventListener,
}

#[derive(Clone)]
pub enum Action {
    Edit(Edit),
    Open(Panel),
    TogglePaste,
    Type(String),
    Load,
    Swap,
    CopyText,
    CopyLink,
    Copied(Copied),
}

impl Page for ExplorePage {
    type Link = ExploreLink;
    type Action = Action;

    fn open(link: &ExploreLink, send: &Sender<Action>) -> Self {
        let sandbox = Sandbox::new(link.position(&mut dice()), dice());
        Self {
            sandbox,
            panel: Panel::Basis,
            sharing: Sharing::default(),
            motion: None,
            spots: Spots::default(),
            _shortcuts: toolbar::shortcuts(send.nested(Action::Edit)),
        }
    }

    fn update(&mut self, action: Action, send: &Sender<Action>) -> bool {
        match action {
            Action::Edit(Edit::Lens(action)) => {
                let before = self.sandbox.lens;
                self.sandbox.apply(Edit::Lens(action));
                return self.sandbox.lens != before;
            }
            Action::Edit(flip @ Edit::Press(_)) if self.flips_in_place() => {
                self.sandbox.apply(flip);
                return !self.spots.fill(&self.sandbox, self.board_view());
            }
            Action::Edit(edit) => {
                if let Edit::Turn(quarters) = edit {
                    let names = if quarters == 1 {
                        ["turn-right-0", "turn-right-1"]
                    } else {
                        ["turn-left-0", "turn-left-1"]
                    };
                    self.motion = Some(names[usize::from(self.motion == Some(names[0]))]);
                    self.panel = Panel::Rotation;
                } else if matches!(edit, Edit::Resize(_) | Edit::Show(_) | Edit::Undo | Edit::Redo) {
                    // These can give the board new elements, which would play the last turn again.
                    self.motion = None;
                }
                (self.sharing.copied, self.sharing.loaded) = (None, None);
                self.sandbox.apply(edit);
            }
            Action::Open(panel) => self.panel = panel,
            Action::TogglePaste => self.sharing.is_open ^= true,
            Action::Type(text) => self.sharing.text = text.into(),
            Action::Load => {
                self.sharing.loaded = Some(self.sandbox.load(&self.sharing.text));
                (self.sharing.is_swapped, self.motion) = (false, None);
            }
            Action::Swap => {
                self.sandbox.apply(Edit::Invert);
                self.sharing.is_swapped ^= true;
            }
            Action::CopyText => {
                clipboard::copy(board_text::write(&self.sandbox.now.board), send.with(Action::Copied))
            }
            Action::CopyLink => {
                clipboard::copy(address::absolute(&self.fragment()), send.with(Action::Copied))
            }
            Action::Copied(copied) => self.sharing.copied = Some(copied),
        }
        true
    }

    fn fragment(&self) -> String {
        self.sandbox.now.fragment()
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (sandbox, edit) = (&self.sandbox, &send.nested(Action::Edit));
        let handlers = Handlers {
            press: Some(edit.with(Edit::Press)),
            place_key: Some(edit.with(Edit::PlaceKey)),
            point: Some(edit.with(|square: Option<Square>| Edit::Lens(LensAction::Point(square)))),
        };
        let board = self.board_view();
        self.spots.fill(sandbox, board.clone());
        let parts = vec![
            ExploreTabs(0).show(),
            tag("div", "spoken", heading("Explore")),
            status("summary", vec![self.spots.summary.html()]),
            tag("div", "stage", board.main_around(self.spots.field.html(), handlers)),
            Toolbar::of(sandbox, edit).show(),
            reading::card(sandbox, &self.spots, edit),
            panels::card(sandbox, self.panel, send),
            Share(self.sharing.clone(), send.clone()).show(),
        ];
        group("split explore", parts)
    }
}

impl ExplorePage {
    /// Whether the next press is a flip that changes the spots and nothing else on the page.
    fn flips_in_place(&self) -> bool {
        let sandbox = &self.sandbox;
        let shows_coins_elsewhere = sandbox.way() != Way::Masks
            || sandbox.lens.laid().is_some()
            || sandbox.rival.is_some()
            || self.panel == Panel::Rotation;
        let changes_controls = !sandbox.can_undo()
            || sandbox.can_redo()
            || self.sharing.copied.is_some()
            || self.sharing.loaded.is_some();
        sandbox.tool == Tool::Flip && !shows_coins_elsewhere && !changes_controls
    }

    fn board_view(&self) -> BoardView {
        let (sandbox, now) = (&self.sandbox, &self.sandbox.now);
        let is_chess = sandbox.uses_chess_names();
        let laid = sandbox.lens.laid().map(|bit| (now.plan.masks.mask(bit), Some(bit)));
        let (edges, mask) = match sandbox.way() {
            Way::Lines => (Edges::Lines(Edge::read(&now.board, &|_, _| (true, true))), None),
            way => (
                if is_chess { Edges::Chess } else { Edges::Binary },
                if way == Way::Masks {
                    laid
                } else {
                    Some((quadrants(&now.board)[sandbox.display.narrowing].region, None))
                },
            ),
        };
        BoardView {
            look: Some(sandbox.display.look),
            labels: if is_chess { Labels::Chess } else { Labels::Numbers },
            edges,
            key: now.key,
            flips: now.flip().into(),
            dot: now.dot(),
            mask,
            notes: sandbox.notes(),
            motion: self.motion,
            ..BoardView::new(now.board)
        }
    }
}
