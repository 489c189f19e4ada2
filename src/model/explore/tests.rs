use super::link::ExploreLink;
use super::position::BasisKind;
use super::sandbox::{Display, Edit, Sandbox, Tool, UNDO_STEPS, Way};
use crate::core::{Bit, Dice, Size, Square};
use crate::model::old::lens::LensAction;
use crate::model::old::named::Named;
use crate::model::route::Route;

fn open(fragment: &str) -> Sandbox {
    let (Route::Explore(super::route::ExploreRoute::Sandbox(link)), _) = Route::parse(fragment) else {
        panic!("not Explore")
    };
    Sandbox::new(link.position(&mut Dice::new(1)), Dice::new(2))
}

#[test]
fn two_hundred_steps_undo_and_redo() {
    let mut sandbox = open("#/explore");
    let mut boards = Vec::new();
    for _ in 0..250 {
        sandbox.apply(Edit::Random);
        boards.push(sandbox.now.board);
    }
    (0..300).for_each(|_| sandbox.apply(Edit::Undo));
    assert_eq!(sandbox.now.board, boards[249 - UNDO_STEPS]);
    (0..300).for_each(|_| sandbox.apply(Edit::Redo));
    assert_eq!(sandbox.now.board, boards[249]);
}

#[test]
fn broken_masks_survive_another_basis_another_size_and_a_link() {
    let mut sandbox = open("#/explore?board=c9f1&key=1");
    for edit in [Edit::UseBasis(BasisKind::Own), Edit::Press(Square::new(4))] {
        sandbox.apply(edit);
    }
    let broken = sandbox.now.plan.clone();
    assert_eq!(sandbox.basis_report(), "Squares 4 and 5 share the code 5. Each needs its own.");
    assert_eq!(open(&sandbox.now.fragment()).now, sandbox.now);
    for edit in [
        Edit::UseBasis(BasisKind::Spectrum),
        Edit::Resize(Size::TWO),
        Edit::Resize(Size::FOUR),
        Edit::UseBasis(BasisKind::Own),
    ] {
        sandbox.apply(edit);
    }
    assert_eq!(sandbox.now.plan, broken);
}

#[test]
fn a_change_of_display_keeps_the_mask_that_is_being_edited() {
    let mut sandbox = open("#/explore?board=c9f1");
    sandbox.apply(Edit::UseBasis(BasisKind::Own));
    sandbox.apply(Edit::Lens(LensAction::Hold(Bit::new(3))));
    sandbox.apply(Edit::Show(Display { zero_square: true, ..Display::default() }));
    assert_eq!(sandbox.lens.held, Some(Bit::new(3)));
}

#[test]
fn bad_text_changes_nothing_and_links_load() {
    let mut sandbox = open("#/explore?board=c9f1&key=1");
    let before = sandbox.now.clone();
    assert!(sandbox.load("title\nhttps://example.org/#/explore?board=xyz").unwrap_err().contains("line 2"));
    assert_eq!(sandbox.now, before);
    sandbox.load("see (https://example.org/x/#/play/flipper?board=2&key=3).").unwrap();
    assert_eq!(sandbox.now.fragment(), "#/explore?board=2&key=3");
}

#[test]
fn any_edits_leave_a_position_that_its_link_restores() {
    let mut dice = Dice::new(3);
    let mut sandbox = Sandbox::new(ExploreLink::default().position(&mut dice), Dice::new(4));
    for _ in 0..3000 {
        let size = sandbox.now.board.size();
        let edits = [
            Edit::Press(dice.square(size)),
            Edit::Turn(1),
            Edit::Undo,
            Edit::Redo,
            Edit::Resize(Size::SQUARE[dice.below(4)]),
            Edit::UseBasis(BasisKind::ALL[dice.below(4)].0),
            Edit::Compare(Some(BasisKind::ALL[dice.below(4)].0)),
            Edit::UseTool(Tool::ALL[dice.below(3)].0),
            Edit::Lens(LensAction::Hold(Bit::new(size.bit_count() - 1))),
            Edit::Show(Display {
                way: Way::Quadrants,
                narrowing: 3,
                destinations: true,
                ..Display::default()
            }),
        ];
        sandbox.apply(edits[dice.below(edits.len())].clone());
        let (now, restored) = (&sandbox.now, open(&sandbox.now.fragment()).now);
        assert_eq!(
            (restored.board, restored.key, &restored.plan.masks),
            (now.board, now.key, &now.plan.masks)
        );
        assert!(sandbox.lens.held.is_none_or(|bit| bit.index() < now.board.size().bit_count()));
        assert!(sandbox.rival.as_ref().is_none_or(|rival| rival.masks.size() == now.board.size()));
    }
}
