//! The row of a setting, which any screen may show.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use super::{ButtonEvent, El, TextEntry, Ui};
use crate::core::{Phrase, phrase};
use crate::settings::{Setting, Settings};

pub fn plugin(app: &mut App) {
    app.add_observer(
        |change: On<ChangeSettings>, mut settings: ResMut<Settings>| change.0(&mut settings),
    );
}

#[derive(Event, Clone)]
pub struct ChangeSettings(Arc<dyn Fn(&mut Settings) + Send + Sync>);

impl ChangeSettings {
    pub fn new(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> ChangeSettings {
        ChangeSettings(Arc::new(change))
    }
}

impl Ui<'_> {
    /// Its id is the setting's key.
    pub fn setting_row(&self, setting: Setting) -> El {
        self.stepper(setting, setting.label())
    }

    /// A row that shows a setting, and opens `entry` to change it.
    pub fn text_row(&self, setting: Setting, entry: TextEntry) -> El {
        let value = self
            .label(setting.value.shown(&self.settings))
            .bold()
            .fit(260.0);
        self.list_row(setting.key, self.label(setting.label()), entry)
            .with(value)
    }

    pub fn stepper(&self, setting: Setting, label: Phrase) -> El {
        let step = |by, wraps| {
            ChangeSettings::new(move |settings| setting.value.step(settings, by, wraps))
        };
        self.step_row(
            setting.key,
            label,
            setting.value.shown(&self.settings),
            [step(-1, false), step(1, false)],
            step(1, true),
        )
    }

    /// A row whose value left and right step through.
    pub fn step_row(
        &self,
        id: &'static str,
        label: Phrase,
        shown: Phrase,
        [previous, next]: [impl ButtonEvent; 2],
        chosen: impl ButtonEvent,
    ) -> El {
        let arrow = |glyph: &str, name: &str, label: Phrase, event| {
            let arrow = El::row(0.0).centred().size(34.0, 34.0).radius(9.0);
            arrow
                .when_focused(self.palette.line, Color::NONE)
                .button(format!("{id}-{name}"), event)
                .pointer_only()
                .labelled(label)
                .with(El::text(Phrase::verbatim(glyph), 13.0, self.palette.muted))
        };
        let value = El::row(0.0).centred().node(|node| node.min_width = px(156));
        self.list_row(id, self.label(label.clone()), chosen)
            .adjusted_by(previous.clone(), next.clone())
            .role(Role::SpinButton)
            .labelled(Phrase::list([label, shown.clone()]))
            .with(
                El::row(0.0)
                    .left_to_right()
                    .node(|node| node.margin = UiRect::horizontal(px(-12)))
                    .with_all([
                        arrow("◀", "previous", phrase!("previous"), previous),
                        value.with(self.label(shown).bold().fit(220.0)),
                        arrow("▶", "next", phrase!("next"), next),
                    ]),
            )
    }
}
