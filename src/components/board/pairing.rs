//! Heads that pair off fade, two at a time. One that is left over stays bright.

use yew::prelude::*;

use super::coins::CoinSet;
use super::geometry::{BoardFrame, SIDE, centre, disc, mark_scale, stamped, text_width};
use crate::core::{Board, Size, Square, SquareSet};
use crate::hooks::use_text;
use crate::model::view::pairing::{PAIRING_MS, Pairing};
use crate::model::view::settings::Look;

const TAG_HEIGHT: i32 = 36;

#[derive(PartialEq, Properties)]
pub struct PairedHeadsProps {
    pub board: Board,
    pub look: Look,
    pub pairing: Pairing,
    /// Only a few cords can be told apart.
    pub has_cords: bool,
}

#[component]
pub fn PairedHeads(&PairedHeadsProps { board, look, ref pairing, has_cords }: &PairedHeadsProps) -> Html {
    let (size, left_over) = (board.size(), SquareSet::from(pairing.left_over));
    let turn = |index: usize| delay(PAIRING_MS as usize * index / pairing.pairs.len().max(1));
    html! {
        <g key={stamped(size, pairing.heads(), "")} class="pairing" fill="none">
            for (index, &pair) in pairing.pairs.iter().enumerate() {
                <>
                    if has_cords {
                        <path class="cord" style={turn(index)} d={cord(size, pair)} stroke="var(--white)"
                            stroke-width="6" />
                    }
                    <g class="paired" style={turn(index)} opacity=".5">
                        <CoinSet {board} {look} squares={pair.into_iter().collect::<SquareSet>()} is_on_mask=true />
                    </g>
                </>
            }
            <g class="left-over" style={turn(pairing.pairs.len())}>
                <path d={stamped(size, left_over, &disc(45))} fill="var(--white)" stroke="var(--board-ink)"
                    stroke-width="3" />
            </g>
            <CoinSet {board} {look} squares={left_over} />
        </g>
    }
}

fn delay(millis: usize) -> String {
    format!("animation-delay:{millis}ms")
}

/// From rim to rim. One that would run straight through other coins bows into the gap beside them.
fn cord(size: Size, pair: [Square; 2]) -> String {
    let [(x, y), (to_x, to_y)] = pair.map(|square| centre(size, square));
    let (across, down) = (to_x - x, to_y - y);
    let length = f64::from(across).hypot(down.into()) as i32;
    let is_in_line = across == 0 || down == 0 || across.abs() == down.abs();
    if across.abs().max(down.abs()) == SIDE || !is_in_line {
        let (rim_x, rim_y) = (across * 30 / length, down * 30 / length);
        return format!("M{} {}L{} {}", x + rim_x, y + rim_y, to_x - rim_x, to_y - rim_y);
    }
    let (aside_x, aside_y) = (down * 100 / length, -across * 100 / length);
    let at = |(x, y), part: i32| format!("{} {}", x + aside_x * part / 100, y + aside_y * part / 100);
    format!("M{}C{} {} {}", at((x, y), 30), at((x, y), 50), at((to_x, to_y), 50), at((to_x, to_y), 30))
}

#[derive(PartialEq, Properties)]
pub struct PairingTagProps {
    pub frame: BoardFrame,
    pub pairing: Pairing,
}

/// Says what pairing left. It stands on the foot of the frame, where it covers no coin.
#[component]
pub fn PairingTag(PairingTagProps { frame, pairing }: &PairingTagProps) -> Html {
    let text = use_text();
    let words = if pairing.left_over.is_some() { text.get("board-one-left") } else { text.get("board-none-left") };
    let words = words.plain();
    let width = text_width(&words, TAG_HEIGHT);
    let scale = mark_scale(frame.size);
    let (across, down) = frame.inner();
    let y = f64::from(down) + 18.0 * scale;
    html! {
        <g key={stamped(frame.size, pairing.heads(), "")}
            transform={format!("translate({} {y}) scale({scale})", across / 2)}>
            <g class="pairing-tag" style={delay(PAIRING_MS as usize)}>
                <rect x={(-width / 2).to_string()} y="-25" width={width.to_string()} height="50" rx="25"
                    fill="var(--white)" stroke="var(--board-ink)" stroke-width="2" />
                <text y="12" font-size={(TAG_HEIGHT - 2).to_string()} font-weight="700" fill="var(--board-ink)">
                    {words}
                </text>
            </g>
        </g>
    }
}
