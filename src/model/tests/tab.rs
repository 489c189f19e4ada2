//! A browser tab for tests. It opens models and acts on them as `use_model` does.

use crate::core::Dice;
use crate::model::contract::{Model, PageContext, apply_and_store};
use crate::model::store::device::DeviceStore;
use crate::model::store::format::Format;
use crate::model::store::tab::TabMemory;
use crate::model::tests::storage::FakeStorage;

pub struct TestTab<F: Format> {
    pub store: DeviceStore<F>,
    device: FakeStorage,
    /// What the browser keeps for this tab alone, through a reload.
    session: FakeStorage,
    /// Tells each opening from the others, for its seed and its receipts.
    id: u32,
}

impl<F: Format> TestTab<F> {
    /// The only tab of a device that has stored nothing.
    pub fn alone() -> Self {
        Self::on(&FakeStorage::default(), 1)
    }

    /// Tabs on one device need different numbers.
    pub fn on(device: &FakeStorage, number: u32) -> Self {
        let id = number * 1000;
        Self {
            store: DeviceStore::open(device.clone(), id),
            device: device.clone(),
            session: FakeStorage::default(),
            id,
        }
    }

    /// Opens a page by a link.
    pub fn open<M: Model<Stored = F>>(&mut self, open: impl FnOnce(&mut PageContext<'_, F>) -> M) -> M {
        self.arrive(open, false)
    }

    pub fn read<T>(&self, read: impl FnOnce(&TabMemory) -> T) -> T {
        read(&TabMemory::new(self.session.clone()))
    }

    /// Goes away from a page, as any navigation does.
    pub fn leave(&mut self, model: &impl Model) {
        if let Some(snapshot) = model.snapshot() {
            TabMemory::new(self.session.clone()).keep(snapshot);
        }
    }

    /// Loses all that is not in storage, and opens the page again.
    pub fn reload<M: Model<Stored = F>>(&mut self, model: &M, open: impl FnOnce(&mut PageContext<'_, F>) -> M) -> M {
        self.leave(model);
        self.store = DeviceStore::open(self.device.clone(), self.id + 1);
        self.arrive(open, true)
    }

    pub fn apply<M: Model<Stored = F>>(&mut self, model: &mut M, action: M::Action) {
        apply_and_store(model, action, &mut self.store);
    }

    /// What happens when the browser says that another tab has written.
    pub fn hear_of_change<M: Model<Stored = F>>(&mut self, model: &mut M) {
        self.store.refresh();
        model.follow(&self.store.data);
    }

    fn arrive<M: Model<Stored = F>>(
        &mut self,
        open: impl FnOnce(&mut PageContext<'_, F>) -> M,
        is_back_or_reload: bool,
    ) -> M {
        self.id += 1;
        self.store.refresh();
        let tab = &TabMemory::new(self.session.clone());
        let model = open(&mut PageContext {
            stored: self.store.data.clone(),
            dice: Dice::new(self.id.into()),
            tab,
            is_back_or_reload,
        });
        self.store.record(model.on_opening());
        model
    }
}
