//! One player's round: its link, its tally, and what to try next.

use serde::{Deserialize, Serialize};

use super::round::{Round, RoundAction, RoundSnapshot, RoundView};
use crate::core::{Basis, Board, Dice, Size, Square};
use crate::model::basics::message::messages;
use crate::model::basics::named::Named;
use crate::model::contract::{Model, PageContext};
use crate::model::links::play::RoundLink;
use crate::model::links::role::{Help, Role};
use crate::model::links::route::Route;
use crate::model::solution::Solution;
use crate::model::store::progress::{Progress, ProgressChange, Settings};
use crate::model::store::tab::Snapshot;
use crate::model::view::feedback::Outcome;

pub const SIZES: [Size; 3] = [Size::TWO, Size::FOUR, Size::EIGHT];

#[derive(Clone, Debug, PartialEq)]
pub struct SoloRound {
    pub round: Round,
    /// How many times this deal has ended in a win or a loss, earlier visits included. Only the first scores.
    endings: u32,
    /// Whether it was opened by the address with no fragment, which it has since rewritten.
    pub is_front: bool,
}

#[derive(Clone, Debug)]
pub enum SoloAction {
    Round(RoundAction),
    /// Remembers the level of help of the round that is offered.
    AcceptOffer,
}

/// A deal, and the working that was written for it.
#[derive(Serialize, Deserialize)]
struct SoloSnapshot {
    board: Board,
    key: Option<Square>,
    work: RoundSnapshot,
    is_front: bool,
}

messages! {
    pub enum SoloMessage {
        Tally { won: u32, played: u32, unhelped: u32 } = "solo-tally",
        Helped = "solo-helped",
        ScoredBefore = "solo-scored-before",
        Smaller { size: Size } = "solo-offer-smaller",
        Larger { size: Size } = "solo-offer-larger",
        Lamps = "solo-offer-lamps",
        Guided = "solo-offer-guided",
        Alone = "solo-offer-alone",
        MoreHelp = "solo-offer-more-help",
    }
}

impl SoloRound {
    /// Without a link, it is the round of the address with no fragment.
    pub fn open(link: Option<RoundLink>, context: &mut PageContext<'_, Progress>) -> Self {
        let is_front = link.is_none();
        let link = link.unwrap_or_else(|| front_round(&mut context.dice));
        let kept: Option<SoloSnapshot> = context.snapshot_on_return(&snapshot_name(link.role));
        let mut solo = Self { is_front, ..Self::new(link, &context.stored, &mut context.dice) };
        let Solution { board, key, .. } = solo.round.solution;
        if let Some(kept) = kept.filter(|kept| (kept.board, kept.key) == (board, key)) {
            solo.round.resume(kept.work.reopened());
            solo.is_front |= kept.is_front;
        }
        solo
    }

    pub fn new(link: RoundLink, progress: &Progress, dice: &mut Dice) -> Self {
        let ((board, key), settings) = (link.dealt(dice), progress.settings);
        let (help, reading) = (link.help.unwrap_or(settings.help), settings.reading);
        // A real table is for playing alone. It may have been chosen on another page.
        let look = Settings { table: settings.table && help == Help::None, ..settings }.look(link.role.is_trick());
        let solution = Solution { reading, look, ..Solution::new(link.role, board, key) };
        let mut round = Round::of(solution, help);
        round.is_from_friend = link.is_from_friend;
        round.uses_numbers = settings.numbers;
        let solo = Self { round, endings: 0, is_front: false };
        Self { endings: progress.has_scored(&solo.id()).into(), ..solo }
    }

    /// Opens this round as it was dealt.
    pub fn link(&self) -> Route {
        let Round { ref solution, help, is_from_friend, .. } = self.round;
        let link = RoundLink { help: Some(help), is_from_friend, ..RoundLink::new(solution.role) };
        RoundLink { board: Some(solution.board), key: solution.key, ..link }.into()
    }

    /// Tells this deal from others, so that it scores once even across a reload.
    fn id(&self) -> String {
        let solution = &self.round.solution;
        format!("{} {} {}", solution.role.id(), solution.board, solution.goal())
    }

    /// A new round in the same role, and at the same level of help.
    pub fn deal(&self, size: Size, dice: &mut Dice) -> RoundLink {
        let link = RoundLink { size: Some(size), ..RoundLink::new(self.round.solution.role) };
        let (board, key) = link.dealt(dice);
        RoundLink { board: Some(board), key, size: None, help: Some(self.round.help), ..link }
    }

    /// The round, with a word on any result that does not count in full.
    pub fn view(&self, progress: &Progress) -> RoundView {
        let mut view = self.round.view();
        let is_helped = self.round.is_helped || progress.was_helped(&self.id());
        let caveat = match self.round.outcome() {
            _ if self.round.is_from_friend => None,
            Some(_) if self.endings > 1 => Some(SoloMessage::ScoredBefore),
            Some(Outcome::Won) if is_helped && self.round.help == Help::None => Some(SoloMessage::Helped),
            _ => None,
        };
        if let Some((verdict, caveat)) = view.verdict.as_mut().zip(caveat) {
            verdict.details.push(vec![caveat.into()]);
        }
        view
    }

    /// Absent until there is one.
    pub fn tally(&self, progress: &Progress) -> Option<SoloMessage> {
        let tally = progress.tally(self.round.solution.role.id());
        (tally.played > 0 && !self.round.is_from_friend).then_some(SoloMessage::Tally {
            won: tally.won,
            played: tally.played,
            unhelped: tally.unhelped,
        })
    }

    /// An easier round after a loss, and a harder one after a win.
    pub fn offer(&self) -> Option<(SoloMessage, RoundLink)> {
        let (size, help) = (self.round.solution.board.size(), self.round.help);
        let larger = SIZES.into_iter().find(|other| other.area() > size.area());
        let link = RoundLink::new(self.round.solution.role);
        let offered = |said, size, help| {
            SIZES.contains(&size).then_some((said, RoundLink { size: Some(size), help: Some(help), ..link }))
        };
        match (self.round.outcome()?, help, larger) {
            (Outcome::Lost, Help::None, _) => offered(SoloMessage::MoreHelp, size, Help::Guide),
            (Outcome::Lost, _, None) => offered(SoloMessage::Smaller { size: Size::FOUR }, Size::FOUR, help),
            (Outcome::Lost, Help::Guide, _) => offered(SoloMessage::MoreHelp, size, Help::Lamps),
            (Outcome::Won, Help::Show, _) => offered(SoloMessage::Lamps, Size::FOUR, Help::Lamps),
            (Outcome::Won, Help::Lamps, None) => offered(SoloMessage::Guided, size, Help::Guide),
            (Outcome::Won, Help::Guide, _) => offered(SoloMessage::Alone, size, Help::None),
            (Outcome::Won, Help::Lamps | Help::None, Some(size)) => offered(SoloMessage::Larger { size }, size, help),
            _ => None,
        }
    }
}

fn snapshot_name(role: Role) -> String {
    format!("round {}", role.id())
}

/// Its pointer has somewhere to go.
fn front_round(dice: &mut Dice) -> RoundLink {
    let board = dice.board(Size::EIGHT);
    let key = dice.square_besides(board.size(), Basis::quadrant(board.size()).pointed(&board));
    RoundLink { board: Some(board), key: Some(key), ..RoundLink::new(Role::Flipper) }
}

impl Model for SoloRound {
    type Action = SoloAction;
    type Stored = Progress;

    fn apply(&mut self, action: SoloAction) -> Vec<ProgressChange> {
        let action = match action {
            SoloAction::Round(action) => action,
            SoloAction::AcceptOffer => {
                return self.offer().and_then(|(_, link)| link.help).map(ProgressChange::Help).into_iter().collect();
            }
        };
        let (was_helped, was_over, role) = (self.round.is_helped, self.round.is_over(), self.round.solution.role);
        let mut changes = match action {
            RoundAction::SetHelp(help) => vec![ProgressChange::Help(help)],
            RoundAction::SetReading(reading) => vec![ProgressChange::Reading(reading)],
            RoundAction::UseNumbers(numbers) => vec![ProgressChange::Numbers(numbers)],
            RoundAction::SetLook(look) => look.changes(role.is_trick()),
            _ => Vec::new(),
        };
        self.round.apply(action);
        if self.round.is_helped && !was_helped {
            changes.push(ProgressChange::Helped(self.id()));
        }
        if let Some(outcome) = self.round.outcome()
            && !was_over
            && !self.round.is_from_friend
        {
            self.endings += 1;
            let (won, helped) = (outcome == Outcome::Won, self.round.is_helped);
            changes.push(ProgressChange::Round { id: self.id(), role: role.id(), won, helped });
        }
        changes
    }

    fn on_opening(&self) -> Vec<ProgressChange> {
        self.round.is_helped.then(|| ProgressChange::Helped(self.id())).into_iter().collect()
    }

    fn snapshot(&self) -> Option<Snapshot> {
        let Solution { role, board, key, .. } = self.round.solution;
        let name = snapshot_name(role);
        Some(Snapshot::of(name, &SoloSnapshot { board, key, work: self.round.to_snapshot(), is_front: self.is_front }))
    }

    fn route(&self) -> Option<Route> {
        Some(self.link())
    }
}

impl RoundLink {
    /// The board and a flipper's key, with whatever the link leaves open dealt at random.
    pub fn dealt(&self, dice: &mut Dice) -> (Board, Option<Square>) {
        let board = self.board.unwrap_or_else(|| dice.board(self.size()));
        let hide_key = || {
            // A board that already points at the key is worth meeting more often than once in 64 rounds.
            let pointed = Basis::quadrant(board.size()).pointed(&board);
            if dice.below(10) == 0 { pointed } else { dice.square_besides(board.size(), pointed) }
        };
        (board, (self.role == Role::Flipper).then(|| self.key.unwrap_or_else(hide_key)))
    }
}
