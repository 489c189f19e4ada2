use yew::prelude::*;

use crate::components::{BoardPicture, Thumbnail, bit_class};
use crate::hooks::use_text;
use crate::model::explore::settings::Sketch;

#[derive(PartialEq, Properties)]
pub struct SketchesProps {
    pub sketches: Vec<Sketch>,
}

/// Small boards side by side.
#[component]
pub fn Sketches(props: &SketchesProps) -> Html {
    let text = use_text();
    html! {
        <div class="sketches">
            for Sketch { name, layers, caption, masks } in &props.sketches {
                <figure>
                    <BoardPicture layers={layers.clone()} />
                    if let Some(masks) = masks {
                        <div class="sketch-masks">
                            for bit in masks.size().bits() {
                                <span class={bit_class(bit, masks.size().bit_count())}>
                    <Thumbnail size={masks.size()} squares={masks.mask(bit)} />
                </span>
                            }
                        </div>
                    }
                    <figcaption><strong>{text.of(name)}</strong>{text.of(caption)}</figcaption>
                </figure>
            }
        </div>
    }
}
