//! What every layer shares: the order of a frame, screens, events, text and time.

mod events;
mod job;
mod language;
mod navigation;
mod notices;
mod pacing;
mod phrase;
mod real_time;
mod schedule;
mod translations;

use bevy::prelude::*;
pub use events::{Ending, GameEvent, Impact, SoundPosition, UiEvent};
pub use job::Job;
pub use language::{LANGUAGES, Language};
pub use navigation::{Navigate, OpenScreen, Quit, Screen, ScreenStack};
pub use notices::{Notice, Notices};
pub use pacing::{Pacing, Waker, page_is_stale};
pub(crate) use phrase::phrase;
pub use phrase::{Argument, Phrase};
pub use real_time::{PressTime, PressTimer};
pub use schedule::FrameSet;
pub use translations::Translations;

pub fn plugin(app: &mut App) {
    app.add_message::<GameEvent>()
        .add_message::<UiEvent>()
        .init_resource::<Notices>()
        .init_resource::<SoundPosition>()
        .init_resource::<Translations>()
        .add_plugins((
            schedule::plugin,
            navigation::plugin,
            pacing::plugin,
            real_time::plugin,
        ));
}
