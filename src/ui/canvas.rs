//! The window in the units that screens are laid out in, whatever its size and scale factor.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::core::FrameSet;
use crate::settings::Settings;

/// Screens may count on this much room, or on the same turned upright.
const SMALLEST: Vec2 = vec2(800.0, 600.0);
const USUAL: Vec2 = vec2(960.0, 720.0);
/// Enlarged text may leave only this much in view. Screens then scroll.
const SMALLEST_VIEW: Vec2 = vec2(600.0 + SCROLLBAR_WIDTH, 360.0);
pub(super) const SCROLLBAR_WIDTH: f32 = 20.0;
/// A handheld's screen, and the scale at which the smallest letter is 9 pixels high.
const HANDHELD: (Vec2, f32) = (vec2(1280.0, 800.0), 1.3);

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(
        Update,
        follow_window.in_set(FitCanvas).in_set(FrameSet::Layout),
    );
}

/// Within `FrameSet::Layout`, after which the canvas is this frame's.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FitCanvas;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Canvas {
    /// What a page is laid out in.
    pub size: Vec2,
    /// What the window shows at once.
    pub view: Vec2,
    /// Logical pixels to a unit.
    pub scale: f32,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas {
            size: USUAL,
            view: USUAL,
            scale: 1.0,
        }
    }
}

impl Canvas {
    /// `zoom` above 1 enlarges text and controls, as far as a page still fits across the window.
    pub fn fit(window: Vec2, zoom: f32) -> Canvas {
        let window = window.max(Vec2::splat(64.0));
        let landscape = vec2(window.max_element(), window.min_element());
        let largest_whole = (landscape / SMALLEST).min_element();
        // Small windows give up room before they give up legible text.
        let usual = match window == HANDHELD.0 {
            true => HANDHELD.1,
            false => (landscape / USUAL).min_element().max(0.8),
        };
        let largest = largest_whole.max((window / SMALLEST_VIEW).min_element());
        let wanted = (usual.min(largest_whole) * zoom).min(largest);
        // Each scale needs its own glyph atlases, so a resize passes through only a few.
        let scale = (wanted * 20.0 + 1e-3).floor() / 20.0;
        let view = window / scale;
        let mut size = view;
        if scale > largest_whole + 1e-3 {
            size.x -= SCROLLBAR_WIDTH;
            // Too narrow for the usual page, it gets the upright one.
            let least = if size.x < SMALLEST.x {
                SMALLEST.x
            } else {
                SMALLEST.y
            };
            size.y = size.y.max(least);
        }
        Canvas { size, view, scale }
    }

    pub fn scrolls(&self) -> bool {
        self.size != self.view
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

    /// The part of the window above the footer.
    pub fn visible_body(&self) -> Rect {
        Rect::new(0.0, 0.0, self.view.x, self.view.y - self.footer_height())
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
            for zoom in [1.0, 1.2, 1.5, 2.0] {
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
        assert_eq!(Canvas::fit(vec2(1280.0, 720.0), 2.0).scale, 2.0);
    }
}
