//! The controls that are folded away until they are asked for.

use strum::{EnumMessage, VariantArray};
use yew::prelude::*;

use super::sketches::Sketches;
use crate::components::{Button, Checkbox, Segments, Select};
use crate::core::Size;
use crate::hooks::use_text;
use crate::model::explore::display::{DisplayOptions, QuarterTurn};
use crate::model::explore::position::BasisKind;
use crate::model::explore::sandbox::SandboxAction;
use crate::model::explore::settings::SandboxSettings;
use crate::model::links::explore::SandboxReading;
use crate::model::view::settings::Look;

#[derive(Clone, Copy, PartialEq, EnumMessage, VariantArray)]
enum ControlGroup {
    #[strum(message = "explore-topic-board")]
    Board,
    #[strum(message = "explore-topic-display")]
    Display,
    #[strum(message = "explore-topic-basis")]
    Basis,
    #[strum(message = "explore-topic-rotation")]
    Rotation,
}

/// Each group of controls takes these too.
#[derive(Clone, PartialEq, Properties)]
pub struct MoreControlsProps {
    pub settings: SandboxSettings,
    pub on_action: Callback<SandboxAction>,
}

#[component]
pub fn MoreControls(props: &MoreControlsProps) -> Html {
    let text = use_text();
    let topic = use_state(|| ControlGroup::Board);
    let on_choose = use_callback(topic.setter(), |chosen, topic| topic.set(chosen));
    html! {
        <>
            <Segments<ControlGroup> name={text.get("explore-topic")} options={ControlGroup::VARIANTS} chosen={*topic}
                {on_choose} />
            {match *topic {
                ControlGroup::Board => html! { <BoardControls ..props.clone() /> },
                ControlGroup::Display => html! { <DisplayControls ..props.clone() /> },
                ControlGroup::Basis => html! { <BasisControls ..props.clone() /> },
                ControlGroup::Rotation => html! { <RotationControls ..props.clone() /> },
            }}
        </>
    }
}

#[component]
fn BoardControls(MoreControlsProps { settings, on_action }: &MoreControlsProps) -> Html {
    let text = use_text();
    html! {
        <div class="row">
            <Button on_press={on_action.reform(|()| SandboxAction::Random)}>{text.get("explore-random")}</Button>
            <Button on_press={on_action.reform(|()| SandboxAction::Clear)}>{text.get("explore-clear")}</Button>
            <Button on_press={on_action.reform(|()| SandboxAction::Invert)}>{text.get("explore-invert")}</Button>
            <Select<Size> name={text.get("size")} options={Size::SQUARE.as_slice()} chosen={settings.size}
                on_choose={on_action.reform(SandboxAction::Resize)} />
        </div>
    }
}

#[component]
fn DisplayControls(MoreControlsProps { settings, on_action }: &MoreControlsProps) -> Html {
    let text = use_text();
    let display = settings.display;
    let show = on_action.reform(SandboxAction::Show);
    html! {
        <>
            if settings.basis == BasisKind::Quadrant {
                <Select<SandboxReading> name={text.get("reading")} options={SandboxReading::VARIANTS}
                    chosen={display.way}
                    on_choose={show.reform(move |way| DisplayOptions { way, ..display })} />
            } else {
                <p class="caption">{text.get("explore-only-masks")}</p>
            }
            <div class="row">
                <Select<Look> name={text.get("look")} options={Look::VARIANTS} chosen={display.look}
                    on_choose={show.reform(move |look| DisplayOptions { look, ..display })} />
                if settings.size == Size::EIGHT {
                    <Checkbox checked={display.chess_names}
                        on_change={show.reform(move |chess_names| DisplayOptions { chess_names, ..display })}>
                        {text.get("explore-chess-names")}
                    </Checkbox>
                }
                <Checkbox checked={display.destinations}
                    on_change={show.reform(move |destinations| DisplayOptions { destinations, ..display })}>
                    {text.get("explore-destinations")}
                </Checkbox>
            </div>
            if display.destinations && settings.has_pointer {
                <p class="caption">{text.get("explore-destinations.about")}</p>
            }
        </>
    }
}

#[component]
fn BasisControls(MoreControlsProps { settings, on_action }: &MoreControlsProps) -> Html {
    let text = use_text();
    let display = settings.display;
    let show = on_action.reform(SandboxAction::Show);
    let (kind, rivals) = (settings.basis, settings.rivals);
    let compare = show.reform(move |is_on: bool| DisplayOptions { rival: is_on.then_some(rivals[0]), ..display });
    html! {
        <>
            <div class="row">
                <Select<BasisKind> name={text.get("explore-topic-basis")} options={settings.bases} chosen={kind}
                    chosen_label={settings.basis_name.clone()}
                    on_choose={on_action.reform(SandboxAction::UseBasis)} />
                <Checkbox checked={display.zero_square}
                    on_change={show.reform(move |zero_square| DisplayOptions { zero_square, ..display })}>
                    {text.get("explore-zero-square")}
                </Checkbox>
                <Checkbox checked={display.rival.is_some()}
                    on_change={compare}>
                    {text.get("explore-compare")}
                </Checkbox>
                if kind == BasisKind::Shuffled {
                    <Button on_press={on_action.reform(|()| SandboxAction::Shuffle)}>
                        {text.get("explore-shuffle")}
                    </Button>
                }
            </div>
            if let Some(chosen) = display.rival {
                <Select<BasisKind> name={text.get("explore-compare-with")} options={rivals} {chosen}
                    on_choose={show.reform(move |rival| DisplayOptions { rival: Some(rival), ..display })} />
                <Sketches sketches={settings.compared.clone()} />
            }
            <p class="caption">{text.of(&settings.basis_remark)}</p>
        </>
    }
}

#[component]
fn RotationControls(MoreControlsProps { settings, on_action }: &MoreControlsProps) -> Html {
    let text = use_text();
    html! {
        <>
            <div class="row">
                <Button repeats=true on_press={on_action.reform(|()| SandboxAction::Turn(QuarterTurn::Left))}>
                    {text.get("explore-turn-left")}
                </Button>
                <Button repeats=true on_press={on_action.reform(|()| SandboxAction::Turn(QuarterTurn::Right))}>
                    {text.get("explore-turn-right")}
                </Button>
            </div>
            <Sketches sketches={settings.turns.clone()} />
            <p class="caption">{text.all(&settings.rotation_remarks)}</p>
        </>
    }
}
