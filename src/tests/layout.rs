//! Whether a screen fits its window.

use bevy::prelude::*;
use bevy::window::WindowResized;

use super::driver::Driver;
use crate::ui::{Canvas, area};

pub const SIZES: [Vec2; 4] = [
    vec2(1280.0, 720.0),
    vec2(1920.0, 1080.0),
    vec2(640.0, 480.0),
    vec2(480.0, 640.0),
];
pub const LONG_NAMES: [&str; 2] = ["Wilhelmina Featherstone", "Bartholomew Oyelaran-Wu"];

impl Driver {
    pub fn resize(
        &mut self,
        Vec2 {
            x: width,
            y: height,
        }: Vec2,
    ) {
        let window = self.window;
        let world = self.app.world_mut();
        world
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set(width, height);
        world.write_message(WindowResized {
            window,
            width,
            height,
        });
        self.rest();
    }

    /// No text leaves the window, or lies on another.
    #[track_caller]
    pub fn check_layout(&mut self) {
        let (screen, canvas) = (self.screen(), *self.get::<Canvas>());
        let whole = Rect::from_corners(Vec2::ZERO, canvas.size).inflate(1.0);
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        let texts: Vec<(&str, Rect)> = texts
            .iter(world)
            .map(|(text, node, at)| (text.as_str(), area(node, at)))
            .filter(|(text, _)| !text.is_empty())
            .collect();
        for (index, (text, area)) in texts.iter().enumerate() {
            assert!(
                whole.contains(area.min) && whole.contains(area.max),
                "`{text}` leaves {screen:?} on {canvas:?}"
            );
            let covered = texts[..index]
                .iter()
                .find(|other| other.1.intersect(*area).size().min_element() > 3.0);
            assert_eq!(covered, None, "`{text}` on {screen:?} on {canvas:?}");
        }
    }

    #[track_caller]
    pub fn check_layout_at_each_size(&mut self) {
        for size in SIZES {
            self.resize(size);
            self.check_layout();
        }
    }
}
