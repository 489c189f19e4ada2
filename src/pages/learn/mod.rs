mod figures;
mod index;
mod lesson;
mod networks;

pub use self::{index::IndexPage, lesson::LessonPage};
