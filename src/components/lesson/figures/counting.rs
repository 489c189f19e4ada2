//! Figures that count: place values, the XOR table, and sharing.

use yew::prelude::*;

use super::diagram::{At, Cross, Diagram, DiagramText};
use crate::hooks::use_text;
use crate::model::basics::message::messages;

messages! {
    enum CountingDescription {
        Tens { hundreds: u8, tens: u8, ones: u8 } = "learn-tens",
        Shares { boards: u32 } = "learn-shares",
    }
}

#[derive(PartialEq, Properties)]
pub struct TensProps {
    pub digits: [u8; 3],
    pub picked: Option<usize>,
}

#[component]
pub fn Tens(&TensProps { digits, picked }: &TensProps) -> Html {
    let text = use_text();
    let [hundreds, tens, ones] = digits;
    html! {
        <Diagram extent={(600, 290)} name={text.of(CountingDescription::Tens { hundreds, tens, ones })}>
            for (index, place) in [100, 10, 1].into_iter().enumerate() {
                <At point={(140 + 160 * index as i32, 130)}>
                    <DiagramText point={(0, -106)} height=28>{place}</DiagramText>
                    <rect class="face" x="-66" y="-82" width="132" height="164" rx="10" />
                    <DiagramText point={(0, 0)} height=110 class="inked">{digits[index]}</DiagramText>
                    if picked == Some(index) {
                        <DiagramText point={(0, 124)} height=52 class="gilded">
                            {u32::from(digits[index]) * place}
                        </DiagramText>
                    }
                </At>
            }
        </Diagram>
    }
}

#[derive(PartialEq, Properties)]
pub struct XorTableProps {
    pub pair: [u8; 2],
    pub is_hidden: bool,
}

/// Once the missing pair is found, the other pairs of its triple stand out too.
#[component]
pub fn XorTable(&XorTableProps { pair: [one, other], is_hidden }: &XorTableProps) -> Html {
    let picked = [one, other, if is_hidden { one } else { one ^ other }];
    let is_picked = |row, column| row != column && picked.contains(&row) && picked.contains(&column);
    html! {
        <table class="xor-table" translate="no">
            <tr>
                <th>{"XOR"}</th>
                for column in 1..8 {
                    <th scope="col">{column}</th>
                }
            </tr>
            for row in 1..8_u8 {
                <tr>
                    <th scope="row">{row}</th>
                    for column in 1..8 {
                        <td class={classes!(is_picked(row, column).then_some("picked"))}>
                            {if is_hidden && is_picked(row, column) { "?".into() } else { (row ^ column).to_string() }}
                        </td>
                    }
                </tr>
            }
        </table>
    }
}

#[derive(PartialEq, Properties)]
pub struct SharesProps {
    pub boards: u32,
    pub colours: u32,
    pub each: u32,
}

/// One counter for each board, dealt to the colours in turn. A cross is a board that is needed and missing.
#[component]
pub fn Shares(&SharesProps { boards, colours, each }: &SharesProps) -> Html {
    let text = use_text();
    let across = if each > 16 { 16 } else { each } as i32;
    let needed = boards.max(colours * each);
    let down = (needed as i32 + across - 1) / across;
    html! {
        <Diagram extent={(40 * across, 40 * down)} name={text.of(CountingDescription::Shares { boards })}>
            for counter in 0..needed {
                <At point={(20 + 40 * (counter as i32 % across), 20 + 40 * (counter as i32 / across))}>
                    if counter >= boards {
                        <Cross />
                    } else if counter / each < colours {
                        <circle r="17" class={format!("colour-{}", counter / each)} />
                        <DiagramText point={(0, 0)} height=20 class="inked">
                            {char::from(b'A' + (counter / each) as u8)}
                        </DiagramText>
                    } else {
                        <circle r="17" class="face" />
                    }
                </At>
            }
        </Diagram>
    }
}
