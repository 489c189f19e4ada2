pub mod explore;

pub mod lab;

pub mod learn;

pub mod teach;
