//! The problems of the lesson on the party trick.

use super::in_your_head::{edged, read_by_lines, short_read};
use super::{pointed, pointing_at, square};
use crate::core::{Axis, Size, Square};
use crate::model::learn::scene::Scene;
use crate::model::view::feedback::Speaker;
use crate::model::view::layers::{Labels, Layers};

const SIZE: Size = Size::EIGHT;

pub fn zero(scene: &mut Scene) {
    let board = short_read(scene);
    let now = scene.ask_flip(board, pointed(&board));
    let is_flipped = scene.judgement.is_some();
    scene.part = Some(Speaker::Flipper);
    scene.fact("flip_row", SIZE.line_of(Axis::Row, pointed(&board)));
    scene.fact("flip_column", SIZE.line_of(Axis::Column, pointed(&board)));
    read_by_lines(scene, &now, is_flipped);
    scene.show(Layers { pointer: is_flipped.then(|| pointed(&now)), ..edged(now) });
}

pub fn why(scene: &mut Scene) {
    let (board, guest) = (pointing_at(short_read(scene), Square::new(0)), square(scene.some_code(SIZE)));
    let after = board.flipped(guest);
    let given = scene.ask_number(pointed(&after).number());
    scene.blame(given == Some(0), "zero");
    scene.fact("square", guest);
    scene.fact("guest_row", SIZE.line_of(Axis::Row, guest));
    scene.fact("guest_column", SIZE.line_of(Axis::Column, guest));
    let layers = match scene.is_right() {
        true => edged(after).having_flipped(guest.into()),
        false => Layers { chosen: guest.into(), ..edged(board) },
    };
    scene.show(Layers { labels: Labels::Marked, pointer: Some(pointed(&layers.board)), ..layers });
}
