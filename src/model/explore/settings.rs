//! What the sandbox shows under More.

use super::commentary::SandboxRemark;
use super::display::DisplayOptions;
use super::position::{BasisKind, MaskSet, Position};
use super::sandbox::Sandbox;
use crate::core::rotation::turn_board;
use crate::core::{Board, Masks, Size};
use crate::model::basics::message::{Message, Verbatim, messages};
use crate::model::basics::named::Labelled;
use crate::model::view::layers::Layers;

#[derive(Clone, PartialEq)]
pub struct SandboxSettings {
    pub size: Size,
    pub display: DisplayOptions,
    pub basis: BasisKind,
    /// For borrowed masks that are the gallery's.
    pub basis_name: Option<Message>,
    pub bases: &'static [BasisKind],
    pub rivals: &'static [BasisKind],
    pub has_pointer: bool,
    pub compared: Vec<Sketch>,
    pub basis_remark: SandboxRemark,
    pub turns: Vec<Sketch>,
    pub rotation_remarks: Vec<SandboxRemark>,
}

/// A small board, with where it points.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub name: Message,
    pub layers: Layers,
    pub caption: SketchCaption,
    pub masks: Option<Masks>,
}

messages! {
    pub enum SketchCaption {
        Pointer { pointer: Verbatim } = "explore-sketch-pointer",
        NoPointer = "explore-sketch-no-pointer",
    }
}

impl Sandbox {
    pub fn settings(&self) -> SandboxSettings {
        SandboxSettings {
            size: self.size(),
            display: self.display,
            basis: self.now().mask_set.kind,
            basis_name: self
                .now()
                .mask_set
                .name_in_gallery()
                .filter(|_| self.now().mask_set.kind == BasisKind::Borrowed),
            bases: self.bases(),
            rivals: self.rivals(),
            has_pointer: self.now().pointer().is_some(),
            compared: self.compared(),
            basis_remark: self.comparison().unwrap_or_else(|| self.about_basis()),
            turns: self.turns(),
            rotation_remarks: self.rotation_remarks(),
        }
    }

    fn sketch(&self, name: Message, board: Board, mask_set: &MaskSet) -> Sketch {
        let pointer = mask_set.pointer(&board);
        let caption =
            pointer.map_or(SketchCaption::NoPointer, |pointer| SketchCaption::Pointer { pointer: self.name(pointer) });
        let layers = Layers { pointer, look: Some(self.display.look), ..Layers::unnumbered(board) };
        Sketch { name, layers, caption, masks: None }
    }

    /// The same coins under the basis in use, and under its rival.
    pub(super) fn compared(&self) -> Vec<Sketch> {
        let (now, Some(rival)) = (self.now(), self.rival()) else { return Vec::new() };
        let sketch = |mask_set: &MaskSet| Sketch {
            masks: Some(mask_set.masks.clone()),
            ..self.sketch(mask_set.kind.label(), now.board, mask_set)
        };
        vec![sketch(&now.mask_set), sketch(&rival)]
    }

    /// The coins after each number of quarter turns clockwise.
    fn turns(&self) -> Vec<Sketch> {
        let Position { board, mask_set, .. } = self.now();
        let names = [
            Message::new("explore-turned-none"),
            Message::new("explore-turned-right"),
            Message::new("explore-turned-half"),
            Message::new("explore-turned-left"),
        ];
        let sketch = |(name, quarters)| self.sketch(name, turn_board(board, quarters), mask_set);
        names.into_iter().zip(0..).map(sketch).collect()
    }
}
