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

/// For tests. Its clones share their texts, as tabs do.
#[cfg(test)]
#[derive(Clone, Default)]
pub struct FakeStorage {
    pub texts: std::rc::Rc<std::cell::RefCell<std::collections::HashMap<String, String>>>,
    pub is_full: std::rc::Rc<std::cell::Cell<bool>>,
    pub now: std::rc::Rc<std::cell::Cell<f64>>,
}

#[cfg(test)]
impl FakeStorage {
    pub fn holding(name: &str, text: &str) -> Self {
        let storage = Self::default();
        storage.set(name, text).unwrap();
        storage
    }
}

#[cfg(test)]
impl Storage for FakeStorage {
    fn get(&self, name: &str) -> Result<Option<String>, Refused> {
        Ok(self.texts.borrow().get(name).cloned())
    }

    fn set(&self, name: &str, text: &str) -> Result<(), Refused> {
        if self.is_full.get() {
            return Err(Refused);
        }
        self.texts.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), Refused> {
        self.texts.borrow_mut().remove(name);
        Ok(())
    }

    fn now(&self) -> f64 {
        self.now.get()
    }
}
