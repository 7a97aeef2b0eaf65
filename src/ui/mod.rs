//! A small kit for screens: they describe a page each frame, and get commands back.

mod canvas;
mod element;
mod focus;
mod mount;
mod notice;
mod prompt;
mod widgets;
mod wording;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use canvas::Canvas;
pub use element::{El, place};
pub use focus::Focus;
pub use mount::{BOARD_DEPTH, Layer};
pub use notice::Notices;
pub use prompt::Prompt;
pub use widgets::side_by_side;
pub use wording::{capitalised, counted, shortened, side_name};

#[cfg(test)]
pub use {element::Control, focus::area};

use crate::Stage;
use crate::command::Command;
use crate::input::{Device, LastDevice};
use crate::settings::Settings;
use crate::theme::Palette;

pub fn plugin(app: &mut App) {
    app.init_resource::<Canvas>()
        .init_resource::<Focus>()
        .init_resource::<Notices>()
        .init_resource::<mount::Layers>()
        .add_systems(
            Update,
            (
                focus::dispatch.in_set(Stage::Dispatch),
                canvas::follow_window.in_set(Stage::Layout),
                notice::show.in_set(Stage::Draw),
                mount::mount.in_set(Stage::Mount),
            ),
        );
}

#[derive(SystemParam)]
pub struct Ui<'w> {
    pub palette: Res<'w, Palette>,
    pub canvas: Res<'w, Canvas>,
    pub settings: Res<'w, Settings>,
    pub device: Res<'w, LastDevice>,
    focus: ResMut<'w, Focus>,
    layers: ResMut<'w, mount::Layers>,
}

impl Ui<'_> {
    pub fn add(&mut self, layer: Layer, element: El) {
        self.layers.add(layer, element);
    }

    pub fn focused(&self) -> Option<Command> {
        self.focus.command
    }

    pub fn focus_on(&mut self, command: Command) {
        self.focus.command = Some(command);
    }

    /// Shows a screen. Unless the focus is on it already, it goes to `first`, or else to the first
    /// control.
    pub fn page(&mut self, content: El, prompts: Vec<Prompt>, first: Option<Command>) {
        let page = El::sheet().with(content).with(self.footer(&prompts));
        let mut controls = Vec::new();
        page.controls(&mut controls);
        controls.retain(|control| control.focusable || self.device.0 == Device::Mouse);
        let is_here =
            |command: &Command| controls.iter().any(|control| control.command == *command);
        let fallback = controls
            .iter()
            .find(|control| control.focusable)
            .map(|control| control.command);
        let kept = self
            .focus
            .command
            .and_then(|command| [command, command.row()].into_iter().find(is_here));
        self.focus.command = kept.or(first.filter(is_here)).or(fallback);
        self.focus.prompts = prompts;
        self.add(Layer::Page, page);
    }
}
