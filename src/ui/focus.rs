//! Turns input into commands: by a page's shortcuts, by the pointer, or by moving the focus.

use bevy::prelude::*;

use super::element::Control;
use super::prompt::Prompt;
use crate::audio::SoundCue;
use crate::command::{Command, Issued};
use crate::input::{Action, CurrentInput, Device, Intent, Pointer};

#[derive(Resource, Default)]
pub struct Focus {
    pub command: Option<Command>,
    /// Of the page on screen.
    pub(super) prompts: Vec<Prompt>,
}

impl Focus {
    /// The action that the page on screen has as a shortcut for `command`.
    #[cfg(test)]
    pub fn shortcut(&self, command: Command) -> Option<Action> {
        let command_for = |action| {
            self.prompts
                .iter()
                .find_map(|prompt| prompt.command_for(action))
        };
        Action::all().find(|&action| command_for(action) == Some(command))
    }
}

type Placed<'a> = (&'a Control, &'a ComputedNode, &'a UiGlobalTransform);

pub fn area(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    let scale = node.inverse_scale_factor;
    Rect::from_center_size(transform.translation * scale, node.size * scale)
}

pub fn dispatch(
    mut input: ResMut<CurrentInput>,
    pointer: Res<Pointer>,
    controls: Query<Placed>,
    mut focus: ResMut<Focus>,
    mut issued: ResMut<Issued>,
    mut sounds: MessageWriter<SoundCue>,
) {
    let areas = || {
        controls
            .iter()
            .map(|(control, node, transform)| (*control, area(node, transform)))
    };
    let under_pointer = || {
        let hits = areas().filter(|(_, area)| pointer.position.is_some_and(|at| area.contains(at)));
        let innermost = hits.min_by(|a, b| a.1.width().total_cmp(&b.1.width()));
        innermost.map(|(control, _)| control.command)
    };
    let focused =
        areas().find(|(control, _)| control.focusable && Some(control.command) == focus.command);
    if pointer.moved {
        let hovered = under_pointer();
        if hovered.is_some() || focused.is_none() {
            focus.command = hovered;
        }
    }
    let Some(press) = &input.0 else {
        return;
    };

    let command = match (press.intent, focused) {
        (Intent::Click, _) => under_pointer(),
        (Intent::Action(Action::Choose), Some((control, _))) => Some(control.command),
        (Intent::Action(action), _) => {
            let shortcut = focus
                .prompts
                .iter()
                .find_map(|prompt| prompt.command_for(action));
            match (shortcut, action.direction(), focused) {
                (None, Some(way), Some((control, from))) => {
                    let adjusted = control.command.adjusted(way.x).filter(|_| way.y == 0);
                    let others = areas().filter(|(other, _)| other.focusable);
                    if let Some(next) =
                        neighbour(from, way.as_vec2(), others).filter(|_| adjusted.is_none())
                    {
                        focus.command = Some(next.command);
                        sounds.write(SoundCue::Tick);
                    }
                    adjusted
                }
                _ => shortcut,
            }
        }
        _ => None,
    };
    if let Some(command) = command {
        *issued = Issued {
            command: Some(command),
            device: press.device,
            is_double: press.is_double,
        };
        if press.device == Device::Mouse || focused.is_some() {
            sounds.write(SoundCue::Tick);
        }
        input.0 = None;
    }
}

/// The nearest of `others` that lies `way` from `from`, preferring those in line with it.
fn neighbour<T>(from: Rect, way: Vec2, others: impl Iterator<Item = (T, Rect)>) -> Option<T> {
    others
        .filter_map(|(item, to)| {
            let offset = to.center() - from.center();
            let gap = offset.abs() - from.half_size() - to.half_size();
            let (ahead, aside) = (gap.dot(way.abs()), gap.dot(way.perp().abs()));
            let cost = ahead + 4.0 * aside.max(0.0) + 0.05 * offset.perp_dot(way).abs();
            // Left and right stay within a row, and of two equals the left one wins.
            let is_in_reach =
                offset.dot(way) > 0.0 && ahead > -2.0 && (way.x == 0.0 || aside < 0.0);
            is_in_reach.then_some((item, cost + 0.01 * offset.x))
        })
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(item, _)| item)
}
