//! What the accessibility tree tells a screen reader.

use accesskit::{Live, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use inarow_engine::Variant;

use super::driver::Driver;

impl Driver {
    pub fn start_screen_reader(&mut self) {
        self.app.add_message::<ActionRequest>();
        self.get::<AccessibilityRequested>().set(true);
    }

    fn only_node(&mut self, is_it: impl Fn(&accesskit::Node) -> bool) -> accesskit::Node {
        let world = self.app.world_mut();
        let mut nodes = world.query::<&AccessibilityNode>();
        let found = Vec::from_iter(nodes.iter(world).filter(|node| is_it(node)));
        assert_eq!(found.len(), 1);
        found[0].0.clone()
    }

    /// The latest announcement, as every system reads it.
    pub fn announced(&mut self) -> String {
        let node = self.only_node(|node| node.live() == Some(Live::Polite));
        assert_eq!(node.role(), Role::Label);
        node.value().unwrap_or_default().to_owned()
    }
}

#[test]
fn a_move_is_announced_before_its_result() {
    let mut driver = Driver::two_people(Variant::CONNECT_FOUR, "121212");
    driver.set(|settings| settings.reduced_motion = true);
    driver.stops_at_cards = true;
    driver.start_screen_reader();
    driver.type_keys("b");
    driver.type_keys("1");
    let heard = driver.announced();
    let lines = Vec::from_iter(heard.lines());
    assert!(lines[0].starts_with("Crosses: "), "{heard}");
    assert!(lines[1].ends_with(" wins"), "{heard}");
}

#[test]
fn a_text_field_tells_its_words_and_its_caret() {
    let mut driver = Driver::at_title();
    driver.start_screen_reader();
    driver.choose_each("players rename");
    driver.type_keys("Zoë");
    let field = driver.only_node(|node| node.role() == Role::TextInput);
    assert_eq!(field.value(), Some("Zoë"));
    assert_eq!(field.text_selection().unwrap().focus.character_index, 3);
    let run = driver.only_node(|node| node.role() == Role::TextRun);
    assert_eq!(run.value(), Some("Zoë"));
    assert_eq!(run.character_lengths(), [1, 1, 2]);
}
