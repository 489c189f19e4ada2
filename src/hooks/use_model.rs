use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::{use_progress, use_route};
use crate::browser;
use crate::core::Dice;
use crate::model::Model;
use crate::model::progress::{Change, Progress};

/// A reducer returns only state, so what a model wants remembered leaves by a callback. An effect would be
/// too late, as the page may be gone before it runs.
struct State<M> {
    model: M,
    save: Callback<Vec<Change>>,
}

impl<M: Model> Reducible for State<M> {
    type Action = M::Action;

    fn reduce(self: Rc<Self>, action: M::Action) -> Rc<Self> {
        let mut model = self.model.clone();
        self.save.emit(model.apply(action));
        Rc::new(Self { model, save: self.save.clone() })
    }
}

/// Reads as the model, and makes the callbacks that act on it.
#[derive(Clone)]
pub struct ModelHandle<M: Model> {
    state: UseReducerHandle<State<M>>,
    /// The same callback at every render, so that it does not redraw a component that takes it.
    pub act: Callback<M::Action>,
}

impl<M: Model> ModelHandle<M> {
    pub fn on<T>(&self, action: impl Fn(T) -> M::Action + 'static) -> Callback<T> {
        self.act.reform(action)
    }
}

impl<M: Model> Deref for ModelHandle<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.state.model
    }
}

/// Runs a model: saves what it asks to have remembered, and keeps the address in step with it.
/// Each navigation mounts its page afresh, so `open` runs once for each visit.
#[hook]
pub fn use_model<M, F>(open: F) -> ModelHandle<M>
where
    M: Model,
    F: FnOnce(&Progress, &mut Dice) -> M,
{
    let (saved, navigation) = (use_progress(), use_route());
    let state = use_reducer(|| {
        let model = open(&saved.progress, &mut browser::dice());
        let save = Callback::from(move |changes| saved.record(changes));
        save.emit(model.on_opening());
        State { model, save }
    });
    let act = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    use_effect_with(state.model.route(), move |route| route.iter().for_each(|route| navigation.show(route)));
    ModelHandle { state, act }
}
