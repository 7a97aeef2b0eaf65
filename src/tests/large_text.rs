//! Text at twice its size, and on a handheld's screen.

use bevy::input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::Key;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use inarow_engine::Variant;

use super::driver::{Driver, with_each_device};
use super::screens::tour;
use crate::input::Device;
use crate::settings::Action;
use crate::ui::{Canvas, Scrolling, Widget, area};

pub const HANDHELD: Vec2 = vec2(1280.0, 800.0);
/// Of the font's small letters, and of its capitals and digits, for a size of 1.
const LETTER_HEIGHTS: (f32, f32) = (0.546, 0.727);

#[derive(Clone, Copy)]
pub struct Scrolled {
    pub entity: Entity,
    pub visible: Rect,
    /// All that scrolling can bring into view.
    pub content: Rect,
}

impl Driver {
    pub fn scrolled(&mut self) -> Option<Scrolled> {
        let world = self.app.world_mut();
        let mut areas =
            world.query_filtered::<(Entity, &ComputedNode, &UiGlobalTransform), With<Scrolling>>();
        let (entity, node, at) = areas.single(world).ok()?;
        let (visible, unit) = (area(node, at), node.inverse_scale_factor);
        let mut content = visible;
        content.min.y -= node.scroll_position.y * unit;
        content.max.y = content.min.y + node.content_size.y.max(node.size.y) * unit;
        Some(Scrolled {
            entity,
            visible,
            content,
        })
    }

    /// Whether the middle of a control is not scrolled away.
    pub fn is_in_view(&mut self, id: &str) -> bool {
        let world = self.app.world_mut();
        let mut clipped = world.query::<(&Widget, &CalculatedClip)>();
        let is_clipped = clipped.iter(world).any(|(widget, _)| widget.id.0 == id);
        let place = self.area_of(id).zip(self.scrolled()).filter(|_| is_clipped);
        place.is_none_or(|(own, scrolled)| scrolled.visible.contains(own.center()))
    }

    /// By the wheel, or with a finger on the scroll bar.
    pub fn scroll_to(&mut self, id: &str) {
        for _ in 0..20 {
            if self.is_in_view(id) {
                return;
            }
            let visible = self.scrolled().unwrap().visible;
            let is_above = self.area_of(id).unwrap().center().y < visible.min.y;
            if self.device == Device::Touch {
                let y = if is_above { 2.0 } else { visible.max.y - 2.0 };
                self.point_at(vec2(visible.max.x - 8.0, y));
                continue;
            }
            let window = self.window;
            self.app.world_mut().write_message(MouseWheel {
                unit: MouseScrollUnit::Line,
                x: 0.0,
                y: if is_above { 2.0 } else { -2.0 },
                window,
                phase: TouchPhase::Moved,
            });
            self.rest();
        }
        panic!("{id} cannot be scrolled to on {}", self.screen());
    }

    fn is_scrolled_to_end(&mut self) -> bool {
        let scrolled = self.scrolled().unwrap();
        scrolled.content.max.y < scrolled.visible.max.y + 1.0
    }

    /// The texts with a letter under 9 pixels high.
    pub fn small_print(&mut self) -> Vec<String> {
        let (scale, screen) = (self.get::<Canvas>().scale, self.screen());
        let world = self.app.world_mut();
        let mut texts = world.query::<(&Text, &TextFont, &UiTransform)>();
        let small = texts.iter(world).filter_map(|(text, font, squeezed)| {
            let FontSize::Px(size) = font.font_size else {
                panic!("{font:?}")
            };
            let share = match text.contains(char::is_lowercase) {
                true => LETTER_HEIGHTS.0,
                false => LETTER_HEIGHTS.1,
            };
            let height = share * size * scale * squeezed.scale.y;
            (height < 9.0).then(|| format!("{screen}: `{}` {height}", text.0))
        });
        small.collect()
    }
}

#[test]
fn at_twice_the_text_size_each_device_reaches_every_screen_and_all_fits_across() {
    with_each_device(|driver| {
        driver.set(|settings| settings.text_size = 200);
        assert_eq!(driver.get::<Canvas>().scale, 2.0);
        tour(driver, Driver::check_layout);
    });
}

#[test]
fn a_page_that_is_wide_enough_but_too_tall_scrolls_in_its_usual_form() {
    let mut driver = Driver::at_title();
    driver.set(|settings| settings.text_size = 150);
    let canvas = *driver.get::<Canvas>();
    assert!(canvas.scrolls() && !canvas.is_portrait());
    tour(&mut driver, Driver::check_layout);
}

#[test]
fn a_finger_that_drags_from_a_control_scrolls_and_one_that_barely_moves_activates_it() {
    let mut driver = Driver::at_title();
    driver.set(|settings| settings.text_size = 200);
    driver.device = Device::Touch;
    driver.choose("play");
    driver.scroll_to("pentago");
    let (screen, from) = (driver.screen(), driver.area_of("pentago").unwrap().center());
    let top = |driver: &mut Driver| driver.scrolled().unwrap().content.min.y;
    let (before, to) = (top(&mut driver), from - 20.0 * Vec2::Y);
    driver.send_drag(from, to);
    driver.rest();
    assert_eq!(driver.screen(), screen);
    assert_eq!((before - top(&mut driver)).round(), 20.0);
    driver.send_touch(to, to, TouchPhase::Canceled);
    driver.rest();
    assert_eq!(driver.screen(), screen);
    driver.send_drag(to, to + 2.0 * Vec2::X);
    driver.rest();
    assert_ne!(driver.screen(), screen);
}

#[test]
fn the_arrows_scroll_a_page_with_no_controls() {
    let mut driver = Driver::at_title();
    driver.set(|settings| settings.text_size = 200);
    driver.choose_each("play pentagole how-to-play");
    assert!(!driver.is_scrolled_to_end());
    (0..12).for_each(|_| driver.tap(Action::Down));
    assert!(driver.is_scrolled_to_end());
}

#[test]
fn the_words_beside_a_board_scroll_by_the_page_keys_and_the_right_stick_but_not_the_arrows() {
    let mut driver = Driver::two_people(Variant::PENTAGOLE, "");
    driver.set(|settings| settings.text_size = 200);
    (0..6).for_each(|_| driver.tap(Action::Down));
    assert!(!driver.is_scrolled_to_end());
    for (key, is_at_end) in [(Key::PageDown, true), (Key::PageUp, false)] {
        driver.send_key(key);
        driver.rest();
        assert_eq!(driver.is_scrolled_to_end(), is_at_end);
    }
    let Device::Pad(pad) = driver.plug() else {
        unreachable!()
    };
    let push = RawGamepadAxisChangedEvent::new(pad, GamepadAxis::RightStickY, -1.0);
    driver
        .app
        .world_mut()
        .write_message(RawGamepadEvent::Axis(push));
    for _ in 0..20 {
        assert!(driver.frame_of(std::time::Duration::from_millis(50)));
    }
    assert!(driver.is_scrolled_to_end());
}

#[test]
fn on_a_handheld_a_pad_reaches_every_screen_and_no_letter_is_under_nine_pixels() {
    let mut driver = Driver::at_title();
    driver.resize(HANDHELD);
    driver.device = driver.plug();
    tour(&mut driver, |driver| {
        driver.check_layout();
        assert_eq!(driver.small_print(), [""; 0]);
    });
    let mut driver = Driver::two_people(
        Variant::PENTAGOLE,
        "b5/sw+ b2/se+ c5/sw+ e2/se+ d5/sw+ a1/se+ e5/sw+",
    );
    driver.resize(HANDHELD);
    driver.choose_each("threats analysis");
    driver.until(|driver| driver.quotes("▼"));
    assert_eq!(driver.small_print(), [""; 0]);
}
