use yew::prelude::*;

use crate::components::BoardPicture;
use crate::hooks::use_text;
use crate::model::train::question::DrillFigure;

#[derive(PartialEq, Properties)]
pub struct DrillFigureViewProps {
    pub scene: DrillFigure,
    /// Stands under the figures.
    #[prop_or_default]
    pub children: Html,
}

/// A board to look at, or large figures on a slip of paper.
#[component]
pub fn DrillFigureView(DrillFigureViewProps { scene, children }: &DrillFigureViewProps) -> Html {
    let text = use_text();
    match scene {
        DrillFigure::Board(layers) => html! { <BoardPicture layers={(**layers).clone()} /> },
        DrillFigure::Terms(terms) => html! {
            <div class="train-slip" translate="no">
                for term in terms {
                    <p class="train-term">{text.of(term)}</p>
                }
                {children.clone()}
            </div>
        },
        DrillFigure::Chain(numbers) => html! {
            <div class="train-slip" translate="no">
                <p class="train-chain">
                    for (place, &number) in numbers.iter().enumerate() {
                        if place > 0 {
                            <small>{text.get("train-xor-sign")}</small>
                        }
                        <span class="train-term">{number}</span>
                    }
                </p>
                {children.clone()}
            </div>
        },
    }
}
