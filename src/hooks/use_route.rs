use std::rc::Rc;

use yew::html::ChildrenProps;
use yew::prelude::*;

use crate::browser::address::{self, Visit};
use crate::browser::{is_framed, loader};
use crate::model::basics::language::Language;
use crate::model::links::address::{Address, LinkOptions};
use crate::model::links::route::Route;

#[derive(Clone)]
struct Visits {
    address: Address,
    count: u32,
    is_back_or_reload: bool,
    scrolled: Option<f64>,
    way_back: Option<Route>,
}

enum VisitAction {
    Open(Visit),
    ChooseLanguage,
    DismissProblems,
}

impl Visits {
    /// A frame has no history, and an embedded page no navigation, so leaving its section needs a way back.
    fn way_back_from(&self, next: &Address, from: Option<String>) -> Option<Route> {
        let earlier = self.way_back.clone().or(from.map(|from| Address::parse(&from).route))?;
        let is_stranded = is_framed() && next.options.is_embedded && next.route.section() != earlier.section();
        is_stranded.then_some(earlier)
    }
}

impl Reducible for Visits {
    type Action = VisitAction;

    fn reduce(self: Rc<Self>, action: VisitAction) -> Rc<Self> {
        Rc::new(match action {
            VisitAction::Open(Visit { fragment, is_back_or_reload, scrolled, from }) => {
                let mut address = Address::parse(&fragment);
                if is_back_or_reload && address::is_language_chosen() {
                    address = forget_language(address);
                } else if address.options.language.is_some() {
                    address::set_language_chosen(false);
                }
                let way_back = self.way_back_from(&address, from);
                Self { address, count: self.count + 1, is_back_or_reload, scrolled, way_back }
            }
            VisitAction::DismissProblems => {
                Self { address: Address { problems: Vec::new(), ..self.address.clone() }, ..Self::clone(&self) }
            }
            VisitAction::ChooseLanguage => {
                forget_language(Address::parse(&address::latest()));
                address::set_language_chosen(true);
                Self { address: self.address.clone().without_language(), ..Self::clone(&self) }
            }
        })
    }
}

/// On a reload the loader takes the language from the address, so that is rewritten at once.
fn forget_language(open: Address) -> Address {
    if open.options.language.is_none() {
        return open;
    }
    let open = open.without_language();
    address::replace(open.options.fragment(&open.route));
    address::flush();
    open
}

/// The page that was last opened, and the ways to reach another.
#[derive(Clone, PartialEq)]
pub struct Navigation {
    pub address: Address,
    /// Counts navigations, so that the same link opens its page afresh.
    pub visit: u32,
    /// Whether the page was reached by Back, Forward or a reload.
    pub is_back_or_reload: bool,
    /// How far it was scrolled when it was left.
    pub scrolled: Option<f64>,
    /// The page that a frame began with, once the frame has left that section.
    pub way_back: Option<Route>,
    /// Set while a document is being prerendered. Its links lead to files, so that they work without scripts.
    pub file_language: Option<Language>,
    /// Takes `lang` out of the address and of the page's links, once the visitor has chosen for themselves.
    pub on_language_chosen: Callback<()>,
    pub dismiss_problems: Callback<()>,
}

impl Navigation {
    pub fn href(&self, route: &Route) -> String {
        match (self.file_language, route) {
            (None, _) => self.address.options.fragment(route),
            (Some(language), Route::Document(link)) => {
                link.document.file(language) + &link.heading.map(|id| format!("#{id}")).unwrap_or_default()
            }
            (language, _) => format!("index.html{}", LinkOptions { is_embedded: false, language }.fragment(route)),
        }
    }

    /// A callback that opens a page, or a new deal, with a history entry of its own.
    pub fn go<T>(&self, route: impl Fn(T) -> Route + 'static) -> Callback<T> {
        let options = self.address.options;
        Callback::from(move |input| address::push(options.fragment(&route(input))))
    }

    /// Rewrites the address of the page that is open.
    pub fn show(&self, route: &Route) {
        // A newer release may have the page that this one lacks, so such a link is kept for the update.
        if !self.address.names_unknown_page() {
            address::replace(self.href(route));
        }
    }
}

#[hook]
pub fn use_route() -> Rc<Navigation> {
    use_context().expect("the app provides the route")
}

#[component]
pub fn RouteProvider(props: &ChildrenProps) -> Html {
    let visits = use_reducer(|| {
        let Visit { fragment, is_back_or_reload, scrolled, .. } = address::initial();
        let address = Address::parse(&fragment);
        if address.options.language.is_some() {
            address::set_language_chosen(false);
        }
        Visits { address, count: 0, is_back_or_reload, scrolled, way_back: None }
    });
    use_effect_with(visits.address.names_unknown_page(), |&is_unknown| loader::reload_on_update(is_unknown));
    use_effect_with(visits.dispatcher(), |visits| {
        let visits = visits.clone();
        let listeners = address::watch(Callback::from(move |visit| visits.dispatch(VisitAction::Open(visit))));
        || drop(listeners)
    });
    let on_language_chosen =
        use_callback(visits.dispatcher(), |(), visits| visits.dispatch(VisitAction::ChooseLanguage));
    let dismiss_problems =
        use_callback(visits.dispatcher(), |(), visits| visits.dispatch(VisitAction::DismissProblems));
    let Visits { address, count: visit, is_back_or_reload, scrolled, way_back } = Visits::clone(&visits);
    let context = Rc::new(Navigation {
        address,
        visit,
        is_back_or_reload,
        scrolled,
        way_back,
        file_language: None,
        on_language_chosen,
        dismiss_problems,
    });
    html! { <ContextProvider<Rc<Navigation>> {context}>{props.children.clone()}</ContextProvider<Rc<Navigation>>> }
}
