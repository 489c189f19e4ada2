//! The sandbox's settings. Undo leaves them alone.

use serde::{Deserialize, Serialize};
use strum::{EnumMessage, VariantArray};

use super::position::BasisKind;
use crate::model::links::explore::SandboxReading;
use crate::model::view::settings::Look;

/// What a press on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, VariantArray)]
pub enum SandboxTool {
    #[default]
    #[strum(message = "explore-tool-flip")]
    Flip,
    #[strum(message = "explore-tool-paint")]
    Paint,
    #[strum(message = "explore-tool-key")]
    Key,
    #[strum(message = "explore-tool-mask")]
    Mask,
}

/// How far reading by quadrants has narrowed the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumMessage, VariantArray)]
pub enum QuadrantLevel {
    #[default]
    #[strum(message = "explore-level-quadrant")]
    Quadrant,
    #[strum(message = "explore-level-large-block")]
    LargeBlock,
    #[strum(message = "explore-level-block")]
    Block,
    #[strum(message = "explore-level-square")]
    Square,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DisplayOptions {
    pub way: SandboxReading,
    pub level: QuadrantLevel,
    pub look: Look,
    pub chess_names: bool,
    pub destinations: bool,
    pub zero_square: bool,
    /// The basis that is set beside the one in use.
    pub rival: Option<BasisKind>,
}

/// A quarter turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuarterTurn {
    Left,
    Right,
}
