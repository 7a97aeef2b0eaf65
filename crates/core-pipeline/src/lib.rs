//! Takes the place of Bevy's core pipeline: a `Camera2d` draws its UI to the window, and nothing else.
//!
//! Bevy's own is slow to build, and runs its 3D systems on every frame. Remove this crate's `[patch]`
//! in the root `Cargo.toml` before you use sprites, meshes, post-processing or a second camera.

pub mod schedule;
pub mod upscaling;

use bevy_app::{App, Plugin};
use bevy_camera::Camera2d;
use bevy_ecs::prelude::*;
use bevy_render::RenderApp;
use bevy_render::camera::{CameraRenderGraph, ExtractedCamera};
use bevy_render::renderer::{CurrentView, FlushCommands, RenderGraph, RenderGraphSystems};
use schedule::Core2d;

#[derive(Default)]
pub struct CorePipelinePlugin;

impl Plugin for CorePipelinePlugin {
    fn build(&self, app: &mut App) {
        app.register_required_components_with::<Camera2d, _>(|| CameraRenderGraph::new(Core2d));
        if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
            let passes = (
                draw.in_set(RenderGraphSystems::Render),
                submit.in_set(RenderGraphSystems::Submit),
            );
            renderer
                .add_systems(RenderGraph, passes)
                .add_systems(Core2d, upscaling::upscaling);
        }
    }
}

/// A minimised window's camera is not extracted, though it keeps the target of its last frame.
fn draw(world: &mut World, views: &mut QueryState<Entity, With<ExtractedCamera>>) {
    if let Ok(view) = views.single(world) {
        world.insert_resource(CurrentView(view));
        world.run_schedule(Core2d);
    }
}

fn submit(mut commands: FlushCommands) {
    commands.flush();
}
