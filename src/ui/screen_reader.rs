//! What a screen reader needs beyond each control's own node: the order of a page, announcements,
//! and its requests to focus and to press.

use std::time::Duration;

use accesskit::{Action, Live, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use inarow_support::lock;

use super::memory::ScreenMemories;
use super::widget::{Actions, Widget};
use crate::core::{FrameSet, Pacing, Phrase, Screen, Translations, Waker};

/// How often requests are looked for, since Bevy's adapter wakes nobody when one comes.
const REQUEST_INTERVAL: Duration = Duration::from_millis(60);

pub fn plugin(app: &mut App) {
    // One condition, since Bevy asks every one: `run_once` would be spent before a reader came.
    let has_adapter = resource_exists::<WinitActionRequestHandlers>;
    let wake = wake_on_requests.run_if(is_listening.and_then(has_adapter).and_then(run_once));
    let systems = (
        (wake, answer_requests).in_set(FrameSet::ChooseMove),
        (add_containers, announce).in_set(FrameSet::Feedback),
    );
    app.add_message::<Announce>()
        .add_systems(Update, systems.run_if(is_listening))
        .add_systems(
            Last,
            wake_to_answer.run_if(is_listening.and_then(on_message::<ActionRequest>)),
        );
    // Only a label's value is both the name that Linux and Windows say and the value that macOS says.
    let mut announcer = accesskit::Node::new(Role::Label);
    announcer.set_live(Live::Polite);
    app.world_mut()
        .spawn((Announcer, AccessibilityNode::from(announcer)));
}

/// Says something. One node says all, since the changes of several would be heard in any order.
#[derive(Message)]
pub struct Announce(pub Phrase);

#[derive(Component)]
struct Announcer;

/// Whether a screen reader has asked for the tree.
pub fn is_listening(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

/// A node that can be focused and pressed.
pub fn control(role: Role, label: String) -> AccessibilityNode {
    let mut node = accesskit::Node::new(role);
    node.set_label(label);
    node.add_action(Action::Focus);
    node.add_action(Action::Click);
    node.into()
}

pub fn target_of(request: &ActionRequest) -> Option<Entity> {
    Entity::try_from_bits(request.target_node.0)
}

fn wake_on_requests(handlers: Res<WinitActionRequestHandlers>, waker: Res<Waker>) {
    let (queues, waker) = (Vec::from_iter(handlers.values().cloned()), waker.clone());
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(REQUEST_INTERVAL);
            if queues.iter().any(|queue| !lock(queue).is_empty()) {
                waker.wake();
            }
        }
    });
}

/// Bevy takes requests from the queue late in a frame, so only the next frame can act on them.
fn wake_to_answer(waker: Res<Waker>) {
    waker.wake();
}

fn answer_requests(
    mut requests: MessageReader<ActionRequest>,
    widgets: Query<(&Widget, Option<&Actions>)>,
    screen: Res<State<Screen>>,
    (mut memories, mut pacing): (ResMut<ScreenMemories>, ResMut<Pacing>),
    mut commands: Commands,
) {
    for request in requests.read() {
        if let Some((widget, actions)) =
            target_of(request).and_then(|entity| widgets.get(entity).ok())
        {
            memories.of(**screen).focus = Some(widget.id.clone());
            actions
                .filter(|_| request.action == Action::Click)
                .inspect(|actions| actions.activate.run(&mut commands));
            pacing.keep_drawing();
        }
    }
}

/// Bevy keeps the order of a node's children only if the node is in the tree too.
fn add_containers(
    boxes: Query<Entity, (With<Node>, With<Children>, Without<AccessibilityNode>)>,
    mut commands: Commands,
) {
    for entity in &boxes {
        commands
            .entity(entity)
            .try_insert(AccessibilityNode::from(accesskit::Node::new(
                Role::GenericContainer,
            )));
    }
}

fn announce(
    mut announcements: MessageReader<Announce>,
    translations: Res<Translations>,
    mut node: Single<&mut AccessibilityNode, With<Announcer>>,
) {
    let mut lines = Vec::from_iter(announcements.read().map(|it| translations.format(&it.0)));
    lines.retain(|line| !line.is_empty());
    let mut words = lines.join("\n");
    if !words.is_empty() {
        // Only a change is spoken, and the same row may be asked for twice.
        if node.value() == Some(&words) {
            words.push(' ');
        }
        node.set_value(words);
    }
}
