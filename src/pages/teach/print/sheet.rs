//! A worksheet, or its worked answers, on one page.

use std::rc::Rc;

use yew::prelude::*;

use crate::components::{BoardPicture, Thumbnail};
use crate::core::{Basis, Size};
use crate::hooks::use_text;
use crate::model::basics::message::{Message, Verbatim, messages};
use crate::model::basics::named::{Labelled, Named};
use crate::model::print::worked::{SheetVersion, WorkedProblem};
use crate::model::print::worksheet::{Sheet, label};
use crate::model::problem::Problem;

messages! {
    enum SheetHeading {
        Sheet { copy: usize } = "print-sheet-title",
        Key { copy: usize } = "print-key-title",
        Seed { seed: Verbatim } = "print-sheet-seed",
    }
}

pub fn seed_line(seed: u32) -> Message {
    SheetHeading::Seed { seed: Verbatim(seed.to_string()) }.into()
}

#[derive(PartialEq, Properties)]
pub struct PaperSideProps {
    pub title: Html,
    #[prop_or_default]
    pub beside: Html,
    pub children: Html,
}

/// One side of paper.
#[component]
pub fn PaperSide(props: &PaperSideProps) -> Html {
    html! {
        <article class="sheet">
            <div class="sheet-top"><h2>{props.title.clone()}</h2>{props.beside.clone()}</div>
            {props.children.clone()}
        </article>
    }
}

#[derive(PartialEq, Properties)]
pub struct WorksheetProps {
    pub sheet: Rc<Sheet>,
    pub copy: usize,
    pub size: Size,
    pub seed: u32,
    #[prop_or_default]
    pub is_key: bool,
}

#[component]
pub fn Worksheet(&WorksheetProps { ref sheet, copy, size, seed, is_key }: &WorksheetProps) -> Html {
    let text = use_text();
    let version = |place| match place {
        _ if is_key => SheetVersion::Key,
        0 => SheetVersion::Example,
        _ => SheetVersion::Blank,
    };
    let title = text.of(if is_key { SheetHeading::Key { copy } } else { SheetHeading::Sheet { copy } });
    let beside = html! {
        <>
            if !is_key {
                <p class="name-line">{text.get("print-name")}<span class="blank" /></p>
            }
            <p>{text.of(seed_line(seed))}</p>
        </>
    };
    html! {
        <PaperSide {title} {beside}>
            for (section, (topic, problems)) in sheet.iter().enumerate() {
                <section data-topic={topic.id()}>
                    <p class="instruction">{text.of(topic.instruction())}</p>
                    <div class={classes!("problems", topic.has_boards().then_some("with-boards"))}>
                        for (place, problem) in problems.iter().enumerate() {
                            <div class="problem">
                                <b class="tag">
                                    if place == 0 {
                                        {text.get("print-example")}
                                    } else {
                                        {label(section, place)}
                                    }
                                </b>
                                <ProblemView problem={problem.clone()} {size} version={version(place)} />
                            </div>
                        }
                    </div>
                </section>
            }
        </PaperSide>
    }
}

#[derive(PartialEq, Properties)]
struct ProblemViewProps {
    problem: Problem,
    size: Size,
    version: SheetVersion,
}

#[component]
fn ProblemView(&ProblemViewProps { ref problem, size, version }: &ProblemViewProps) -> Html {
    let text = use_text();
    let WorkedProblem { board, lines, prompt, result } = WorkedProblem::new(problem, size, version);
    html! {
        <>
            if let Some(layers) = board {
                <BoardPicture {layers} name={text.of(problem.topic().label())} />
            }
            <div class="workings">
                if !lines.is_empty() {
                    <Weights {size} with_masks={problem.topic().has_boards()} />
                }
                for line in lines {
                    <div class={classes!("boxes", <&str>::from(line.kind))}>
                        if let Some(label) = line.label {
                            <small>{text.of(label)}</small>
                        }
                        for cell in line.cells {
                            <span translate="no">{cell}</span>
                        }
                    </div>
                }
                <p class="result">
                    {text.of(prompt)}
                    <span class="blank">{result.map(|result| Html::from(text.of(result)))}</span>
                </p>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct WeightsProps {
    pub size: Size,
    pub with_masks: bool,
}

/// What each column is worth.
#[component]
pub fn Weights(&WeightsProps { size, with_masks }: &WeightsProps) -> Html {
    let basis = Basis::quadrant(size);
    html! {
        <div class="boxes weights" translate="no">
            for bit in size.bits() {
                <span>
                    {bit.weight()}
                    if with_masks {
                        <Thumbnail {size} squares={basis.masks().mask(bit)} />
                    }
                </span>
            }
        </div>
    }
}
