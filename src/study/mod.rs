//! Learning from the computer: hints, overlays, reviews, lessons and puzzles.

mod badges;
pub mod clipboard;
mod hint;
mod job;
mod lesson;
mod overlay;
mod puzzle;
mod puzzle_list;
mod puzzle_page;
pub mod review;
mod review_page;
mod review_panel;

use bevy::prelude::*;
pub use hint::Advice;
pub use overlay::Aids;
pub use puzzle_list::Puzzles;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        clipboard::plugin,
        hint::plugin,
        overlay::plugin,
        lesson::plugin,
    ))
    .add_plugins((puzzle::plugin, puzzle_list::plugin, review::plugin));
}
