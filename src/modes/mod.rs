//! The ways to play. Each owns its screens and its data, and offers its own way in: an event that it
//! exports, and a button that it puts in a menu's slot.

pub mod career;
pub mod history;
pub mod lesson;
pub mod local;
pub mod medals;
pub mod online;
pub mod paste;
pub mod puzzle;
pub mod study;
pub mod workshop;
