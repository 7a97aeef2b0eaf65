//! Moves and records as people and other programs write them.

mod moves;
mod records;
