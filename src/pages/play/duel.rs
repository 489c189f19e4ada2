use yew::prelude::*;

use super::{Mode, Screen, card, round};
use crate::browser::clipboard::{self, Copied};
use crate::browser::{address, dice, seed, storage};
use crate::model::play::{Duel, DuelAction, DuelLink, RoundAction, Turn};
use crate::ui::board::{BoardView, Edges, Handlers};
use crate::ui::controls::{button, button_if, copy_result, key_tool, primary};
use crate::ui::icons::{KEY, icon};
use crate::ui::layout::{all, group, nothing, status};
use crate::ui::page::{Page, Sender};
use crate::ui::text::{alert, para};

const SECRET: &str = "two-players";

pub struct DuelPage {
    duel: Duel,
    copied: Option<Copied>,
}

#[derive(Clone)]
pub enum Action {
    Duel(DuelAction),
    Deal,
    NewGame,
    Copy,
    Copied(Copied),
}

impl Page for DuelPage {
    type Link = DuelLink;
    type Action = Action;

    fn open(link: &DuelLink, _: &Sender<Action>) -> Self {
        let reading = storage::progress().settings.reading;
        Self {
            duel: Duel::open(*link, storage::tab_note(SECRET).as_deref(), reading, &mut dice()),
            copied: None,
        }
    }

    fn update(&mut self, action: Action, send: &Sender<Action>) -> bool {
        match action {
            Action::Duel(action) => {
                if matches!(action, DuelAction::Next | DuelAction::Round(RoundAction::Choose(_))) {
                    self.copied = None;
                }
                let is_new_turn = matches!(action, DuelAction::Next);
                storage::record(self.duel.apply(action));
                if let Some(note) = self.duel.note().filter(|_| is_new_turn) {
                    storage::set_tab_note(SECRET, &note);
                }
            }
            Action::Deal => drop(self.duel.apply(DuelAction::Deal(seed()))),
            Action::NewGame => {
                address::push(DuelLink { help: self.duel.link().help, ..DuelLink::default() }.fragment())
            }
            Action::Copy => {
                if let Some(link) = self.duel.guesser_link() {
                    clipboard::copy(address::absolute(&link.fragment()), send.with(Action::Copied));
                }
            }
            Action::Copied(copied) => self.copied = Some(copied),
        }
        true
    }

    fn fragment(&self) -> String {
        self.duel.link().fragment()
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let act = &send.nested(Action::Duel);
        let in_round = &act.nested(DuelAction::Round);
        let next = |label| primary(label, act.on(DuelAction::Next));
        let copy = button_if(self.duel.guesser_link().is_some(), "Copy guesser link", send.on(Action::Copy));
        let hint = |is_open| button_if(is_open, "Hint", in_round.on(RoundAction::Hint));
        let show = |title: &str, lead, board, actions, coach, (card, footer)| {
            let coach = all(vec![alert(self.duel.reminder), coach, copy_result(self.copied.as_ref())]);
            Screen { mode: Mode::Two, title, lead, board, actions, coach, card, footer }.show()
        };
        let helps = |round| (card::card(round, in_round), vec![card::reading_setting(round, in_round)]);
        match &self.duel.turn {
            &Turn::Warden { board, key, places_key } => {
                let handlers = Handlers {
                    place_key: Some(act.with(DuelAction::PlaceKey)),
                    ..Handlers::pressing(act.with(DuelAction::Touch))
                };
                let tools = key_tool(places_key, &|on| act.on(DuelAction::UseKeyTool(on)));
                let advice = key.map_or("The key is not hidden yet.".into(), |key| {
                    format!("The key is under square {key}.")
                });
                let rules = para(
                    "The warden sets the coins and hides the key. The flipper sees where, and turns over one coin. \
                     Then the guesser sees only the coins, and names a square.",
                );
                show(
                    "Warden, set the coins and the key.",
                    "The guesser must not watch.",
                    BoardView { key, edges: Edges::Binary, ..BoardView::new(board) }.main(handlers),
                    vec![next("Done"), nothing(), button("Random deal", send.on(Action::Deal))],
                    all(vec![tools, status("said", vec![para(&advice)])]),
                    (group("card", vec![rules]), vec![]),
                )
            }
            Turn::Flipper(round) => show(
                &round.task(),
                "Flipper, it is your turn. A guesser who is far away can have a link.",
                round::board_view(round).main(round::handlers(round, in_round)),
                vec![next("Done"), hint(true), copy],
                round::coach(round, None, in_round),
                helps(round),
            ),
            Turn::Passing(_) => show(
                "Pass the device to the guesser.",
                "The key and the flip are out of sight from here on.",
                group("cover", vec![icon("sign", KEY), para("No peeking.")]),
                vec![next("I am the guesser"), nothing(), copy],
                status("said", vec![nothing(), para("The flip is made. The board is covered.")]),
                (nothing(), vec![]),
            ),
            Turn::Guesser(guesser) => {
                let (verdict, reviewed) = self.duel.outcome().unzip();
                let round = reviewed.as_ref().unwrap_or(guesser);
                let view = BoardView { chosen: guesser.chosen.into(), ..round::board_view(round) };
                let main = match verdict {
                    Some(_) => primary("Play", send.on(Action::NewGame)),
                    None => primary("Find the Key", in_round.on(RoundAction::Finish)),
                };
                show(
                    verdict.as_ref().map_or("Guesser, where is the key?", |verdict| &verdict.headline),
                    "One coin was flipped. The coins are all that you have.",
                    view.main(round::handlers(round, in_round)),
                    vec![main, hint(!round.is_over), nothing()],
                    round::coach(round, verdict.as_ref(), in_round),
                    helps(round),
                )
            }
        }
    }
}
