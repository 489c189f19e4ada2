use std::rc::Rc;

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::browser::address;
use crate::model::route::{Address, Frame, Route};

struct Visits {
    address: Address,
    count: u32,
}

enum Step {
    Open(String),
    ForgetLanguage,
}

impl Reducible for Visits {
    type Action = Step;

    fn reduce(self: Rc<Self>, step: Step) -> Rc<Self> {
        Rc::new(match step {
            Step::Open(fragment) => Self { address: Address::parse(&fragment), count: self.count + 1 },
            Step::ForgetLanguage => {
                Self { address: self.address.clone().without_language(), count: self.count }
            }
        })
    }
}

/// The page that was last opened, and the ways to reach another.
#[derive(Clone, PartialEq)]
pub struct Navigation {
    pub address: Address,
    /// Counts navigations, so that the same link opens its page afresh.
    pub visit: u32,
    /// Takes `lang` out of the address and of the page's links, once the visitor has chosen for themselves.
    pub forget_language: Callback<()>,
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
    let visits = use_reducer(|| Visits { address: Address::parse(&address::initial()), count: 0 });
    use_effect_with(visits.dispatcher(), |visits| {
        let visits = visits.clone();
        let listeners = address::watch(Callback::from(move |fragment| visits.dispatch(Step::Open(fragment))));
        || drop(listeners)
    });
    let forget_language = use_callback(visits.dispatcher(), |(), visits| {
        let Address { route, frame, .. } = Address::parse(&address::latest()).without_language();
        address::replace(frame.fragment(&route));
        // On a reload the loader takes the language from the address, so this cannot wait.
        address::flush();
        visits.dispatch(Step::ForgetLanguage);
    });
    let navigation = Navigation { address: visits.address.clone(), visit: visits.count, forget_language };
    html! {
        <ContextProvider<Rc<Navigation>> context={Rc::new(navigation)}>{props.children.clone()}</ContextProvider<Rc<Navigation>>>
    }
}
