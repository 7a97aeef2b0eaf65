//! A prompt both shows a shortcut in the footer and makes it work, so the two cannot disagree.

use super::widget::{Actions, ButtonEvent, WidgetId};
use crate::core::{Navigate, Phrase, phrase};
use crate::input::Device;
use crate::settings::Action;

pub struct Prompt {
    pub id: WidgetId,
    pub(super) action: Action,
    pub(super) label: Phrase,
    pub(super) actions: Option<Actions>,
    /// What a mouse and a finger do instead, where the prompt is no button.
    pub(super) gestures: Option<[Phrase; 2]>,
    pub(super) shown: bool,
    pub(super) enabled: bool,
    pub(super) primary: bool,
}

impl Prompt {
    /// A shortcut that triggers `event`, which the pointer gets as a button.
    pub fn new(action: Action, label: Phrase, event: impl ButtonEvent) -> Prompt {
        Prompt {
            actions: Some(Actions::new(event)),
            ..Prompt::note(action, label)
        }
    }

    /// Explains what the board or the focus does with `action`.
    pub fn note(action: Action, label: Phrase) -> Prompt {
        Prompt {
            id: (&label).into(),
            action,
            label,
            actions: None,
            gestures: None,
            shown: true,
            enabled: true,
            primary: false,
        }
    }

    /// A shortcut that takes no room in the footer.
    pub fn hidden(action: Action, event: impl ButtonEvent) -> Prompt {
        Prompt::new(action, Phrase::EMPTY, event)
            .id(action.id())
            .shown_if(false)
    }

    pub fn back() -> Prompt {
        Prompt::new(Action::Back, phrase!("back"), Navigate::Back)
    }

    /// What every screen of buttons says, and then its own prompts.
    pub fn for_buttons(own: impl IntoIterator<Item = Prompt>) -> Vec<Prompt> {
        let usual = [
            Prompt::note(Action::Up, phrase!("move")),
            Prompt::note(Action::Choose, phrase!("choose")),
        ];
        usual.into_iter().chain(own).collect()
    }

    /// Pause and Back both open a game's menu. The footer names the usual one for `device`.
    pub fn for_menu(label: Phrase, open: Navigate, device: Device, shown: bool) -> [Prompt; 3] {
        let usual = if device.is_pad() {
            Action::Pause
        } else {
            Action::Back
        };
        [
            Prompt::new(usual, label, open).id("menu").shown_if(shown),
            Prompt::hidden(Action::Pause, open),
            Prompt::hidden(Action::Back, open),
        ]
    }

    pub fn id(self, id: impl Into<WidgetId>) -> Prompt {
        Prompt {
            id: id.into(),
            ..self
        }
    }

    pub fn by_pointer(self, mouse: Phrase, touch: Phrase) -> Prompt {
        Prompt {
            gestures: Some([mouse, touch]),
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

    /// For a prompt that appears because of a press, and must not take that press's double.
    pub fn ignoring_double_press(mut self) -> Prompt {
        self.actions
            .iter_mut()
            .for_each(|actions| actions.ignores_double = true);
        self
    }

    pub(super) fn actions_for(&self, action: Action) -> Option<&Actions> {
        self.actions
            .as_ref()
            .filter(|_| self.enabled && self.action == action)
    }

    /// The action that triggers its event, if it has one and is enabled.
    #[cfg(test)]
    pub fn shortcut(&self) -> Option<Action> {
        self.actions_for(self.action).map(|_| self.action)
    }
}
