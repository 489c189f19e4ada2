//! The sandbox: a board and its working, a few experiments, and the rest folded away.
//!
//! Each part takes only what it shows. So a flip redraws few of them, and nothing holds on to the model, which an
//! action would then have to copy.

mod board;
mod experiments;
mod more;
mod paste;
mod reading;
mod share;
mod sketches;
mod tools;

use strum::{EnumMessage, VariantArray};
use yew::prelude::*;

use self::board::SandboxBoard;
use self::experiments::{ExperimentCard, Experiments};
use self::more::MoreControls;
use self::paste::PastePanel;
use self::reading::SandboxWorking;
use self::share::SharePanel;
use self::tools::SandboxTools;
use crate::components::{BoardLayout, Button, ButtonKind, ExploreTabs, WalkScreen, flag};
use crate::hooks::{use_focused, use_model, use_route, use_text};
use crate::model::basics::named::Labelled;
use crate::model::explore::display::SandboxTool;
use crate::model::explore::sandbox::Sandbox;
use crate::model::links::explore::ExploreRoute;
use crate::model::links::explore::SandboxReading;
use crate::model::links::route::Route;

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

#[derive(PartialEq, Properties)]
pub struct ExplorePageProps {
    pub route: ExploreRoute,
}

#[component]
pub fn ExplorePage(ExplorePageProps { route: ExploreRoute::Sandbox(link) }: &ExplorePageProps) -> Html {
    let text = use_text();
    let navigation = use_route();
    let figure = use_node_ref();
    let sandbox = use_model(|context| Sandbox::open(link, navigation.address.options.is_embedded, context));
    let is_walking = use_state(|| false);
    let panel = use_state(|| None::<SandboxPanel>);
    // The field for pasting takes the focus itself.
    let panel_node = use_focused(panel.filter(|&panel| panel != SandboxPanel::Paste));
    use_mended_link(sandbox.now().mask_set.basis.is_some());
    let toggle = |pressed: SandboxPanel| {
        let panel = panel.clone();
        move |_: MouseEvent| panel.set((*panel != Some(pressed)).then_some(pressed))
    };
    if *is_walking && let Some(walk) = sandbox.walk() {
        return html! { <WalkScreen {walk} on_close={move |()| is_walking.set(false)} /> };
    }
    let on_action = &sandbox.on_action;
    let board = html! {
        <div ref={&figure}>
            <SandboxBoard layers={sandbox.layers()} is_painting={sandbox.tool == SandboxTool::Paint}
                turned={sandbox.turned} {on_action} />
        </div>
    };
    html! {
        <BoardLayout class="sandbox" lead={html! { <ExploreTabs /> }} figure={board}
            title={html! { <span role="status">{text.of(sandbox.summary())}</span> }}
            actions={html! {
                <>
                    for &each in SandboxPanel::VARIANTS {
                        <button type="button" class="button plain" aria-expanded={flag(*panel == Some(each))}
                            onclick={toggle(each)}>
                            {text.of(each.label())}
                        </button>
                    }
                    <Button kind={ButtonKind::Primary} takes_focus=true disabled={sandbox.now().pointer().is_none()}
                        on_press={move |()| is_walking.set(true)}>
                        {text.get("walk-open")}
                    </Button>
                </>
            }}>
            <SandboxTools tools={sandbox.tools()} tool={sandbox.tool} can_undo={sandbox.can_undo()}
                can_redo={sandbox.can_redo()} {on_action} />
            if let Some(open) = *panel {
                <section ref={panel_node} tabindex="-1" class="card sandbox-panel" aria-label={text.of(open.label())}>
                    {match open {
                        SandboxPanel::Paste => html! {
                            <PastePanel typed={sandbox.text.clone()} size={sandbox.size()}
                                loaded={sandbox.loaded.clone()}
                                understood={sandbox.understood()} {on_action} />
                        },
                        SandboxPanel::Share => html! {
                            <SharePanel position={sandbox.now().clone()} route={Route::from(sandbox.link())}
                                round={sandbox.round()} figure={&figure} />
                        },
                        SandboxPanel::More => html! { <MoreControls settings={sandbox.settings()} {on_action} /> },
                    }}
                </section>
            } else if let Some(experiment) = sandbox.experiment {
                <ExperimentCard {experiment} finding={sandbox.finding()} {on_action} />
            }
            <SandboxWorking display={sandbox.display} line_sums={sandbox.line_sums()} working={sandbox.working()}
                levels={(sandbox.way() == SandboxReading::Quadrants).then(|| sandbox.levels())}
                caption={sandbox.caption()} {on_action} />
            if panel.is_none() && sandbox.experiment.is_none() {
                <Experiments offered={sandbox.experiments()} {on_action} />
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
