//! What every page shares: state that opens from a link, changes by actions, and writes its address back.
//! One Yew component hosts them all, so actions travel boxed.

use std::any::Any;
use std::marker::PhantomData;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::layout::fresh;
use crate::browser::address;

pub trait Page: 'static {
    type Link: 'static;
    type Action: Clone + 'static;

    fn open(link: &Self::Link, send: &Sender<Self::Action>) -> Self;
    /// Returns whether there is anything new to draw.
    fn update(&mut self, action: Self::Action, send: &Sender<Self::Action>) -> bool;
    fn view(&self, send: &Sender<Self::Action>) -> Html;
    fn fragment(&self) -> String;
}

type Boxed = Box<dyn Any>;

/// Makes callbacks that send actions to a page.
pub struct Sender<A>(Callback<Boxed>, PhantomData<A>);

impl<A> Clone for Sender<A> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

/// Every sender of one kind leads to the same page, so a new one is no reason to draw a piece again.
impl<A> PartialEq for Sender<A> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<A: Clone + 'static> Sender<A> {
    pub fn emit(&self, action: A) {
        self.0.emit(Box::new(action));
    }

    pub fn on(&self, action: A) -> Callback<()> {
        let send = self.clone();
        Callback::from(move |()| send.emit(action.clone()))
    }

    /// Sends an action later, unless the timer is dropped first.
    pub fn after(&self, millis: u32, action: A) -> Timeout {
        let send = self.clone();
        Timeout::new(millis, move || send.emit(action))
    }

    pub fn with<T: 'static>(&self, make: fn(T) -> A) -> Callback<T> {
        let send = self.clone();
        Callback::from(move |input| send.emit(make(input)))
    }

    pub fn nested<B: 'static>(&self, wrap: fn(B) -> A) -> Sender<B> {
        let send = self.clone();
        let forward = move |boxed: Boxed| {
            if let Ok(inner) = boxed.downcast() {
                send.emit(wrap(*inner));
            }
        };
        Sender(Callback::from(forward), PhantomData)
    }
}

trait AnyPage {
    fn update(&mut self, action: Boxed) -> bool;
    fn view(&self) -> Html;
    fn fragment(&self) -> String;
}

impl<P: Page> AnyPage for (P, Sender<P::Action>) {
    fn update(&mut self, action: Boxed) -> bool {
        action.downcast().is_ok_and(|action| self.0.update(*action, &self.1))
    }

    fn view(&self) -> Html {
        self.0.view(&self.1)
    }

    fn fragment(&self) -> String {
        self.0.fragment()
    }
}

type Opener = Box<dyn Fn(Callback<Boxed>) -> Box<dyn AnyPage>>;

/// Shows a page. `visit` counts navigations: a new one opens the page afresh, even from the same link.
pub fn host<P: Page>(link: P::Link, visit: u32) -> Html {
    let open = move |callback| -> Box<dyn AnyPage> {
        let send = Sender(callback, PhantomData);
        Box::new((P::open(&link, &send), send))
    };
    hosted(std::any::type_name::<P>(), Box::new(open), visit)
}

fn hosted(kind: &'static str, open: Opener, visit: u32) -> Html {
    fresh(kind, html! { <div class="old"><Host {open} {visit} /></div> })
}

#[derive(Properties)]
struct Props {
    open: Opener,
    visit: u32,
}

/// The app draws again only for something that pages show, such as progress or the route.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Host {
    page: Box<dyn AnyPage>,
    fragment: String,
}

impl Component for Host {
    type Message = Boxed;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let page = (context.props().open)(context.link().callback(|action: Boxed| action));
        let fragment = page.fragment();
        address::replace(fragment.clone());
        Self { page, fragment }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().visit != old.visit {
            *self = Component::create(context);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, action: Boxed) -> bool {
        let redraws = self.page.update(action);
        let fragment = self.page.fragment();
        if fragment != self.fragment {
            self.fragment.clone_from(&fragment);
            address::replace(fragment);
        }
        redraws
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.page.view()
    }
}
