//! The masks on the frame: a stripe beside the rows or columns that each one covers, with a lamp at its end.

use yew::prelude::*;

use super::geometry::{BoardFrame, SIDE, WHOLE_SQUARE, centre, stamped};
use crate::components::working::{LampShape, bright_colour};
use crate::core::{Axis, Bit, Size, Square};
use crate::model::view::stripes::{Stripes, colours_of};

/// Where one stripe runs. The lowest bits lie nearest to the squares.
#[derive(Clone, Copy, PartialEq)]
struct Lane {
    frame: BoardFrame,
    bit: Bit,
    /// Whether it runs beside the rows or above the columns.
    axis: Axis,
    /// Its place among the lanes of that side.
    depth: u8,
}

impl Lane {
    fn of(frame: BoardFrame, bit: Bit) -> Self {
        match bit.index().checked_sub(frame.size.bits_along(Axis::Column)) {
            Some(depth) => Self { frame, bit, axis: Axis::Row, depth },
            None => Self { frame, bit, axis: Axis::Column, depth: bit.index() },
        }
    }

    fn length(self) -> i32 {
        i32::from(self.frame.size.lines(self.axis)) * SIDE
    }

    /// The point that far along its middle.
    fn at(self, along: i32) -> (i32, i32) {
        let width = self.frame.lane();
        let across = -(i32::from(self.depth) * width + width * 5 / 8);
        if self.axis == Axis::Row { (across, along) } else { (along, across) }
    }

    fn beside(self, line: u8) -> (i32, i32) {
        self.at(i32::from(line) * SIDE + SIDE / 2)
    }

    fn stretch(self, from: i32, to: i32) -> String {
        let ((x, y), (to_x, to_y)) = (self.at(from), self.at(to));
        format!("M{x} {y}L{to_x} {to_y}")
    }

    fn covers(self, line: u8) -> bool {
        line >> self.depth & 1 == 1
    }
}

#[derive(PartialEq, Properties)]
pub struct FrameStripesProps {
    pub frame: BoardFrame,
    pub stripes: Stripes,
    pub on_lamp: Option<Callback<Bit>>,
}

#[component]
pub fn FrameStripes(&FrameStripesProps { frame, stripes, ref on_lamp }: &FrameStripesProps) -> Html {
    let stripe = |bit| {
        let lane = Lane::of(frame, bit);
        let lamp = stripes.lamp(bit);
        let (x, y) = lane.at(lane.length() + frame.far / 2);
        let onclick = on_lamp.as_ref().map(|on_lamp| on_lamp.reform(move |_| bit));
        html! {
            <g class={classes!(on_lamp.is_some().then_some("pressable"))} {onclick}>
                <Stripe {lane} has_digits={stripes.has_digits} />
                <g data-lamp={bit.to_string()} data-on={lamp.map(|is_on| is_on.to_string())}
                    transform={format!("translate({x} {y}) scale({})", f64::from(frame.lane()) / 29.0)}>
                    <LampShape colour={bright_colour(bit, frame.size)} {lamp} has_digit={stripes.has_digits}
                        is_wrong={stripes.wrong.has(bit)} />
                </g>
            </g>
        }
    };
    html! { <g class="stripes">{for frame.size.bits().map(stripe)}</g> }
}

#[derive(PartialEq, Properties)]
struct StripeProps {
    lane: Lane,
    has_digits: bool,
}

/// A wire joins its bars to each other and to the lamp, since together they make one count.
#[component]
fn Stripe(&StripeProps { lane, has_digits }: &StripeProps) -> Html {
    let width = lane.frame.lane();
    let lines = 0..lane.frame.size.lines(lane.axis);
    let bar = |line: u8| lane.stretch(i32::from(line) * SIDE + 3, i32::from(line + 1) * SIDE - 3);
    let bars: String = lines.clone().filter(|&line| lane.covers(line)).map(bar).collect();
    let first_bar = (SIDE << lane.depth) + SIDE / 2;
    let thickness = if has_digits { width - 3 } else { width * 3 / 5 };
    let digit = |line| {
        let (x, y) = lane.beside(line);
        let ink = if lane.covers(line) { "var(--groove)" } else { "var(--on-felt)" };
        html! {
            <text x={x.to_string()} y={(y + width / 3).to_string()} fill={ink}>{u8::from(lane.covers(line))}</text>
        }
    };
    html! {
        <g stroke-linecap="butt">
            <path d={lane.stretch(0, lane.length())} stroke="var(--groove)" stroke-width={(width - 3).to_string()} />
            if !has_digits {
                <path d={lane.stretch(first_bar, lane.length() + width / 2)} stroke="var(--wire)" stroke-width="2" />
            }
            <path class="stripe" d={bars} stroke={bright_colour(lane.bit, lane.frame.size)}
                stroke-width={thickness.to_string()} />
            if has_digits {
                <g font-size={(width - 2).to_string()} font-weight="700">{for lines.map(digit)}</g>
            }
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct CoinLineProps {
    pub frame: BoardFrame,
    pub square: Square,
    /// Then it stops at the frame and rings them, so that they can be read.
    pub has_digits: bool,
}

/// From a coin to the frame, with a bead on each stripe that it crosses. It runs under the coins.
#[component]
pub fn CoinLine(&CoinLineProps { frame, square, has_digits }: &CoinLineProps) -> Html {
    let (x, y) = centre(frame.size, square);
    let end = if has_digits { 0 } else { -frame.near };
    let left = if frame.size.bits_along(Axis::Row) > 0 { end } else { x };
    let path = format!("M{left} {y}H{x}V{end}");
    let radius = frame.lane() * if has_digits { 3 } else { 2 } / 5;
    let bead = |bit| {
        let lane = Lane::of(frame, bit);
        let (x, y) = lane.beside(frame.size.line_of(lane.axis, square));
        html! {
            <circle data-crossed={bit.to_string()} cx={x.to_string()} cy={y.to_string()}
                r={radius.to_string()} fill={(!has_digits).then(|| bright_colour(bit, frame.size))} />
        }
    };
    let width = frame.size.width().max(3);
    html! {
        <g class="coin-line" fill="none" stroke-linecap="butt" pointer-events="none">
            <path d={path.clone()} stroke="var(--groove)" stroke-width={(width * 3 / 2 + 2).to_string()} />
            <path d={path} stroke="var(--white)" stroke-width={width.to_string()} />
            <g stroke="var(--white)" stroke-width="4">{for colours_of(square).ones().map(bead)}</g>
        </g>
    }
}

/// Dims all but one row and one column.
pub fn crossing(size: Size, square: Square) -> Html {
    let (row, column) = size.place(square);
    let dimmed = size.all() - size.line(Axis::Row, row) - size.line(Axis::Column, column);
    html! {
        <path class="dimmed" d={stamped(size, dimmed, WHOLE_SQUARE)}
            fill="var(--veil)" fill-opacity=".62" shape-rendering="crispEdges" />
    }
}

/// On the smallest boards each square wears the colours that are in line with it, as bands that run on from the frame.
pub fn square_colours(size: Size) -> Html {
    let band = |bit: Bit| {
        let is_of_columns = bit.index() < size.bits_along(Axis::Column);
        let shape = if is_of_columns { "m-16-50h32v100h-32z" } else { "m-50-16h100v32h-100z" };
        let squares = size.select(&|square| colours_of(square).has(bit));
        html! { <path d={stamped(size, squares, shape)} fill={bright_colour(bit, size)} /> }
    };
    html! { <g>{for size.bits().map(band)}</g> }
}
