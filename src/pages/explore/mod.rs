//! The sandbox: a board and its working, a few experiments, and the rest folded away.

mod experiments;
mod felt;
mod more;
mod paste;
mod reading;
mod share;
mod sketches;
mod tools;
mod use_sandbox;

use strum::{EnumMessage, VariantArray};
use yew::prelude::*;

use self::experiments::{Experiments, Question};
use self::felt::SandboxBoard;
use self::more::More;
use self::paste::Paste;
use self::reading::Reading;
use self::share::Share;
use self::tools::Tools;
use self::use_sandbox::{Props, use_sandbox};
use crate::browser::focus;
use crate::components::{Button, ExploreTabs, Kind, Table, WalkTable, flag};
use crate::hooks::{use_focused, use_text};
use crate::model::explore::route::ExploreRoute;
use crate::model::named::Labelled;
use crate::model::walk::Walk;

/// What is folded away until it is asked for.
#[derive(Clone, Copy, PartialEq, EnumMessage, VariantArray)]
enum Panel {
    #[strum(message = "explore-paste")]
    Paste,
    #[strum(message = "share")]
    Share,
    #[strum(message = "explore-more")]
    More,
}

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub route: ExploreRoute,
}

#[component]
pub fn ExplorePage(PageProps { route: ExploreRoute::Sandbox(link) }: &PageProps) -> Html {
    let (text, felt) = (use_text(), use_node_ref());
    let sandbox = use_sandbox(link);
    let panel = use_state(|| None::<Panel>);
    let opened = use_focused(*panel);
    use_effect_with(*panel, |panel| {
        panel.and_then(|_| focus::move_to(".sandbox-panel textarea"));
    });
    let toggle = |pressed: Panel| {
        let panel = panel.clone();
        move |_: MouseEvent| panel.set((*panel != Some(pressed)).then_some(pressed))
    };
    let walk = use_state(|| None::<Walk>);
    if let Some(open) = (*walk).clone() {
        return html! { <WalkTable walk={open} on_close={move |()| walk.set(None)} /> };
    }
    let props = Props::of(&sandbox);
    let shown = props.sandbox.clone();
    html! {
        <Table class="sandbox" lead={html! { <ExploreTabs /> }}
            title={html! { <span role="status">{text.of(sandbox.summary())}</span> }}
            felt={html! { <div ref={&felt}><SandboxBoard ..props.clone() /></div> }}
            actions={html! {
                <>
                    for &each in Panel::VARIANTS {
                        <button type="button" class="button plain" aria-expanded={flag(*panel == Some(each))} onclick={toggle(each)}>
                            {text.of(each.label())}
                        </button>
                    }
                    <Button kind={Kind::Primary} takes_focus=true disabled={sandbox.now().dot().is_none()} on_press={move |()| walk.set(shown.walk())}>
                        {text.get("walk-open")}
                    </Button>
                </>
            }}>
            <Tools ..props.clone() />
            if let Some(open) = *panel {
                <section ref={opened} tabindex="-1" class="card sandbox-panel" aria-label={text.of(open.label())}>
                    {match open {
                        Panel::Paste => html! { <Paste ..props.clone() /> },
                        Panel::Share => html! { <Share position={sandbox.now().clone()} round={sandbox.round()} felt={felt.clone()} /> },
                        Panel::More => html! { <More ..props.clone() /> },
                    }}
                </section>
            } else if let Some(experiment) = sandbox.experiment {
                <Question {experiment} finding={sandbox.finding()} act={&sandbox.act} />
            }
            <Reading ..props.clone() />
            if panel.is_none() && sandbox.experiment.is_none() {
                <Experiments ..props />
            }
        </Table>
    }
}
