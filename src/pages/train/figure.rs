use yew::prelude::*;

use crate::components::Picture;
use crate::hooks::use_text;
use crate::model::train::question::Scene;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    /// Stands under the figures.
    #[prop_or_default]
    pub children: Html,
}

/// A board to look at, or large figures on a slip of paper.
#[component]
pub fn Figure(Props { scene, children }: &Props) -> Html {
    let text = use_text();
    match scene {
        Scene::Board(layers) => html! { <Picture layers={(**layers).clone()} /> },
        Scene::Terms(terms) => html! {
            <div class="train-slip" translate="no">
                for term in terms {
                    <p class="train-term">{text.of(term)}</p>
                }
                {children.clone()}
            </div>
        },
        Scene::Chain(numbers) => html! {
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
