//! Whether a screen fits its window, and its controls can be told apart.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::window::WindowResized;

use super::driver::Driver;
use super::large_text::HANDHELD;
use crate::ui::art::Art;
use crate::ui::{Canvas, Widget, area};

pub const SIZES: [Vec2; 4] = [
    vec2(1280.0, 720.0),
    vec2(1920.0, 1080.0),
    vec2(640.0, 480.0),
    vec2(480.0, 640.0),
];
pub const LONG_NAMES: [&str; 2] = ["Wilhelmina Featherstone", "WWMMWWMMWWMMWWMMWWMMWWMM"];

const MOST_SQUEEZED: f32 = 0.7;

fn encloses(outer: Rect, inner: Rect) -> bool {
    [inner.min, inner.max]
        .into_iter()
        .all(|corner| outer.inflate(1.5).contains(corner))
}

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

    /// The texts that leave the window or the button or panel that they are in, or lie on another.
    pub fn layout_faults(&mut self) -> Vec<String> {
        let window = Rect::from_corners(Vec2::ZERO, self.get::<Canvas>().view);
        let scrolled = self.scrolled();
        let world = self.app.world_mut();
        let mut texts = world.query::<(
            Entity,
            &Text,
            &TextLayoutInfo,
            &ComputedNode,
            &UiGlobalTransform,
        )>();
        let mut frames = world.query::<(&ComputedNode, &UiGlobalTransform, Has<Widget>)>();
        let (mut faults, mut earlier) = (Vec::new(), Vec::<(&str, Rect)>::new());
        for (entity, text, glyphs, node, at) in texts.iter(world).filter(|text| !text.1.is_empty())
        {
            // A node of fixed width does not grow with its glyphs.
            let mut inked = area(node, at);
            let factor = world.get::<UiTransform>(entity).unwrap().scale.x;
            inked = Rect::from_center_size(inked.center(), inked.size() * factor);
            let is_wrapped =
                world.get::<TextLayout>(entity).unwrap().linebreak != LineBreak::NoWrap;
            inked.max.x = (inked.min.x + glyphs.size.x * factor).max(if is_wrapped {
                inked.max.x
            } else {
                0.0
            });
            if factor < MOST_SQUEEZED {
                faults.push(format!("`{}` is squeezed to {factor}", text.0));
            }
            let ancestors = std::iter::successors(Some(entity), |&child| {
                Some(world.get::<ChildOf>(child)?.parent())
            });
            let scrolled = scrolled.filter(|it| ancestors.clone().any(|above| above == it.entity));
            let whole = scrolled.map_or(window, |scrolled| scrolled.content);
            let own_frames = ancestors.filter_map(|ancestor| {
                let (node, at, is_widget) = frames.get(world, ancestor).ok()?;
                (is_widget || node.border.min_inset.x > 0.0).then(|| area(node, at))
            });
            if let Some(frame) = own_frames
                .chain([whole])
                .find(|&frame| !encloses(frame, inked))
            {
                faults.push(format!("`{}` at {inked:?} overflows {frame:?}", text.0));
            }
            inked = scrolled.map_or(inked, |scrolled| scrolled.visible.intersect(inked));
            let covered = earlier
                .iter()
                .filter(|other| other.1.intersect(inked).size().min_element() > 3.0);
            faults.extend(covered.map(|other| format!("`{}` lies on `{}`", text.0, other.0)));
            earlier.push((text, inked));
        }
        faults
    }

    /// The cards that are far taller than what they hold.
    pub fn empty_cards(&mut self) -> Vec<String> {
        const SMALLEST: f32 = 200.0;
        const LEAST_FILLED: f32 = 0.35;
        let world = self.app.world_mut();
        let mut cards = world.query::<(Entity, &ComputedNode, &UiGlobalTransform, &BoxShadow)>();
        let mut nodes = world.query::<(
            &ComputedNode,
            &UiGlobalTransform,
            &BackgroundColor,
            Has<Art>,
            Option<&TextLayoutInfo>,
        )>();
        let mut children = world.query::<&Children>();
        let (children, mut faults) = (children.query(world), Vec::new());
        for (card, node, at, _) in cards.iter(world).filter(|card| !card.3.is_empty()) {
            let whole = area(node, at);
            let inked = children.iter_descendants(card).filter_map(|entity| {
                let (node, at, fill, is_art, text) = nodes.get(world, entity).ok()?;
                let mut rect = area(node, at);
                // A text's node may be taller than its lines.
                rect.max.y =
                    text.map_or(rect.max.y, |text| rect.max.y.min(rect.min.y + text.size.y));
                (is_art || text.is_some() || fill.0.alpha() > 0.0).then_some(rect)
            });
            let inked = Vec::from_iter(inked);
            let is_inked = |&y: &u32| {
                inked
                    .iter()
                    .any(|rect| (rect.min.y..rect.max.y).contains(&(whole.min.y + y as f32)))
            };
            let filled =
                (0..whole.height() as u32).filter(is_inked).count() as f32 / whole.height();
            if whole.height() > SMALLEST && filled < LEAST_FILLED {
                faults.push(format!("the card at {whole:?} is filled to {filled:.2}"));
            }
        }
        faults
    }

    #[track_caller]
    pub fn check_layout(&mut self) {
        let place = format!("on {} in {:?}", self.screen(), self.get::<Canvas>());
        assert_eq!(self.layout_faults(), [""; 0], "{place}");
        assert_eq!(self.empty_cards(), [""; 0], "{place}");
        let world = self.app.world_mut();
        let mut ids = Vec::new();
        for (widget, description) in world.query::<(&Widget, &AccessibilityNode)>().iter(world) {
            assert!(
                !widget.id.0.is_empty() && !ids.contains(&&widget.id),
                "{widget:?} has no id of its own {place}"
            );
            assert!(
                description.label().is_some_and(|label| !label.is_empty()),
                "{widget:?} has no label {place}"
            );
            ids.push(&widget.id);
        }
    }

    #[track_caller]
    pub fn check_layout_at_each_size(&mut self) {
        self.resize(SIZES[0]);
        self.set(|settings| settings.text_size = 200);
        self.check_layout();
        self.set(|settings| settings.text_size = 100);
        self.resize(HANDHELD);
        assert_eq!(self.small_print(), [""; 0]);
        for size in SIZES {
            self.resize(size);
            self.check_layout();
        }
    }
}

#[test]
fn a_label_that_is_wider_than_its_button_is_a_fault() {
    let mut driver = Driver::at_title();
    assert_eq!(driver.layout_faults(), [""; 0]);
    let world = driver.app.world_mut();
    for (widget, mut node) in world.query::<(&Widget, &mut Node)>().iter_mut(world) {
        if widget.id.0 == "quit" {
            (node.max_width, node.padding) = (px(12), UiRect::ZERO);
        }
    }
    driver.rest();
    assert_eq!(driver.layout_faults().len(), 1);
}

#[test]
fn a_card_that_is_mostly_empty_is_a_fault() {
    let mut driver = Driver::at_title();
    driver.choose("continue");
    assert_eq!((driver.screen(), driver.empty_cards().len()), ("lesson", 0));
    let world = driver.app.world_mut();
    for (shadow, mut node) in world.query::<(&BoxShadow, &mut Node)>().iter_mut(world) {
        if !shadow.is_empty() {
            node.height = px(700);
        }
    }
    driver.rest();
    assert_eq!(driver.empty_cards().len(), 1);
}
