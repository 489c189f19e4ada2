//! The small pictures on buttons and links.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum IconShape {
    Key,
    Flip,
    Tick,
    Cross,
    BothWays,
}

impl IconShape {
    /// Strokes on a grid of 24 by 24.
    pub fn path(self) -> &'static str {
        match self {
            Self::Key => "M11 13 20 4M16.5 7.5l3 3M11.5 16a4 4 0 1 1-8 0 4 4 0 0 1 8 0",
            Self::Flip => "M19 13a7 7 0 1 1-3-6.5M17 2v5.5h-5.5",
            Self::Tick => "m5 13 5 5 9-11",
            Self::Cross => "m6 6 12 12M18 6 6 18",
            Self::BothWays => "M2 12h20M7 7l-5 5 5 5M17 7l5 5-5 5",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub shape: IconShape,
}

#[component]
pub fn Icon(props: &IconProps) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={props.shape.path()} /></svg> }
}
