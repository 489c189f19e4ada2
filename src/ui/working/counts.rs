use super::cells_markup;
use crate::core::{Bit, Board, Code, Masks, Size};
use crate::model::old::words::parity;
use crate::model::settings::Look;
use crate::ui::stencil::{Slot, Stencil};

/// The heads under each mask that is known, and whether they are odd or even.
#[derive(Clone, PartialEq)]
pub struct Counts {
    size: Size,
    heads: [Option<usize>; 8],
    look: Look,
    picked: Code,
}

impl Counts {
    pub fn new(masks: &Masks, board: &Board, look: Look, known: Code, picked: Code) -> Self {
        let heads = std::array::from_fn(|index| {
            Some(Bit::new(index as u8)).filter(|&bit| known.has(bit)).map(|bit| masks.count(board, bit))
        });
        Self { size: masks.size(), heads, look, picked }
    }
}

impl Stencil for Counts {
    type Shape = (Size, Look);
    const SLOTS: &str = ".columns *";

    fn shape(&self) -> Self::Shape {
        (self.size, self.look)
    }

    fn markup((size, look): Self::Shape) -> String {
        let label = if look == Look::Coins { "Heads" } else { "Pieces" };
        let cells = cells_markup(size, "<b></b><small></small>");
        format!(
            "<div class='line counts'><span class=label>{label}</span><div class=columns>{cells}</div></div>"
        )
    }

    fn fill(&self, _: Option<&Self>, slots: &mut [Slot]) {
        for (bit, [cell, count, word]) in self.size.bits().zip(slots[1..].as_chunks_mut().0) {
            let heads = self.heads[usize::from(bit.index())];
            cell.attribute("data-picked", self.picked.has(bit).then_some(""));
            count.text(&heads.map_or("?".into(), |heads| heads.to_string()));
            word.text(heads.map_or("", parity));
        }
    }
}
