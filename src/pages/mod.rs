//! One module a page, joining a model to components. Pages never import each other.

pub mod documents;
pub mod explore;
pub mod lab;
pub mod learn;
pub mod play;
pub mod teach;
pub mod train;
