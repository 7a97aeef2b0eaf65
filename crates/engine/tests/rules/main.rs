//! The rules, through the public interface alone.

mod bitboards;
mod game;
mod model;
mod notation;
