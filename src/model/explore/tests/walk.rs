//! A seeded walk over every action. After each, all that is said is checked against the board that is drawn,
//! by counting its heads afresh.

use strum::VariantArray;

use super::*;
use crate::core::rotation::{turn_board, turn_square};
use crate::core::{Axis, Board, Masks};
use crate::model::basics::message::{Parity, Verbatim};
use crate::model::explore::commentary::{SandboxRemark, SandboxSummary};
use crate::model::explore::display::QuadrantLevel;
use crate::model::explore::paste::LoadedTextMessage;
use crate::model::view::highlight::HighlightAction;
use crate::model::view::layers::Layers;
use crate::model::view::stroke::Stroke;
use crate::model::view::working::{Column, Content, RowName};

fn pick<T: Clone>(dice: &mut Dice, options: &[T]) -> T {
    options[dice.below(options.len())].clone()
}

/// Squares and bits are often those of another size, as they are in a late action.
fn any_action(dice: &mut Dice, size: Size) -> SandboxAction {
    let size = pick(dice, &[size, size, size, Size::SIXTEEN]);
    let (square, bit) = (dice.square(size), Bit::new(dice.below(size.bit_count().into()) as u8));
    let display = DisplayOptions {
        way: pick(dice, SandboxReading::VARIANTS),
        level: pick(dice, QuadrantLevel::VARIANTS),
        chess_names: dice.below(2) == 0,
        destinations: dice.below(2) == 0,
        rival: Some(pick(dice, BasisKind::VARIANTS)),
        ..DisplayOptions::default()
    };
    let actions = [
        SandboxAction::Press(square),
        SandboxAction::PlaceKey(square),
        SandboxAction::Paint(Stroke::Start(square)),
        SandboxAction::Paint(Stroke::Reach(square)),
        pick(
            dice,
            &[
                SandboxAction::Random,
                SandboxAction::Clear,
                SandboxAction::Invert,
                SandboxAction::Shuffle,
                SandboxAction::Swap,
            ],
        ),
        SandboxAction::Turn(pick(dice, &[QuarterTurn::Left, QuarterTurn::Right])),
        pick(dice, &[SandboxAction::Undo, SandboxAction::Undo, SandboxAction::Redo]),
        SandboxAction::Resize(pick(dice, &Size::SQUARE)),
        SandboxAction::UseBasis(pick(dice, &[BasisKind::VARIANTS, &[BasisKind::Quadrant; 2]].concat())),
        SandboxAction::UseTool(pick(dice, SandboxTool::VARIANTS)),
        SandboxAction::Highlight(pick(dice, &[HighlightAction::Hold(bit), HighlightAction::Point(Some(square))])),
        SandboxAction::Show(display),
        SandboxAction::Try((dice.below(3) == 0).then(|| pick(dice, Experiment::VARIANTS))),
        SandboxAction::Type(pick(dice, &["XO\nOO", "Heads: 1, 3\nKey: 2", "H T Y"]).into()),
        SandboxAction::Load,
    ];
    pick(dice, &actions)
}

fn count(board: &Board, masks: &Masks, bit: Bit) -> usize {
    board.heads().iter().filter(|&head| masks.mask(bit).contains(head)).count()
}

fn pointed(board: &Board, masks: &Masks) -> Option<Square> {
    let value = board.heads().iter().fold(0, |value, head| value ^ masks.code(head).number());
    let square = board.size().squares().find(|&square| masks.code(square).number() == value)?;
    masks.clashes().is_empty().then_some(square)
}

fn check_summary(sandbox: &Sandbox, drawn: &Layers, masks: &Masks) {
    assert_eq!(drawn.wrong.is_empty(), drawn.pointer.is_some());
    let name = |square: Option<Square>| Verbatim(drawn.labels.name(square.unwrap()));
    let flipped = drawn.flips.first();
    assert_eq!(drawn.pointer, pointed(&drawn.board, masks));
    assert_eq!(flipped.and_then(|flip| pointed(&drawn.board.flipped(flip), masks)), drawn.pointer.and(drawn.key));
    match sandbox.summary() {
        SandboxSummary::NoBasis => assert_eq!(drawn.pointer, None),
        SandboxSummary::IsBasis { pointer } | SandboxSummary::NoKey { pointer } => {
            assert_eq!(pointer, name(drawn.pointer))
        }
        SandboxSummary::OnKey { pointer, flip } => {
            assert_eq!([&pointer, &pointer, &flip], [drawn.pointer, drawn.key, flipped].map(name).each_ref())
        }
        SandboxSummary::OffKey { pointer, flip, key } => {
            assert_eq!([pointer, key, flip], [drawn.pointer, drawn.key, flipped].map(name))
        }
    }
    if let Some(understood) = sandbox.understood() {
        let (size, heads) = (drawn.board.size(), drawn.board.heads().len());
        assert_eq!(understood.sentences[0], LoadedTextMessage::Board { size, heads }.into());
    }
}

fn check_working(sandbox: &Sandbox, drawn: &Layers, masks: &Masks) {
    for row in sandbox.working().rows {
        let marked = match row.name {
            RowName::Value => drawn.pointer,
            RowName::Key => drawn.key,
            RowName::Flip => Some(drawn.flips.first().expect("a flip is worked out only where one is marked")),
            _ => None,
        };
        marked.inspect(|&square| assert_eq!(row.total(), Some(masks.code(square).number())));
        for cell in row.cells {
            if let (Column::Bit(bit), Content::Count(heads)) = (cell.column, cell.content) {
                assert_eq!(heads, count(&drawn.board, masks, bit));
            }
        }
    }
    if sandbox.way() == SandboxReading::Lines {
        for (sum, axis) in sandbox.line_sums().iter().zip(Axis::BOTH) {
            assert_eq!(sum.rows.last().unwrap().total(), drawn.pointer.map(|pointer| sum.size.line_of(axis, pointer)));
        }
    }
    drawn.pointer.inspect(|&pointer| assert!(!drawn.out.contains(pointer)));
    if let Some(bit) = sandbox.highlight.laid()
        && sandbox.highlight.square.is_none()
        && !drawn.masks.is_empty()
    {
        let caption = said(sandbox.caption());
        let claim = format!("Mask {bit} covers {} head", count(&drawn.board, masks, bit));
        assert!(caption.starts_with(&claim) || drawn.pointer.is_none(), "{caption}");
    }
}

fn check_remarks(sandbox: &Sandbox, drawn: &Layers, masks: &Masks) {
    let (board, size) = (&drawn.board, drawn.board.size());
    let name = |square: Option<Square>| Verbatim(drawn.labels.name(square.unwrap()));
    let turned = pointed(&turn_board(board, 1), masks);
    let transposed = drawn.pointer.map(|pointer| size.at(size.place(pointer).1, size.place(pointer).0));
    let with_coins = drawn.pointer.map(|pointer| turn_square(size, pointer, 1));
    let compared = sandbox.compared();
    let theirs = || pointed(board, compared[1].masks.as_ref().unwrap());
    assert!(compared.is_empty() || compared[0].name != compared[1].name && compared[1].layers.pointer == theirs());
    for remark in sandbox.rotation_remarks().into_iter().chain(sandbox.comparison()).chain(sandbox.clash()) {
        match remark {
            SandboxRemark::PointerTurns => assert_eq!(turned, with_coins),
            SandboxRemark::PointerSwaps => assert_eq!(turned, transposed),
            SandboxRemark::PointerStays => assert_eq!(turned, drawn.pointer),
            SandboxRemark::Mirrorings { heads, parity } => {
                assert_eq!(heads, board.heads().len());
                assert_eq!(turned, if parity == Parity::Odd { with_coins } else { transposed });
            }
            SandboxRemark::SameMasks => assert_eq!(compared[1].masks.as_ref(), Some(masks)),
            SandboxRemark::Agree { pointer } => {
                assert_eq!([&pointer, &pointer], [drawn.pointer, theirs()].map(name).each_ref())
            }
            SandboxRemark::Disagree { ours, theirs: other } => {
                assert_eq!([ours, other], [drawn.pointer, theirs()].map(name))
            }
            SandboxRemark::Clash { squares, code, .. } => {
                let sharing = || size.squares().filter(|&square| masks.code(square) == code);
                assert!(sharing().all(|square| drawn.wrong.contains(square)));
                assert!(squares.len() > 1 && sharing().map(Some).map(name).eq(squares));
            }
            SandboxRemark::PointerScatters => {
                let pointers = [1, 2, 3].map(|quarters| pointed(&turn_board(board, quarters), masks));
                let carried =
                    [1, 2, 3].map(|quarters| drawn.pointer.map(|pointer| turn_square(size, pointer, quarters)));
                assert_ne!(pointers, carried);
            }
            SandboxRemark::NoRule => {
                assert!([Basis::quadrant(size), Basis::spectrum(size)].iter().all(|known| known.masks() != masks))
            }
            SandboxRemark::NoPointer => assert_eq!(drawn.pointer, None),
            other => panic!("{other:?} is not checked"),
        }
    }
}

#[test]
fn whatever_is_said_is_true_of_the_board_that_is_drawn() {
    let (mut dice, mut sandbox) = (Dice::new(3), open("#/explore"));
    for step in 0..4000 {
        sandbox.apply(any_action(&mut dice, sandbox.size()));
        let (drawn, masks) = (sandbox.layers(), &sandbox.now().mask_set.masks);
        check_summary(&sandbox, &drawn, masks);
        check_working(&sandbox, &drawn, masks);
        check_remarks(&sandbox, &drawn, masks);
        assert_eq!(open(&link(&sandbox)).now().link(), sandbox.now().link());
        if step % 200 == 0 {
            let resumed = reopen(&link(&sandbox), &snapshot(&sandbox));
            assert_eq!((&resumed.history, resumed.display), (&sandbox.history, sandbox.display));
        }
    }
}
