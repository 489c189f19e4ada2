//! Turns clicks and keys on the grid into squares. Only `click` acts, so a scroll never does.

use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, HtmlElement};
use yew::prelude::*;

use crate::browser::keys::around;
use crate::core::{Axis, Size, Square};
use crate::ui::controls::filtered;

#[derive(Default)]
pub struct Handlers {
    pub press: Option<Callback<Square>>,
    /// A right click, or the K key.
    pub place_key: Option<Callback<Square>>,
    /// The square under the pointer or the focus.
    pub point: Option<Callback<Option<Square>>>,
}

#[derive(Default)]
pub(super) struct Listeners {
    pub onclick: Option<Callback<MouseEvent>>,
    pub oncontextmenu: Option<Callback<MouseEvent>>,
    pub onkeydown: Option<Callback<KeyboardEvent>>,
    pub onfocusin: Option<Callback<FocusEvent>>,
    pub onfocusout: Option<Callback<FocusEvent>>,
    pub onpointerover: Option<Callback<PointerEvent>>,
    pub onpointerout: Option<Callback<PointerEvent>>,
}

impl Handlers {
    pub fn pressing(press: Callback<Square>) -> Self {
        Self { press: Some(press), ..Self::default() }
    }

    pub(super) fn listeners(self, size: Size) -> Listeners {
        let Self { press, place_key, point } = self;
        Listeners {
            onclick: press.as_ref().map(|press| filtered(press, |event: MouseEvent| square_of(&event))),
            oncontextmenu: place_key.as_ref().map(|place_key| {
                filtered(place_key, |event: MouseEvent| {
                    square_of(&event).inspect(|_| event.prevent_default())
                })
            }),
            onfocusout: point
                .as_ref()
                .map(|point| filtered(point, |event: FocusEvent| left_grid(event.related_target()))),
            onpointerover: point.as_ref().map(|point| point.reform(|event: PointerEvent| square_of(&event))),
            onpointerout: point.as_ref().map(|point| {
                // A finger lifts at once, and what it pointed at should stay.
                filtered(point, |event: PointerEvent| {
                    left_grid(event.related_target()).filter(|_| event.pointer_type() != "touch")
                })
            }),
            onfocusin: Some(Callback::from(move |event: FocusEvent| {
                move_tab_stop(&event);
                point.as_ref().inspect(|point| point.emit(square_of(&event)));
            })),
            onkeydown: Some(Callback::from(move |event: KeyboardEvent| {
                let Some(square) = square_of(&event).filter(|_| !event.alt_key() && !event.meta_key()) else {
                    return;
                };
                let action = match event.key().as_str() {
                    "Enter" | " " => &press,
                    "k" | "K" if place_key.is_some() && !event.ctrl_key() => &place_key,
                    key => {
                        if let Some(next) = moved(size, square, key, event.ctrl_key()) {
                            event.prevent_default();
                            in_grid(&event, &format!("[data-square='{next}']")).map(|cell| cell.focus());
                        }
                        return;
                    }
                };
                event.prevent_default();
                action.as_ref().filter(|_| !event.repeat()).inspect(|action| action.emit(square));
            })),
        }
    }
}

/// Reports no square, unless the move is to another square, which reports itself.
fn left_grid(next: Option<EventTarget>) -> Option<Option<Square>> {
    let is_square = next
        .and_then(|next| next.dyn_into::<Element>().ok())
        .is_some_and(|next| next.has_attribute("data-square"));
    (!is_square).then_some(None)
}

fn square_of(event: &Event) -> Option<Square> {
    event.target_dyn_into::<Element>()?.get_attribute("data-square")?.parse().ok().map(Square::new)
}

fn in_grid(event: &Event, selector: &str) -> Option<HtmlElement> {
    Some(around(event, ".grid")?.query_selector(selector).ok()??.unchecked_into())
}

/// Done directly, since drawing the page again for it would double the cost of a click.
fn move_tab_stop(event: &Event) -> Option<()> {
    let focused = around(event, "[data-square]")?;
    in_grid(event, "[tabindex='0']")?.set_attribute("tabindex", "-1").ok()?;
    focused.set_attribute("tabindex", "0").ok()
}

fn moved(size: Size, from: Square, key: &str, is_to_corner: bool) -> Option<Square> {
    let (row, column) = size.place(from);
    let (last_row, last_column) = (size.lines(Axis::Row) - 1, size.width() - 1);
    Some(match key {
        "ArrowUp" => size.at(row.saturating_sub(1), column),
        "ArrowDown" => size.at(last_row.min(row + 1), column),
        "ArrowLeft" => size.at(row, column.saturating_sub(1)),
        "ArrowRight" => size.at(row, last_column.min(column + 1)),
        "Home" => size.at(if is_to_corner { 0 } else { row }, 0),
        "End" => size.at(if is_to_corner { last_row } else { row }, last_column),
        _ => return None,
    })
}
