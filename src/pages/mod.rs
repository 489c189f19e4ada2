//! One module a page, joining a model to components. Pages never import each other.

pub mod play;
