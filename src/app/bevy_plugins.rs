//! Bevy's own plugins, as the game sets them up.

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::input_focus::InputDispatchPlugin;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::{WindowResizeConstraints, WindowResolution};

use crate::core::page_is_stale;

pub fn bevy_plugins() -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window()),
            // Closing the window is a `Quit`, which may ask first.
            close_when_requested: false,
            ..default()
        })
        // Keys reach a control through the queue of presses and the player's bindings.
        .disable::<InputDispatchPlugin>()
        // The players' own handler also ends outside programs.
        .disable::<TerminalCtrlCHandlerPlugin>()
        .add(adjust_ui)
}

fn window() -> Window {
    Window {
        title: "inarow".to_owned(),
        name: Some("inarow".to_owned()),
        present_mode: super::frame_rate::present_mode(),
        resolution: WindowResolution::new(1280, 720),
        resize_constraints: WindowResizeConstraints {
            min_width: 480.0,
            min_height: 480.0,
            ..default()
        },
        ..default()
    }
}

fn adjust_ui(app: &mut App) {
    // It searches every node to set `Interaction`, which nothing here reads.
    app.configure_sets(PreUpdate, UiSystems::Focus.run_if(|| false));
    // Partway through a move, only the world changes.
    let page = (
        UiSystems::Prepare,
        UiSystems::Propagate,
        UiSystems::Content,
        UiSystems::Layout,
        UiSystems::PostLayout,
        UiSystems::Stack,
    );
    app.configure_sets(PostUpdate, page.run_if(page_is_stale));
}
