//! The last pass, under the name by which Bevy's UI orders its own.

use bevy_ecs::prelude::*;
use bevy_render::renderer::{RenderContext, RenderDevice, ViewQuery};
use bevy_render::view::ViewTarget;
use wgpu::util::TextureBlitter;
use wgpu::{LoadOp, RenderPassDescriptor, TextureFormat};

/// Copies what the UI drew to the window.
pub fn upscaling(
    view: ViewQuery<&ViewTarget>,
    device: Res<RenderDevice>,
    mut cached: Local<Option<(TextureFormat, TextureBlitter)>>,
    mut context: RenderContext,
) {
    let (target, device) = (view.into_inner(), device.wgpu_device());
    // Bevy presents a frame only if this attachment was asked for.
    let window = target.out_texture_color_attachment(None);
    let Some((window, format)) = window.zip(target.out_texture_view_format()) else {
        return;
    };
    let encoder = context.command_encoder();

    // The first pass of a frame clears the texture, and an empty UI has no pass.
    let drawn = target.get_unsampled_color_attachment();
    if matches!(drawn.ops.load, LoadOp::Clear(_)) {
        encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(drawn)],
            ..Default::default()
        });
    }

    cached.take_if(|(made_for, _)| *made_for != format);
    let (_, blitter) = cached.get_or_insert_with(|| (format, TextureBlitter::new(device, format)));
    blitter.copy(device, encoder, target.main_texture_view(), window.view);
}
