use yew::prelude::*;

use super::{Mode, Screen};
use crate::browser::{dice, seed, storage};
use crate::core::{Board, Size};
use crate::model::play::{Amaze, AmazeAction, Stage};
use crate::model::progress::Change;
use crate::model::query::link;
use crate::model::settings::Look;
use crate::ui::board::{BoardView, Edges, Handlers};
use crate::ui::controls::{button_if, named_select, primary};
use crate::ui::layout::{group, status};
use crate::ui::page::{Page, Sender};
use crate::ui::text::para;

pub struct AmazePage(Amaze);

#[derive(Clone)]
pub enum Action {
    Trick(AmazeAction),
    Shuffle,
    SetLook(Look),
}

impl Page for AmazePage {
    type Link = Option<Board>;
    type Action = Action;

    fn open(board: &Option<Board>, _: &Sender<Action>) -> Self {
        Self(Amaze { board: board.unwrap_or_else(|| dice().board(Size::EIGHT)), stage: Stage::Arranging })
    }

    fn update(&mut self, action: Action, _: &Sender<Action>) -> bool {
        match action {
            Action::Trick(action) => self.0.apply(action),
            Action::Shuffle => self.0.apply(AmazeAction::Shuffle(seed())),
            Action::SetLook(look) => storage::record(vec![Change::Pieces(look == Look::Pieces)]),
        }
        true
    }

    fn fragment(&self) -> String {
        link("play/trick/amaze", &[("board", Some(&self.0.board))])
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let act = send.nested(Action::Trick);
        let look = storage::progress().settings.trick_look();
        let mut view = BoardView { look: Some(look), edges: Edges::Numbers, ..BoardView::new(self.0.board) };
        let (title, next, advice) = match self.0.stage {
            Stage::Arranging => (
                "Arrange the board any way you like.".into(),
                "Done",
                "Press squares to change them. Make it hard.".into(),
            ),
            Stage::Changing { assisted, secret } => {
                view.chosen = secret.into();
                let advice =
                    format!("My assistant has changed square {assisted}. The magician is out of the room.");
                ("Now change one square in secret.".into(), "Reveal", advice)
            }
            Stage::Revealed { named } => {
                view.dot = Some(named);
                let doubt = if named.number() == 0 { ", or else you changed nothing" } else { "" };
                let advice =
                    format!("It was square {named}{doubt}. The magician saw only the board as it is now.");
                (format!("You changed square {named}."), "Again", advice)
            }
        };
        let is_arranging = self.0.stage == Stage::Arranging;
        let about = para(
            "The app plays both assistant and magician. The magician is told nothing, and gets only the final \
             board. [Learn the trick](#/learn/party-trick) to do it with a friend.",
        );
        Screen {
            mode: Mode::Trick(2),
            title: &title,
            lead: "",
            board: view.main(Handlers::pressing(act.with(AmazeAction::Touch))),
            actions: vec![
                primary(next, act.on(AmazeAction::Next)),
                button_if(is_arranging, "Random", send.on(Action::Shuffle)),
                button_if(is_arranging, "Clear", act.on(AmazeAction::Clear)),
            ],
            coach: status("said", vec![para(&advice)]),
            card: group("card", vec![about]),
            footer: vec![named_select("Use", look, &|look| send.on(Action::SetLook(look)))],
        }
        .show()
    }
}
