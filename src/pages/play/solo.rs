//! One player, in any of the four roles.

use yew::prelude::*;

use super::{Mode, Screen, card, round};
use crate::browser::{address, dice, storage};
use crate::model::old::named::Named;
use crate::model::play::{Role, Round, RoundAction, RoundLink};
use crate::ui::controls::{Button, button_if, named_select, primary};
use crate::ui::layout::{all, later, when};
use crate::ui::page::{Page, Sender};
use crate::ui::text::{para, plain};

pub struct SoloPage(Round);

#[derive(Clone)]
pub enum Action {
    Deal,
    Round(RoundAction),
}

impl Page for SoloPage {
    type Link = RoundLink;
    type Action = Action;

    fn open(link: &RoundLink, _: &Sender<Action>) -> Self {
        Self(Round::open(*link, &storage::progress(), &mut dice()))
    }

    fn update(&mut self, action: Action, _: &Sender<Action>) -> bool {
        match action {
            Action::Deal => address::push(self.0.next_link(&mut dice()).fragment()),
            Action::Round(action) => storage::record(self.0.apply(action)),
        }
        true
    }

    fn fragment(&self) -> String {
        self.0.link().fragment()
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (round, act) = (&self.0, &send.nested(Action::Round));
        let verdict = round.verdict();
        let (mode, lead) = match round.role {
            Role::Flipper => {
                (Mode::Flipper, "Your friend sees only the coins, and must find the key. [How?](#/learn)")
            }
            Role::Guesser => (Mode::Guesser, "One flip made the coins point at the key. [How?](#/learn)"),
            Role::Assistant => (Mode::Trick(0), ""),
            Role::Magician => (Mode::Trick(1), ""),
        };
        let deal = Button { class: if round.is_over { "primary" } else { "" }, ..Button::default() };
        let finish = match (round.is_over, round.role.is_trick()) {
            (true, _) => button_if(true, "Try again", act.on(RoundAction::Retry)),
            (false, true) => primary("Reveal", act.on(RoundAction::Finish)),
            (false, false) => primary("Find the Key", act.on(RoundAction::Finish)),
        };
        let tally = storage::progress().tally(round.role.id());
        let look = || named_select("Use", round.working.look, &|look| act.on(RoundAction::SetLook(look)));
        let footer = || {
            all(vec![
                para(&format!("Won {} of {}, {} unhelped", tally.won, tally.played, tally.unhelped)),
                when(round.role.is_trick(), &look),
                card::reading_setting(round, act),
            ])
        };
        Screen {
            mode,
            title: &verdict.as_ref().map_or_else(|| round.task(), |verdict| verdict.headline.clone()),
            lead,
            board: round::board_view(round).main(round::handlers(round, act)),
            actions: vec![
                finish,
                button_if(!round.is_over, "Hint", act.on(RoundAction::Hint)),
                deal.show(plain("Play"), send.on(Action::Deal)),
            ],
            coach: later(&|| round::coach(round, verdict.as_ref(), act)),
            card: later(&|| card::card(round, act)),
            footer: vec![later(&footer)],
        }
        .show()
    }
}
