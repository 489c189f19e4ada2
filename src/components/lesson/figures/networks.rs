//! Points joined by lines: the Fano plane and the cube.

use yew::prelude::*;

use super::diagram::{At, Cross, Diagram, DiagramText, Point, Spot, line};
use super::plan::{PlanMessage, coin_letters};
use crate::core::colouring::neighbours;
use crate::core::reading::TRIPLES;
use crate::hooks::use_text;
use crate::model::basics::message::{Message, Verbatim, messages};
use crate::model::learn::figure::Cube;
use crate::model::learn::input::LessonAction;

/// Points 1 to 7. The corners are 1, 2 and 4, and the circle goes through 3, 5 and 6.
const FANO: [Point; 7] = [(200, 48), (40, 325), (120, 186), (360, 325), (280, 186), (200, 325), (200, 233)];
const CIRCLE: &str = "M200 141a92 92 0 0 0 0 184a92 92 0 0 0 0-184";

messages! {
    enum CornerName {
        Corner { coins: Verbatim, colour: Verbatim } = "learn-corner",
        Blank { coins: Verbatim } = "learn-corner-blank",
    }
}

#[derive(PartialEq, Properties)]
pub struct FanoProps {
    pub lit: Vec<u8>,
    pub on_answer: Option<Callback<LessonAction>>,
}

#[component]
pub fn Fano(FanoProps { lit, on_answer }: &FanoProps) -> Html {
    let text = use_text();
    let place = |number: u8| FANO[usize::from(number) - 1];
    let wire = |[one, other, third]: [u8; 3]| match [one, other, third] {
        [3, 5, 6] => CIRCLE.into(),
        _ => line(place(one), place(other)) + &line(place(other), place(third)),
    };
    let found = TRIPLES.into_iter().filter(|triple| triple.iter().all(|number| lit.contains(number)));
    let spot = |number: u8| {
        let on_press = on_answer.as_ref()?.reform(move |()| LessonAction::Point(number));
        Some(Spot { centre: place(number), extent: (72, 72), name: number.to_string(), pressed: None, on_press })
    };
    html! {
        <Diagram extent={(400, 373)} name={text.get("learn-fano")} spots={(1..8).filter_map(spot).collect::<Vec<_>>()}>
            <path class="wires" d={TRIPLES.map(wire).concat()} />
            <path class="wires lit" d={found.map(wire).collect::<String>()} />
            for number in 1..8 {
                <At point={place(number)}>
                    <circle r="29" class={if lit.contains(&number) { "gilded ringed" } else { "face" }} />
                    <DiagramText point={(0, 0)} height=32 class="inked">{number}</DiagramText>
                </At>
            }
        </Diagram>
    }
}

#[derive(PartialEq, Properties)]
pub struct CubeProps {
    pub cube: Cube,
    pub on_answer: Option<Callback<LessonAction>>,
}

#[component]
pub fn CubeView(CubeProps { cube, on_answer }: &CubeProps) -> Html {
    let text = use_text();
    let coins = cube.coins;
    let place = |corner: usize| {
        let [across, down, back] = [0, 1, 2].map(|coin| (corner >> coin & 1) as i32);
        match coins {
            2 => (85 + 230 * across, 85 + 230 * down),
            _ => (48 + 208 * across + 96 * back, 144 + 208 * down - 96 * back),
        }
    };
    let edges = |corner: usize| neighbours(corner, coins).map(move |reached| line(place(corner), place(reached)));
    let letter = |corner: usize| cube.colours[corner].map(|colour| char::from(b'A' + colour));
    let named = |corner: usize| {
        let coins = coin_letters(&text, corner, coins);
        Message::from(match letter(corner) {
            Some(letter) => CornerName::Corner { coins, colour: Verbatim(letter.into()) },
            None => CornerName::Blank { coins },
        })
    };
    let spot = |corner: usize| {
        let colour = cube.colours[corner].map_or(0, |colour| colour + 1);
        let on_press = on_answer.as_ref()?.reform(move |()| LessonAction::Colour { corner, colour });
        Some(Spot {
            centre: place(corner),
            extent: (80, 80),
            name: text.of(named(corner)).plain(),
            pressed: None,
            on_press,
        })
    };
    let faults =
        cube.at_fault.iter().map(|&corner| PlanMessage::AtFault { coins: coin_letters(&text, corner, coins) }.into());
    html! {
        <Diagram extent={(400, 400)} name={text.all([Message::new("learn-cube")].into_iter().chain(faults))}
            spots={(0..1 << coins).filter_map(spot).collect::<Vec<_>>()}>
            <path class="wires" d={(0..1 << coins).flat_map(edges).collect::<String>()} />
            <path class="wires lit" d={cube.lit.iter().copied().flat_map(edges).collect::<String>()} />
            for corner in 0..1_usize << coins {
                <At point={place(corner)}>
                    <rect x="-46" y="-36" width="92" height="72" rx="14"
                        class={cube.colours[corner].map_or("wooden".into(), |colour| format!("colour-{colour}"))} />
                    for (coin, sign) in (0..).zip(coin_letters(&text, corner, coins).0.chars()) {
                        <At point={(28 * coin - 14 * (i32::from(coins) - 1), -17)}>
                            <circle r="13" class={if corner >> coin & 1 == 1 { "gilded coin" } else { "face coin" }} />
                            <DiagramText point={(0, 0)} height=15 class="inked">{sign}</DiagramText>
                        </At>
                    }
                    <DiagramText point={(0, 17)} height=30 class={classes!(letter(corner).map(|_| "inked"))}>
                        {letter(corner).unwrap_or('?')}
                    </DiagramText>
                    if cube.at_fault.contains(&corner) {
                        <At point={(30, -30)}><Cross /></At>
                    }
                </At>
            }
        </Diagram>
    }
}
