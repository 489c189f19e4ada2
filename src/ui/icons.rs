use yew::prelude::*;

const GRID: &str = "0 0 24 24";

// Strokes on that grid.
pub const KEY: &str = "M11 13 20 4M16.5 7.5l3 3M11.5 16a4 4 0 1 1-8 0 4 4 0 0 1 8 0";
pub const FLIP: &str = "M19 13a7 7 0 1 1-3-6.5M17 2v5.5h-5.5";
pub const DOT: &str =
    "M14 12a2 2 0 1 1-4 0 2 2 0 0 1 4 0M16.5 12a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0M12 12h.1";

pub fn icon(class: &'static str, path: &'static str) -> Html {
    drawing(class, GRID.into(), path.into())
}

/// One decorative path.
pub fn drawing(class: &'static str, view_box: AttrValue, path: AttrValue) -> Html {
    html! { <svg {class} viewBox={view_box} aria-hidden="true"><path d={path} /></svg> }
}

/// [`icon`], for a stencil.
pub fn icon_markup(class: &str, path: &str) -> String {
    drawing_markup(class, GRID, path)
}

/// [`drawing`], for a stencil.
pub fn drawing_markup(class: &str, view_box: &str, path: &str) -> String {
    format!("<svg class={class} viewBox='{view_box}' aria-hidden=true><path d='{path}'/></svg>")
}
