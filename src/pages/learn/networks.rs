//! Points joined by lines: the Fano plane and the cube. Places are in hundredths of the figure.

use std::fmt::Write;

use yew::prelude::*;

use crate::core::colouring::corner_name;
use crate::model::learn::exercise::Answer;
use crate::ui::controls::Button;
use crate::ui::icons::drawing;
use crate::ui::layout::{all, each, group};
use crate::ui::page::Sender;
use crate::ui::text::number;

/// Points 1 to 7. The corners are 1, 2 and 4, and the circle goes through 3, 5 and 6.
const FANO: [(u8, u8); 7] = [(50, 12), (10, 81), (30, 47), (90, 81), (70, 47), (50, 81), (50, 58)];
const CIRCLE: &str = "M50 35a23 23 0 0 0 0 46a23 23 0 0 0 0-46";

fn wires(class: &'static str, path: String) -> Html {
    drawing(class, "0 0 100 100".into(), path.into())
}

fn point((x, y): (u8, u8), content: Html) -> Html {
    html! { <div class="point" style={format!("left:{x}%;top:{y}%")}>{content}</div> }
}

fn fano_line(triple: [u8; 3]) -> String {
    if triple == [3, 5, 6] {
        return CIRCLE.into();
    }
    let [(a, b), (c, d), (e, f)] = triple.map(|number| FANO[usize::from(number) - 1]);
    format!("M{a} {b}L{c} {d}L{e} {f}")
}

pub fn fano(lit: [u8; 3], answer: &Sender<Answer>) -> Html {
    let triples = crate::core::reading::TRIPLES.into_iter();
    let found = triples.clone().filter(|triple| triple.iter().all(|number| lit.contains(number)));
    let button = |index: usize| {
        let label = index as u8 + 1;
        let button = Button { pressed: Some(lit.contains(&label)), ..Button::default() };
        point(FANO[index], button.show(number("", &label), answer.on(Answer::Choose(label.into()))))
    };
    group(
        "network",
        vec![
            wires("wires", triples.map(fano_line).collect()),
            wires("wires lit", found.map(fano_line).collect()),
            each(7, &button),
        ],
    )
}

pub fn cube(coins: u8, colours: &[u8; 8], is_editable: bool, answer: &Sender<Answer>) -> Html {
    let place = |corner: usize| {
        let [across, down, back] = [0, 1, 2].map(|coin| (corner >> coin & 1) as u8);
        if coins == 2 {
            (20 + 60 * across, 20 + 60 * down)
        } else {
            (12 + 52 * across + 24 * back, 36 + 52 * down - 24 * back)
        }
    };
    let mut path = String::new();
    for (corner, coin) in (0..1 << coins).flat_map(|corner| (0..coins).map(move |coin| (corner, coin))) {
        let ((a, b), (c, d)) = (place(corner), place(corner | 1 << coin));
        let _ = write!(path, "M{a} {b}L{c} {d}");
    }
    let button = |corner: usize| {
        let (name, colour) = (corner_name(corner, coins), usize::from(colours[corner]));
        let (letter, class) = [("A", "corner b32"), ("B", "corner b2"), ("C", "corner b1")][colour];
        let button = Button {
            class,
            name: Some(format!("{name}: {letter}")),
            is_disabled: !is_editable,
            ..Button::default()
        };
        point(
            place(corner),
            button.show(
                all(vec![number("name", &name), number("", &letter)]),
                answer.on(Answer::Recolour(corner)),
            ),
        )
    };
    group("network", vec![wires("wires", path), each(1 << coins, &button)])
}
