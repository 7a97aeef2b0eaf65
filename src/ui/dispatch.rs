//! Gives a press to the page: to the control under the pointer, the focused one, or a shortcut.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::math::CompassOctant;
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;
use bevy::ui::picking_backend::UiPickingSettings;

use super::memory::ScreenMemories;
use super::page::Shortcuts;
use super::scroll::Scrolling;
use super::widget::{Actions, Callback, Widget};
use crate::core::{FrameSet, Screen, UiEvent};
use crate::input::{CurrentPress, Device, Intent, PointerState, Press};
use crate::settings::Action;

/// A finger that moves further than this, in logical pixels, is dragging.
const TAP_RADIUS: f32 = 16.0;

pub fn plugin(app: &mut App) {
    let systems = (focus_hovered, wait_for_lift, activate, move_focus).chain();
    app.insert_resource(UiPickingSettings {
        require_markers: true,
    })
    .add_systems(PreUpdate, systems.in_set(FrameSet::Dispatch));
}

/// Moves the focus, and remembers it by id, since the entity goes when another screen opens on top.
#[derive(SystemParam)]
struct Focus<'w, 's> {
    input: ResMut<'w, InputFocus>,
    memories: ResMut<'w, ScreenMemories>,
    screen: Res<'w, State<Screen>>,
    widgets: Query<'w, 's, &'static Widget>,
}

impl Focus<'_, '_> {
    fn move_to(&mut self, entity: Option<Entity>, cause: FocusCause) {
        let widget = entity.and_then(|entity| self.widgets.get(entity).ok());
        self.memories.of(**self.screen).focus = widget.map(|widget| widget.id.clone());
        match entity {
            Some(entity) => self.input.set(entity, cause),
            None => self.input.clear(),
        }
    }
}

/// Where a node is on the canvas.
pub fn area(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    let scale = node.inverse_scale_factor;
    Rect::from_center_size(transform.translation * scale, node.size * scale)
}

fn hovered(hover: &HoverMap, is_widget: impl Fn(Entity) -> bool) -> Option<Entity> {
    hover
        .get(&PointerId::Mouse)?
        .keys()
        .copied()
        .find(|&entity| is_widget(entity))
}

/// A control that only the pointer reaches loses the focus when the pointer leaves it.
fn focus_hovered(pointer: Res<PointerState>, hover: Res<HoverMap>, mut focus: Focus) {
    let focused = focus.input.get();
    let may_stay = focused
        .and_then(|entity| focus.widgets.get(entity).ok())
        .is_none_or(|widget| widget.focusable);
    let hovered = hovered(&hover, |entity| focus.widgets.contains(entity));
    if pointer.moved_this_frame && hovered != focused && (hovered.is_some() || !may_stay) {
        focus.move_to(hovered, FocusCause::Pressed);
    }
}

/// On a control that scrolls, a finger may be starting a drag, so its click waits until it lifts.
fn wait_for_lift(
    mut current: ResMut<CurrentPress>,
    (pointer, hover): (Res<PointerState>, Res<HoverMap>),
    (widgets, areas): (Query<&Widget>, Query<&Scrolling>),
    parents: Query<&ChildOf>,
    mut waiting: Local<Option<(Press, Vec2)>>,
) {
    let distance = |from: Vec2| pointer.position.map(|now| now.distance(from));
    waiting.take_if(|(_, from)| distance(*from).is_none_or(|far| far > TAP_RADIUS));
    let scrolls = |entity| {
        widgets.contains(entity) && parents.iter_ancestors(entity).any(|it| areas.contains(it))
    };
    match current.0.as_ref().map(|press| (press.device, press.intent)) {
        Some((Device::Touch, Intent::Click)) if hovered(&hover, scrolls).is_some() => {
            *waiting = current.0.take().zip(pointer.position);
        }
        Some((Device::Touch, Intent::Release)) if waiting.is_some() => {
            current.0 = waiting.take().map(|(click, _)| click);
        }
        Some(_) => *waiting = None,
        None => {}
    }
}

fn activate(
    mut current: ResMut<CurrentPress>,
    (hover, focus, shortcuts): (Res<HoverMap>, Res<InputFocus>, Res<Shortcuts>),
    widgets: Query<(&Widget, &Actions)>,
    mut events: MessageWriter<UiEvent>,
    mut commands: Commands,
) {
    let Some(press) = &current.0 else {
        return;
    };
    let widget = |entity: Option<Entity>| widgets.get(entity?).ok();
    let focused = widget(focus.get()).filter(|(widget, _)| widget.focusable);
    fn on_activate(actions: &Actions) -> (&Callback, bool) {
        (&actions.activate, actions.ignores_double)
    }
    let chosen = match (press.intent, focused) {
        (Intent::Click, _) => widget(hovered(&hover, |entity| widgets.contains(entity)))
            .map(|found| on_activate(found.1)),
        (Intent::Action(Action::Choose), Some((_, actions))) => Some(on_activate(actions)),
        (Intent::Action(action), _) => {
            let shortcut = shortcuts
                .0
                .iter()
                .find_map(|prompt| prompt.actions_for(action));
            let way = [Action::Left, Action::Right]
                .iter()
                .position(|&way| way == action);
            let adjust = || Some((&focused?.1.adjust.as_ref()?[way?], false));
            shortcut.map(on_activate).or_else(adjust)
        }
        _ => None,
    };
    let Some((callback, ignores_double)) = chosen else {
        return;
    };
    if !(ignores_double && press.is_double) {
        callback.run(&mut commands);
        if press.device.is_pointer() || focused.is_some() {
            events.write(UiEvent::Activated);
        }
    }
    current.0 = None;
}

fn move_focus(
    current: Res<CurrentPress>,
    widgets: Query<(Entity, &Widget, &ComputedNode, &UiGlobalTransform)>,
    mut focus: Focus,
    mut events: MessageWriter<UiEvent>,
) {
    let (way, octant) = match current.0.as_ref().map(|press| press.intent) {
        Some(Intent::Action(Action::Up)) => (Vec2::NEG_Y, CompassOctant::North),
        Some(Intent::Action(Action::Down)) => (Vec2::Y, CompassOctant::South),
        Some(Intent::Action(Action::Left)) => (Vec2::NEG_X, CompassOctant::West),
        Some(Intent::Action(Action::Right)) => (Vec2::X, CompassOctant::East),
        _ => return,
    };
    let focusable = widgets.iter().filter(|(_, widget, ..)| widget.focusable);
    let mut areas = Vec::from_iter(focusable.map(|(entity, _, node, transform)| {
        let area = area(node, transform);
        FocusableArea {
            entity,
            position: area.center(),
            size: area.size(),
        }
    }));
    let Some(&from) = areas
        .iter()
        .find(|area| Some(area.entity) == focus.input.get())
    else {
        return;
    };
    // Up and down leave the row, which Bevy's navigator would not do from a raised card.
    areas.retain(|to| {
        (to.position - from.position).dot(way) + 2.0 > (to.size + from.size).dot(way.abs()) / 2.0
    });
    // Of two that are equally near, the first wins.
    areas.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
    let config = AutoNavigationConfig {
        // Left and right stay within the row.
        min_alignment_factor: 0.01 * way.x.abs(),
        ..default()
    };
    if let Some(next) = find_best_candidate(&from, octant, &areas, &config) {
        focus.move_to(Some(next), FocusCause::Navigated);
        events.write(UiEvent::FocusMoved);
    }
}
