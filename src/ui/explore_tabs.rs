use yew::prelude::*;

use super::controls::tabs;
use super::piece::Piece;

/// The way between the sandbox (0) and the lab (1).
#[derive(PartialEq)]
pub struct ExploreTabs(pub usize);

impl Piece for ExploreTabs {
    fn draw(&self) -> Html {
        let links = [("#/explore", "Sandbox"), ("#/explore/checkerboard", "Checkerboard lab")];
        tabs("segments", "Part of Explore", &links, self.0)
    }
}
