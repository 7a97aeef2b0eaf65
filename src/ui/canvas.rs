//! The window in the units that screens are laid out in, whatever its size and scale factor.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::core::FrameSet;
use crate::settings::Settings;

/// Screens may count on this much room, or on the same turned upright.
const SMALLEST: Vec2 = vec2(800.0, 600.0);
const USUAL: Vec2 = vec2(960.0, 720.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>()
        .add_systems(Update, follow_window.in_set(FrameSet::Layout));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Canvas {
    pub size: Vec2,
    /// Logical pixels to a unit.
    pub scale: f32,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas {
            size: USUAL,
            scale: 1.0,
        }
    }
}

impl Canvas {
    /// `zoom` above 1 enlarges text and controls, as far as the screens still fit.
    pub fn fit(window: Vec2, zoom: f32) -> Canvas {
        let window = window.max(Vec2::splat(64.0));
        let landscape = vec2(window.max_element(), window.min_element());
        // Small windows give up room before they give up legible text.
        let wanted = (landscape / USUAL).min_element().max(0.8) * zoom;
        // Each scale needs its own glyph atlases, so a resize passes through only a few.
        let scale = (wanted.min((landscape / SMALLEST).min_element()) * 20.0 + 1e-3).floor() / 20.0;
        Canvas {
            size: window / scale,
            scale,
        }
    }

    pub fn is_portrait(&self) -> bool {
        self.size.y > self.size.x
    }

    /// The height of the strip of prompts, which has two lines in a narrow window.
    fn footer_height(&self) -> f32 {
        if self.is_portrait() { 88.0 } else { 52.0 }
    }

    /// Everything above the footer.
    pub fn body(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y - self.footer_height())
    }
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut canvas: ResMut<Canvas>,
    mut scale: ResMut<UiScale>,
) {
    canvas.set_if_neq(Canvas::fit(
        window.size(),
        settings.text_size as f32 / 100.0,
    ));
    if scale.0 != canvas.scale {
        scale.0 = canvas.scale;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_window_leaves_the_least_room() {
        for (width, height) in [
            (640, 480),
            (480, 640),
            (700, 700),
            (1280, 720),
            (1080, 1920),
            (3840, 2160),
        ] {
            for zoom in [1.0, 1.2] {
                let size = Canvas::fit(vec2(width as f32, height as f32), zoom).size;
                assert!(
                    size.max_element() >= 799.9 && size.min_element() >= 599.9,
                    "{size}"
                );
            }
        }
        assert_eq!(
            Canvas::fit(vec2(1920.0, 1080.0), 1.0).size,
            vec2(1280.0, 720.0)
        );
    }
}
