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
    pub work: Message,
    /// With a link to each.
    pub ideas: Message,
}

pub fn sources() -> [Source; 4] {
    [
        (Message::new("lab-smolens"), Message::new("lab-smolens.work"), Message::new("lab-smolens.ideas")),
        (Message::new("lab-egan"), Message::new("lab-egan.work"), Message::new("lab-egan.ideas")),
        (Message::new("lab-ermouth"), Message::new("lab-ermouth.work"), Message::new("lab-ermouth.ideas")),
        (Message::new("lab-videos"), Message::new("lab-videos.work"), Message::new("lab-videos.ideas")),
    ]
    .map(|(name, work, ideas)| Source { name, work, ideas })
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
