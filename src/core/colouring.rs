//! A plan as a colouring. The boards of `n` coins are the corners of a cube in `n` dimensions, a flip
//! moves along an edge, and a corner's colour is the square that it names.

/// The corners that are one flip from a corner.
pub(crate) fn neighbours(corner: usize, coins: u8) -> impl Iterator<Item = usize> {
    (0..coins).map(move |coin| corner ^ (1 << coin))
}

/// The first corner from which no flip reaches some colour, and that colour. A winning plan has none.
///
/// `colours[corner]` is below `n`, the bits of `corner` are its coins, and there are 2ⁿ corners.
///
/// ```
/// # use impossible_chessboard::core::colouring::first_gap;
/// assert_eq!(first_gap(&[0, 1, 0, 1]), None);
/// assert_eq!(first_gap(&[0, 1, 1, 0]), Some((0, 0)));
/// ```
pub fn first_gap(colours: &[u8]) -> Option<(usize, u8)> {
    (0..colours.len()).find_map(|corner| Some((corner, missing_colour(colours, corner)?)))
}

fn missing_colour(colours: &[u8], corner: usize) -> Option<u8> {
    let coins = colours.len().trailing_zeros() as u8;
    (0..coins).find(|colour| neighbours(corner, coins).all(|reached| colours.get(reached) != Some(colour)))
}

/// Whether that many squares have a winning plan: the colours must share the 2ⁿ corners equally.
pub const fn has_plan(squares: u32) -> bool {
    squares.is_power_of_two()
}

/// A corner as its coins, such as `HTT`. The lowest bit is the first coin.
///
/// # Panics
/// With overflow checks on, if there are more `coins` than a `usize` has bits.
pub fn corner_name(corner: usize, coins: u8) -> String {
    (0..coins).map(|coin| if corner >> coin & 1 == 1 { 'H' } else { 'T' }).collect()
}
