pub mod explore;

pub mod learn;
