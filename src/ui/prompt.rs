//! The footer. A prompt both shows a shortcut and makes it work, so the two cannot disagree.

use bevy::prelude::*;

use super::{El, Ui};
use crate::command::Command;
use crate::input::{Action, Device};

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    action: Action,
    label: &'static str,
    command: Option<Command>,
    /// What a mouse does instead, where the prompt is no button.
    gesture: Option<&'static str>,
    shown: bool,
    enabled: bool,
    primary: bool,
}

impl Prompt {
    /// A shortcut for `command`, which the mouse gets as a button.
    pub fn new(action: Action, label: &'static str, command: Command) -> Prompt {
        Prompt {
            command: Some(command),
            ..Prompt::note(action, label)
        }
    }

    /// Explains what the board or the focus does with `action`.
    pub fn note(action: Action, label: &'static str) -> Prompt {
        Prompt {
            action,
            label,
            command: None,
            gesture: None,
            shown: true,
            enabled: true,
            primary: false,
        }
    }

    /// A shortcut that takes no room in the footer.
    pub fn hidden(action: Action, command: Command) -> Prompt {
        Prompt::new(action, "", command).shown_if(false)
    }

    pub fn back() -> Prompt {
        Prompt::new(Action::Back, "Back", Command::Back)
    }

    /// What every screen of buttons says, and then its own prompts.
    pub fn for_buttons(own: impl IntoIterator<Item = Prompt>) -> Vec<Prompt> {
        let usual = [
            Prompt::note(Action::Up, "Move"),
            Prompt::note(Action::Choose, "Choose"),
        ];
        usual.into_iter().chain(own).collect()
    }

    /// Pause and Back both open a game's menu. The footer names the usual one for `device`.
    pub fn for_menu(
        label: &'static str,
        open: Command,
        device: Device,
        shown: bool,
    ) -> [Prompt; 3] {
        let usual = if matches!(device, Device::Pad(_)) {
            Action::Pause
        } else {
            Action::Back
        };
        [
            Prompt::new(usual, label, open).shown_if(shown),
            Prompt::hidden(Action::Pause, open),
            Prompt::hidden(Action::Back, open),
        ]
    }

    pub fn by_mouse(self, gesture: &'static str) -> Prompt {
        Prompt {
            gesture: Some(gesture),
            ..self
        }
    }

    pub fn shown_if(self, shown: bool) -> Prompt {
        Prompt { shown, ..self }
    }

    /// A button that is not enabled keeps its place, so that the others don't move under the mouse.
    pub fn enabled_if(self, enabled: bool) -> Prompt {
        Prompt { enabled, ..self }
    }

    pub fn primary(self) -> Prompt {
        Prompt {
            primary: true,
            ..self
        }
    }

    pub(super) fn command_for(&self, action: Action) -> Option<Command> {
        self.command
            .filter(|_| self.enabled && self.action == action)
    }
}

impl Ui<'_> {
    pub(super) fn footer(&self, prompts: &[Prompt]) -> El {
        let shown = prompts.iter().filter(|prompt| prompt.shown);
        let mut area = self.canvas.body();
        (area.min.y, area.max.y) = (area.max.y, self.canvas.size.y - 6.0);
        let row = El::row(6.0).centred().flowing().at(area);
        row.with_all(shown.filter_map(|prompt| self.prompt(prompt)))
    }

    fn prompt(&self, prompt: &Prompt) -> Option<El> {
        let palette = &*self.palette;
        let cap = match (self.device.0, prompt.command) {
            (Device::Mouse, Some(_)) if !prompt.enabled => {
                let label = El::text(prompt.label, 15.0, palette.muted.with_alpha(0.3));
                let frame = El::row(0.0).height(36.0).pad(16.0, 0.0).radius(12.0);
                return Some(frame.border(1.5, palette.line.with_alpha(0.4)).with(label));
            }
            _ if !prompt.enabled => return None,
            (Device::Mouse, Some(command)) => {
                let button = self.plain_button(prompt.label, 15.0, prompt.primary);
                return Some(button.height(36.0).mouse_button(command));
            }
            (Device::Mouse, None) => prompt.gesture?.to_owned(),
            (device, _) => {
                let bindings = &self.settings.bindings;
                // A direction that is only explained stands for all four.
                let all_ways = prompt.command.is_none() && prompt.action == Action::Up;
                if all_ways {
                    bindings.directions_caption(device)
                } else {
                    bindings.caption(device, prompt.action, self.device.1)?
                }
            }
        };
        let (fill, ink) = if prompt.primary {
            (palette.accent, palette.on_accent)
        } else {
            (palette.panel_lit, palette.text)
        };
        let cap = El::row(0.0)
            .centred()
            .height(26.0)
            .pad(7.0, 0.0)
            .node(|node| node.min_width = px(26))
            .radius(if matches!(self.device.0, Device::Pad(_)) {
                13.0
            } else {
                7.0
            })
            .fill(fill)
            .border(1.0, palette.line)
            .with(El::text(cap, 13.0, ink).bold());
        Some(
            El::row(7.0)
                .pad(7.0, 3.0)
                .with(cap)
                .with(self.small(prompt.label)),
        )
    }
}
