use std::rc::Rc;

use super::position::{BasisKind, Plan, Position};
use crate::core::{Basis, Board, Dice, Masks, Size, Square};
use crate::model::old::words::quoted;
use crate::model::query::{Query, link, optional};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ExploreLink {
    pub size: Option<Size>,
    pub board: Option<Board>,
    pub key: Option<Square>,
    pub plan: Option<Rc<Plan>>,
}

impl ExploreLink {
    pub fn read(query: &mut Query<'_>) -> Self {
        let board = query.board();
        let size = board.map(|board| board.size());
        let plan = query.get("basis", |text| read_plan(text, size));
        // Masks that are no basis still open, so that a reload loses nothing while they are being mended.
        if let Some(Err(cause)) = plan.as_ref().map(|plan| Basis::try_from(plan.masks.clone())) {
            query.reject("basis", &format!("{cause}. Its masks are here to be mended"));
        }
        let size = size.or(plan.as_ref().map(|plan| plan.masks.size()));
        Self { size, board, key: query.key(size.unwrap_or(Size::EIGHT)), plan }
    }

    pub fn position(&self, dice: &mut Dice) -> Position {
        let size = self.size.unwrap_or(Size::EIGHT);
        Position {
            board: self.board.unwrap_or_else(|| dice.board(size)),
            key: self.key.or_else(|| self.board.is_none().then(|| dice.square(size))),
            plan: self.plan.clone().unwrap_or_else(|| Plan::standard(BasisKind::Quadrant, size, dice)),
        }
    }
}

fn read_plan(text: &str, size: Option<Size>) -> Result<Rc<Plan>, String> {
    let standard = |kind| Ok(Plan::standard(kind, size.unwrap_or(Size::EIGHT), &mut Dice::new(0)));
    match text {
        "quadrant" => standard(BasisKind::Quadrant),
        "spectrum" => standard(BasisKind::Spectrum),
        _ if !text.contains(',') => {
            Err(format!("{} is not quadrant, spectrum or a list of masks", quoted(text)))
        }
        _ => {
            let masks = text.parse::<Masks>().map_err(|cause| cause.to_string())?;
            match size.filter(|&size| size != masks.size()) {
                Some(size) => Err(format!("its masks are {}, and the board is {size}", masks.size())),
                None => Ok(Plan::of(BasisKind::Own, masks)),
            }
        }
    }
}

impl Position {
    pub fn fragment(&self) -> String {
        let basis: Option<&dyn std::fmt::Display> = match self.plan.kind {
            BasisKind::Quadrant => None,
            BasisKind::Spectrum => Some(&"spectrum"),
            BasisKind::Shuffled | BasisKind::Own => Some(&self.plan.masks),
        };
        link("explore", &[("board", Some(&self.board)), ("key", optional(&self.key)), ("basis", basis)])
    }
}
