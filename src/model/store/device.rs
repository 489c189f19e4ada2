//! Keeps one format in storage that may be blocked, full, damaged, or shared with other tabs.
//!
//! Storage has no lock, so of two tabs that write at once, one is overwritten. Each therefore stores a receipt with
//! its changes, and makes them again if it finds the receipt gone.

use std::rc::Rc;

use super::format::{Contents, Format, Receipt, Scope, Unreadable, keep_last};
use super::storage::{Refused, Storage};
use crate::model::basics::message::{Arg, Message, messages};

const KEPT_CHANGES: usize = 1000;
const KEPT_RECEIPTS: usize = 16;
/// By now every tab has seen a saved change, so none can overwrite it by accident.
const SETTLED_MILLIS: f64 = 30_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageTrouble {
    NotSaving,
    /// The stored data is from a newer version. It is left where it is, as another tab may be using it.
    Newer,
    /// Damaged data was copied aside. Saving goes on.
    SetAside {
        is_rest_here: bool,
    },
}

messages! {
    enum TroubleMessage {
        NotSaving { what: Arg } = "storage-not-saving",
        Newer { what: Arg } = "storage-newer",
        SetAside { what: Arg, is_rest_here: bool } = "storage-set-aside",
    }
}

impl StorageTrouble {
    pub fn stops_saving(self) -> bool {
        !matches!(self, Self::SetAside { .. })
    }

    pub fn message<F: Format>(self) -> Message {
        let what = Arg::Selector(F::NAME);
        Message::from(match self {
            Self::NotSaving => TroubleMessage::NotSaving { what },
            Self::Newer => TroubleMessage::Newer { what },
            Self::SetAside { is_rest_here } => TroubleMessage::SetAside { what, is_rest_here },
        })
    }
}

struct RecentChange<C> {
    number: u32,
    change: C,
    saved_at: Option<f64>,
}

pub struct DeviceStore<F: Format> {
    storage: Box<dyn Storage>,
    pub data: Rc<F>,
    pub trouble: Option<StorageTrouble>,
    /// What storage held when it was last read or written.
    text: Option<String>,
    /// Whether that text must not be overwritten, as there is no copy of it.
    is_protected: bool,
    own: Receipt,
    others: Vec<Receipt>,
    /// This tab's changes that are unsaved, or could still be overwritten.
    recent: Vec<RecentChange<F::Change>>,
}

impl<F: Format> DeviceStore<F> {
    /// `tab` tells this tab from the others.
    pub fn open(storage: impl Storage + 'static, tab: u32) -> Self {
        let mut store = Self {
            storage: Box::new(storage),
            data: Rc::default(),
            trouble: None,
            text: None,
            is_protected: false,
            own: Receipt { tab, changes: 0 },
            others: Vec::new(),
            recent: Vec::new(),
        };
        store.refresh();
        store
    }

    /// Takes in whatever another tab has stored.
    pub fn refresh(&mut self) {
        let Ok(text) = self.storage.get(F::NAME) else {
            self.trouble = Some(StorageTrouble::NotSaving);
            return;
        };
        if text == self.text {
            return;
        }
        // Empty storage was cleared on purpose, so nothing that it held comes back.
        let settled = if text.is_some() { self.storage.now() - SETTLED_MILLIS } else { f64::INFINITY };
        self.recent.retain(|recent| recent.saved_at.is_none_or(|time| time > settled));
        (self.text, self.is_protected) = (text, false);
        match self.text.as_deref().map_or_else(|| Ok(Contents::default()), F::read) {
            Ok(contents) if !contents.is_partial => {
                if self.take_in(contents) {
                    self.save();
                }
            }
            Err(Unreadable::Newer { .. }) => (self.trouble, self.is_protected) = (Some(StorageTrouble::Newer), true),
            damaged => {
                self.is_protected = self.set_aside().is_err();
                if let Ok(what_is_whole) = damaged {
                    self.take_in(what_is_whole);
                }
                self.trouble = Some(StorageTrouble::SetAside { is_rest_here: *self.data != F::default() });
                self.save();
            }
        }
    }

    pub fn record(&mut self, changes: Vec<F::Change>) {
        if changes.is_empty() {
            return;
        }
        self.refresh();
        for change in changes {
            Rc::make_mut(&mut self.data).apply(&change);
            if F::scope(&change) != Scope::Part {
                self.start_afresh(F::scope(&change));
            }
            self.own.changes += 1;
            self.recent.push(RecentChange { number: self.own.changes, change, saved_at: None });
        }
        keep_last(&mut self.recent, KEPT_CHANGES);
        self.save();
    }

    /// Every text that could not be read, oldest first.
    pub fn kept_aside(&self) -> Vec<String> {
        let mut kept = self.copies();
        if self.is_protected {
            kept.extend(self.text.clone());
        }
        kept
    }

    fn start_afresh(&mut self, scope: Scope) {
        if scope == Scope::AllAndCopies {
            for number in (1..=self.copies().len()).rev() {
                let _ = self.storage.remove(&copy_name::<F>(number));
            }
            // A newer version's data is not this version's to destroy.
            self.is_protected &= self.trouble.take() == Some(StorageTrouble::Newer);
        }
        self.is_protected = self.is_protected && self.set_aside().is_err();
    }

    /// Says whether some of this tab's changes had to be made again.
    fn take_in(&mut self, Contents { mut data, mut receipts, .. }: Contents<F>) -> bool {
        let held = receipts.iter().find(|receipt| receipt.tab == self.own.tab).map_or(0, |own| own.changes);
        let missing: Vec<_> = self.recent.iter().filter(|recent| recent.number > held).collect();
        for recent in &missing {
            data.apply(&recent.change);
        }
        receipts.retain(|receipt| receipt.tab != self.own.tab);
        keep_last(&mut receipts, KEPT_RECEIPTS);
        (self.data, self.others) = (Rc::new(data), receipts);
        !missing.is_empty()
    }

    fn copies(&self) -> Vec<String> {
        (1..).map_while(|number| self.storage.get(&copy_name::<F>(number)).ok()?).collect()
    }

    fn set_aside(&self) -> Result<(), Refused> {
        let copies = self.copies();
        match &self.text {
            Some(text) if !copies.contains(text) => self.storage.set(&copy_name::<F>(copies.len() + 1), text),
            _ => Ok(()),
        }
    }

    fn save(&mut self) {
        // There may be room by now for the copy that did not fit.
        if self.is_protected && self.trouble != Some(StorageTrouble::Newer) {
            self.is_protected = self.set_aside().is_err();
        }
        let text = self.data.write(&[&self.others[..], &[self.own]].concat());
        if !self.is_protected && self.storage.set(F::NAME, &text).is_ok() {
            self.text = Some(text);
            let now = self.storage.now();
            for recent in &mut self.recent {
                recent.saved_at.get_or_insert(now);
            }
            self.trouble.take_if(|trouble| trouble.stops_saving());
        } else if self.trouble != Some(StorageTrouble::Newer) {
            self.trouble = Some(StorageTrouble::NotSaving);
        }
    }
}

fn copy_name<F: Format>(number: usize) -> String {
    format!("{}-{number}", F::COPY_PREFIX)
}
