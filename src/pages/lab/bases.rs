use yew::prelude::*;

use super::figures::MaskStrip;
use crate::components::{DocumentLayout, ExploreTabs, Tile, bit_class};
use crate::core::waves::Wave;
use crate::core::{Axis, Size};
use crate::hooks::use_text;
use crate::model::lab::bases::{GalleryBasis, caption, gallery};

#[component]
pub fn BasesPage() -> Html {
    let text = use_text();
    let gallery = use_memo((), |()| gallery());
    let (symmetric, lopsided): (Vec<GalleryBasis>, Vec<GalleryBasis>) =
        gallery.iter().cloned().partition(|basis| basis.is_symmetric);
    html! {
        <DocumentLayout class="lab-document" lead={html! { <ExploreTabs /> }} title={text.get("lab-bases-title")}>
            <p>{text.get("lab-bases-lead")}</p>
            <h2>{text.get("lab-symmetric-bases")}</h2>
            <p>{text.get("lab-symmetric-bases.note")}</p>
            <BasisTiles bases={symmetric} />
            <h2>{text.get("lab-lopsided-bases")}</h2>
            <p>{text.get("lab-lopsided-bases.note")}</p>
            <BasisTiles bases={lopsided} />
            <h2>{text.get("lab-waves")}</h2>
            <p>{text.get("lab-waves.how")}</p>
            <div class="lab-cards">
                for wave in Wave::ALL {
                    <WaveFigure {wave} />
                }
            </div>
            <p class="caption">{text.get("lab-waves.note")}</p>
        </DocumentLayout>
    }
}

#[derive(PartialEq, Properties)]
struct BasisTilesProps {
    bases: Vec<GalleryBasis>,
}

#[component]
fn BasisTiles(props: &BasisTilesProps) -> Html {
    let text = use_text();
    html! {
        <div class="tiles">
            for basis in &props.bases {
                <Tile to={basis.link.clone()} title={text.of(&basis.name)}
                    picture={html! { <MaskStrip masks={basis.masks.clone()} /> }}>
                    {text.of(&basis.note)}
                </Tile>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WaveFigureProps {
    wave: Wave,
}

/// A cosine, its sign on each column, and under them the stripes. A square is one unit wide.
#[component]
fn WaveFigure(&WaveFigureProps { wave }: &WaveFigureProps) -> Html {
    let text = use_text();
    let curve: String =
        (0..=64).map(|step| f64::from(step) / 8.0).map(|x| format!("{x},{} ", -wave.height(x))).collect();
    html! {
        <figure class={classes!("card", "lab-wave", bit_class(wave.bit(Axis::Column), Size::EIGHT.bit_count()))}>
            <svg viewBox="0 -1.3 8 11.6" aria-hidden="true">
                for column in 0..8_u8 {
                    <g transform={format!("translate({column})")}>
                        <path class="light" d="M.5 2.3v8" />
                        <path class="dark" d="M.5 2.3v8" stroke-dashoffset={(column + 1).to_string()} />
                        if wave.covers(column) {
                            <path class="wash" d="M.5-1.3v3.6" />
                            <path class="stripe" d="M.5 2.3v8" />
                        }
                        <path class="rule" d={format!("M0 0h1M.5 0V{}", -wave.sample(column))} />
                        <circle cx=".5" cy={(-wave.sample(column)).to_string()} r=".14" />
                        <path class="sign"
                            d={if wave.sample(column) > 0.0 { "M.28 1.75h.44M.5 1.53v.44" } else { "M.28 1.75h.44" }} />
                    </g>
                }
                <polyline points={curve} />
            </svg>
            <figcaption class="caption">{text.of(caption(wave))}</figcaption>
        </figure>
    }
}
