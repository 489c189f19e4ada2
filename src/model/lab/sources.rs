//! Where the ideas come from, and one game worked in the numberings that other tellings use.

use crate::core::numbering::Numbering;
use crate::core::{Board, Size, Square};
use crate::model::basics::message::Message;
use crate::model::view::layers::Layers;

const SIZE: Size = Size::EIGHT;
const HEADS: [Square; 3] = [Square::new(10), Square::new(20), Square::new(43)];
const KEY: Square = Square::new(28);

pub struct Source {
    pub name: Message,
    /// Each title, with the address of the original.
    pub works: Vec<(Message, &'static str)>,
    /// With a link to each.
    pub ideas: Message,
}

pub fn sources() -> [Source; 4] {
    [
        Source {
            name: Message::new("lab-smolens"),
            works: vec![(Message::new("lab-smolens.work"), "http://thesmolens.com/chessboard/solution")],
            ideas: Message::new("lab-smolens.ideas"),
        },
        Source {
            name: Message::new("lab-egan"),
            works: vec![(
                Message::new("lab-egan.work"),
                "https://www.gregegan.net/SCIENCE/TellTaleBoard/TellTaleBoard.html",
            )],
            ideas: Message::new("lab-egan.ideas"),
        },
        Source {
            name: Message::new("lab-ermouth"),
            works: vec![(Message::new("lab-ermouth.work"), "https://cloudwall.me/etc/impossible-chessboard-puzzle")],
            ideas: Message::new("lab-ermouth.ideas"),
        },
        Source {
            name: Message::new("lab-videos"),
            works: vec![
                (Message::new("lab-videos.work"), "https://www.youtube.com/watch?v=wTJI_WuZSwE"),
                (Message::new("lab-videos.companion"), "https://www.youtube.com/watch?v=as7Gkm7Y7h4"),
            ],
            ideas: Message::new("lab-videos.ideas"),
        },
    ]
}

/// The game in one numbering.
pub struct SourceExample {
    pub name: Message,
    pub value: u8,
    pub key: u8,
    pub flip: u8,
}

fn board() -> Board {
    Board::new(SIZE, HEADS.into_iter().collect())
}

pub fn layers() -> Layers {
    Layers { key: Some(KEY), ..Layers::new(board()) }
}

pub fn numberings() -> [SourceExample; 4] {
    [
        (Numbering::Usual, Message::new("lab-numbering-usual")),
        (Numbering::EvenAsOne, Message::new("lab-numbering-even")),
        (Numbering::FarCorner, Message::new("lab-numbering-far")),
        (Numbering::Transposed, Message::new("lab-numbering-transposed")),
    ]
    .map(|(numbering, name)| SourceExample {
        name,
        value: numbering.value(&board()),
        key: numbering.number(SIZE, KEY),
        flip: numbering.flip(&board(), KEY),
    })
}
