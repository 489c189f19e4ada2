//! The controls that are folded away until they are asked for.

use strum::{EnumMessage, VariantArray};
use yew::prelude::*;

use super::Props;
use super::sketches::Sketches;
use crate::components::{Button, Checkbox, Segments, Select};
use crate::core::Size;
use crate::hooks::use_text;
use crate::model::explore::display::{Display, Turn, Way};
use crate::model::explore::position::BasisKind;
use crate::model::explore::sandbox::Action;
use crate::model::settings::Look;

#[derive(Clone, Copy, PartialEq, EnumMessage, VariantArray)]
enum Topic {
    #[strum(message = "explore-topic-board")]
    Board,
    #[strum(message = "explore-topic-display")]
    Display,
    #[strum(message = "explore-topic-basis")]
    Basis,
    #[strum(message = "explore-topic-rotation")]
    Rotation,
}

#[component]
pub fn More(props: &Props) -> Html {
    let (text, topic) = (use_text(), use_state(|| Topic::Board));
    let on_choose = use_callback(topic.setter(), |chosen, topic| topic.set(chosen));
    html! {
        <>
            <Segments<Topic> name={text.get("explore-topic")} options={Topic::VARIANTS} chosen={*topic} {on_choose} />
            {match *topic {
                Topic::Board => html! { <BoardControls ..props.clone() /> },
                Topic::Display => html! { <DisplayControls ..props.clone() /> },
                Topic::Basis => html! { <BasisControls ..props.clone() /> },
                Topic::Rotation => html! { <RotationControls ..props.clone() /> },
            }}
        </>
    }
}

#[component]
fn BoardControls(Props { sandbox, act }: &Props) -> Html {
    let text = use_text();
    html! {
        <div class="row">
            <Button on_press={act.reform(|()| Action::Random)}>{text.get("explore-random")}</Button>
            <Button on_press={act.reform(|()| Action::Clear)}>{text.get("explore-clear")}</Button>
            <Button on_press={act.reform(|()| Action::Invert)}>{text.get("explore-invert")}</Button>
            <Select<Size> name={text.get("size")} options={Size::SQUARE.as_slice()} chosen={sandbox.size()} on_choose={act.reform(Action::Resize)} />
        </div>
    }
}

#[component]
fn DisplayControls(Props { sandbox, act }: &Props) -> Html {
    let (text, display, show) = (use_text(), sandbox.display, act.reform(Action::Show));
    html! {
        <>
            if sandbox.now().plan.kind == BasisKind::Quadrant {
                <Select<Way> name={text.get("reading")} options={Way::VARIANTS} chosen={display.way}
                    on_choose={show.reform(move |way| Display { way, ..display })} />
            } else {
                <p class="caption">{text.get("explore-only-masks")}</p>
            }
            <div class="row">
                <Select<Look> name={text.get("look")} options={Look::VARIANTS} chosen={display.look}
                    on_choose={show.reform(move |look| Display { look, ..display })} />
                if sandbox.size() == Size::EIGHT {
                    <Checkbox checked={display.chess_names} on_change={show.reform(move |chess_names| Display { chess_names, ..display })}>
                        {text.get("explore-chess-names")}
                    </Checkbox>
                }
                <Checkbox checked={display.destinations} on_change={show.reform(move |destinations| Display { destinations, ..display })}>
                    {text.get("explore-destinations")}
                </Checkbox>
            </div>
            if display.destinations && sandbox.now().dot().is_some() {
                <p class="caption">{text.get("explore-destinations.about")}</p>
            }
        </>
    }
}

#[component]
fn BasisControls(Props { sandbox, act }: &Props) -> Html {
    let (text, display, show) = (use_text(), sandbox.display, act.reform(Action::Show));
    let (kind, rivals) = (sandbox.now().plan.kind, sandbox.rivals());
    html! {
        <>
            <div class="row">
                <Select<BasisKind> name={text.get("explore-topic-basis")} options={BasisKind::VARIANTS} chosen={kind}
                    on_choose={act.reform(Action::UseBasis)} />
                <Checkbox checked={display.zero_square} on_change={show.reform(move |zero_square| Display { zero_square, ..display })}>
                    {text.get("explore-zero-square")}
                </Checkbox>
                <Checkbox checked={display.rival.is_some()}
                    on_change={show.reform(move |is_on: bool| Display { rival: is_on.then_some(rivals[0]), ..display })}>
                    {text.get("explore-compare")}
                </Checkbox>
                if kind == BasisKind::Shuffled {
                    <Button on_press={act.reform(|()| Action::Shuffle)}>{text.get("explore-shuffle")}</Button>
                }
            </div>
            if let Some(chosen) = display.rival {
                <Select<BasisKind> name={text.get("explore-compare-with")} options={rivals} {chosen}
                    on_choose={show.reform(move |rival| Display { rival: Some(rival), ..display })} />
                <Sketches sketches={sandbox.compared()} />
            }
            <p class="caption">{text.of(sandbox.comparison().unwrap_or_else(|| sandbox.about_basis()))}</p>
        </>
    }
}

#[component]
fn RotationControls(Props { sandbox, act }: &Props) -> Html {
    let text = use_text();
    html! {
        <>
            <div class="row">
                <Button repeats=true on_press={act.reform(|()| Action::Turn(Turn::Left))}>{text.get("explore-turn-left")}</Button>
                <Button repeats=true on_press={act.reform(|()| Action::Turn(Turn::Right))}>{text.get("explore-turn-right")}</Button>
            </div>
            <Sketches sketches={sandbox.turns()} />
            <p class="caption">{text.all(sandbox.rotation_remarks())}</p>
        </>
    }
}
