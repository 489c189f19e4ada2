//! Small pictures that several parts of the lab show.

use yew::prelude::*;

use crate::components::{BoardPicture, Icon, IconShape, Thumbnail, bit_class};
use crate::core::Masks;
use crate::hooks::use_text;
use crate::model::basics::named::Labelled;
use crate::model::lab::reasoning::GameView;

#[derive(PartialEq, Properties)]
pub struct SidesProps {
    pub views: [GameView; 2],
}

/// One board, from both sides of the table.
#[component]
pub fn Sides(props: &SidesProps) -> Html {
    let text = use_text();
    html! {
        <div class="lab-sides">
            for view in &props.views {
                <figure>
                    <BoardPicture layers={view.layers.clone()} name={text.of(view.side.label())} />
                    <figcaption class="caption">
                        <div class="lab-side">
                            <p>{text.of(view.side.label())}</p>
                            if view.finds_key == Some(true) {
                                <b class="lab-finds"><Icon shape={IconShape::Tick} />{text.get("lab-finds")}</b>
                            } else if view.finds_key == Some(false) {
                                <b class="lab-misses"><Icon shape={IconShape::Cross} />{text.get("lab-misses")}</b>
                            }
                        </div>
                        <p>{text.all(&view.words)}</p>
                    </figcaption>
                </figure>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct MaskStripProps {
    pub masks: Masks,
}

#[component]
pub fn MaskStrip(MaskStripProps { masks }: &MaskStripProps) -> Html {
    html! {
        <div class="lab-masks">
            for bit in masks.size().bits() {
                <span class={bit_class(bit, masks.size().bit_count())}>
                    <Thumbnail size={masks.size()} squares={masks.mask(bit)} />
                </span>
            }
        </div>
    }
}
