//! The two shortcuts that work on every screen.

use bevy::prelude::*;

use crate::core::{FrameSet, Notices, phrase};
use crate::input::{CurrentPress, Intent};
use crate::settings::{Action, Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, toggle_settings.in_set(FrameSet::React));
}

fn toggle_settings(
    current: Res<CurrentPress>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    match current.0.as_ref().map(|press| press.intent) {
        Some(Intent::Action(Action::FullScreen)) => settings.full_screen ^= true,
        Some(Intent::Action(Action::Mute)) => {
            settings.mute ^= true;
            notices.tell(if settings.mute {
                phrase!("sound-off")
            } else {
                phrase!("sound-on")
            });
        }
        _ => {}
    }
}
