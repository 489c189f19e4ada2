//! What each activity does, as state + action. Time and randomness come from outside, and what happened is
//! told as typed messages, never as sentences.

pub mod explain;
pub mod explore;
pub mod lab;
pub mod language;
pub mod layers;
pub mod learn;
pub mod lens;
pub mod message;
pub mod named;
pub mod number;
pub mod pairing;
pub mod play;
pub mod plot;
pub mod print;
pub mod progress;
pub mod query;
pub mod reveal;
pub mod route;
pub mod settings;
pub mod stroke;
pub mod teach;
pub mod train;
#[cfg(test)]
mod truth;
pub mod voice;
pub mod walk;
pub mod written;

use self::progress::Change;
use self::route::Route;

/// The state of one activity.
pub trait Model: Clone + 'static {
    type Action: 'static;

    /// Returns what should be remembered. An action can arrive after the state that it was meant for, so
    /// one that does not fit must change nothing.
    fn apply(&mut self, action: Self::Action) -> Vec<Change>;

    /// What should be remembered just for having opened it.
    fn on_opening(&self) -> Vec<Change> {
        Vec::new()
    }

    /// The link that opens this state again. Without one, the address is left as it is.
    fn route(&self) -> Option<Route> {
        None
    }
}
