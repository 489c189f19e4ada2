//! A browser's storage, for tests.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use crate::model::store::storage::{Refused, Storage};

/// Its clones share their texts, as tabs do.
#[derive(Clone, Default)]
pub struct FakeStorage {
    pub texts: Rc<RefCell<HashMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    pub now: Rc<Cell<f64>>,
}

impl FakeStorage {
    pub fn holding(name: &str, text: &str) -> Self {
        let storage = Self::default();
        storage.set(name, text).unwrap();
        storage
    }
}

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
