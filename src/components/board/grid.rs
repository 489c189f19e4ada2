//! The squares as HTML elements, which take focus and presses and carry the attributes of the contract.

use strum::VariantArray;
use yew::prelude::*;

use super::BoardViewProps;
use super::geometry::BoardFrame;
use super::input::{moved, square_of, use_painting};
use crate::browser::{focus, keys};
use crate::core::{Axis, Face, Size, Square};
use crate::hooks::use_text;
use crate::model::basics::message::{Message, Verbatim, messages};
use crate::model::basics::named::{Labelled, Named};
use crate::model::view::hue::Hue;
use crate::model::view::layers::{Labels, Layers, Mark};
use crate::model::view::settings::Look;
use crate::model::view::stripes::colours_of;

messages! {
    enum SpokenSquare {
        Board { size: Size } = "board-name",
        Square { square: Verbatim } = "board-square",
        Face { look: Look, heads: bool } = "board-face",
        Leads { square: Verbatim } = "board-leads",
        InLine { hues: Vec<Hue> } = "board-in-line",
    }
}

/// All that one square's element says.
#[derive(Clone, PartialEq)]
struct GridSquare {
    square: Square,
    labels: Labels,
    face: Option<(Look, Face)>,
    /// The stripes that are in line with it, if the board has any.
    hues: Option<Vec<Hue>>,
    marks: Vec<Mark>,
    note: Option<Message>,
}

impl GridSquare {
    fn ranks(layers: &Layers) -> Vec<Vec<Self>> {
        let size = layers.board.size();
        let marked: Vec<_> = Mark::VARIANTS.iter().map(|&mark| (mark, layers.squares_with(mark))).collect();
        let written = |square| layers.notes.iter().find(|note| note.0 == square).map(|note| note.1.clone());
        let lead = |square: Square| {
            let to = layers.leads.get(usize::from(square.number()))?;
            Some(SpokenSquare::Leads { square: Verbatim(layers.labels.name(*to)) }.into())
        };
        let cell = |square| Self {
            square,
            labels: layers.labels,
            face: layers
                .look
                .filter(|_| !layers.missing.contains(square))
                .map(|look| (look, layers.board.face(square))),
            hues: layers.stripes.map(|_| Hue::all(colours_of(square), size)),
            marks: marked.iter().filter(|(_, squares)| squares.contains(square)).map(|(mark, _)| *mark).collect(),
            note: written(square).or_else(|| lead(square)),
        };
        (0..size.lines(Axis::Row)).map(|row| size.line(Axis::Row, row).iter().map(cell).collect()).collect()
    }

    fn face_name(&self) -> Option<&'static str> {
        self.face.map(|(_, face)| if face == Face::Heads { "heads" } else { "tails" })
    }

    fn mark_names(&self) -> String {
        self.marks.iter().map(|mark| mark.id()).collect::<Vec<_>>().join(" ")
    }

    fn spoken(&self) -> impl Iterator<Item = Message> {
        let name = SpokenSquare::Square { square: Verbatim(self.labels.name(self.square)) };
        let face = self.face.map(|(look, face)| SpokenSquare::Face { look, heads: face == Face::Heads });
        let marks = self.marks.iter().map(|mark| mark.label());
        let hues = self.hues.clone().map(|hues| SpokenSquare::InLine { hues }.into());
        [name].into_iter().chain(face).map(Message::from).chain(marks).chain(self.note.clone()).chain(hues)
    }
}

/// An ARIA grid with one tab stop. Only `click` presses, so a scroll never does.
#[component]
pub fn Grid(props: &BoardViewProps) -> Html {
    let text = use_text();
    let size = props.layers.board.size();
    let focused = use_state_eq(Square::default);
    let nodes = use_memo(size, |size| size.squares().map(|_| NodeRef::default()).collect::<Vec<_>>());
    let tab_stop = size.square(focused.number().into()).unwrap_or_default();
    let painting = use_painting(size, props.on_stroke.clone());
    let press = props.on_press.clone().unwrap_or_default();
    let point = props.on_point.clone().unwrap_or_default();

    let onclick = {
        let (press, paints, places_key) = (press.clone(), props.on_stroke.is_some(), props.on_place_key.is_some());
        move |event: MouseEvent| {
            // A pointer has already painted this square. A script's click has no count.
            let is_painted = paints && event.detail() > 0;
            // On a Mac, Ctrl-click is a right click, and Safari sends both events.
            let is_right_click = places_key && event.ctrl_key();
            if let Some(square) = square_of(&event)
                && !is_painted
                && !is_right_click
            {
                press.emit(square);
            }
        }
    };
    let oncontextmenu = props.on_place_key.clone().map(|place_key| {
        move |event: MouseEvent| {
            if let Some(square) = square_of(&event) {
                event.prevent_default();
                place_key.emit(square);
            }
        }
    });
    let (place_key, targets) = (props.on_place_key.clone(), nodes.clone());
    let onkeydown = move |event: KeyboardEvent| {
        let (Some(square), false) = (square_of(&event), event.alt_key() || event.meta_key()) else { return };
        let is_key_letter = keys::letter(&event) == Some('k') && !event.ctrl_key();
        match (event.key().as_str(), &place_key) {
            ("Enter" | " ", _) => press.emit(square),
            (_, Some(place_key)) if is_key_letter => place_key.emit(square),
            (key, _) => {
                let Some(next) = moved(size, square, key, event.ctrl_key()) else { return };
                focus::move_to(&targets[usize::from(next.number())]);
            }
        }
        event.prevent_default();
    };
    let onfocusin = point.reform(move |event: FocusEvent| square_of(&event).inspect(|&square| focused.set(square)));
    let onpointerleave = {
        let point = point.clone();
        // A finger lifts at once, and what it pointed at should stay.
        move |event: PointerEvent| {
            if event.pointer_type() != "touch" {
                point.emit(None);
            }
        }
    };

    let class =
        classes!("grid", props.on_press.is_some().then_some("pressable"), painting.is_some().then_some("painting"));
    html! {
        <div {class} role="grid" aria-label={text.of(SpokenSquare::Board { size })}
            style={BoardFrame::of(&props.layers).grid_style()} data-repeats={props.repeats.then_some("")}
            {onclick} {oncontextmenu} {onkeydown} {onfocusin} onfocusout={point.reform(|_| None)}
            onpointerdown={painting.clone()} onpointermove={painting.clone()}
            onpointerup={painting.clone()} onpointercancel={painting.clone()}
            onpointerover={point.reform(|event: PointerEvent| square_of(&event))} {onpointerleave}>
            for cells in GridSquare::ranks(&props.layers) {
                <div role="row">
                    for cell in cells {
                        <GridCell is_tab_stop={cell.square == tab_stop} node={&nodes[usize::from(cell.square.number())]}
                            cell={cell.clone()} />
                    }
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GridCellProps {
    cell: GridSquare,
    is_tab_stop: bool,
    node: NodeRef,
}

#[component]
fn GridCell(GridCellProps { cell, is_tab_stop, node }: &GridCellProps) -> Html {
    let text = use_text();
    let label = cell.spoken().map(|part| text.of(part).plain()).collect::<Vec<_>>().join(", ");
    html! {
        <div ref={node} role="gridcell" tabindex={if *is_tab_stop { "0" } else { "-1" }} aria-label={label}
            data-square={cell.square.to_string()} data-face={cell.face_name()} data-marks={cell.mark_names()} />
    }
}

#[derive(PartialEq, Properties)]
pub struct PictureGridProps {
    pub layers: Layers,
}

/// The squares of a picture, which are there only for their `data-` attributes.
#[component]
pub fn PictureGrid(PictureGridProps { layers }: &PictureGridProps) -> Html {
    html! {
        <div class="grid" style={BoardFrame::of(layers).grid_style()}>
            for cells in GridSquare::ranks(layers) {
                <div>
                    for cell in cells {
                        <div data-square={cell.square.to_string()} data-face={cell.face_name()}
                            data-marks={cell.mark_names()} />
                    }
                </div>
            }
        </div>
    }
}
