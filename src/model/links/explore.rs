//! The sandbox's link.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::query::{Query, link, optional};
use super::route::Route;
use crate::core::{Basis, Board, Masks, MasksError, NotABasis, Size, Square};
use crate::model::basics::bad_input::BadInput;
use crate::model::basics::message::{Message, Verbatim, messages};
use crate::model::basics::named::Named;

#[derive(Clone, Debug, PartialEq)]
pub enum ExploreRoute {
    Sandbox(SandboxLink),
}

/// With nothing in it, it opens the sandbox as this tab left it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SandboxLink {
    pub board: Option<Board>,
    pub key: Option<Square>,
    pub basis: Option<LinkedBasis>,
    pub reading: Option<SandboxReading>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SandboxReading {
    #[default]
    #[strum(message = "reading-masks")]
    Masks,
    #[strum(message = "reading-lines")]
    Lines,
    #[strum(message = "explore-way-quadrants")]
    Quadrants,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkedBasis {
    Quadrant,
    Spectrum,
    Masks(Box<Masks>),
}

messages! {
    enum BadBasis {
        Unknown { given: Verbatim } = "explore-link-unknown-basis",
        Mask { place: usize, cause: BadInput } = "explore-link-bad-mask",
        MixedSizes = "explore-link-mixed-sizes",
        Count { size: Size, needed: u8, found: usize } = "explore-link-mask-count",
        OtherSize { masks: Size, board: Size } = "explore-link-other-size",
        Unfinished { one: Square, other: Square } = "explore-link-unfinished",
    }
}

/// The link that opens a board in the sandbox. Without masks, it has the quadrant basis.
pub fn sandbox(board: Board, key: Option<Square>, masks: Option<&Masks>) -> Route {
    let basis = masks.filter(|&masks| masks != Basis::quadrant(board.size()).masks()).map(|masks| {
        let is_spectrum = masks == Basis::spectrum(board.size()).masks();
        if is_spectrum { LinkedBasis::Spectrum } else { LinkedBasis::Masks(masks.clone().into()) }
    });
    SandboxLink { board: Some(board), key, basis, reading: None }.into()
}

impl Default for ExploreRoute {
    fn default() -> Self {
        Self::Sandbox(SandboxLink::default())
    }
}

impl ExploreRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        (path == ["explore"]).then(|| Self::Sandbox(SandboxLink::read(query)))
    }

    pub fn fragment(&self) -> String {
        let Self::Sandbox(SandboxLink { board, key, basis, reading }) = self;
        let basis = basis.as_ref().map(|basis| match basis {
            LinkedBasis::Quadrant => &"quadrant" as &dyn Display,
            LinkedBasis::Spectrum => &"spectrum",
            LinkedBasis::Masks(masks) => masks,
        });
        let reading = reading.map(Named::id);
        link(
            "explore",
            &[("board", optional(board)), ("key", optional(key)), ("basis", basis), ("reading", optional(&reading))],
        )
    }

    pub fn title(&self) -> Message {
        Message::new("explore-title")
    }
}

impl From<SandboxLink> for Route {
    fn from(link: SandboxLink) -> Self {
        Self::Explore(ExploreRoute::Sandbox(link))
    }
}

impl SandboxLink {
    pub fn read(query: &mut Query<'_>) -> Self {
        let board = query.board();
        let basis = query.get("basis", |text| read_basis(text, board));
        // Masks that are no basis still open, so that a reload loses nothing while they are being mended.
        if let Some(LinkedBasis::Masks(masks)) = &basis
            && let Err(NotABasis(one, other)) = Basis::try_from((**masks).clone())
        {
            query.reject("basis", BadBasis::Unfinished { one, other });
        }
        let link = Self { board, key: None, basis, reading: query.get("reading", SandboxReading::from_id) };
        Self { key: query.key(link.size()), ..link }
    }

    pub fn size(&self) -> Size {
        match (&self.board, &self.basis) {
            (Some(board), _) => board.size(),
            (None, Some(LinkedBasis::Masks(masks))) => masks.size(),
            (None, _) => Size::EIGHT,
        }
    }
}

fn read_basis(text: &str, board: Option<Board>) -> Result<LinkedBasis, BadBasis> {
    let masks: Masks = match text {
        "quadrant" => return Ok(LinkedBasis::Quadrant),
        "spectrum" => return Ok(LinkedBasis::Spectrum),
        _ if !text.contains(',') => return Err(BadBasis::Unknown { given: Verbatim::excerpt(text) }),
        _ => text.parse().map_err(|error| match error {
            MasksError::Code(place, cause) => BadBasis::Mask { place, cause: cause.into() },
            MasksError::MixedSizes => BadBasis::MixedSizes,
            MasksError::Count(found, size) => BadBasis::Count { size, needed: size.bit_count(), found },
        })?,
    };
    match board.map(|board| board.size()).filter(|&size| size != masks.size()) {
        Some(board) => Err(BadBasis::OtherSize { masks: masks.size(), board }),
        None => Ok(LinkedBasis::Masks(masks.into())),
    }
}
