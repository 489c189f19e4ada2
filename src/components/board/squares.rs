use yew::prelude::*;

use super::geometry::{BoardFrame, WHOLE_SQUARE, centre, stamped};
use crate::components::working::bit_ink;
use crate::core::{Code, Size};
use crate::model::view::layers::Labels;

#[derive(PartialEq, Properties)]
pub struct SquaresProps {
    pub frame: BoardFrame,
}

/// The empty board in its frame.
#[component]
pub fn Squares(&SquaresProps { frame }: &SquaresProps) -> Html {
    let (size, (width, height), (outer_width, outer_height)) = (frame.size, frame.inner(), frame.outer());
    let dark = size.select(&|square| {
        let (row, column) = size.place(square);
        (row + column) % 2 == 1
    });
    let corner = (-frame.near).to_string();
    html! {
        <>
            <rect class="wood" x={corner.clone()} y={corner} width={outer_width.to_string()} height={outer_height.to_string()}
                rx={frame.far.to_string()} fill="#53341e" />
            <rect class="light-squares" width={width.to_string()} height={height.to_string()} fill="#f2e6cb" />
            <path class="dark-squares" d={stamped(size, dark, WHOLE_SQUARE)} fill="#d5b98b" />
        </>
    }
}

/// The squares of a small board are drawn large, so their labels can take less of them.
pub fn label_height(size: Size) -> i32 {
    match size.width() {
        ..=2 => 13,
        4 => 17,
        _ => 23,
    }
}

#[derive(PartialEq, Properties)]
pub struct LabelsProps {
    pub size: Size,
    pub labels: Labels,
}

#[component]
pub fn SquareLabels(&LabelsProps { size, labels }: &LabelsProps) -> Html {
    let height = label_height(size);
    let digit_height = (148 / i32::from(size.bit_count())).min(36);
    html! {
        <g class="square-labels" fill="#3d3322" font-size={height.to_string()}>
            for square in size.squares().filter(|_| labels != Labels::None) {
                <>
                    <text x={(centre(size, square).0 - 46).to_string()} y={(centre(size, square).1 - 48 + height * 9 / 10).to_string()} text-anchor="start">
                        {labels.name(square)}
                    </text>
                    if labels == Labels::Binary {
                        <text x={centre(size, square).0.to_string()} y={(centre(size, square).1 + 16).to_string()}
                            font-size={digit_height.to_string()} font-family="ui-monospace, monospace" font-weight="700">
                            for bit in size.bits() {
                                <tspan fill={bit_ink(bit).on_paper}>{u8::from(Code::new(square.number()).has(bit))}</tspan>
                            }
                        </text>
                    }
                </>
            }
        </g>
    }
}
