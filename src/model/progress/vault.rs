//! Keeps progress on a shelf that may be blocked, full, damaged, or shared with other tabs.
//!
//! A shelf has no lock, so of two tabs that write at once, one is overwritten. Each therefore stores a
//! receipt with its changes, and makes them again if it finds the receipt gone.

use std::rc::Rc;

use strum::EnumMessage;

use super::format::{File, Receipt, Unreadable};
use super::{Change, Progress, keep_last};

const MAIN: &str = "progress";
const KEPT_CHANGES: usize = 1000;
const KEPT_RECEIPTS: usize = 16;
/// By now every tab has seen a saved change, so none can overwrite it by accident.
const SETTLED_MILLIS: f64 = 30_000.0;

#[derive(Debug, PartialEq)]
pub struct Refused;

pub trait Shelf {
    fn get(&self, name: &str) -> Result<Option<String>, Refused>;
    fn set(&self, name: &str, text: &str) -> Result<(), Refused>;
    fn remove(&self, name: &str) -> Result<(), Refused>;
    /// In milliseconds.
    fn now(&self) -> f64;
}

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage)]
pub enum Trouble {
    #[strum(message = "progress-not-saving")]
    NotSaving,
    /// Left where it is, because a tab with the newer version may still be using it.
    #[strum(message = "progress-newer")]
    Newer,
    #[strum(message = "progress-set-aside")]
    SetAside,
}

struct Made {
    number: u32,
    change: Change,
    saved_at: Option<f64>,
}

pub struct Vault<S> {
    shelf: S,
    pub progress: Rc<Progress>,
    pub trouble: Option<Trouble>,
    /// What the shelf held when it was last read or written.
    stored: Option<String>,
    /// Whether that text must not be overwritten, as there is no copy of it.
    is_protected: bool,
    own: Receipt,
    others: Vec<Receipt>,
    /// This tab's changes that are unsaved, or could still be overwritten.
    recent: Vec<Made>,
}

impl<S: Shelf> Vault<S> {
    /// `tab` tells this tab from the others.
    pub fn open(shelf: S, tab: u32) -> Self {
        let mut vault = Self {
            shelf,
            progress: Rc::default(),
            trouble: None,
            stored: None,
            is_protected: false,
            own: Receipt { tab, changes: 0 },
            others: Vec::new(),
            recent: Vec::new(),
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
        // An empty shelf was cleared on purpose, so nothing that it held comes back.
        let settled = if stored.is_some() { self.shelf.now() - SETTLED_MILLIS } else { f64::INFINITY };
        self.recent.retain(|made| made.saved_at.is_none_or(|time| time > settled));
        (self.stored, self.is_protected) = (stored, false);
        match self
            .stored
            .as_deref()
            .map_or_else(|| Ok(File::new(Progress::default(), Vec::new())), File::read)
        {
            Ok(file) => self.take_in(file),
            Err(Unreadable::Newer { .. }) => (self.trouble, self.is_protected) = (Some(Trouble::Newer), true),
            Err(_) => {
                self.is_protected = self.set_aside().is_err();
                self.trouble = Some(Trouble::SetAside);
                self.save();
            }
        }
    }

    pub fn record(&mut self, changes: Vec<Change>) {
        self.refresh();
        for change in changes {
            Rc::make_mut(&mut self.progress).apply(&change);
            self.own.changes += 1;
            self.recent.push(Made { number: self.own.changes, change, saved_at: None });
        }
        keep_last(&mut self.recent, KEPT_CHANGES);
        self.save();
    }

    /// Keeps a copy of what could not be read. Says whether the new progress was saved.
    pub fn replace(&mut self, progress: Progress) -> bool {
        self.refresh();
        self.is_protected = self.is_protected && self.set_aside().is_err();
        self.progress = Rc::new(progress);
        self.recent.clear();
        self.save()
    }

    /// Clears the progress and the copies kept aside. Says whether that was saved.
    pub fn reset(&mut self) -> bool {
        self.refresh();
        let is_cleared =
            (1..=self.copies().len()).rev().all(|number| self.shelf.remove(&copy(number)).is_ok());
        // A newer version's data is not this version's to destroy.
        self.is_protected &= self.trouble == Some(Trouble::Newer);
        self.trouble = None;
        self.replace(Progress::default()) && is_cleared
    }

    /// Every text that could not be read, oldest first.
    pub fn kept_aside(&self) -> Vec<String> {
        let mut kept = self.copies();
        kept.extend(self.stored.clone().filter(|_| self.is_protected));
        kept
    }

    fn take_in(&mut self, File { mut progress, mut tabs, .. }: File) {
        let held =
            tabs.iter().find(|receipt| receipt.tab == self.own.tab).map_or(0, |receipt| receipt.changes);
        let missing: Vec<&Made> = self.recent.iter().filter(|made| made.number > held).collect();
        missing.iter().for_each(|made| progress.apply(&made.change));
        tabs.retain(|receipt| receipt.tab != self.own.tab);
        keep_last(&mut tabs, KEPT_RECEIPTS);
        (self.progress, self.others) = (Rc::new(progress), tabs);
        if !missing.is_empty() {
            self.save();
        }
    }

    fn copies(&self) -> Vec<String> {
        (1..).map_while(|number| self.shelf.get(&copy(number)).ok()?).collect()
    }

    fn set_aside(&self) -> Result<(), Refused> {
        let copies = self.copies();
        match &self.stored {
            Some(text) if !copies.contains(text) => self.shelf.set(&copy(copies.len() + 1), text),
            _ => Ok(()),
        }
    }

    fn save(&mut self) -> bool {
        let text = File::new((*self.progress).clone(), [&self.others[..], &[self.own]].concat()).write();
        let is_saved = !self.is_protected && self.shelf.set(MAIN, &text).is_ok();
        if is_saved {
            self.stored = Some(text);
            let now = self.shelf.now();
            self.recent.iter_mut().for_each(|made| made.saved_at = made.saved_at.or(Some(now)));
            self.trouble = self.trouble.filter(|&trouble| trouble == Trouble::SetAside);
        } else if self.trouble != Some(Trouble::Newer) {
            self.trouble = Some(Trouble::NotSaving);
        }
        is_saved
    }
}

fn copy(number: usize) -> String {
    format!("kept-{number}")
}
