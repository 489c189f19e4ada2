use yew::prelude::*;

use super::geometry::{BoardFrame, SIDE};
use crate::components::working::bright_colour;
use crate::core::{Axis, Bit};
use crate::model::view::layers::Edges;

#[derive(PartialEq, Properties)]
pub struct EdgeLabelsProps {
    pub frame: BoardFrame,
    pub edges: Edges,
    pub odd_lines: Vec<(Axis, u8)>,
}

/// The labels of the rows and columns.
#[component]
pub fn EdgeLabels(EdgeLabelsProps { frame, edges, odd_lines }: &EdgeLabelsProps) -> Html {
    if matches!(edges, Edges::None | Edges::Blank) {
        return html! {};
    }
    let lines = Axis::BOTH.into_iter().flat_map(|axis| (0..frame.size.lines(axis)).map(move |line| (axis, line)));
    html! {
        <g class="edges" fill="var(--on-felt)" font-weight="700">
            for (axis, line) in lines {
                <EdgeLabel frame={*frame} edges={*edges} {axis} {line} is_odd={odd_lines.contains(&(axis, line))} />
            }
        </g>
    }
}

#[derive(PartialEq, Properties)]
struct LabelProps {
    frame: BoardFrame,
    edges: Edges,
    axis: Axis,
    line: u8,
    is_odd: bool,
}

#[component]
fn EdgeLabel(&LabelProps { frame, edges, axis, line, is_odd }: &LabelProps) -> Html {
    let along = i32::from(line) * SIDE + SIDE / 2;
    let across = if frame.has_stripes { frame.inner().0 + frame.far / 2 } else { -frame.near / 2 };
    let (x, y) = if axis == Axis::Row { (across, along) } else { (along, across) };
    let name = match (edges, axis) {
        (Edges::Chess, Axis::Row) => (frame.size.lines(axis) - line).to_string(),
        (Edges::Chess, Axis::Column) => char::from(b'a' + line).into(),
        (Edges::Offsets, Axis::Row) => (line * frame.size.width()).to_string(),
        (Edges::Offsets, Axis::Column) => format!("+{line}"),
        _ => line.to_string(),
    };
    // A row's bits stand above the column's in a square's number.
    let lowest = if axis == Axis::Row { frame.size.bits_along(Axis::Column) } else { 0 };
    let digits = (0..frame.size.bits_along(axis)).rev().map(|index| (Bit::new(lowest + index), line >> index & 1));
    // Labels are drawn for the frame of an 8×8 board, and one with 16 lines has less room along it.
    let scale = f64::from(frame.size.width().min(10)) / 8.0;
    let rise = if edges == Edges::Binary { 15 } else { 0 };
    // A lone digit has room to be larger, which a small picture needs.
    let (font, width, height) = if edges == Edges::Numbers { (42, 42, 56) } else { (28, 48, 30) };
    html! {
        <g transform={format!("translate({x} {y}) scale({scale})")}>
            if is_odd {
                <rect class="odd-line" x={(-width / 2).to_string()} y={(-height / 2 - rise).to_string()}
                    width={width.to_string()} height={height.to_string()} rx="15" fill="var(--gold)" />
            }
            <text y={(font * 5 / 14 - rise).to_string()} font-size={font.to_string()}
                fill={is_odd.then_some("var(--on-gold)")}>{name}</text>
            if edges == Edges::Binary {
                <text y="27" font-size="29" font-family="ui-monospace, monospace">
                    for (bit, digit) in digits {
                        <tspan fill={bright_colour(bit, frame.size)}>{digit}</tspan>
                    }
                </text>
            }
        </g>
    }
}
