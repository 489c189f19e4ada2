//! One player's round: its link, its tally, and what to try next.

use super::role::Role;
use super::round::steps::Working;
use super::round::{Round, RoundAction, RoundView};
use super::route::RoundLink;
use crate::core::{Basis, Dice, Size};
use crate::model::Model;
use crate::model::layers::{Edges, Labels, Layers};
use crate::model::message::messages;
use crate::model::named::Named;
use crate::model::progress::{Change, Progress};
use crate::model::route::Route;
use crate::model::settings::Help;
use crate::model::voice::Outcome;

pub const SIZES: [Size; 3] = [Size::TWO, Size::FOUR, Size::EIGHT];

#[derive(Clone, Debug, PartialEq)]
pub struct Solo {
    pub round: Round,
    /// How many times this deal has ended in a win or a loss, earlier visits included. Only the first scores.
    endings: u32,
}

messages! {
    pub enum Said {
        Tally { won: u32, played: u32, unhelped: u32 } = "solo-tally",
        BeTheFlipper = "welcome-be-the-flipper",
        Helped = "solo-helped",
        ScoredBefore = "solo-scored-before",
        Smaller { size: Size } = "solo-offer-smaller",
        Larger { size: Size } = "solo-offer-larger",
        Guided = "solo-offer-guided",
        Alone = "solo-offer-alone",
    }
}

impl Solo {
    pub fn open(link: RoundLink, progress: &Progress, dice: &mut Dice) -> Self {
        let ((board, key), settings) = (link.dealt(dice), progress.settings);
        let (reading, look) = (settings.reading, settings.look(link.role.is_trick()));
        let working = Working { reading, look, ..Working::new(link.role, board, key) };
        let mut round = Round::of(working, link.help.unwrap_or(settings.help));
        round.is_from_friend = link.is_from_friend;
        let solo = Self { round, endings: 0 };
        Self { endings: progress.has_scored(&solo.id()).into(), ..solo }
    }

    /// The round of the address with no fragment. Its dot has somewhere to go, as a newcomer is told.
    pub fn front(progress: &Progress, dice: &mut Dice) -> Self {
        let board = dice.board(Size::EIGHT);
        let key = dice.square_besides(board.size(), Basis::quadrant(board.size()).pointed(&board));
        Self::open(
            RoundLink { board: Some(board), key: Some(key), ..RoundLink::new(Role::Flipper) },
            progress,
            dice,
        )
    }

    /// Tells this deal from others, so that it scores once even across a reload.
    fn id(&self) -> String {
        let working = &self.round.working;
        format!("{} {} {}", working.role.id(), working.board, working.goal())
    }

    /// A new round in the same role, and at the same level of help.
    pub fn deal(&self, size: Size, dice: &mut Dice) -> RoundLink {
        let link = RoundLink { size: Some(size), ..RoundLink::new(self.round.working.role) };
        let (board, key) = link.dealt(dice);
        RoundLink { board: Some(board), key, size: None, help: Some(self.round.help), ..link }
    }

    /// The round, with a word on any result that does not count in full.
    pub fn view(&self, progress: &Progress) -> RoundView {
        let mut view = self.round.view();
        let is_helped = self.round.is_helped || progress.was_helped(&self.id());
        let caveat = match self.round.outcome() {
            _ if self.round.is_from_friend => None,
            Some(_) if self.endings > 1 => Some(Said::ScoredBefore),
            Some(Outcome::Won) if is_helped && self.round.help == Help::None => Some(Said::Helped),
            _ => None,
        };
        if let Some((verdict, caveat)) = view.verdict.as_mut().zip(caveat) {
            verdict.details.push(vec![caveat.into()]);
        }
        view
    }

    /// The same round for a first visit, on a board without numbers.
    pub fn welcome(&self, progress: &Progress) -> RoundView {
        let mut view = self.view(progress);
        if self.round.help == Help::Show && self.round.chosen.is_none() && !self.round.is_over() {
            view.prompt = Some(Said::BeTheFlipper.into());
        }
        RoundView { layers: Layers { labels: Labels::None, edges: Edges::None, ..view.layers }, ..view }
    }

    /// Absent until there is one.
    pub fn tally(&self, progress: &Progress) -> Option<Said> {
        let tally = progress.tally(self.round.working.role.id());
        (tally.played > 0 && !self.round.is_from_friend).then_some(Said::Tally {
            won: tally.won,
            played: tally.played,
            unhelped: tally.unhelped,
        })
    }

    /// An easier round after a loss, and a harder one after a win.
    pub fn offer(&self) -> Option<(Said, RoundLink)> {
        let (size, help) = (self.round.working.board.size(), self.round.help);
        let larger = SIZES.into_iter().find(|other| other.area() > size.area());
        let link = RoundLink::new(self.round.working.role);
        let offered =
            |said, size, help| Some((said, RoundLink { size: Some(size), help: Some(help), ..link }));
        match (self.round.outcome()?, help, larger) {
            (Outcome::Lost, _, None) => offered(Said::Smaller { size: Size::FOUR }, Size::FOUR, help),
            (Outcome::Won, ..) if !SIZES.contains(&size) => None,
            (Outcome::Won, Help::Show, _) => offered(Said::Guided, size, Help::Guide),
            (Outcome::Won, Help::Guide, _) => offered(Said::Alone, size, Help::None),
            (Outcome::Won, Help::None, Some(size)) => offered(Said::Larger { size }, size, help),
            _ => None,
        }
    }
}

impl Model for Solo {
    type Action = RoundAction;

    fn apply(&mut self, action: RoundAction) -> Vec<Change> {
        let (was_helped, was_over, role) =
            (self.round.is_helped, self.round.is_over(), self.round.working.role);
        let mut changes = match action {
            RoundAction::SetHelp(help) => vec![Change::Help(help)],
            RoundAction::SetReading(reading) => vec![Change::Reading(reading)],
            RoundAction::SetLook(look) => look.changes(role.is_trick()),
            _ => Vec::new(),
        };
        self.round.apply(action);
        if self.round.is_helped && !was_helped {
            changes.push(Change::Helped(self.id()));
        }
        if let Some(outcome) = self.round.outcome().filter(|_| !was_over && !self.round.is_from_friend) {
            self.endings += 1;
            let (won, helped) = (outcome == Outcome::Won, self.round.is_helped);
            changes.push(Change::Round { id: self.id(), role: role.id(), won, helped });
        }
        changes
    }

    fn on_opening(&self) -> Vec<Change> {
        self.round.is_helped.then(|| Change::Helped(self.id())).into_iter().collect()
    }

    fn route(&self) -> Option<Route> {
        let Round { working, help, is_from_friend, .. } = &self.round;
        let key = working.key.filter(|_| working.role == Role::Flipper);
        let link = RoundLink::new(working.role);
        Some(
            RoundLink {
                board: Some(working.board),
                key,
                help: Some(*help),
                is_from_friend: *is_from_friend,
                ..link
            }
            .into(),
        )
    }
}
