//! Games at this window, between people and programs.

mod clock;
mod game_list;
mod head_to_head;
mod help;
mod match_options;
mod openings;
mod opponents;
mod pads;
mod page;
mod pause;
mod resuming;
mod saving;
mod scorecard;
mod series;
mod setup;
mod trial;

use bevy::prelude::*;
pub use opponents::ReplyDelay;
pub use page::AfterMatch;
pub use pause::{PAUSE_BUTTONS, PAUSE_ENDINGS};
pub use resuming::{ResumeCareerGame, ResumeGame};
pub use saving::{RecordFlag, Save};
pub use series::StartSeries;
pub use setup::{ChosenGame, SETUP, SETUP_BUTTONS};
pub use trial::StartTrial;

use crate::core::Screen;

/// Its data is a `Series` with its `ActiveGame`.
const GAME: Screen = Screen("game");
pub const PAUSE: Screen = Screen("pause");

pub fn plugin(app: &mut App) {
    app.add_plugins((
        game_list::plugin,
        setup::plugin,
        (match_options::plugin, openings::plugin),
        series::plugin,
        scorecard::plugin,
        opponents::plugin,
        clock::plugin,
        help::plugin,
        head_to_head::plugin,
        trial::plugin,
        saving::plugin,
        resuming::plugin,
        pads::plugin,
        page::plugin,
        pause::plugin,
    ));
}
