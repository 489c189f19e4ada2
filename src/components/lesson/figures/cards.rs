//! Binary as cards with dots.

use yew::prelude::*;

use super::diagram::{At, Diagram, DiagramText, Spot};
use crate::components::working::bit_class;
use crate::core::{Bit, Code, Size};
use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::learn::input::LessonAction;

const PITCH: i32 = 100;
const POWERS: [&str; 6] = ["2⁰", "2¹", "2²", "2³", "2⁴", "2⁵"];

messages! {
    enum CardsDescription {
        Card { bit: Bit } = "learn-card",
        Cards { cards: Vec<Bit> } = "learn-cards",
        Cancelling { one: Code, other: Code } = "learn-cancelling",
    }
}

/// The middle of a bit's column, with the highest bit on the left.
fn column(size: Size, bit: Bit) -> i32 {
    i32::from(size.bit_count() - bit.index()) * PITCH - PITCH / 2
}

#[derive(PartialEq, Properties)]
struct CardProps {
    bit: Bit,
    height: i32,
    is_face_up: bool,
}

#[component]
fn DotCard(&CardProps { bit, height, is_face_up }: &CardProps) -> Html {
    let across = [1, 1, 2, 2, 4, 4][usize::from(bit.index())];
    let down = i32::from(bit.weight()) / across;
    let pitch = if across == 4 { 18 } else { (height / 5).min(28) };
    let dot = |index: i32| {
        let (x, y) = (2 * (index % across) + 1 - across, 2 * (index / across) + 1 - down);
        format!("M{} {}h0", x * pitch / 2, y * pitch / 2)
    };
    html! {
        <g key={is_face_up.to_string()} class={classes!("dot-card", is_face_up.then_some("face-up"))}>
            <rect x="-44" y={(-height / 2).to_string()} width="88" height={height.to_string()} rx="10" />
            if is_face_up {
                <path d={(0..across * down).map(dot).collect::<String>()} stroke-width={(pitch * 3 / 4).to_string()} />
            } else {
                <DiagramText point={(0, 0)} height=38>{bit.weight()}</DiagramText>
            }
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct CardsProps {
    pub size: Size,
    pub face_up: Code,
    pub bits: Option<Code>,
    pub on_answer: Option<Callback<LessonAction>>,
}

#[component]
pub fn Cards(&CardsProps { size, face_up, bits, ref on_answer }: &CardsProps) -> Html {
    let text = use_text();
    let spot = |bit| {
        let on_press = on_answer.as_ref()?.reform(move |()| LessonAction::Write(bit, Some((!face_up.has(bit)).into())));
        let name = text.of(CardsDescription::Card { bit }).plain();
        Some(Spot {
            centre: (column(size, bit), 130),
            extent: (94, 170),
            name,
            pressed: Some(face_up.has(bit)),
            on_press,
        })
    };
    html! {
        <Diagram extent={(i32::from(size.bit_count()) * PITCH, 290)}
            spots={size.bits().filter_map(spot).collect::<Vec<_>>()}
            name={text.of(CardsDescription::Cards { cards: face_up.ones().collect() })}>
            for bit in size.bits() {
                <At point={(column(size, bit), 130)} class={bit_class(bit, size.bit_count())}>
                    <DiagramText point={(0, -106)} height=25 class="tinted">
                        if bits.is_some() {
                            {POWERS[usize::from(bit.index())]}{"="}
                        }
                        {bit.weight()}
                    </DiagramText>
                    <DotCard {bit} height=164 is_face_up={face_up.has(bit)} />
                    if let Some(bits) = bits {
                        <DiagramText point={(0, 124)} height=58 class="tinted digit">
                            {u8::from(bits.has(bit))}
                        </DiagramText>
                    }
                </At>
            }
        </Diagram>
    }
}

#[derive(PartialEq, Properties)]
pub struct CancellingProps {
    pub rows: [Code; 2],
    pub is_paired: bool,
}

/// XOR as pairing. Equal cards are tied together and fade, and the others come down below the line.
#[component]
pub fn Cancelling(&CancellingProps { rows: [one, other], is_paired }: &CancellingProps) -> Html {
    let text = use_text();
    let size = Size::FOUR;
    let is_pair = |bit| is_paired && one.has(bit) && other.has(bit);
    html! {
        <Diagram extent={(400, 400)} name={text.of(CardsDescription::Cancelling { one, other })}>
            <path class="rule" d="M4 268H396" />
            for bit in size.bits() {
                <At point={(column(size, bit), 0)} class={bit_class(bit, size.bit_count())}>
                    for (y, has_card) in [(66, one.has(bit)), (194, other.has(bit))] {
                        <At point={(0, y)} class={classes!(is_pair(bit).then_some("cancelled"))}>
                            if has_card {
                                <DotCard {bit} height=116 is_face_up=true />
                            } else {
                                <rect class="slot" x="-42" y="-56" width="84" height="112" rx="10" />
                            }
                        </At>
                    }
                    if is_pair(bit) {
                        <rect class="tie" x="-47" y="4" width="94" height="252" rx="14" />
                    } else if is_paired && (one ^ other).has(bit) {
                        <At point={(0, 338)}><g class="dropped"><DotCard {bit} height=116 is_face_up=true /></g></At>
                    }
                </At>
            }
        </Diagram>
    }
}
