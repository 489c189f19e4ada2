mod simulation;
mod views;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::{dice, focus, now, seed};
use crate::model::lab::game::{Game, LabLink, Move};
use crate::model::lab::reasoning::describe;
use crate::model::lab::trial::{LENGTHS, Trial};
use crate::model::old::words::whole_number;
use crate::ui::board::{BoardView, Edges, Handlers};
use crate::ui::controls::{button, key_tool, named_segments, size_select};
use crate::ui::explore_tabs::ExploreTabs;
use crate::ui::layout::{each, group, outcome, status, tag};
use crate::ui::page::{Page, Sender};
use crate::ui::piece::Piece;
use crate::ui::text::{heading, note, para};

const REDRAW_MS: f64 = 120.0;

pub struct LabPage {
    game: Game,
    trial: Trial,
    seed: u32,
    seed_problem: Option<String>,
    /// A place in [`LENGTHS`].
    length: usize,
    /// The next slice of a running trial. Dropping it, as leaving the page does, stops the run.
    next_slice: Option<Timeout>,
    drawn_at: f64,
}

#[derive(Clone)]
pub enum Action {
    Move(Move),
    StartOrPause,
    Slice,
    Reset,
    SetSeed(String),
    SetLength(usize),
}

impl LabPage {
    fn reset(&mut self) {
        self.trial = Trial::new(self.game.board.size(), self.seed, LENGTHS[self.length].0);
        self.next_slice = None;
    }

    fn schedule(&mut self, send: &Sender<Action>) {
        self.next_slice = (!self.trial.is_finished()).then(|| send.after(0, Action::Slice));
    }
}

impl Page for LabPage {
    type Link = LabLink;
    type Action = Action;

    fn open(link: &LabLink, _: &Sender<Action>) -> Self {
        let (game, seed, length) = (Game::open(*link, dice()), (seed() % 10_000) as u32, 2);
        let trial = Trial::new(game.board.size(), seed, LENGTHS[length].0);
        Self { game, trial, seed, seed_problem: None, length, next_slice: None, drawn_at: 0.0 }
    }

    fn update(&mut self, action: Action, send: &Sender<Action>) -> bool {
        match action {
            Action::Move(action) => {
                self.game.apply(action);
                if self.game.board.size() != self.trial.size {
                    self.reset();
                }
                if matches!(action, Move::Open(..)) {
                    focus::move_to("[data-board='main'] [tabindex='0']");
                }
            }
            Action::StartOrPause if self.next_slice.is_some() => self.next_slice = None,
            Action::StartOrPause => {
                if self.trial.is_finished() {
                    self.reset();
                }
                self.schedule(send);
            }
            Action::Slice => {
                self.schedule(send);
                // A slice either plays or draws, since both together would be too long.
                if now() - self.drawn_at < REDRAW_MS && !self.trial.is_finished() {
                    self.trial.advance(&now);
                    return false;
                }
            }
            Action::Reset => self.reset(),
            Action::SetLength(length) => {
                self.length = length;
                self.reset();
            }
            Action::SetSeed(text) => match whole_number(&text, 0, u32::MAX) {
                Ok(seed) => {
                    (self.seed, self.seed_problem) = (seed, None);
                    self.reset();
                }
                Err(cause) => self.seed_problem = Some(format!("The seed stays {}: {cause}.", self.seed)),
            },
        }
        self.drawn_at = now();
        true
    }

    fn fragment(&self) -> String {
        self.game.fragment()
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (game, act) = (&self.game, &send.nested(Action::Move));
        let (size, flips, verdict) = (game.board.size(), game.winning_flips(), game.verdict());
        let board =
            BoardView { key: Some(game.key), flips, edges: Edges::Numbers, ..BoardView::new(game.board) };
        let handlers = Handlers {
            place_key: Some(act.with(Move::PlaceKey)),
            ..Handlers::pressing(act.with(Move::Press))
        };
        let editing = vec![
            key_tool(game.places_key, &|on| act.on(Move::UseKeyTool(on))),
            button("Random", act.on(Move::Deal(size))),
            button("Clear", act.on(Move::Clear)),
            size_select(size, &|size| act.on(Move::Deal(size))),
        ];
        let examples = vec![
            button("Show a game that this rule loses", act.on(Move::ShowLoss)),
            button("Show a symmetric board", act.on(Move::ShowSymmetric)),
        ];
        let rule = vec![
            named_segments("Rule", game.rule, &|rule| act.on(Move::UseRule(rule))),
            para(describe(game.rule)),
            group("row", examples),
        ];
        let parts = vec![
            ExploreTabs(1).show(),
            heading("Which way is up?"),
            note(
                "lead",
                "A plain checkerboard has no numbers, so the guesser may be looking from the far side. With an odd \
                 number of heads, he finds the same coin either way. With an even number, he needs a rule for \
                 which way up to hold the board.",
            ),
            tag("div", "stage", board.main(handlers)),
            group("row toolbar", editing),
            group("card toolbar", rule),
            status(
                "",
                vec![outcome(
                    Some(!flips.is_empty()),
                    vec![each(verdict.len(), &|index| para(&verdict[index]))],
                )],
            ),
            views::card(game, act),
            simulation::card(self, send),
        ];
        group("split lab", parts)
    }
}
