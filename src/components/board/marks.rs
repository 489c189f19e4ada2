//! What marks one square. Each badge has a corner of its own.

use yew::prelude::*;

use super::badges::{BADGE_RADIUS, badge_colour, badge_shape};
use super::geometry::{centred_on, disc, mark_scale, stamped, text_width};
use crate::components::IconShape;
use crate::core::{Size, Square, SquareSet};
use crate::model::basics::named::Named;
use crate::model::view::layers::{Badge, Labels, Layers};

const INK: &str = "var(--board-ink)";
const FRAME_WIDTH: f64 = 7.0;
const NUMBER_HEIGHT: i32 = 30;

/// Which way a corner lies from the centre.
type Corner = (f64, f64);
const TOP_LEFT: Corner = (-1.0, -1.0);
const TOP_RIGHT: Corner = (1.0, -1.0);
const BOTTOM_LEFT: Corner = (-1.0, 1.0);
const BOTTOM_RIGHT: Corner = (1.0, 1.0);

#[derive(PartialEq, Properties)]
pub struct MarksProps {
    pub layers: Layers,
}

#[component]
pub fn Marks(MarksProps { layers }: &MarksProps) -> Html {
    let size = layers.board.size();
    let placed = |square: Square| {
        let is_pointer = layers.pointer == Some(square);
        let is_key = layers.key == Some(square) && !layers.lifted.contains(square);
        let badges = [
            (is_pointer, Badge::Pointer, TOP_RIGHT),
            (is_key, Badge::Key, BOTTOM_RIGHT),
            (layers.flips.contains(square), Badge::Flip, BOTTOM_LEFT),
            (layers.turned.contains(square), Badge::Flipped, TOP_LEFT),
        ];
        let badges: Vec<_> = badges.into_iter().filter(|it| it.0).map(|(_, badge, corner)| (badge, corner)).collect();
        let label = (layers.labels != Labels::None).then(|| layers.labels.name(square));
        html! {
            <g class={classes!("marks", is_pointer.then_some("sliding"))} transform={centred_on(size, square)}
                fill="none">
                <SquareMarks scale={mark_scale(size)} {badges} {label} is_chosen={layers.chosen.contains(square)}
                    is_wrong={layers.wrong.contains(square)} />
            </g>
        }
    };
    let others = layers.marked() - layers.pointer.into();
    html! {
        <>
            // In order of kind, so that as a mark moves it keeps its element.
            <g>{for (others - layers.flips).iter().chain(others & layers.flips).map(placed)}</g>
            <g>{layers.pointer.map(placed)}</g>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct SquareMarksProps {
    scale: f64,
    badges: Vec<(Badge, Corner)>,
    label: Option<String>,
    is_chosen: bool,
    is_wrong: bool,
}

#[component]
fn SquareMarks(&SquareMarksProps { scale, ref badges, ref label, is_chosen, is_wrong }: &SquareMarksProps) -> Html {
    let in_corner = |(across, down): Corner, half_width: f64, half_height: f64, scale: f64| {
        // On a large board it overhangs its square, so that the coin can still be read.
        let corner_offset = 45.0 + 20.0 * scale * scale;
        let (x, y) = (across * (corner_offset - half_width * scale), down * (corner_offset - half_height * scale));
        format!("translate({x} {y}) scale({scale})")
    };
    // The number and a cross take whichever corners are free, or else the middle of a side.
    let places = [TOP_LEFT, BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT, (0.0, -1.0), (0.0, 1.0)];
    let mut free: Vec<Corner> = places.into_iter().filter(|place| badges.iter().all(|it| it.1 != *place)).collect();
    let (number_place, cross_place) = (free.remove(0), free.remove(0));
    let cross = is_wrong.then_some((Badge::Wrong, cross_place));
    let framed = badges.iter().map(|it| it.0).filter(|&badge| badge != Badge::Flipped);
    html! {
        <>
            for (depth, badge) in framed.enumerate() {
                {mark_frame(badge, scale, (depth as f64 + 0.3) * FRAME_WIDTH * scale)}
            }
            if badges.iter().any(|it| it.0 == Badge::Flipped) {
                {frame_line(Badge::Flipped, scale, format!("M0 0{}", disc(42)))}
            }
            if is_chosen {
                {chosen_brackets(scale)}
            }
            for (badge, corner) in badges.iter().copied().chain(cross) {
                <g class={format!("{}-mark", badge.id())}
                    transform={in_corner(corner, BADGE_RADIUS, BADGE_RADIUS, scale)}>
                    <g class="corner-badge">{badge_shape(badge)}</g>
                </g>
            }
            if let Some(label) = label {
                <g class="mark-label"
                    transform={in_corner(number_place, f64::from(label_width(label)) / 2.0, 16.0, scale)}>
                    <rect x={(-label_width(label) / 2).to_string()} y="-15" width={label_width(label).to_string()}
                        height="30" rx="7" fill="var(--white)" stroke={INK} stroke-width="1.5" />
                    <text y="10.5" font-size={NUMBER_HEIGHT.to_string()} font-weight="700" fill={INK}>{label}</text>
                </g>
            }
        </>
    }
}

fn label_width(label: &str) -> i32 {
    text_width(label, NUMBER_HEIGHT) + 2
}

fn mark_frame(badge: Badge, scale: f64, inset: f64) -> Html {
    let (half, side) = (50.0 - inset, 100.0 - 2.0 * inset);
    frame_line(badge, scale, format!("M-{half}-{half}h{side}v{side}h-{side}z"))
}

/// A mark's line, on a white one so that it shows on any background.
pub fn frame_line(badge: Badge, scale: f64, path: String) -> Html {
    let dashes = (badge == Badge::Flip).then(|| format!("{} {}", 12.0 * scale, 9.0 * scale));
    html! {
        <g fill="none">
            <path d={path.clone()} stroke="var(--white)" stroke-width={((FRAME_WIDTH + 3.0) * scale).to_string()} />
            <path class="ink" d={path} stroke={badge_colour(badge)}
                stroke-width={(FRAME_WIDTH * scale).to_string()} stroke-linecap={dashes.is_some().then_some("butt")}
                stroke-dasharray={dashes} />
        </g>
    }
}

fn chosen_brackets(scale: f64) -> Html {
    let corners = "M-47-20v-27h27m40 0h27v27m0 40v27h-27m-40 0h-27v-27";
    html! {
        <>
            <path d={corners} stroke="var(--white)" stroke-width={(15.0 * scale).to_string()} />
            <path class="chosen-mark" d={corners} stroke={INK} stroke-width={(9.0 * scale).to_string()} />
        </>
    }
}

/// The key itself, where its coin has been lifted.
pub fn uncovered_key(size: Size, square: Square) -> Html {
    html! {
        <g class="key-mark" transform={centred_on(size, square)} fill="none">
            <g class="uncovered">
                <circle class="glow" r="47" fill="var(--glow)" stroke="var(--gold)" stroke-width="5" />
                <path d={IconShape::Key.path()} transform="scale(3.1) translate(-12 -11)"
                    stroke={badge_colour(Badge::Key)} stroke-width="3" />
            </g>
        </g>
    }
}

#[derive(PartialEq, Properties)]
pub struct TicksProps {
    pub size: Size,
    pub ticked: SquareSet,
}

#[component]
pub fn Ticks(&TicksProps { size, ticked }: &TicksProps) -> Html {
    let ticks = stamped(size, ticked, "m-22 2 15 17 30-40");
    html! {
        <g fill="none">
            <path d={ticks.clone()} stroke="var(--white)" stroke-width="15" />
            <path class="ticks" d={ticks} stroke={INK} stroke-width="8" />
        </g>
    }
}

/// The mark of the key on 8×8, round the origin.
#[cfg(feature = "prerender")]
#[component]
pub fn KeyMark() -> Html {
    html! {
        <SquareMarks scale={mark_scale(Size::EIGHT)} badges={vec![(Badge::Key, BOTTOM_RIGHT)]} label={None::<String>}
            is_chosen=false is_wrong=false />
    }
}
