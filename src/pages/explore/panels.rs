//! The card with the basis, rotation and display.

use yew::prelude::*;

use super::Action;
use crate::core::rotation::{landings, turn_board};
use crate::core::{Board, Size, Square};
use crate::model::explore::position::{BasisKind, Plan};
use crate::model::explore::sandbox::{Display, Edit, Sandbox};
use crate::model::old::named::Named;
use crate::ui::board::{BoardView, Labels};
use crate::ui::controls::{Button, button, named_select, segments, toggle};
use crate::ui::layout::{all, each, group, nothing, tag, when};
use crate::ui::masks::Thumbnail;
use crate::ui::page::Sender;
use crate::ui::piece::Piece;
use crate::ui::text::{bit_class, note, para, plain};

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Basis,
    Rotation,
    Display,
}

/// All of the card that a flip leaves alone.
#[derive(PartialEq)]
struct Controls {
    panel: Panel,
    kind: BasisKind,
    rival: Option<BasisKind>,
    display: Display,
    size: Size,
    report: String,
    send: Sender<Action>,
}

pub fn card(sandbox: &Sandbox, panel: Panel, send: &Sender<Action>) -> Html {
    let controls = Controls {
        panel,
        kind: sandbox.now.plan.kind,
        rival: sandbox.rival.as_ref().map(|rival| rival.kind),
        display: sandbox.display,
        size: sandbox.now.board.size(),
        report: sandbox.basis_report(),
        send: send.clone(),
    };
    let live = match (panel, &sandbox.rival) {
        (Panel::Basis, Some(rival)) => comparison(sandbox, rival),
        (Panel::Rotation, _) => rotation(sandbox),
        _ => nothing(),
    };
    group("card toolbar", vec![controls.show(), live])
}

impl Piece for Controls {
    fn draw(&self) -> Html {
        let open =
            |index: usize| self.send.on(Action::Open([Panel::Basis, Panel::Rotation, Panel::Display][index]));
        let edit = self.send.nested(Action::Edit);
        let shown = self.display;
        let show = |display| edit.on(Edit::Show(display));
        let (controls, text) = match self.panel {
            Panel::Basis => {
                let other =
                    if self.kind == BasisKind::Quadrant { BasisKind::Spectrum } else { BasisKind::Quadrant };
                let against = |rival| named_select("with", rival, &|kind| edit.on(Edit::Compare(Some(kind))));
                let controls = vec![
                    named_select("Use", self.kind, &|kind| edit.on(Edit::UseBasis(kind))),
                    when(self.kind == BasisKind::Shuffled, &|| {
                        button("Shuffle again", edit.on(Edit::UseBasis(self.kind)))
                    }),
                    toggle(
                        "Zero square",
                        shown.zero_square,
                        show(Display { zero_square: !shown.zero_square, ..shown }),
                    ),
                    toggle(
                        "Compare",
                        self.rival.is_some(),
                        edit.on(Edit::Compare(self.rival.is_none().then_some(other))),
                    ),
                    self.rival.map_or_else(nothing, against),
                ];
                (controls, self.report.as_str())
            }
            Panel::Rotation => (
                vec![
                    button("Turn left", edit.on(Edit::Turn(3))),
                    button("Turn right", edit.on(Edit::Turn(1))),
                ],
                "",
            ),
            Panel::Display => {
                let chess = Button {
                    pressed: Some(shown.chess_names),
                    is_disabled: self.size != Size::EIGHT,
                    ..Button::default()
                };
                let controls = vec![
                    named_select("Show", shown.look, &|look| show(Display { look, ..shown })),
                    chess.show(
                        plain("Chess names"),
                        show(Display { chess_names: !shown.chess_names, ..shown }),
                    ),
                    toggle(
                        "Where flips lead",
                        shown.destinations,
                        show(Display { destinations: !shown.destinations, ..shown }),
                    ),
                ];
                let text = if shown.destinations {
                    "Each square shows where its flip would send the dot. Every square appears once."
                } else {
                    "A right click, or K on the keyboard, also places the key."
                };
                (controls, text)
            }
        };
        all(vec![
            segments("Panel", &["Basis", "Rotation", "Display"], self.panel as usize, &open),
            group("row", controls),
            note("quiet", text),
        ])
    }
}

fn small_board(sandbox: &Sandbox, board: Board, dot: Option<Square>, name: &str, under: Html) -> Html {
    let view =
        BoardView { dot, labels: Labels::None, look: Some(sandbox.display.look), ..BoardView::new(board) };
    let caption = format!("{name}: **{}**", dot.map_or("no dot".into(), |dot| sandbox.name(dot)));
    tag("figure", "", all(vec![view.picture(name), para(&caption), under]))
}

fn comparison(sandbox: &Sandbox, rival: &Plan) -> Html {
    let board = sandbox.now.board;
    let plans = [&*sandbox.now.plan, rival];
    let dots = plans.map(|plan| plan.basis.as_ref().map(|basis| basis.pointed(&board)));
    let side = |index: usize| {
        let mask =
            |bit| tag("span", bit_class(bit), Thumbnail(board.size(), plans[index].masks.mask(bit)).show());
        let masks = group("mask-strip", board.size().bits().map(mask).collect());
        small_board(sandbox, board, dots[index], plans[index].kind.label(), masks)
    };
    let text = dots[0].zip(dots[1]).map(|(ours, theirs)| sandbox.comparison(ours, theirs));
    all(vec![tag("div", "figures two", each(2, &side)), para(&text.unwrap_or_default())])
}

fn rotation(sandbox: &Sandbox) -> Html {
    let Some(basis) = &sandbox.now.plan.basis else {
        return para("Mend the masks to see where the dot lands.");
    };
    let board = &sandbox.now.board;
    let landed = landings(basis, board);
    let position = |turns: usize| {
        let name = ["Now", "Right", "Half", "Left"][turns];
        small_board(sandbox, turn_board(board, turns as u8), Some(landed[turns]), name, nothing())
    };
    all(vec![tag("div", "figures", each(4, &position)), para(&sandbox.rotation_report(basis))])
}
