//! Takes the place of Bevy's sprite renderer, and draws nothing.
//!
//! Bevy's UI depends on that crate for one resource, and it is among the slowest to build.
//! Remove its `[patch]` in the root `Cargo.toml` before you use `Sprite`, `Mesh2d` or `Text2d`.

use bevy_app::{App, Plugin};
use bevy_asset::AssetEvent;
use bevy_ecs::prelude::*;
use bevy_image::Image;
use bevy_render::{Extract, ExtractSchedule, RenderApp};

pub mod prelude {}

/// How the UI's renderer learns that a glyph atlas has changed.
#[derive(Resource, Default)]
pub struct SpriteAssetEvents {
    pub images: Vec<AssetEvent<Image>>,
}

#[derive(Default)]
pub struct SpriteRenderPlugin;

impl Plugin for SpriteRenderPlugin {
    fn build(&self, app: &mut App) {
        if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
            renderer
                .init_resource::<SpriteAssetEvents>()
                .add_systems(ExtractSchedule, copy_image_events);
        }
    }
}

fn copy_image_events(
    mut changes: Extract<MessageReader<AssetEvent<Image>>>,
    mut copy: ResMut<SpriteAssetEvents>,
) {
    copy.images = changes.read().copied().collect();
}
