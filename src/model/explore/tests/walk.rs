//! A seeded walk over every action. After each, all that is said is checked against the board that is drawn,
//! by counting its heads afresh.

use strum::VariantArray;

use super::super::commentary::{Remark, Summary};
use super::super::display::Level;
use super::super::paste::Understood;
use super::*;
use crate::core::rotation::{turn_board, turn_square};
use crate::core::{Axis, Board, Masks};
use crate::model::layers::Layers;
use crate::model::message::{Parity, Typed};
use crate::model::written::{Column, Content, RowName};

fn pick<T: Clone>(dice: &mut Dice, options: &[T]) -> T {
    options[dice.below(options.len())].clone()
}

/// Squares and bits are often those of another size, as they are in a late action.
fn any_action(dice: &mut Dice, size: Size) -> Action {
    let size = pick(dice, &[size, size, size, Size::SIXTEEN]);
    let (square, bit) = (dice.square(size), Bit::new(dice.below(size.bit_count().into()) as u8));
    let display = Display {
        way: pick(dice, Way::VARIANTS),
        level: pick(dice, Level::VARIANTS),
        chess_names: dice.below(2) == 0,
        destinations: dice.below(2) == 0,
        rival: Some(pick(dice, BasisKind::VARIANTS)),
        ..Display::default()
    };
    let actions = [
        Action::Press(square),
        Action::PlaceKey(square),
        Action::Paint(Stroke::Start(square)),
        Action::Paint(Stroke::Reach(square)),
        pick(dice, &[Action::Random, Action::Clear, Action::Invert, Action::Shuffle, Action::Swap]),
        Action::Turn(pick(dice, &[Turn::Left, Turn::Right])),
        pick(dice, &[Action::Undo, Action::Undo, Action::Redo]),
        Action::Resize(pick(dice, &Size::SQUARE)),
        Action::UseBasis(pick(dice, &[BasisKind::VARIANTS, &[BasisKind::Quadrant; 2]].concat())),
        Action::UseTool(pick(dice, Tool::VARIANTS)),
        Action::Lens(pick(dice, &[LensAction::Hold(bit), LensAction::Point(Some(square))])),
        Action::Show(display),
        Action::Try(Some(pick(dice, Experiment::VARIANTS)).filter(|_| dice.below(3) == 0)),
        Action::Type(pick(dice, &["XO\nOO", "Heads: 1, 3\nKey: 2", "H T Y"]).into()),
        Action::Load,
    ];
    pick(dice, &actions)
}

fn count(board: &Board, masks: &Masks, bit: Bit) -> usize {
    board.heads().iter().filter(|&head| masks.mask(bit).contains(head)).count()
}

fn pointed(board: &Board, masks: &Masks) -> Option<Square> {
    let value = board.heads().iter().fold(0, |value, head| value ^ masks.code(head).number());
    board
        .size()
        .squares()
        .find(|&square| masks.code(square).number() == value)
        .filter(|_| masks.clashes().is_empty())
}

fn check_summary(sandbox: &Sandbox, drawn: &Layers, masks: &Masks) {
    let name = |square: Option<Square>| Typed(drawn.labels.name(square.unwrap()));
    let flipped = drawn.flips.first();
    assert_eq!(drawn.dot, pointed(&drawn.board, masks));
    assert_eq!(flipped.and_then(|flip| pointed(&drawn.board.flipped(flip), masks)), drawn.dot.and(drawn.key));
    match sandbox.summary() {
        Summary::NoBasis => assert_eq!(drawn.dot, None),
        Summary::IsBasis { dot } | Summary::NoKey { dot } => assert_eq!(dot, name(drawn.dot)),
        Summary::OnKey { dot, flip } => {
            assert_eq!([&dot, &dot, &flip], [drawn.dot, drawn.key, flipped].map(name).each_ref())
        }
        Summary::OffKey { dot, flip, key } => {
            assert_eq!([dot, key, flip], [drawn.dot, drawn.key, flipped].map(name))
        }
    }
    if let Some(Understood::Board { size, heads }) = sandbox.understood().first() {
        assert_eq!((*size, *heads), (drawn.board.size(), drawn.board.heads().len()));
    }
}

fn check_working(sandbox: &Sandbox, drawn: &Layers, masks: &Masks) {
    for row in sandbox.working().rows {
        let marked = match row.name {
            RowName::Value => drawn.dot,
            RowName::Key => drawn.key,
            RowName::Flip => {
                Some(drawn.flips.first().expect("a flip is worked out only where one is marked"))
            }
            _ => None,
        };
        marked.inspect(|&square| assert_eq!(row.total(), Some(masks.code(square).number())));
        for cell in row.cells {
            if let (Column::Bit(bit), Content::Count(heads)) = (cell.column, cell.content) {
                assert_eq!(heads, count(&drawn.board, masks, bit));
            }
        }
    }
    for (stack, axis) in sandbox.stacks().iter().zip(Axis::BOTH) {
        assert_eq!(stack.rows.last().unwrap().total(), drawn.dot.map(|dot| stack.size.line_of(axis, dot)));
    }
    drawn.dot.inspect(|&dot| assert!(!drawn.out.contains(dot)));
    if let Some(bit) =
        sandbox.lens.laid().filter(|_| sandbox.lens.square.is_none() && !drawn.masks.is_empty())
    {
        let caption = said(sandbox.caption());
        let claim = format!("Mask {bit} covers {} head", count(&drawn.board, masks, bit));
        assert!(
            caption.starts_with(&claim) || sandbox.way() != Way::Masks || drawn.dot.is_none(),
            "{caption}"
        );
    }
}

fn check_remarks(sandbox: &Sandbox, drawn: &Layers, masks: &Masks) {
    let (board, size) = (&drawn.board, drawn.board.size());
    let name = |square: Option<Square>| Typed(drawn.labels.name(square.unwrap()));
    let turned = pointed(&turn_board(board, 1), masks);
    let transposed = drawn.dot.map(|dot| size.at(size.place(dot).1, size.place(dot).0));
    let with_coins = drawn.dot.map(|dot| turn_square(size, dot, 1));
    let compared = sandbox.compared();
    let theirs = || pointed(board, compared[1].masks.as_ref().unwrap());
    assert!(
        compared.is_empty() || compared[0].name != compared[1].name && compared[1].layers.dot == theirs()
    );
    for remark in sandbox.rotation_remarks().into_iter().chain(sandbox.comparison()).chain(sandbox.clash()) {
        match remark {
            Remark::DotTurns => assert_eq!(turned, with_coins),
            Remark::DotSwaps => assert_eq!(turned, transposed),
            Remark::DotStays => assert_eq!(turned, drawn.dot),
            Remark::Mirrorings { heads, parity } => {
                assert_eq!(heads, board.heads().len());
                assert_eq!(turned, if parity == Parity::Odd { with_coins } else { transposed });
            }
            Remark::SameMasks => assert_eq!(compared[1].masks.as_ref(), Some(masks)),
            Remark::Agree { dot } => assert_eq!([&dot, &dot], [drawn.dot, theirs()].map(name).each_ref()),
            Remark::Disagree { ours, theirs: other } => {
                assert_eq!([ours, other], [drawn.dot, theirs()].map(name))
            }
            Remark::Clash { squares, code, .. } => {
                let sharing = size.squares().filter(|&square| masks.code(square) == code);
                assert!(squares.len() > 1 && sharing.map(Some).map(name).eq(squares));
            }
            _ => {}
        }
    }
}

#[test]
fn whatever_is_said_is_true_of_the_board_that_is_drawn() {
    let (mut dice, mut sandbox) = (Dice::new(3), open("#/explore"));
    for step in 0..4000 {
        sandbox.apply(any_action(&mut dice, sandbox.size()));
        let (drawn, masks) = (sandbox.layers(), &sandbox.now().plan.masks);
        check_summary(&sandbox, &drawn, masks);
        check_working(&sandbox, &drawn, masks);
        check_remarks(&sandbox, &drawn, masks);
        assert_eq!(open(&link(&sandbox)).now().link(), sandbox.now().link());
        if step % 200 == 0 {
            let resumed = reopen(&link(&sandbox), &sandbox.note());
            assert_eq!((&resumed.history, resumed.display), (&sandbox.history, sandbox.display));
        }
    }
}
