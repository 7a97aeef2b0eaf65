//! Games at this window, between people and programs.

mod clock;
mod help;
mod opponents;
mod pads;
mod page;
mod pause;
mod saving;
mod series;

use bevy::prelude::*;
pub use saving::RecordFlag;

use crate::core::Screen;

/// Its data is a `Series` with its `ActiveGame`.
const GAME: Screen = Screen("game");
const PAUSE: Screen = Screen("pause");

pub fn plugin(app: &mut App) {
    app.add_plugins((
        series::plugin,
        opponents::plugin,
        clock::plugin,
        help::plugin,
        saving::plugin,
        pads::plugin,
        page::plugin,
        pause::plugin,
    ));
}
