use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::{use_progress, use_route};
use crate::browser;
use crate::core::Dice;
use crate::model::Model;
use crate::model::progress::{Change, Progress};

/// A reducer returns only state, so what a model wants remembered waits beside it.
struct State<M> {
    model: M,
    unsaved: RefCell<Vec<Change>>,
}

impl<M: Model> Reducible for State<M> {
    type Action = M::Action;

    fn reduce(self: Rc<Self>, action: M::Action) -> Rc<Self> {
        let (mut model, mut unsaved) = (self.model.clone(), self.unsaved.take());
        unsaved.extend(model.apply(action));
        Rc::new(Self { model, unsaved: unsaved.into() })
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
        State { unsaved: model.on_opening().into(), model }
    });
    let act = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    use_effect_with(state.model.route(), move |route| route.iter().for_each(|route| navigation.show(route)));
    let drawn = state.clone();
    use_effect(move || saved.record(drawn.unsaved.take()));
    ModelHandle { state, act }
}
