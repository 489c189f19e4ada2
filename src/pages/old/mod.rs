pub mod explore;

pub mod learn;

pub mod teach;
