//! From pointers and keys to squares.

use web_sys::Element;
use yew::prelude::*;

use crate::browser::keys::around;
use crate::core::{Axis, Size, Square};
use crate::model::view::stroke::Stroke;

pub fn square_of(event: &Event) -> Option<Square> {
    event.target_dyn_into::<Element>()?.get_attribute("data-square")?.parse().ok().map(Square::new)
}

/// Where a key takes the focus, if it is one that moves it.
pub fn moved(size: Size, from: Square, key: &str, is_to_corner: bool) -> Option<Square> {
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

/// Found by place, since a finger's events all go to the element where it came down.
fn square_under(size: Size, event: &PointerEvent) -> Option<Square> {
    let grid = around(event, ".grid")?.get_bounding_client_rect();
    let line = |offset: f64, length: f64, axis| {
        Some(offset / length)
            .filter(|part| (0.0..1.0).contains(part))
            .map(|part| (part * f64::from(size.lines(axis))) as u8)
    };
    let row = line(f64::from(event.client_y()) - grid.top(), grid.height(), Axis::Row)?;
    Some(size.at(row, line(f64::from(event.client_x()) - grid.left(), grid.width(), Axis::Column)?))
}

/// The squares on the way from one to another, which a quick stroke may jump. The first is left out.
fn crossed(size: Size, from: Square, to: Square) -> impl Iterator<Item = Square> {
    let ((row, column), (to_row, to_column)) = (size.place(from), size.place(to));
    let steps = row.abs_diff(to_row).max(column.abs_diff(to_column));
    (1..=steps).map(move |step| {
        let part = f32::from(step) / f32::from(steps);
        let between = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * part).round() as u8;
        size.at(between(row, to_row), between(column, to_column))
    })
}

/// The stroke that is under way.
#[derive(Clone, Copy)]
struct OpenStroke {
    pointer: i32,
    /// Absent while the pointer is off the board.
    reached: Option<Square>,
}

/// The listener for a pointer going down, moving and lifting, while there is something to paint. A stroke belongs to
/// one pointer, which the board captures so that it hears the end of it.
#[hook]
pub fn use_painting(size: Size, on_stroke: Option<Callback<Stroke>>) -> Option<Callback<PointerEvent>> {
    let open = use_mut_ref(|| None::<OpenStroke>);
    let on_stroke = on_stroke?;
    Some(Callback::from(move |event: PointerEvent| {
        let (pointer, stroke) = (event.pointer_id(), *open.borrow());
        match (event.type_().as_str(), stroke) {
            ("pointerdown", _) if event.is_primary() && event.button() == 0 && !event.ctrl_key() => {
                let Some(square) = square_of(&event) else { return };
                let _ = event.target_unchecked_into::<Element>().set_pointer_capture(pointer);
                open.replace(Some(OpenStroke { pointer, reached: Some(square) }));
                on_stroke.emit(Stroke::Start(square));
            }
            (_, Some(stroke)) if stroke.pointer != pointer => {}
            ("pointermove", Some(stroke)) if event.buttons() & 1 == 1 => {
                let reached = square_under(size, &event);
                open.replace(Some(OpenStroke { pointer, reached }));
                let squares = match (stroke.reached, reached) {
                    (Some(from), Some(to)) => crossed(size, from, to).collect(),
                    _ => Vec::from_iter(reached),
                };
                squares.into_iter().for_each(|square| on_stroke.emit(Stroke::Reach(square)));
            }
            _ => drop(open.take()),
        }
    }))
}
