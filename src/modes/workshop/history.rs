//! Taking back changes to a draft, and making them again.

use bevy::prelude::*;
use inarow_engine::Design;

use super::Draft;
use super::board_tab::SetAside;
use crate::core::phrase;
use crate::settings::Action;
use crate::ui::Prompt;

pub fn plugin(app: &mut App) {
    app.add_observer(retrace);
}

/// A draft as it stood at some time.
pub(super) struct Version {
    design: Design,
    shape: usize,
    set_aside: SetAside,
}

impl Version {
    pub(super) fn of(draft: &Draft) -> Version {
        Version {
            design: draft.design.clone(),
            shape: draft.shape,
            set_aside: draft.set_aside.clone(),
        }
    }
}

/// In each list the nearest version is the last.
#[derive(Component, Default)]
pub(super) struct History {
    earlier: Vec<Version>,
    later: Vec<Version>,
}

#[derive(Event, Clone, Copy)]
enum Retrace {
    Undo,
    Redo,
}

impl History {
    /// An edit that only chose what to look at is no step.
    pub(super) fn record(&mut self, before: Version, now: &Draft) {
        if before.design != now.design {
            self.earlier.push(before);
            self.later.clear();
        }
    }

    pub(super) fn prompts(&self) -> [Prompt; 2] {
        [
            Prompt::new(Action::Undo, phrase!("undo-edit"), Retrace::Undo)
                .enabled_if(!self.earlier.is_empty()),
            Prompt::new(Action::Redo, phrase!("redo-edit"), Retrace::Redo)
                .enabled_if(!self.later.is_empty()),
        ]
    }
}

fn retrace(way: On<Retrace>, open: Single<(&mut Draft, &mut History)>) {
    let (mut draft, history) = open.into_inner();
    let History { earlier, later } = history.into_inner();
    let (from, to) = match *way {
        Retrace::Undo => (earlier, later),
        Retrace::Redo => (later, earlier),
    };
    if let Some(version) = from.pop() {
        to.push(Version::of(&draft));
        draft.game = version.design.variant();
        (draft.design, draft.shape, draft.set_aside) =
            (version.design, version.shape, version.set_aside);
    }
}
