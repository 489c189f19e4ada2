//! The contexts, the navigation, and from a route to its page.

use gloo::utils::window;
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{self, focus, presses, words};
use crate::components::{Alert, Button, Header};
use crate::hooks::{LanguageProvider, RouteProvider, show_title, use_route, use_text};
use crate::model::links::route::Route;
use crate::model::links::teach::TeachRoute;
use crate::pages::explore::ExplorePage;
use crate::pages::lab::LabPage;
use crate::pages::learn::LearnPage;
use crate::pages::play::PlayPage;
use crate::pages::teach::TeachPage;
use crate::pages::train::TrainPage;
use crate::text::Locale;

/// Starts the app inside an element of the site's page, once the words of its language have come.
#[doc(hidden)]
pub fn start(root: Element) {
    browser::report_panics();
    yew::platform::spawn_local(async {
        let first = words::load(words::first_language()).await.expect("the loader has fetched the words");
        yew::Renderer::<App>::with_root_and_props(root, AppProps { first }).render();
    });
}

/// Starts the app in English inside an element of any page, replacing what it held. Returns what stops it.
#[doc(hidden)]
pub fn mount(root: Element) -> impl FnOnce() {
    browser::report_panics();
    let app = yew::Renderer::<App>::with_root_and_props(root, AppProps { first: Locale::english() }).render();
    move || app.destroy()
}

#[derive(PartialEq, Properties)]
struct AppProps {
    first: Locale,
}

#[component]
fn App(props: &AppProps) -> Html {
    use_effect_with((), |()| {
        let guards = (presses::guard(), focus::FocusRescue::start());
        || drop(guards)
    });
    html! {
        <RouteProvider>
            <LanguageProvider first={props.first.clone()}>
                <Site />
            </LanguageProvider>
        </RouteProvider>
    }
}

#[component]
fn Site() -> Html {
    let text = use_text();
    let navigation = use_route();
    let (address, visit) = (&navigation.address, navigation.visit);
    use_effect_with((text.clone(), visit, address.route.title()), |(text, _, page)| show_title(text, page));
    // Slides have a bar of their own.
    let has_header = !address.options.is_embedded && !matches!(address.route, Route::Teach(TeachRoute::Present { .. }));
    // A new page is read from its heading.
    use_effect_with(visit, |&visit| {
        if visit > 0 {
            focus::move_to(&focus::heading());
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    html! {
        <>
            if has_header {
                <Header current={address.route.section()} />
            }
            <main key={visit} class={classes!(address.options.is_embedded.then_some("embedded"))}>
                <LinkProblems  />
                {match address.route.clone() {
                    Route::Play(route) => html! { <PlayPage {route} /> },
                    Route::Learn(route) => html! { <LearnPage {route} /> },
                    Route::Explore(route) => html! { <ExplorePage {route} /> },
                    Route::Lab(route) => html! { <LabPage {route} /> },
                    Route::Train(route) => html! { <TrainPage {route} /> },
                    Route::Teach(route) => html! { <TeachPage {route} /> },
                }}
            </main>
        </>
    }
}

#[component]
fn LinkProblems() -> Html {
    let text = use_text();
    let navigation = use_route();
    html! {
        if !navigation.address.problems.is_empty() {
            <div class="link-problems">
                <div>
                    for problem in &navigation.address.problems {
                        <Alert>{text.of(problem)}</Alert>
                    }
                </div>
                <Button on_press={&navigation.dismiss_problems}>{text.get("dismiss")}</Button>
            </div>
        }
    }
}
