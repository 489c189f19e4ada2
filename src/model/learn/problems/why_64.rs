use crate::core::colouring::{has_plan, neighbours};
use crate::model::basics::message::Verbatim;
use crate::model::how::short_board::ShortBoard;
use crate::model::learn::figure::{Colours, Cube, Figure};
use crate::model::learn::input::Control;
use crate::model::learn::scene::Scene;

/// The fewest boards of five coins that are within one flip of all 32.
pub const FIVE_COIN_COVER: u32 = 7;

#[derive(Clone, Copy, PartialEq)]
enum Flips {
    ExactlyOne,
    AtMostOne,
}

/// The first corner from which the flipper cannot reach some colour, and that colour.
fn gap(colours: &Colours, coins: u8, flips: Flips) -> Option<(usize, u8)> {
    let reaches = |corner, colour| {
        let staying = (flips == Flips::AtMostOne).then_some(corner);
        neighbours(corner, coins).chain(staying).any(|reached| colours[reached] == Some(colour))
    };
    (0..1 << coins).find_map(|corner| Some((corner, (0..coins).find(|&colour| !reaches(corner, colour))?)))
}

fn colour(scene: &mut Scene, coins: u8, flips: Flips, solution: [u8; 8]) {
    let colours = scene.input.colours;
    let gap = gap(&colours, coins, flips);
    let is_full = colours[..1 << coins].iter().all(Option::is_some);
    (scene.control, scene.solution.colours) = (Control::Colours(coins), solution.map(Some));
    scene.judge_when_checked(gap.is_none());
    scene.hold_back(!is_full);
    scene.input.has_tried |= scene.is_wrong() && (0..coins).all(|colour| colours.contains(&Some(colour)));
    scene.fact("colour", Verbatim(char::from(b'A' + gap.unwrap_or_default().1).into()));
    let at_fault = Vec::from_iter(scene.if_wrong(gap).map(|gap| gap.0));
    let lit = if scene.is_right() { (0..1 << coins).collect() } else { at_fault.clone() };
    scene.figure = Figure::Cube(Cube { coins, colours, lit, at_fault });
}

pub fn square(scene: &mut Scene) {
    colour(scene, 2, Flips::ExactlyOne, [0, 0, 1, 1, 0, 0, 0, 0]);
}

pub fn cube(scene: &mut Scene) {
    let given_up = scene.input.choice.is_some();
    // Giving up leaves the last colouring on show, with its fault.
    scene.input.is_checked |= given_up && scene.input.has_tried;
    colour(scene, 3, Flips::ExactlyOne, [0, 1, 2, 2, 2, 2, 1, 0]);
    (scene.choices, scene.solution.choice, scene.solution.has_tried) = (&["impossible"], Some(0), true);
    if given_up {
        scene.judge(Some(true));
        scene.hold_back(!scene.input.has_tried);
    }
}

pub fn at_most(scene: &mut Scene) {
    colour(scene, 3, Flips::AtMostOne, [0, 0, 1, 2, 2, 1, 0, 0]);
}

pub fn count(scene: &mut Scene) {
    scene.ask_reasoned_choice(&["two", "three", "none"], 2);
    let lit = match scene.input.choice {
        None => vec![0],
        Some(1) => vec![0, 1, 7],
        Some(_) => vec![0, 7],
    };
    let served = |corner| neighbours(corner, 3).filter(|neighbour| lit.contains(neighbour)).count();
    let at_fault = (0..8).filter(|&corner| scene.judgement.is_some() && served(corner) != 1).collect();
    let colours = std::array::from_fn(|corner| lit.contains(&corner).then_some(0));
    scene.figure = Figure::Cube(Cube { coins: 3, colours, lit, at_fault });
}

pub fn sizes(scene: &mut Scene) {
    let pools = [[8, 16, 32, 128], [6, 12, 24, 36], [10, 20, 48, 100]];
    let drawn = pools.map(|pool| pool[scene.dice.below(pool.len())]);
    let offered: Vec<u32> = scene.dice.shuffled(3).into_iter().map(|index| drawn[index]).collect();
    for (name, &squares) in ["a", "b", "c"].into_iter().zip(&offered) {
        scene.fact(name, squares);
    }
    scene.ask_choice(&["a", "b", "c"], offered.iter().take_while(|&&squares| !has_plan(squares)).count());
    let squares = scene.input.choice.map_or(64, |choice| offered[choice]);
    scene.fact("squares", squares);
    scene.fact("odd", squares >> squares.trailing_zeros());
    scene.figure = ShortBoard::new(squares).layers().into();
}

pub fn five(scene: &mut Scene) {
    scene.ask_number(5 * FIVE_COIN_COVER);
    let colours = if scene.is_right() { 5 } else { 1 };
    scene.figure = Figure::Shares { boards: 32, colours, each: FIVE_COIN_COVER };
}

pub fn share(scene: &mut Scene) {
    let coins = [2, 4, 8][scene.dice.below(3)];
    let boards = 1_u32 << coins;
    for (name, number) in [("coins", coins), ("boards", boards), ("each", boards / coins)] {
        scene.fact(name, number);
    }
    scene.ask_number(boards / coins);
    scene.figure = Figure::Shares { boards, colours: if scene.is_right() { coins } else { 0 }, each: boards / coins };
}

pub fn next_size(scene: &mut Scene) {
    let squares = scene.draw(|dice| 2 * u32::from(dice.between(3, 50)), |&squares| !has_plan(squares));
    scene.fact("squares", squares);
    scene.fact("next", squares.next_power_of_two());
    scene.ask_number(squares.next_power_of_two());
    scene.figure =
        ShortBoard::new(if scene.is_right() { squares.next_power_of_two() } else { squares }).layers().into();
}
