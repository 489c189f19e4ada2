mod games;
mod round;
mod two_players;

use strum::VariantArray;

use crate::core::{Basis, Bit, Board, Dice, Size, Square};
use crate::model::contract::Model;
use crate::model::links::address::Address;
use crate::model::links::play::{PlayRoute, RoundLink, TwoPlayersLink, WardenLink};
use crate::model::links::role::{Help, Role};
use crate::model::links::route::Route;
use crate::model::play::amaze::{Amaze, AmazeAction};
use crate::model::play::round::{Asking, Round, RoundAction, RoundView};
use crate::model::play::setup::{Setup, SetupAction};
use crate::model::play::solo::{SoloAction, SoloRound};
use crate::model::play::two_players::{PlayerTurn, TwoPlayers, TwoPlayersAction};
use crate::model::play::warden::{WardenAction, WardenGame};
use crate::model::store::format::Format;
use crate::model::store::progress::Progress;
use crate::model::tests::tab::TestTab;
use crate::model::view::feedback::{Outcome, Tone};
use crate::model::view::highlight::HighlightAction;
use crate::model::view::reveal::RevealAction;
use crate::model::view::settings::{Look, Reading};
use crate::model::view::stroke::Stroke;
use crate::model::view::working::{Column, Content, Edit, Emphasis, Entry, RowName};
use crate::model::walk::Walk;
use crate::text::Locale;

/// Its value is 41, and mask 32 covers 15 of its heads.
const BOARD: &str = "e236bc8dce730133";
const END: [RoundAction; 2] = [RoundAction::Finish, RoundAction::Reveal(RevealAction::Finish)];

const END_AND_ASK_WHY: [RoundAction; 2] = [RoundAction::Finish, RoundAction::Explain(true)];

fn board() -> Board {
    BOARD.parse().unwrap()
}

fn press(number: u8) -> RoundAction {
    RoundAction::Press(Square::new(number))
}

fn played(mut round: Round, actions: impl IntoIterator<Item = RoundAction>) -> Round {
    actions.into_iter().for_each(|action| round.apply(action));
    round
}

fn flipper(help: Help) -> Round {
    Round::new(Role::Flipper, board(), Some(Square::new(1)), help)
}

fn words(view: &RoundView) -> String {
    let feedback = view.feedback.iter().flat_map(|feedback| &feedback.sentences);
    let details = view.verdict.iter().flat_map(|verdict| verdict.details.iter().flatten());
    Locale::english().all([&view.title].into_iter().chain(&view.prompt).chain(feedback).chain(details)).plain()
}

/// Opens a link, plays, and stores what that asks to have stored.
fn visit(progress: &mut Progress, fragment: &str, actions: impl IntoIterator<Item = RoundAction>) -> String {
    let Route::Play(PlayRoute::Round(link)) = Address::parse(fragment).route else { panic!("no round") };
    let mut solo = SoloRound::new(link, progress, &mut Dice::new(0));
    let mut changes = solo.on_opening();
    changes.extend(actions.into_iter().flat_map(|action| solo.apply(SoloAction::Round(action))));
    changes.iter().for_each(|change| progress.apply(change));
    words(&solo.view(progress))
}
