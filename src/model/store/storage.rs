//! Named texts, as a browser keeps them.

/// Storage is blocked or full.
#[derive(Debug, PartialEq)]
pub struct Refused;

pub trait Storage {
    fn get(&self, name: &str) -> Result<Option<String>, Refused>;
    fn set(&self, name: &str, text: &str) -> Result<(), Refused>;
    fn remove(&self, name: &str) -> Result<(), Refused>;
    /// In milliseconds.
    fn now(&self) -> f64;
}
