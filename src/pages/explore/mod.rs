//! The sandbox: a board and its working, a few experiments, and the rest folded away.

mod board;
mod experiments;
mod more;
mod paste;
mod reading;
mod share;
mod sketches;
mod tools;

use std::rc::Rc;

use strum::{EnumMessage, VariantArray};
use yew::prelude::*;

use self::board::SandboxBoard;
use self::experiments::{ExperimentCard, Experiments};
use self::more::MoreControls;
use self::paste::PastePanel;
use self::reading::SandboxWorking;
use self::share::SharePanel;
use self::tools::SandboxTools;
use crate::components::{BoardLayout, Button, ButtonKind, ExploreTabs, WalkTable, flag};
use crate::hooks::{use_focused, use_model, use_route, use_text};
use crate::model::basics::named::Labelled;
use crate::model::explore::sandbox::{Sandbox, SandboxAction};
use crate::model::links::explore::ExploreRoute;
use crate::model::walk::Walk;

/// What is folded away until it is asked for.
#[derive(Clone, Copy, PartialEq, EnumMessage, VariantArray)]
enum SandboxPanel {
    #[strum(message = "explore-paste")]
    Paste,
    #[strum(message = "share")]
    Share,
    #[strum(message = "explore-more")]
    More,
}

/// What each part of the page is given.
#[derive(Clone, PartialEq, Properties)]
pub struct SandboxProps {
    pub sandbox: Rc<Sandbox>,
    pub on_action: Callback<SandboxAction>,
}

#[derive(PartialEq, Properties)]
pub struct ExplorePageProps {
    pub route: ExploreRoute,
}

#[component]
pub fn ExplorePage(ExplorePageProps { route: ExploreRoute::Sandbox(link) }: &ExplorePageProps) -> Html {
    let text = use_text();
    let navigation = use_route();
    let figure = use_node_ref();
    let sandbox = use_model(|opening| Sandbox::open(link, navigation.address.options.is_embedded, opening));
    let panel = use_state(|| None::<SandboxPanel>);
    // The field for pasting takes the focus itself.
    let panel_node = use_focused(panel.filter(|&panel| panel != SandboxPanel::Paste));
    use_mended_link(sandbox.now().mask_set.basis.is_some());
    let toggle = |pressed: SandboxPanel| {
        let panel = panel.clone();
        move |_: MouseEvent| panel.set((*panel != Some(pressed)).then_some(pressed))
    };
    let walk = use_state(|| None::<Walk>);
    if let Some(open) = (*walk).clone() {
        return html! { <WalkTable walk={open} on_close={move |()| walk.set(None)} /> };
    }
    let props = SandboxProps { sandbox: sandbox.model.clone(), on_action: sandbox.on_action.clone() };
    let start_walk = {
        let sandbox = props.sandbox.clone();
        move |()| walk.set(sandbox.walk())
    };
    html! {
        <BoardLayout class="sandbox" lead={html! { <ExploreTabs /> }}
            title={html! { <span role="status">{text.of(sandbox.summary())}</span> }}
            figure={html! { <div ref={&figure}><SandboxBoard ..props.clone() /></div> }}
            actions={html! {
                <>
                    for &each in SandboxPanel::VARIANTS {
                        <button type="button" class="button plain" aria-expanded={flag(*panel == Some(each))}
                            onclick={toggle(each)}>
                            {text.of(each.label())}
                        </button>
                    }
                    <Button kind={ButtonKind::Primary} takes_focus=true disabled={sandbox.now().pointer().is_none()}
                        on_press={start_walk}>
                        {text.get("walk-open")}
                    </Button>
                </>
            }}>
            <SandboxTools ..props.clone() />
            if let Some(open) = *panel {
                <section ref={panel_node} tabindex="-1" class="card sandbox-panel" aria-label={text.of(open.label())}>
                    {match open {
                        SandboxPanel::Paste => html! { <PastePanel ..props.clone() /> },
                        SandboxPanel::Share => html! {
                            <SharePanel position={sandbox.now().clone()} round={sandbox.round()} figure={&figure} />
                        },
                        SandboxPanel::More => html! { <MoreControls ..props.clone() /> },
                    }}
                </section>
            } else if let Some(experiment) = sandbox.experiment {
                <ExperimentCard {experiment} finding={sandbox.finding()} on_action={&sandbox.on_action} />
            }
            <SandboxWorking ..props.clone() />
            if panel.is_none() && sandbox.experiment.is_none() {
                <Experiments ..props />
            }
        </BoardLayout>
    }
}

/// A link whose masks are no basis gets an alert, which goes once they are mended.
#[hook]
fn use_mended_link(has_basis: bool) {
    let navigation = use_route();
    let had_basis = *use_state(|| has_basis);
    use_effect_with(has_basis && !had_basis, move |&is_mended| {
        if is_mended {
            navigation.dismiss_problems.emit(());
        }
    });
}
