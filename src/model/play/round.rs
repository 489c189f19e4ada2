use super::{Role, RoundLink};
use crate::core::{Bit, Board, Dice, Square};
use crate::model::old::lens::{Lens, LensAction};
use crate::model::old::named::Named;
use crate::model::old::words::whole_number;
use crate::model::old::working::{Step, Working};
use crate::model::progress::{Change, Progress};
use crate::model::settings::{Help, Look, Reading};

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub role: Role,
    /// Of the board as dealt, so it stays true whatever is tried.
    pub working: Working,
    pub help: Help,
    pub chosen: Option<Square>,
    pub is_over: bool,
    pub lens: Lens,
    pub remark: Option<Remark>,
    /// How many steps of the working were entered or hinted.
    pub steps_done: usize,
    helped: bool,
}

/// The reply to a hint or an entry.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Hint(String),
    Right(String),
    Wrong(String),
    /// It quotes what was typed, so it is never read as markup.
    NotANumber(String),
}

#[derive(Clone, Debug)]
pub enum RoundAction {
    Choose(Square),
    Finish,
    Retry,
    Hint,
    Enter(String),
    SetHelp(Help),
    SetReading(Reading),
    SetLook(Look),
    Lens(LensAction),
}

impl Round {
    pub fn open(link: RoundLink, progress: &Progress, dice: &mut Dice) -> Self {
        let RoundLink { role, board, key, help } = link.dealt(dice);
        let settings = progress.settings;
        let look = if role.is_trick() { settings.trick_look() } else { Look::Coins };
        let key = role.flips().then(|| key.unwrap_or_default());
        let working = Working::new(board.expect("a dealt link has a board"), key, settings.reading, look);
        let mut round = Self::new(role, working, help.unwrap_or(settings.help));
        round.helped |= progress.was_helped(&round.id());
        round
    }

    pub fn new(role: Role, working: Working, help: Help) -> Self {
        let helped = help != Help::None;
        Self {
            role,
            working,
            help,
            chosen: None,
            is_over: false,
            lens: Lens::default(),
            remark: None,
            steps_done: 0,
            helped,
        }
    }

    pub fn link(&self) -> RoundLink {
        let key = self.working.key.filter(|_| self.role == Role::Flipper);
        RoundLink { role: self.role, board: Some(self.working.board), key, help: Some(self.help) }
    }

    /// A fresh round in the same role, size and level of help.
    pub fn next_link(&self, dice: &mut Dice) -> RoundLink {
        RoundLink { board: Some(dice.board(self.working.board.size())), key: None, ..self.link() }.dealt(dice)
    }

    /// Tells this deal from others, so that it scores once even across a reload.
    fn id(&self) -> String {
        format!("{} {} {}", self.role.id(), self.working.board, self.working.key.unwrap_or_default())
    }

    /// Returns what should be remembered.
    pub fn apply(&mut self, action: RoundAction) -> Vec<Change> {
        let mut changes = Vec::new();
        match action {
            RoundAction::Lens(action) => self.lens.apply(action),
            RoundAction::SetHelp(help) if help == self.help => {}
            RoundAction::SetHelp(help) => {
                self.help = help;
                self.restart_working();
                changes.extend([Change::Help(help), self.take_help()]);
            }
            RoundAction::SetReading(reading) => {
                self.working.reading = reading;
                self.restart_working();
                changes.push(Change::Reading(reading));
            }
            RoundAction::SetLook(look) => {
                self.working.look = look;
                changes.push(Change::Pieces(look == Look::Pieces));
            }
            RoundAction::Retry => {
                (self.is_over, self.chosen) = (false, None);
                self.restart_working();
            }
            _ if self.is_over => {}
            RoundAction::Choose(square) => self.chosen = (self.chosen != Some(square)).then_some(square),
            RoundAction::Finish => {
                self.is_over = true;
                changes.push(match self.is_won() {
                    Some(won) => {
                        Change::Round { id: self.id(), role: self.role.id(), won, helped: self.helped }
                    }
                    None => self.take_help(),
                });
            }
            RoundAction::Hint => {
                self.hint();
                changes.push(self.take_help());
            }
            RoundAction::Enter(text) => self.enter(&text),
        }
        changes
    }

    fn take_help(&mut self) -> Change {
        self.helped = true;
        Change::Helped(self.id())
    }

    fn restart_working(&mut self) {
        (self.steps_done, self.remark, self.lens) = (0, None, Lens::default());
    }

    fn hint(&mut self) {
        let (text, done) = match self.asked() {
            Some(step) => (self.working.explain(step), self.steps_done + 1),
            None => self.working.hint(self.steps_done).unwrap_or_else(|| {
                (
                    format!("That is all the working. Choose square {}.", self.working.solution()),
                    self.steps_done,
                )
            }),
        };
        (self.remark, self.steps_done) = (Some(Remark::Hint(text)), done);
    }

    fn enter(&mut self, text: &str) {
        let Some(step) = self.asked() else { return };
        let explanation = self.working.explain(step);
        self.remark = Some(match whole_number(text, 0, 999_999) {
            Err(_) => Remark::NotANumber(format!(
                "Type a whole number from 0 to {}.",
                self.working.board.size().last()
            )),
            Ok(entry) if entry == u32::from(self.working.answer(step)) => {
                self.steps_done += 1;
                Remark::Right(explanation)
            }
            Ok(_) => Remark::Wrong(explanation),
        });
    }

    /// Absent until the round is over, and if nothing was chosen.
    pub fn is_won(&self) -> Option<bool> {
        self.chosen.filter(|_| self.is_over).map(|chosen| chosen == self.working.solution())
    }

    /// The step that Guide me is waiting for.
    pub fn asked(&self) -> Option<Step> {
        self.working
            .steps()
            .get(self.steps_done)
            .copied()
            .filter(|_| self.help == Help::Guide && !self.is_over)
    }

    /// The step to draw the eye to: the one asked, or the one just hinted.
    pub fn spotlight(&self) -> Option<Step> {
        let is_hinting = self.help != Help::Guide && !self.is_over;
        let hinted =
            self.steps_done.checked_sub(1).filter(|_| is_hinting).map(|last| self.working.steps()[last]);
        self.asked().or(hinted.filter(|step| matches!(step, Step::Mask(_))))
    }

    pub fn laid_mask(&self) -> Option<Bit> {
        self.lens.laid().or(if let Some(Step::Mask(bit)) = self.spotlight() { Some(bit) } else { None })
    }

    /// The steps whose results the player may see.
    pub fn known_steps(&self) -> Vec<Step> {
        let mut steps = self.working.steps();
        if self.help != Help::Show && !self.is_over {
            steps.truncate(self.steps_done);
        }
        steps
    }

    /// The coins as they lie now, with a flipper's choice turned over.
    pub fn board(&self) -> Board {
        let dealt = self.working.board;
        self.chosen.filter(|_| self.role.flips()).map_or(dealt, |chosen| dealt.flipped(chosen))
    }

    /// Where the coins point now. Trying a coin shows its effect only once the flip is known too.
    pub fn dot(&self) -> Option<Square> {
        let known = self.known_steps();
        let is_trying = self.board() != self.working.board;
        known
            .contains(&if is_trying { Step::Flip } else { Step::Value })
            .then(|| self.working.basis.pointed(&self.board()))
    }

    pub fn flip_mark(&self) -> Option<Square> {
        self.known_steps().contains(&Step::Flip).then(|| self.working.solution())
    }

    pub fn key_mark(&self) -> Option<Square> {
        match self.role {
            Role::Flipper => self.working.key,
            Role::Guesser if self.is_over => Some(self.working.pointed()),
            _ => None,
        }
    }

    /// Whether the board as dealt already points where it should.
    pub fn is_already_right(&self) -> bool {
        self.working.key == Some(self.working.pointed())
    }
}
