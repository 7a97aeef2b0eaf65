//! What makes a node a control: its identity, its role, and what it does.

use std::borrow::Cow;
use std::sync::Arc;

use accesskit::Role;
use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;

use crate::core::Phrase;

/// An event that a button or a shortcut can trigger.
pub trait ButtonEvent: Event<Trigger<'static> = GlobalTrigger> + Clone {}
impl<E: Event<Trigger<'static> = GlobalTrigger> + Clone> ButtonEvent for E {}

/// An event of any type, ready to be triggered.
#[derive(Clone)]
pub(super) struct Callback(Arc<dyn Fn(&mut Commands) + Send + Sync>);

impl Callback {
    pub fn new(event: impl ButtonEvent) -> Callback {
        Callback(Arc::new(move |commands| commands.trigger(event.clone())))
    }

    pub fn run(&self, commands: &mut Commands) {
        (self.0)(commands);
    }
}

/// The same on every frame and in every language, and unique on its screen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WidgetId(pub Cow<'static, str>);

impl From<&'static str> for WidgetId {
    fn from(id: &'static str) -> WidgetId {
        WidgetId(id.into())
    }
}

impl From<String> for WidgetId {
    fn from(id: String) -> WidgetId {
        WidgetId(id.into())
    }
}

/// A control is known by its label's message, unless it is given another id.
impl From<&Phrase> for WidgetId {
    fn from(label: &Phrase) -> WidgetId {
        WidgetId(label.id().cloned().unwrap_or_default())
    }
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(Pickable)]
pub struct Widget {
    pub id: WidgetId,
    pub role: Role,
    /// For a screen reader. With none, the control's own texts are read.
    pub label: Option<Phrase>,
    /// Arrows and sticks can reach it. The rest are for the pointer, and have a shortcut.
    pub focusable: bool,
}

#[derive(Component, Clone)]
pub(super) struct Actions {
    pub activate: Callback,
    /// What left and right do, in place of moving the focus.
    pub adjust: Option<[Callback; 2]>,
    /// The second half of a double press does nothing.
    pub ignores_double: bool,
}

impl Actions {
    pub fn new(event: impl ButtonEvent) -> Actions {
        Actions {
            activate: Callback::new(event),
            adjust: None,
            ignores_double: false,
        }
    }
}
