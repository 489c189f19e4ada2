use yew::prelude::*;

use super::geometry::{BoardFrame, WHOLE_SQUARE, centre, stamped};
use crate::components::working::deep_colour;
use crate::core::{Code, Size, Square, SquareSet};
use crate::model::view::layers::Labels;

#[derive(PartialEq, Properties)]
pub struct SquaresProps {
    pub frame: BoardFrame,
}

/// The empty board in its frame.
#[component]
pub fn Squares(&SquaresProps { frame }: &SquaresProps) -> Html {
    let (size, (width, height), (outer_width, outer_height)) = (frame.size, frame.inner(), frame.outer());
    let corner = (-frame.near).to_string();
    let wood = if frame.has_stripes { "var(--dark-wood)" } else { "var(--wood)" };
    html! {
        <>
            <rect class="wood" x={corner.clone()} y={corner} width={outer_width.to_string()}
                height={outer_height.to_string()} rx={(outer_width / 45).to_string()} fill={wood} />
            <rect class="light-squares" width={width.to_string()} height={height.to_string()} fill="var(--light-square)"
                shape-rendering="crispEdges" />
            <path class="dark-squares" d={stamped(size, dark_squares(size), WHOLE_SQUARE)} fill="var(--dark-square)"
                shape-rendering="crispEdges" />
        </>
    }
}

pub fn dark_squares(size: Size) -> SquareSet {
    size.select(&|square| {
        let (row, column) = size.place(square);
        (row + column) % 2 == 1
    })
}

/// The squares of a small board are drawn large, so their labels can take less of them.
fn label_height(size: Size) -> i32 {
    match size.width() {
        ..=2 => 11,
        4 => 17,
        _ => 23,
    }
}

#[derive(PartialEq, Properties)]
pub struct SquareLabelsProps {
    pub size: Size,
    pub labels: Labels,
    /// These squares' numbers are drawn with their marks.
    pub marked: SquareSet,
    /// The squares under a mask, which are written on in white.
    pub under: SquareSet,
}

#[component]
pub fn SquareLabels(&SquareLabelsProps { size, labels, marked, under }: &SquareLabelsProps) -> Html {
    if !matches!(labels, Labels::Numbers | Labels::Binary) {
        return html! {};
    }
    let height = label_height(size);
    let digit_height = (148 / i32::from(size.bit_count())).min(36);
    let written = |square: Square| {
        let ((x, y), is_under) = (centre(size, square), under.contains(square));
        html! {
            <g fill={is_under.then_some("var(--white)")}>
                if !marked.contains(square) {
                    <text x={(x - 46).to_string()} y={(y - 48 + height * 9 / 10).to_string()} text-anchor="start">
                        {square.number()}
                    </text>
                }
                if labels == Labels::Binary {
                    <text x={x.to_string()} y={(y + 16).to_string()} font-size={digit_height.to_string()}
                        font-family="ui-monospace, monospace" font-weight="700">
                        for bit in size.bits() {
                            <tspan fill={(!is_under).then(|| deep_colour(bit, size))}>
                                {u8::from(Code::new(square.number()).has(bit))}
                            </tspan>
                        }
                    </text>
                }
            </g>
        }
    };
    html! {
        <g class="square-labels" fill="var(--square-ink)" font-size={height.to_string()}>
            {for size.squares().map(written)}
        </g>
    }
}
