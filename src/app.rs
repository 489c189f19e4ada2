//! The contexts, and what stands round every page.

mod chunks;
mod page;

use web_sys::Element;
use yew::prelude::*;

use self::page::Page;
use crate::browser::{address, focus, loader, presses, words};
use crate::components::{Alert, Button, Header, Link};
use crate::hooks::{LanguageProvider, RouteProvider, show_title, use_route, use_text};
use crate::model::basics::language::Language;
use crate::model::links::address::Address;
use crate::model::links::route::Route;
use crate::model::links::teach::TeachRoute;
use crate::text::Locale;

/// Starts the app inside an element of the site's page, once its words and its first page have come.
#[doc(hidden)]
pub fn start(root: Element) {
    loader::report_panics();
    yew::platform::spawn_local(async {
        let first = words::load(words::first_language()).await.expect("the loader has fetched the words");
        // Until then the prerendered page stays. If this fails, `Page` tries again and says so.
        chunks::page(Address::parse(&address::latest()).route).await;
        yew::Renderer::<App>::with_root_and_props(root, AppProps { first }).render();
    });
}

/// Starts the app in English inside an element of any page, replacing what it held. Returns what stops it.
#[doc(hidden)]
pub fn mount(root: Element) -> impl FnOnce() {
    loader::report_panics();
    let app =
        yew::Renderer::<App>::with_root_and_props(root, AppProps { first: Locale::built_in(Language::default()) })
            .render();
    move || app.destroy()
}

#[derive(PartialEq, Properties)]
struct AppProps {
    first: Locale,
}

#[component]
fn App(props: &AppProps) -> Html {
    use_effect_with((), |()| {
        let guard = presses::guard();
        || drop(guard)
    });
    html! {
        <RouteProvider>
            <FocusRescue />
            <LanguageProvider first={props.first.clone()}>
                <Site />
            </LanguageProvider>
        </RouteProvider>
    }
}

/// Rescues the focus in an effect, which waits until all is drawn. On a slow device Yew may pause between
/// taking one control away and drawing the one that follows it.
#[component]
fn FocusRescue() -> Html {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let watch = focus::FocusWatch::start(Callback::from(move |()| redraw.force_update()));
        || drop(watch)
    });
    use_effect(focus::rescue);
    Html::default()
}

#[component]
fn Site() -> Html {
    let text = use_text();
    let navigation = use_route();
    let (address, visit) = (&navigation.address, navigation.visit);
    use_effect_with((text.clone(), visit, address.route.title()), |(text, _, page)| show_title(text, page));
    // Slides have a bar of their own.
    let has_header = !address.options.is_embedded && !matches!(address.route, Route::Teach(TeachRoute::Present { .. }));
    html! {
        <>
            if has_header {
                <Header current={address.route.section()} />
            }
            <main key={visit} class={classes!(address.options.is_embedded.then_some("embedded"))}>
                <WayBack />
                <LinkProblems />
                <Page />
            </main>
        </>
    }
}

#[component]
fn WayBack() -> Html {
    let text = use_text();
    let navigation = use_route();
    html! {
        if let Some(to) = navigation.way_back.clone() {
            <Link class="continue" {to}>{text.get("back")}</Link>
        }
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
