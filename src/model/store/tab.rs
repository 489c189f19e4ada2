//! Work on screen, kept for as long as the tab is open.

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::storage::{Refused, Storage};
use crate::model::links::address::Address;
use crate::model::links::route::Route;

/// A model's work as text, under a name of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub name: String,
    pub text: String,
}

impl Snapshot {
    pub fn of(name: impl Into<String>, work: &impl Serialize) -> Self {
        Self { name: name.into(), text: serde_json::to_string(work).expect("a snapshot is plain data") }
    }

    /// For a page whose link holds all of its work.
    pub fn of_route(name: &str, route: &Route) -> Self {
        Self { name: name.into(), text: route.to_string() }
    }
}

/// Snapshots are held in memory too, so that with storage blocked only a reload loses them.
pub struct TabMemory {
    storage: Box<dyn Storage>,
    held: HashMap<String, String>,
}

impl TabMemory {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self { storage: Box::new(storage), held: HashMap::new() }
    }

    pub fn keep(&mut self, Snapshot { name, text }: Snapshot) {
        // An older snapshot must not outlive one that did not fit.
        let _ = self.storage.set(&name, &text).or_else(|Refused| self.storage.remove(&name));
        self.held.insert(name, text);
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.held.get(name).cloned().or_else(|| self.storage.get(name).ok()?)
    }

    pub fn route(&self, name: &str) -> Option<Route> {
        Some(Address::parse(&self.text(name)?).route)
    }

    /// A snapshot that cannot be read restores nothing.
    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(&self.text(name)?).ok()
    }
}
