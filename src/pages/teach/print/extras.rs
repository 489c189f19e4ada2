//! The table of answers, the crib, and a board for real coins.

use std::rc::Rc;

use yew::prelude::*;

use super::sheet::{PaperSide, Weights, seed_line};
use crate::components::BoardPicture;
use crate::core::reading::TRIPLES;
use crate::core::{Board, Size};
use crate::hooks::use_text;
use crate::model::print::job::TABLE_COLUMNS;
use crate::model::print::worked::short_answer;
use crate::model::print::worksheet::{Sheet, to_solve};
use crate::model::view::layers::{Edges, Layers};

#[derive(PartialEq, Properties)]
pub struct KeyTableProps {
    pub sheets: Vec<Rc<Sheet>>,
    pub first_column: usize,
    pub size: Size,
    pub seed: u32,
}

/// A row for each sheet, and a column for each problem.
#[component]
pub fn KeyTable(&KeyTableProps { ref sheets, first_column, size, seed }: &KeyTableProps) -> Html {
    let text = use_text();
    let columns = |sheet| to_solve(sheet).skip(first_column).take(TABLE_COLUMNS);
    html! {
        <PaperSide title={text.get("print-table-title")} beside={html! { <p>{text.of(seed_line(seed))}</p> }}>
            <div class="key-table" role="group" aria-label={text.get("print-table-title")} tabindex="0">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{text.get("print-table-sheet")}</th>
                            for (label, _) in columns(&sheets[0]) {
                                <th scope="col">{label}</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for (copy, sheet) in (1_usize..).zip(sheets) {
                            <tr>
                                <th scope="row">{copy}</th>
                                for (_, problem) in columns(sheet) {
                                    <td>{text.of(short_answer(problem, size))}</td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
        </PaperSide>
    }
}

#[component]
pub fn Crib() -> Html {
    let text = use_text();
    html! {
        <PaperSide title={text.get("print-crib-title")}>
            <div class="crib">
                <p>{text.get("print-crib-numbers")}</p>
                <h3>{text.get("print-crib-masks")}</h3>
                <Weights size={Size::EIGHT} with_masks=true />
                <p>{text.get("print-crib-masks.rule")}</p>
                <h3>{text.get("print-crib-triples")}</h3>
                <p class="crib-triples" translate="no">
                    for [a, b, c] in TRIPLES {
                        <span>{format!("({a}, {b}, {c})")}</span>
                    }
                </p>
                <p>{text.get("print-crib-triples.rule")}</p>
                <h3>{text.get("print-crib-guesser")}</h3>
                <ol>
                    <li>{text.get("print-crib-guesser.first")}</li>
                    <li>{text.get("print-crib-guesser.second")}</li>
                </ol>
                <p>{text.get("print-crib-guesser.example")}</p>
                <h3>{text.get("print-crib-flipper")}</h3>
                <ol>
                    <li>{text.get("print-crib-flipper.first")}</li>
                    <li>{text.get("print-crib-flipper.second")}</li>
                </ol>
                <p>{text.get("print-crib-flipper.example")}</p>
                <h3>{text.get("print-crib-trick")}</h3>
                <p>{text.get("print-crib-trick.rule")}</p>
            </div>
        </PaperSide>
    }
}

#[component]
pub fn BigBoard() -> Html {
    let text = use_text();
    let layers = Layers { look: None, edges: Edges::Numbers, ..Layers::new(Board::tails(Size::EIGHT)) };
    html! {
        <PaperSide title={text.get("site-name")} beside={html! { <p>{text.get("print-board-rule")}</p> }}>
            <div class="big-board"><BoardPicture {layers} name={text.get("print-paper-board")} /></div>
        </PaperSide>
    }
}
