//! What each open screen remembers while others lie on top of it: its focus, tab and page.

use std::collections::HashMap;

use bevy::prelude::*;

use super::WidgetId;
use crate::core::{FrameSet, Screen, ScreenStack};

pub fn plugin(app: &mut App) {
    let forget = forget_closed_screens.run_if(state_changed::<ScreenStack>);
    app.init_resource::<ScreenMemories>()
        .add_observer(select_tab)
        .add_observer(turn_to_page)
        .add_systems(Update, forget.in_set(FrameSet::Layout));
}

#[derive(Default)]
pub(super) struct ScreenMemory {
    pub focus: Option<WidgetId>,
    pub tab: Option<WidgetId>,
    pub page: usize,
}

#[derive(Resource, Default)]
pub(super) struct ScreenMemories(pub HashMap<Screen, ScreenMemory>);

impl ScreenMemories {
    pub fn of(&mut self, screen: Screen) -> &mut ScreenMemory {
        self.0.entry(screen).or_default()
    }
}

/// Opens a tab of the screen on show.
#[derive(Event, Clone)]
pub struct SelectTab(pub WidgetId);

#[derive(Event, Clone)]
pub(super) struct TurnToPage(pub usize);

fn select_tab(
    tab: On<SelectTab>,
    screen: Res<State<Screen>>,
    mut memories: ResMut<ScreenMemories>,
) {
    let tab = Some(tab.0.clone());
    *memories.of(**screen) = ScreenMemory {
        focus: tab.clone(),
        tab,
        page: 0,
    };
}

fn turn_to_page(
    page: On<TurnToPage>,
    screen: Res<State<Screen>>,
    mut memories: ResMut<ScreenMemories>,
) {
    memories.of(**screen).page = page.0;
}

fn forget_closed_screens(stack: Res<State<ScreenStack>>, mut memories: ResMut<ScreenMemories>) {
    memories.0.retain(|&screen, _| stack.contains(screen));
}
