//! The parts that figures are made of. Places and sizes are in the picture's units.

use yew::prelude::*;

use crate::components::IconShape;

pub type Point = (i32, i32);

/// A straight line, as a path's `d`.
pub fn line((x, y): Point, (to_x, to_y): Point) -> String {
    format!("M{x} {y}L{to_x} {to_y}")
}

/// A transparent button over a part of the picture.
#[derive(Clone, PartialEq)]
pub struct Spot {
    pub centre: Point,
    pub extent: Point,
    pub name: String,
    pub pressed: Option<bool>,
    pub on_press: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct DiagramProps {
    pub extent: Point,
    pub name: AttrValue,
    #[prop_or_default]
    pub spots: Vec<Spot>,
    pub children: Html,
}

#[component]
pub fn Diagram(props: &DiagramProps) -> Html {
    let (width, height) = props.extent;
    let style = |&Spot { centre: (x, y), extent: (across, down), .. }: &Spot| {
        let [left, across] = [x - across / 2, across].map(|units| 100 * units / width);
        let [top, down] = [y - down / 2, down].map(|units| 100 * units / height);
        format!("left:{left}%;top:{top}%;width:{across}%;height:{down}%")
    };
    html! {
        <div class="diagram" translate="no">
            <svg viewBox={format!("0 0 {width} {height}")} role="img" aria-label={&props.name}>
                {props.children.clone()}
            </svg>
            for spot in &props.spots {
                <button type="button" style={style(spot)} aria-label={spot.name.clone()} data-repeats=""
                    aria-pressed={spot.pressed.map(|pressed| pressed.to_string())}
                    onclick={spot.on_press.reform(|_| ())} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct AtProps {
    pub point: Point,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// Draws its children round a point.
#[component]
pub fn At(AtProps { point: (x, y), class, children }: &AtProps) -> Html {
    html! { <g class={class.clone()} transform={format!("translate({x} {y})")}>{children.clone()}</g> }
}

#[derive(PartialEq, Properties)]
pub struct DiagramTextProps {
    pub point: Point,
    pub height: u8,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// Text, centred on a point.
#[component]
pub fn DiagramText(&DiagramTextProps { point: (x, y), height, ref class, ref children }: &DiagramTextProps) -> Html {
    html! {
        <text class={class.clone()} x={x.to_string()} y={(y + i32::from(height) * 7 / 20).to_string()}
            font-size={height.to_string()}>
            {children.clone()}
        </text>
    }
}

#[component]
pub fn Cross() -> Html {
    html! { <g class="cross"><circle r="17" /><path transform="translate(-12 -12)" d={IconShape::Cross.path()} /></g> }
}
