//! The figures that follow the sources: symmetric boards, cosines, the gallery of bases, other numberings.
#![cfg(not(target_arch = "wasm32"))]

use impossible_chessboard::core::gallery::Exhibit::{self, *};
use impossible_chessboard::core::numbering::Numbering;
use impossible_chessboard::core::rotation::turn_board;
use impossible_chessboard::core::symmetry::{Symmetry, is_symmetric};
use impossible_chessboard::core::waves::Wave;
use impossible_chessboard::core::*;

const SIZE: Size = Size::EIGHT;
const EXHIBITS: [Exhibit; 8] = [Quadrant, Spectrum, Tartan, Zigzag, Spiral, Shifted, Swapped, Shuffled];

fn boards() -> impl Iterator<Item = Board> {
    (0..200).map(|seed| Dice::new(seed).board(SIZE))
}

fn values(symmetry: Symmetry) -> std::collections::BTreeSet<u8> {
    boards().map(|board| Basis::quadrant(SIZE).value(&symmetry.imposed_on(&board)).number()).collect()
}

#[test]
fn symmetric_boards_survive_their_moves() {
    for board in boards() {
        let [half, quarter, mirrored] =
            [Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::Mirrors].map(|kind| kind.imposed_on(&board));
        assert_eq!((turn_board(&half, 2), turn_board(&quarter, 1)), (half, quarter));
        for mirror in [7, 56] {
            let image: SquareSet = mirrored.heads().iter().map(|head| Square::new(head.number() ^ mirror)).collect();
            assert_eq!(image, mirrored.heads());
        }
    }
}

#[test]
fn symmetric_boards_point_at_a_corner() {
    assert_eq!(values(Symmetry::HalfTurn), [0, 63].into());
    assert_eq!(values(Symmetry::QuarterTurn), [0].into());
    assert_eq!(values(Symmetry::Mirrors), [0].into());
}

#[test]
fn the_signs_of_the_cosines_are_the_spectrum() {
    let signs = |wave: Wave| (0..8).map(|line| if wave.sample(line) > 0.0 { '+' } else { '-' }).collect::<String>();
    assert_eq!(Wave::ALL.map(signs), ["++++----", "++----++", "+--++--+"]);
    for (wave, axis) in Wave::ALL.into_iter().flat_map(|wave| Axis::BOTH.map(|axis| (wave, axis))) {
        assert_eq!(wave.stripes(axis), Basis::spectrum(SIZE).masks().mask(wave.bit(axis)));
    }
}

#[test]
fn only_the_symmetric_bases_read_every_odd_board_alike_from_both_sides() {
    let symmetric = EXHIBITS.map(|exhibit| is_symmetric(&exhibit.basis()));
    assert_eq!(symmetric, [true, true, true, true, false, false, false, false]);
    for (basis, is_symmetric) in EXHIBITS.map(Exhibit::basis).iter().zip(symmetric) {
        let agrees = |board: Board| basis.pointed(&turn_board(&board, 2)) == SIZE.opposite(basis.pointed(&board));
        assert_eq!(boards().filter(Board::is_odd).all(agrees), is_symmetric);
    }
}

#[test]
fn the_gallery_deals_its_codes_as_it_says() {
    let squares = |exhibit: Exhibit, codes: [u8; 6]| codes.map(|code| exhibit.basis().square(Code::new(code)).number());
    assert_eq!(squares(Zigzag, [0, 1, 2, 3, 4, 5]), [0, 1, 8, 16, 9, 2]);
    assert_eq!(squares(Spiral, [7, 14, 21, 27, 28, 63]), [7, 63, 56, 8, 9, 35]);
    assert_eq!(squares(Shifted, [0, 1, 60, 61, 62, 63]), [3, 4, 63, 0, 1, 2]);
    assert_eq!(squares(Swapped, [8, 9, 10, 42, 43, 44]), [8, 43, 10, 42, 9, 44]);
}

#[test]
fn a_numbering_can_change_the_coin_to_flip() {
    for (board, key) in boards().zip(SIZE.squares()) {
        let coin = |numbering: Numbering| {
            SIZE.squares().find(|&square| numbering.number(SIZE, square) == numbering.flip(&board, key)).unwrap()
        };
        let usual = coin(Numbering::Usual);
        assert_eq!(usual, Basis::quadrant(SIZE).flip_for(&board, key));
        assert_eq!((coin(Numbering::Transposed), coin(Numbering::EvenAsOne)), (usual, SIZE.opposite(usual)));
        assert_eq!(coin(Numbering::FarCorner), if board.is_odd() { SIZE.opposite(usual) } else { usual });
    }
}

#[test]
fn value_xor_key_wins_in_every_numbering() {
    for numbering in [Numbering::Usual, Numbering::EvenAsOne, Numbering::FarCorner, Numbering::Transposed] {
        for (board, key) in boards().zip(SIZE.squares()) {
            let flip = SIZE.squares().find(|&square| numbering.number(SIZE, square) == numbering.flip(&board, key));
            assert_eq!(numbering.value(&board.flipped(flip.unwrap())), numbering.number(SIZE, key));
        }
    }
}
