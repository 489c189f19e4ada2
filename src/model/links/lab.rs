//! The links of the lab and of the two pages beside it.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::document::Document;
use super::query::{Query, link, optional};
use super::route::{Route, Section};
use crate::core::checkerboard::Checkerboard;
use crate::core::{Board, Size, Square};
use crate::model::basics::message::{Message, messages};
use crate::model::basics::named::{Labelled, Named};

messages! {
    enum UnfitBoard {
        Board { size: Size } = "lab-unfit-board",
    }
}

/// The lab's four pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum LabPart {
    #[default]
    #[strum(message = "lab-part-game")]
    Game,
    #[strum(message = "lab-part-symmetry")]
    Symmetry,
    #[strum(message = "lab-part-losses")]
    Losses,
    #[strum(message = "lab-part-estimate")]
    Estimate,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LabLink {
    pub board: Option<Board>,
    pub key: Option<Square>,
    pub rule: Option<RuleChoice>,
    pub part: Option<LabPart>,
    pub numbers: bool,
    pub symmetry: Option<SymmetryChoice>,
    pub seed: Option<u32>,
    pub games: Option<TrialLength>,
}

impl LabLink {
    fn read(query: &mut Query<'_>) -> Self {
        let mut board = query.board();
        if let Some(unfit) = board.take_if(|board| Checkerboard::new(board).is_none()) {
            query.reject("board", UnfitBoard::Board { size: unfit.size() });
        }
        Self {
            board,
            key: query.key(board.map_or(Size::EIGHT, |board| board.size())),
            rule: query.get("rule", RuleChoice::from_id),
            part: query.get("part", LabPart::from_id),
            numbers: query.switch("numbers").unwrap_or(false),
            symmetry: query.get("symmetry", SymmetryChoice::from_id),
            seed: query.seed(),
            games: query.get("games", TrialLength::from_id),
        }
    }

    fn fragment(&self) -> String {
        link(
            "explore/checkerboard",
            &[
                ("board", optional(&self.board)),
                ("key", optional(&self.key)),
                ("rule", optional(&self.rule.map(Named::id))),
                ("part", optional(&self.part.map(Named::id))),
                ("numbers", optional(&self.numbers.then_some("yes"))),
                ("symmetry", optional(&self.symmetry.map(Named::id))),
                ("seed", optional(&self.seed)),
                ("games", optional(&self.games.map(Named::id))),
            ],
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum LabRoute {
    Checkerboard(LabLink),
    Bases,
    Sources,
}

impl Default for LabRoute {
    fn default() -> Self {
        Self::Checkerboard(LabLink::default())
    }
}

impl LabRoute {
    pub fn read(path: &[&str], query: &mut Query<'_>) -> Option<Self> {
        Some(match path {
            ["explore", "checkerboard"] => Self::Checkerboard(LabLink::read(query)),
            ["explore", "bases"] => Self::Bases,
            ["explore", "sources"] => Self::Sources,
            _ => return None,
        })
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Checkerboard(link) => link.fragment(),
            Self::Bases => link("explore/bases", &[]),
            Self::Sources => link("explore/sources", &[]),
        }
    }

    pub fn title(&self) -> Message {
        ExploreTab::of(&Route::Lab(self.clone())).label()
    }
}

/// The pages of Explore, as its tabs list them.
#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, VariantArray)]
pub enum ExploreTab {
    #[strum(message = "lab-tab-sandbox")]
    Sandbox,
    #[strum(message = "what-if-name")]
    WhatIf,
    #[strum(message = "lab-tab-bases")]
    Bases,
    #[strum(message = "lab-tab-checkerboard")]
    Checkerboard,
    #[strum(message = "lab-tab-sources")]
    Sources,
}

impl ExploreTab {
    pub fn of(route: &Route) -> Self {
        match route {
            Route::Lab(LabRoute::Checkerboard(_)) => Self::Checkerboard,
            Route::Document(_) => Self::WhatIf,
            Route::Lab(LabRoute::Bases) => Self::Bases,
            Route::Lab(LabRoute::Sources) => Self::Sources,
            _ => Self::Sandbox,
        }
    }

    pub fn home(self) -> Route {
        match self {
            Self::Sandbox => Section::Explore.home(),
            Self::WhatIf => Document::WhatIf.into(),
            Self::Bases => Route::Lab(LabRoute::Bases),
            Self::Checkerboard => Route::Lab(LabRoute::default()),
            Self::Sources => Route::Lab(LabRoute::Sources),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum RuleChoice {
    #[default]
    #[strum(message = "lab-rule-halves")]
    Halves,
    #[strum(message = "lab-rule-mismatch")]
    Mismatch,
    #[strum(message = "lab-rule-dominoes")]
    Dominoes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum SymmetryChoice {
    #[default]
    #[strum(message = "lab-half-turn")]
    HalfTurn,
    #[strum(message = "lab-quarter-turn")]
    QuarterTurn,
    #[strum(message = "lab-mirrors")]
    Mirrors,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray, Serialize, Deserialize)]
pub enum TrialLength {
    /// Every game on 4×4, so the seed does not matter.
    #[strum(serialize = "all", message = "lab-length-small")]
    Small,
    #[strum(serialize = "1000000", message = "lab-length-million")]
    Million,
    #[strum(serialize = "10000000", message = "lab-length-ten-million")]
    TenMillion,
    #[default]
    #[strum(serialize = "100000000", message = "lab-length-hundred-million")]
    HundredMillion,
    #[strum(serialize = "1000000000", message = "lab-length-billion")]
    Billion,
}
