//! Scrolls what enlarged text has made taller than the window.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb};

use super::canvas::SCROLLBAR_WIDTH;
use super::dispatch::area;
use super::{Canvas, El, Palette};
use crate::core::{FrameSet, Pacing};
use crate::input::{CurrentPress, Intent, LastDevice};
use crate::settings::Action;

/// For a notch of the wheel, or an arrow.
const STEP: f32 = 60.0;
/// For each second with the stick fully pushed.
const STICK_SPEED: f32 = 500.0;
const STICK_AT_REST: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_observer(drag)
        .add_systems(Update, scroll.in_set(FrameSet::Layout))
        .add_systems(
            PostUpdate,
            (follow_focus, place_bar).after(UiSystems::Layout),
        );
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(ScrollArea, Pickable)]
pub enum Scrolling {
    /// Up and down scroll it too, where they have no control to go to.
    Page,
    /// Up and down are the board's.
    BesideBoard,
}

/// How far it can be scrolled.
fn range(node: &ComputedNode) -> f32 {
    ((node.content_size.y - node.size.y) * node.inverse_scale_factor).max(0.0)
}

fn move_by(distance: f32, mut position: Mut<ScrollPosition>, node: &ComputedNode) {
    position.y = (position.y + distance).clamp(0.0, range(node));
}

fn scroll(
    mut wheel: MessageReader<MouseWheel>,
    scrolling: Option<Single<(&Scrolling, &mut ScrollPosition, &ComputedNode)>>,
    (current, focus): (Res<CurrentPress>, Res<InputFocus>),
    (pads, window): (Query<&Gamepad>, Single<&Window>),
    (canvas, time): (Res<Canvas>, Res<Time<Real>>),
    mut pacing: ResMut<Pacing>,
) {
    let Some((&kind, position, node)) = scrolling.map(Single::into_inner) else {
        return wheel.clear();
    };
    let by_wheel = wheel.read().map(|turn| match turn.unit {
        MouseScrollUnit::Line => -turn.y * STEP,
        MouseScrollUnit::Pixel => -turn.y * node.inverse_scale_factor,
    });
    let page = canvas.visible_body().height() - STEP;
    let takes_arrows = kind == Scrolling::Page && !focus.is_changed();
    let by_press = current.0.iter().map(|press| match press.intent {
        Intent::Action(Action::Up) if takes_arrows => -STEP,
        Intent::Action(Action::Down) if takes_arrows => STEP,
        Intent::Unbound if press.name == "PageUp" => -page,
        Intent::Unbound if press.name == "PageDown" => page,
        _ => 0.0,
    });
    // The first frame after a rest is as long as the rest.
    let seconds = time.delta_secs().min(0.05);
    let by_stick = pads
        .iter()
        .map(|pad| pad.right_stick().y)
        .filter(|push| window.focused && push.abs() > STICK_AT_REST)
        .inspect(|_| pacing.keep_drawing())
        .map(|push| -push * STICK_SPEED * seconds);
    let distance: f32 = by_wheel.chain(by_press).chain(by_stick).sum();
    if distance != 0.0 {
        move_by(distance, position, node);
    }
}

fn drag(
    drag: On<Pointer<Drag>>,
    mut areas: Query<(&mut ScrollPosition, &ComputedNode), With<Scrolling>>,
    canvas: Res<Canvas>,
) {
    if let Ok((position, node)) = areas.get_mut(drag.entity) {
        move_by(-drag.delta.y / canvas.scale, position, node);
    }
}

fn follow_focus(
    (focus, last, canvas): (Res<InputFocus>, Res<LastDevice>, Res<Canvas>),
    _scrolling: Single<&Scrolling>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    // What the pointer is on must stay under it.
    let has_moved = canvas.is_changed() || (focus.is_changed() && !last.device.is_pointer());
    if let Some(entity) = focus.get().filter(|_| has_moved) {
        commands.trigger(ScrollIntoView { entity });
        pacing.keep_drawing();
    }
}

/// Keeps a bar at the right edge of the area, while that has more than it shows.
fn place_bar(
    scrolling: Option<Single<(Entity, &ComputedNode, &UiGlobalTransform), With<Scrolling>>>,
    bar: Option<Single<(Entity, &Scrollbar, &Node)>>,
    palette: Res<Palette>,
    mut pacing: ResMut<Pacing>,
    mut commands: Commands,
) {
    let overflowing = scrolling.filter(|scrolling| range(scrolling.1) > 1.0);
    let wanted = overflowing.map(|scrolling| {
        let mut rect = area(scrolling.1, scrolling.2);
        rect.min.x = rect.max.x - SCROLLBAR_WIDTH;
        (scrolling.0, El::empty().at(rect).style.node)
    });
    let shown = bar.as_ref().map(|bar| (bar.1.target, bar.2.clone()));
    if shown == wanted && !palette.is_changed() {
        return;
    }
    if let Some(bar) = bar {
        commands.entity(bar.0).despawn();
        pacing.keep_drawing();
    }
    if let Some((target, node)) = wanted {
        // The clear border widens it for a finger.
        let thumb = ScrollbarThumb {
            border_radius: BorderRadius::all(px(SCROLLBAR_WIDTH / 2.0)),
            border: UiRect::all(px(6)),
        };
        commands.spawn((
            Scrollbar::new(target, ControlOrientation::Vertical, 40.0),
            node,
            Pickable::default(),
            GlobalZIndex(i32::MAX),
            children![(thumb, Pickable::default(), BackgroundColor(palette.muted))],
        ));
        pacing.keep_drawing();
    }
}
