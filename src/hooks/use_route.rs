use std::rc::Rc;

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::browser::address;
use crate::model::route::{Address, Frame, Route};

/// The page that was last opened, and the ways to reach another.
#[derive(Clone, PartialEq)]
pub struct Navigation {
    pub address: Address,
    /// Counts navigations, so that the same link opens its page afresh.
    pub visit: u32,
}

impl Reducible for Navigation {
    type Action = String;

    fn reduce(self: Rc<Self>, fragment: String) -> Rc<Self> {
        Rc::new(Self { address: Address::parse(&fragment), visit: self.visit + 1 })
    }
}

impl Navigation {
    pub fn href(&self, route: &Route) -> String {
        self.address.frame.fragment(route)
    }

    /// A whole link, for someone else to open.
    pub fn shared(&self, route: &Route) -> String {
        address::absolute(&Frame { is_embedded: false, ..self.address.frame }.fragment(route))
    }

    /// A whole link, for a frame on another site.
    pub fn embedded(&self, route: &Route) -> String {
        address::absolute(&Frame { is_embedded: true, ..self.address.frame }.fragment(route))
    }

    /// A callback that opens a page, or a new deal, with a history entry of its own.
    pub fn go<T>(&self, route: impl Fn(T) -> Route + 'static) -> Callback<T> {
        let frame = self.address.frame;
        Callback::from(move |input| address::push(frame.fragment(&route(input))))
    }

    /// Rewrites the address of the page that is open.
    pub fn show(&self, route: &Route) {
        address::replace(self.href(route));
    }
}

#[hook]
pub fn use_route() -> Rc<Navigation> {
    use_context().expect("the app provides the route")
}

#[component]
pub fn RouteProvider(props: &ChildrenProps) -> Html {
    let navigation = use_reducer(|| Navigation { address: Address::parse(&address::initial()), visit: 0 });
    use_effect_with(navigation.dispatcher(), |navigation| {
        let navigation = navigation.clone();
        let listeners = address::watch(Callback::from(move |fragment| navigation.dispatch(fragment)));
        || drop(listeners)
    });
    html! {
        <ContextProvider<Rc<Navigation>> context={Rc::new((*navigation).clone())}>
            {props.children.clone()}
        </ContextProvider<Rc<Navigation>>>
    }
}
