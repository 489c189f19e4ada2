use yew::prelude::*;

use super::geometry::{centre, centred_on, disc, stamped};
use crate::core::{Board, Face, Square, SquareSet};
use crate::hooks::use_text;
use crate::model::view::settings::Look;

const PAWN: &str = "m-8-8a14 14 0 1 1 16 0h7v6h-7q1 17 12 27l5 3v9h-50v-9l5-3q11-10 12-27h-7v-6z";
/// The two designs of a real coin, drawn round its centre.
const PROFILE: &str = "M-15 22q1-7 4-12-8-5-7-17 2-14 17-14 13 0 14 12l5 9-5 2 1 8q-2 3-9 2l2 10z";
const WREATH: &str = "M0-21 5-7h15L8 2l5 15L0 8l-13 9 5-15-12-9h15z";
/// More coins than this change at once only when the whole board does, and then none is seen to turn.
const MOST_TURNING: usize = 3;

#[derive(PartialEq, Properties)]
pub struct CoinsProps {
    pub board: Board,
    pub look: Look,
    pub except: SquareSet,
}

/// Every coin. One that has just changed is drawn by itself, so that it can be seen to turn.
#[component]
pub fn Coins(&CoinsProps { board, look, except }: &CoinsProps) -> Html {
    let last_board = use_mut_ref(|| board);
    let turned = use_memo(board, |board| {
        let before = last_board.replace(*board);
        let turned = before.heads() ^ board.heads();
        if before.size() == board.size() && turned.len() <= MOST_TURNING { turned } else { SquareSet::EMPTY }
    });
    html! {
        <>
            <CoinSet {board} {look} squares={board.size().all() - *turned - except} />
            <g>
                for square in (*turned - except).iter() {
                    <g key={format!("{square} {:?}", board.face(square))} class="turning">
                        <CoinSet {board} {look} squares={SquareSet::from(square)} />
                    </g>
                }
            </g>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct CoinSetProps {
    pub board: Board,
    pub look: Look,
    pub squares: SquareSet,
    /// A dark piece would be lost on a mask's colour.
    #[prop_or_default]
    pub is_on_mask: bool,
}

/// The coins, or pieces, of some squares.
#[component]
pub fn CoinSet(&CoinSetProps { board, look, squares, is_on_mask }: &CoinSetProps) -> Html {
    let text = use_text();
    if squares.is_empty() {
        return html! {};
    }
    let size = board.size();
    let (heads, tails) = (squares & board.heads(), squares - board.heads());
    let [head, tail] = [text.get("coin-heads"), text.get("coin-tails")].map(|letter| AttrValue::from(letter.plain()));
    // Keyed by square, so that a flip moves one letter and not all those after it.
    let centres = |squares: SquareSet| squares.iter().map(move |square| (square.number(), centre(size, square)));
    match look {
        Look::Coins => html! {
            <>
                <path class="tails" d={stamped(size, tails, &disc(32))} fill="var(--tails)" stroke="var(--tails-edge)"
                    stroke-width="2.5" />
                <path class="heads" d={stamped(size, heads, &disc(34))} fill="var(--gold)" stroke="var(--heads-edge)"
                    stroke-width="3" />
                <path class="rims" d={stamped(size, heads, &disc(27))} fill="none" stroke="var(--heads-rim)"
                    stroke-width="2" />
                <g class="tail-letters" fill="var(--tails-ink)" font-size="31">
                    for (key, (x, y)) in centres(tails) {
                        <text {key} x={x.to_string()} y={(y + 11).to_string()}>{&tail}</text>
                    }
                </g>
                <g class="head-letters" fill="var(--on-gold)" font-size="38" font-weight="800">
                    for (key, (x, y)) in centres(heads) {
                        <text {key} x={x.to_string()} y={(y + 14).to_string()}>{&head}</text>
                    }
                </g>
            </>
        },
        Look::Pieces => {
            let (fill, stroke) = if is_on_mask {
                ("var(--board-paper)", "var(--piece)")
            } else {
                ("var(--piece)", "var(--board-paper)")
            };
            html! { <path class="pieces" d={stamped(size, heads, PAWN)} {fill} {stroke} stroke-width="2" /> }
        }
        Look::Table => html! {
            <>
                <path class="metal" d={stamped(size, squares, &disc(35))} fill="var(--metal)" stroke="var(--tails-ink)"
                    stroke-width="3" />
                <g fill="var(--relief)" stroke="var(--tails-ink)" stroke-width="2">
                    for square in squares.iter() {
                        <path d={if board.face(square) == Face::Heads { PROFILE } else { WREATH }}
                            transform={format!("{} rotate({})", centred_on(size, square), slant(square))} />
                    }
                </g>
            </>
        },
    }
}

/// How far from upright a real coin lies, in degrees. It looks haphazard, and gives nothing away.
fn slant(square: Square) -> i32 {
    let number = i32::from(square.number());
    (number * number * 7 + number * 23) % 61 - 30
}

/// Coins tipped up at the top of their squares.
#[component]
pub fn Lifted(&CoinSetProps { board, look, squares, .. }: &CoinSetProps) -> Html {
    let tipped = |square| {
        let (x, y) = centre(board.size(), square);
        format!("translate({} {}) rotate(24) scale(.85 .5) translate(-{x} -{y})", x + 24, y - 42)
    };
    html! {
        <g>
            for square in squares.iter() {
                <g key={square.number()} class="lifting">
                    <g transform={tipped(square)}><CoinSet {board} {look} squares={SquareSet::from(square)} /></g>
                </g>
            }
        </g>
    }
}
