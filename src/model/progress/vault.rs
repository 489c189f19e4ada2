//! Keeps progress on a shelf that may be blocked, full, damaged, or shared with another tab.

use std::rc::Rc;

use super::format::{self, Unreadable};
use super::{Change, Progress};

const MAIN: &str = "progress";
const KEPT_UNSAVED: usize = 1000;

pub struct Refused;

pub trait Shelf {
    fn get(&self, name: &str) -> Result<Option<String>, Refused>;
    fn set(&self, name: &str, text: &str) -> Result<(), Refused>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    NotSaving,
    /// Left where it is, because a tab with the newer version may still be using it.
    Newer,
    SetAside,
}

impl Trouble {
    pub fn notice(self) -> &'static str {
        match self {
            Self::NotSaving => "Progress is not being saved: this browser’s storage is blocked or full.",
            Self::Newer => {
                "Progress is not being saved: what is stored is from a newer version, and is kept as it is."
            }
            Self::SetAside => {
                "The stored progress was damaged. It is kept aside, and can be downloaded from Train."
            }
        }
    }
}

pub struct Vault<S> {
    shelf: S,
    pub progress: Rc<Progress>,
    pub trouble: Option<Trouble>,
    /// What the shelf held when it was last read or written.
    stored: Option<String>,
    /// Whether that text must not be overwritten, as there is no copy of it.
    is_protected: bool,
    unsaved: Vec<Change>,
}

impl<S: Shelf> Vault<S> {
    pub fn open(shelf: S) -> Self {
        let mut vault = Self {
            shelf,
            progress: Rc::default(),
            trouble: None,
            stored: None,
            is_protected: false,
            unsaved: Vec::new(),
        };
        vault.refresh();
        vault
    }

    /// Takes in whatever another tab has stored.
    pub fn refresh(&mut self) {
        let Ok(stored) = self.shelf.get(MAIN) else {
            self.trouble = Some(Trouble::NotSaving);
            return;
        };
        if stored == self.stored {
            return;
        }
        (self.stored, self.is_protected) = (stored, false);
        match self.stored.as_deref().map_or_else(|| Ok(Progress::default()), format::read) {
            Ok(mut progress) => {
                self.unsaved.iter().for_each(|change| progress.apply(change));
                self.progress = Rc::new(progress);
            }
            Err(Unreadable::Newer(_)) => (self.trouble, self.is_protected) = (Some(Trouble::Newer), true),
            Err(_) => {
                self.is_protected = self.set_aside().is_err();
                self.trouble = Some(Trouble::SetAside);
                self.save();
            }
        }
    }

    pub fn record(&mut self, changes: Vec<Change>) {
        self.refresh();
        changes.iter().for_each(|change| Rc::make_mut(&mut self.progress).apply(change));
        self.unsaved.extend(changes);
        self.unsaved.drain(..self.unsaved.len().saturating_sub(KEPT_UNSAVED));
        self.save();
    }

    /// For import and reset. Even these keep a copy of what could not be read.
    pub fn replace(&mut self, progress: Progress) {
        self.refresh();
        self.is_protected = self.is_protected && self.set_aside().is_err();
        self.progress = Rc::new(progress);
        self.unsaved.clear();
        self.save();
    }

    /// Every text that could not be read, oldest first.
    pub fn kept_aside(&self) -> Vec<String> {
        let mut kept = self.copies();
        kept.extend(self.stored.clone().filter(|_| self.is_protected));
        kept
    }

    fn copies(&self) -> Vec<String> {
        (1..).map_while(|number: usize| self.shelf.get(&format!("kept-{number}")).ok()?).collect()
    }

    fn set_aside(&self) -> Result<(), Refused> {
        let copies = self.copies();
        match &self.stored {
            Some(text) if !copies.contains(text) => {
                self.shelf.set(&format!("kept-{}", copies.len() + 1), text)
            }
            _ => Ok(()),
        }
    }

    fn save(&mut self) {
        let text = format::write(&self.progress);
        if !self.is_protected && self.shelf.set(MAIN, &text).is_ok() {
            self.stored = Some(text);
            self.unsaved.clear();
            self.trouble = self.trouble.filter(|&trouble| trouble == Trouble::SetAside);
        } else if self.trouble != Some(Trouble::Newer) {
            self.trouble = Some(Trouble::NotSaving);
        }
    }
}
