//! The parts of Bevy that the game uses. `DefaultPlugins` would link the rest, and run it on every frame.
//!
//! Among those left out:
//! - sprites, lights and transforms, since all is drawn as UI, by a camera that never moves;
//! - pipelined rendering, which would show each input a frame late;
//! - input dispatch, since keys reach a control through the queue of presses and the player's bindings;
//! - the Ctrl-C handler, since the players' own also ends outside programs.

use bevy::app::{NoopPluginGroup, PluginGroupBuilder};
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::{WindowResizeConstraints, WindowResolution};

use crate::core::page_is_stale;

pub fn bevy_plugins() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<NoopPluginGroup>()
        .add(bevy::log::LogPlugin::default())
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(bevy::input::InputPlugin)
        .add(bevy::input_focus::InputFocusPlugin)
        .add(WindowPlugin {
            primary_window: Some(window()),
            ..default()
        })
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::image::TextureAtlasPlugin)
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::core_pipeline::CorePipelinePlugin)
        .add(bevy::clipboard::ClipboardPlugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::sprite_render::SpriteRenderPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(adjust_ui)
        .add(bevy::gilrs::GilrsPlugin)
        .add(bevy::state::app::StatesPlugin)
        .add(bevy::ui_widgets::ScrollAreaPlugin)
        .add(bevy::ui_widgets::ScrollbarPlugin)
        .add(bevy::ui_widgets::EditableTextInputPlugin)
        .add_group(DefaultPickingPlugins)
}

fn window() -> Window {
    Window {
        title: "inarow".to_owned(),
        name: Some("inarow".to_owned()),
        present_mode: super::graphics::present_mode(),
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
    // Partway through a move, the board's nodes change only their places and depths.
    let all_but_layout = (
        UiSystems::Prepare,
        UiSystems::Propagate,
        UiSystems::Content,
        UiSystems::PostLayout,
    );
    let has_new_depths = any_match_filter::<Changed<ZIndex>>;
    app.configure_sets(
        PostUpdate,
        (
            all_but_layout.run_if(page_is_stale),
            UiSystems::Stack.run_if(page_is_stale.or_eager(has_new_depths)),
        ),
    );
}
