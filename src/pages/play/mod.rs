mod amaze;
mod card;
mod duel;
mod round;
mod solo;

use yew::prelude::*;

pub use self::{amaze::AmazePage, duel::DuelPage, solo::SoloPage};
use crate::ui::controls::tabs;
use crate::ui::layout::{group, tag};
use crate::ui::text::{heading, note};

const MODES: [(&str, &str); 4] = [
    ("#/play/flipper", "Flipper"),
    ("#/play/guesser", "Guesser"),
    ("#/play/two", "Two players"),
    ("#/play/trick/assistant", "Party trick"),
];

const TRICK_PARTS: [(&str, &str); 3] = [
    ("#/play/trick/assistant", "Assistant"),
    ("#/play/trick/magician", "Magician"),
    ("#/play/trick/amaze", "Amaze someone"),
];

#[derive(Clone, Copy)]
enum Mode {
    Flipper,
    Guesser,
    Two,
    /// With its place in [`TRICK_PARTS`].
    Trick(usize),
}

/// The parts of a Play screen. `index.html` holds a still copy of this frame.
struct Screen<'a> {
    mode: Mode,
    title: &'a str,
    lead: &'a str,
    board: Html,
    actions: Vec<Html>,
    coach: Html,
    card: Html,
    footer: Vec<Html>,
}

impl Screen<'_> {
    fn show(self) -> Html {
        let (mode, lead) = match self.mode {
            Mode::Flipper => (0, note("lead", self.lead)),
            Mode::Guesser => (1, note("lead", self.lead)),
            Mode::Two => (2, note("lead", self.lead)),
            Mode::Trick(part) => (3, tabs("lead parts", "Part of the trick", &TRICK_PARTS, part)),
        };
        let parts = vec![
            tabs("segments modes", "Way to play", &MODES, mode),
            heading(self.title),
            lead,
            tag("div", "stage", self.board),
            group("actions", self.actions),
            tag("div", "coach", self.coach),
            self.card,
            group("footer", self.footer),
        ];
        group("split play", parts)
    }
}
