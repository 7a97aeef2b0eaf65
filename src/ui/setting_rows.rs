//! The row of a setting, which any screen may show.

use accesskit::Role;
use bevy::prelude::*;

use super::{El, TextEntry, Ui};
use crate::core::{Phrase, phrase};
use crate::settings::{Setting, Settings};

pub fn plugin(app: &mut App) {
    app.add_observer(step).add_observer(store_typed);
}

#[derive(Event, Clone)]
struct StepSetting {
    setting: Setting,
    by: isize,
    wraps: bool,
}

#[derive(Event, Clone)]
struct SettingTyped(Setting, String);

fn step(step: On<StepSetting>, mut settings: ResMut<Settings>) {
    step.setting.value.step(&mut settings, step.by, step.wraps);
}

/// An empty text brings the default back.
fn store_typed(typed: On<SettingTyped>, mut settings: ResMut<Settings>) {
    let SettingTyped(setting, text) = &*typed;
    if setting.value.read(&mut settings, text).is_err() {
        setting.value.reset(&mut settings);
    }
}

impl Ui<'_> {
    /// Its id is the setting's key.
    pub fn setting_row(&self, setting: Setting) -> El {
        let Some(limit) = setting.value.typed_limit() else {
            return self.stepper(setting, setting.label());
        };
        let text = self.words(&setting.value.shown(&self.settings));
        self.text_row(
            setting,
            TextEntry::new(setting.label(), text, limit, move |text| {
                SettingTyped(setting, text)
            }),
        )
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

    /// A row whose value left and right step through.
    pub fn stepper(&self, setting: Setting, label: Phrase) -> El {
        let step = |by, wraps| StepSetting { setting, by, wraps };
        let arrow = |glyph: &str, name: &str, label: Phrase, by: isize| {
            let arrow = El::row(0.0).centred().size(34.0, 34.0).radius(9.0);
            arrow
                .when_focused(self.palette.line, Color::NONE)
                .button(format!("{}-{name}", setting.key), step(by, false))
                .pointer_only()
                .labelled(label)
                .with(El::text(Phrase::verbatim(glyph), 12.0, self.palette.muted))
        };
        let shown = setting.value.shown(&self.settings);
        let value = El::row(0.0).centred().node(|node| node.min_width = px(156));
        let name = if label.id().is_some() {
            self.label(label.clone())
        } else {
            self.label(label.clone()).fit(168.0)
        };
        self.list_row(setting.key, name, step(1, true))
            .adjusted_by(step(-1, false), step(1, false))
            .role(Role::SpinButton)
            .labelled(Phrase::list([label, shown.clone()]))
            .node(|node| node.padding.right = px(4))
            .with(arrow("◀", "previous", phrase!("previous"), -1))
            .with(value.with(self.label(shown).bold().fit(190.0)))
            .with(arrow("▶", "next", phrase!("next"), 1))
    }
}
