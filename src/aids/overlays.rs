//! Which overlays are switched on for the game on the board.

use bevy::prelude::*;

use super::Aid;
use crate::core::FrameSet;
use crate::game::OnBoard;
use crate::settings::Settings;

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownOverlays>()
        .add_observer(toggle)
        .add_systems(Update, choose.in_set(FrameSet::Mirror));
}

/// Beside an `ActiveGame`. A game without them shows none.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Overlays([bool; 2]);

#[derive(Resource, Default, Deref)]
pub struct ShownOverlays(Overlays);

/// For a board that keeps its own, so that what is switched on there is no help in a game.
#[derive(Event, Clone)]
pub struct ToggleOverlay(pub Aid);

impl Overlays {
    pub fn as_set(settings: &Settings) -> Overlays {
        Overlays([settings.show_analysis, settings.show_threats])
    }

    pub fn has(self, aid: Aid) -> bool {
        self.0[aid as usize]
    }

    pub fn set(&mut self, aid: Aid, is_on: bool) {
        self.0[aid as usize] = is_on;
    }
}

fn toggle(toggle: On<ToggleOverlay>, mut own: Single<&mut Overlays, With<OnBoard>>) {
    let is_on = own.has(toggle.0);
    own.set(toggle.0, !is_on);
}

fn choose(own: Option<Single<&Overlays, With<OnBoard>>>, mut shown: ResMut<ShownOverlays>) {
    shown.0 = own.map(|own| **own).unwrap_or_default();
}
