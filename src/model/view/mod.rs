//! What a page is handed: a board's layers, the working, feedback and the reveal.

pub mod facts;
pub mod feedback;
pub mod highlight;
pub mod hue;
pub mod lamp_sum;
pub mod layers;
pub mod pairing;
pub mod plot;
pub mod reveal;
pub mod settings;
pub mod stripes;
pub mod stroke;
pub mod switches;
pub mod working;
