//! The open page, or what stands in for it until its code has come.

use futures_util::FutureExt;
use gloo::utils::window;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::parts;
use crate::browser::focus;
use crate::components::{Alert, Button, ButtonKind, DocumentLayout, ExploreTabs, Status, TeachTabs};
use crate::hooks::{use_route, use_text, use_timeout};
use crate::model::links::route::{Route, Section};

/// A shorter wait shows nothing, so that nothing flashes.
const UNNOTICED_MS: u32 = 300;

/// Each navigation mounts it afresh.
#[component]
pub fn Page() -> Html {
    let navigation = use_route();
    let route = &navigation.address.route;
    // The outer `None` is a page on its way, and the inner one a page that could not be fetched.
    let page = use_state(|| parts::page(route.clone()).now_or_never());
    let has_retried = use_state(|| false);
    use_effect_with(page.is_none(), {
        let (page, route) = (page.setter(), route.clone());
        let is_asked_for = navigation.visit > 0 || *has_retried;
        move |&is_waiting| {
            if is_waiting {
                spawn_local(async move { page.set(Some(parts::page(route).await)) });
            } else if is_asked_for {
                // A new page is read from its heading.
                focus::move_to(&focus::heading());
                window().scroll_to_with_x_and_y(0.0, 0.0);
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
    html! {
        <div class="document awaited">
            if *is_slow {
                {section_tabs(&navigation.address.route)}
            }
            <Status>
                if *is_slow {
                    <p>{text.get("boot-loading")}</p>
                }
            </Status>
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
    html! {
        <DocumentLayout lead={section_tabs(route)} title={text.of(route.title())}>
            <Alert>{text.get("page-failed")}</Alert>
            <div class="row">
                <Button kind={ButtonKind::Primary} on_press={&props.on_retry}>{text.get("page-try-again")}</Button>
            </div>
        </DocumentLayout>
    }
}
