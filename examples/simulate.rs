//! Times the lab's simulation natively. `scripts/bench` compares it with the same code in a browser.

use std::hint::black_box;
use std::time::Instant;

use impossible_chessboard::core::checkerboard::Rule;
use impossible_chessboard::core::simulation::Simulation;

const GAMES: u64 = 100_000_000;

fn main() {
    for rule in [Rule::Halves, Rule::Mismatch, Rule::Dominoes] {
        // Hidden from the optimiser, as the page's choice of rule is.
        let mut run = black_box(Simulation::random(rule, 1));
        let start = Instant::now();
        run.play(GAMES);
        let millions_a_second = GAMES as f64 / start.elapsed().as_secs_f64() / 1e6;
        println!("{rule:?} {millions_a_second:.1} {}", run.losses());
    }
}
