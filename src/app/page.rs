//! The open page, or what stands in for it until its code has come.

use futures_util::FutureExt;
use gloo::utils::window;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::chunks;
use crate::browser::{focus, loader, scroll};
use crate::components::{Alert, Button, ButtonKind, DocumentLayout, ExploreTabs, Status, TeachTabs};
use crate::hooks::{use_route, use_text, use_timeout};
use crate::model::links::route::{Route, Section};

/// A shorter wait shows nothing, so that nothing flashes.
const UNNOTICED_MS: u32 = 300;
/// After this long, a download may have hung.
const PATIENCE_MS: u32 = 15_000;

/// Each navigation mounts it afresh.
#[component]
pub fn Page() -> Html {
    let navigation = use_route();
    let route = &navigation.address.route;
    // The outer `None` is a page on its way, and the inner one a page that could not be fetched.
    let page = use_state(|| chunks::page(route.clone()).now_or_never());
    let has_retried = use_state(|| false);
    use_effect_with(page.is_none(), {
        let (page, route) = (page.setter(), route.clone());
        let is_asked_for = navigation.visit > 0 || *has_retried;
        let scrolled = navigation.scrolled;
        move |&is_waiting| {
            if is_waiting {
                spawn_local(async move { page.set(Some(chunks::page(route).await)) });
                return;
            }
            // A new page is read from its heading.
            if is_asked_for {
                focus::move_to(&focus::heading());
            }
            match (scrolled, route.heading()) {
                (Some(distance), _) => scroll::to(distance),
                (None, Some(id)) => scroll::to_id(id),
                (None, None) if is_asked_for => scroll::to(0.0),
                // A prerendered page may have been scrolled already.
                (None, None) => {}
            }
        }
    });
    let on_retry = use_callback((page.setter(), has_retried.setter()), |(), (page, has_retried)| {
        has_retried.set(true);
        page.set(None);
    });
    match &*page {
        Some(Some(page)) => page.clone(),
        Some(None) => html! { <FailedPage {on_retry} /> },
        None => html! { <AwaitedPage /> },
    }
}

fn section_tabs(route: &Route) -> Html {
    match route {
        Route::Teach(page) => page.tab().map(|current| html! { <TeachTabs {current} /> }).unwrap_or_default(),
        _ if route.section() == Section::Explore => html! { <ExploreTabs /> },
        _ => Html::default(),
    }
}

#[component]
fn AwaitedPage() -> Html {
    let text = use_text();
    let navigation = use_route();
    let is_slow = use_state(|| false);
    use_timeout((), Some(UNNOTICED_MS), {
        let is_slow = is_slow.setter();
        Callback::from(move |()| is_slow.set(true))
    });
    let is_overdue = use_state(|| false);
    use_timeout((), (!*is_overdue).then_some(PATIENCE_MS), {
        let is_overdue = is_overdue.setter();
        Callback::from(move |()| is_overdue.set(true))
    });
    let on_retry = use_callback(is_overdue.setter(), |(), is_overdue| {
        loader::restart_downloads();
        is_overdue.set(false);
    });
    html! {
        <div class="document awaited">
            if *is_slow {
                {section_tabs(&navigation.address.route)}
            }
            <Status>
                if *is_slow {
                    <p>{if *is_overdue { text.get("page-slow") } else { text.get("boot-loading") }}</p>
                }
            </Status>
            if *is_overdue {
                <div class="row">
                    <Button kind={ButtonKind::Primary} on_press={on_retry}>{text.get("page-try-again")}</Button>
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct FailedPageProps {
    on_retry: Callback<()>,
}

#[component]
fn FailedPage(props: &FailedPageProps) -> Html {
    let text = use_text();
    let navigation = use_route();
    let route = &navigation.address.route;
    let is_outdated = use_state(|| false);
    use_effect_with(is_outdated.setter(), |is_outdated| {
        let is_outdated = is_outdated.clone();
        spawn_local(async move { is_outdated.set(loader::is_outdated().await) });
    });
    // The tab may hold work that is not stored, so it reloads only when it is told to.
    let (cause, label, on_press) = match *is_outdated {
        true => (
            text.get("page-outdated"),
            text.get("boot-reload"),
            Callback::from(|()| drop(window().location().reload())),
        ),
        false => (text.get("page-failed"), text.get("page-try-again"), props.on_retry.clone()),
    };
    html! {
        <DocumentLayout lead={section_tabs(route)} title={text.of(route.title())}>
            <Alert>{cause}</Alert>
            <div class="row"><Button kind={ButtonKind::Primary} {on_press}>{label}</Button></div>
        </DocumentLayout>
    }
}
