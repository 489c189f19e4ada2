//! A worksheet, or its answer key, on one page.

use std::fmt::Display;
use std::rc::Rc;

use yew::prelude::*;

use crate::core::{Basis, Bit, Board, Code, Size, Square};
use crate::model::old::named::Named;
use crate::model::old::words::parity;
use crate::model::print::worksheet::{Problem, Sheet};
use crate::ui::board::{BoardView, Edges, Labels};
use crate::ui::layout::{all, each, group, nothing, tag, when};
use crate::ui::masks::Thumbnail;
use crate::ui::piece::Piece;
use crate::ui::text::{note, number, para, plain, subheading};

#[derive(PartialEq)]
pub struct SheetView {
    pub sheet: Rc<Sheet>,
    pub size: Size,
    pub seed: u32,
    pub copy: usize,
    pub is_key: bool,
}

pub fn page(title: &str, beside: &str, content: Html) -> Html {
    tag(
        "article",
        "sheet",
        group("paper", vec![group("sheet-top", vec![subheading(title), para(beside)]), content]),
    )
}

impl Piece for SheetView {
    fn draw(&self) -> Html {
        let section = |index: usize| {
            let (topic, problems) = &self.sheet[index];
            let one = |place: usize| {
                let label = if place == 0 {
                    "Example".into()
                } else {
                    format!("{}{place}", char::from(b'A' + index as u8))
                };
                let solver =
                    Solver { size: self.size, is_solved: self.is_key || place == 0, is_key: self.is_key };
                group("problem", vec![tag("b", "tag", plain(&label)), solver.draw(&problems[place])])
            };
            let class = if topic.has_boards() { "problems wide" } else { "problems" };
            all(vec![
                note("instruction", &format!("**{}.** {}", topic.label(), topic.instruction())),
                tag("div", class, each(problems.len(), &one)),
            ])
        };
        let (title, name) = if self.is_key {
            ("Answers to sheet", "")
        } else {
            ("Impossible chessboard: sheet", "Name ______________________ · ")
        };
        page(
            &format!("{title} {}", self.copy),
            &format!("{name}Seed {}", self.seed),
            each(self.sheet.len(), &section),
        )
    }
}

pub fn boxes(class: &'static str, label: &str, size: Size, cell: &dyn Fn(Bit) -> Html) -> Html {
    let name = when(!label.is_empty() || class == "heading labelled", &|| tag("span", "label", plain(label)));
    html! { <div class={classes!("boxes", class)}>{name}{size.bits().map(cell).collect::<Html>()}</div> }
}

pub fn mask_heading(size: Size, class: &'static str) -> Html {
    let basis = Basis::quadrant(size);
    boxes(class, "", size, &|bit| {
        tag("span", "", all(vec![number("", &bit), Thumbnail(size, basis.masks().mask(bit)).show()]))
    })
}

/// Draws a problem with its working written in, or with room for it.
struct Solver {
    size: Size,
    is_solved: bool,
    is_key: bool,
}

impl Solver {
    fn blank(&self, class: &'static str, text: &dyn Display) -> Html {
        number(class, if self.is_solved { text } else { &"" })
    }

    fn given(&self, code: Code) -> Html {
        boxes("given", "", self.size, &|bit| number("", &u8::from(code.has(bit))))
    }

    fn asked(&self, label: &str, code: Code) -> Html {
        boxes("asked", label, self.size, &|bit| self.blank("", &u8::from(code.has(bit))))
    }

    fn result(&self, label: &str, text: &dyn Display) -> Html {
        tag("p", "result", all(vec![plain(label), self.blank("blank", text)]))
    }

    fn draw(&self, problem: &Problem) -> Html {
        let weights = boxes("heading", "", self.size, &|bit| number("", &bit));
        let answer = problem.answer();
        let sum = |code: Code| {
            let terms: Vec<String> = code.ones().map(|bit| bit.to_string()).collect();
            if terms.len() > 1 { format!("{} = {answer}", terms.join("+")) } else { answer.to_string() }
        };
        match *problem {
            Problem::ToDecimal(code) => all(vec![weights, self.given(code), self.result("=", &sum(code))]),
            Problem::ToBinary(code) => {
                let given = tag(
                    "p",
                    "result",
                    all(vec![
                        plain("="),
                        number("", &if self.is_solved { sum(code) } else { code.to_string() }),
                    ]),
                );
                all(vec![weights, self.asked("", code), given])
            }
            Problem::Parity(board) => {
                let coins = BoardView { labels: Labels::None, ..BoardView::new(board) }.picture("Coins");
                all(vec![coins, self.result("Heads:", &format_args!("{answer}, {}", parity(answer.into())))])
            }
            Problem::Xor(one, other) => {
                let result = self.result(&format!("{one} XOR {other} ="), &answer);
                group(
                    "tight",
                    vec![weights, self.given(one), self.given(other), self.asked("", one ^ other), result],
                )
            }
            Problem::Read(board) => self.board(board, None, answer),
            Problem::Flip(board, key) => self.board(board, Some(key), answer),
        }
    }

    fn board(&self, board: Board, key: Option<Square>, answer: u8) -> Html {
        let basis = Basis::quadrant(self.size);
        let value = basis.value(&board);
        let flip = |key| {
            all(vec![
                self.asked(&format!("Key {key}"), basis.code(key)),
                self.asked("Flip", value ^ basis.code(key)),
            ])
        };
        let working = vec![
            mask_heading(self.size, "heading labelled"),
            boxes("asked", "Heads", self.size, &|bit| self.blank("", &basis.masks().count(&board, bit))),
            self.asked("Value", value),
            key.map_or_else(nothing, flip),
            self.result(if key.is_some() { "Flip square" } else { "It points at" }, &answer),
        ];
        // Whoever marks the sheet has its board in front of them.
        let picture = when(!self.is_key, &|| {
            BoardView { key, edges: Edges::Numbers, ..BoardView::new(board) }.picture("Board")
        });
        group("beside", vec![picture, group("", working)])
    }
}
