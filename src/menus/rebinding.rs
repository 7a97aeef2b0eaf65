//! Giving an action another key or pad button.

use bevy::prelude::*;

use crate::core::{FrameSet, Notices, Phrase, phrase};
use crate::input::CurrentPress;
use crate::settings::{Action, BindingSet, Bindings, Settings};
use crate::ui::{El, Question, Ui};

pub fn plugin(app: &mut App) {
    app.add_observer(
        |rebind: On<Rebind>, mut awaited: Single<&mut AwaitedBinding>| {
            awaited.0 = Some((rebind.0, rebind.1))
        },
    )
    .add_observer(|_: On<ResetBindings>, mut settings: ResMut<Settings>| {
        settings.bindings = Bindings::default()
    })
    .add_systems(PreUpdate, bind_next_press.in_set(FrameSet::Capture));
}

/// The action that the next key or button is for.
#[derive(Component, Default)]
pub(super) struct AwaitedBinding(Option<(BindingSet, Action)>);

#[derive(Event, Clone)]
struct Rebind(BindingSet, Action);

#[derive(Event, Clone)]
struct ResetBindings;

fn bind_next_press(
    mut awaited: Single<&mut AwaitedBinding>,
    mut current: ResMut<CurrentPress>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    let Some((set, action)) = awaited.0 else {
        return;
    };
    let Some(press) = current
        .0
        .take()
        .filter(|press| !press.intent.ends_click() && !press.is_double)
    else {
        return;
    };
    awaited.0 = None;
    // Any other device cancels, and so does the stick, which has no name.
    if press.device.binding_set() != Some(set) || press.name.is_empty() {
        return;
    }
    if settings
        .bindings
        .would_unbind_essential(set, action, &press.name)
    {
        notices.tell(phrase!("button-needed"));
    } else {
        settings.bindings.bind(set, action, press.name);
    }
}

pub(super) fn table(set: BindingSet, awaited: &AwaitedBinding, ui: &Ui) -> El {
    let row = |action: Action| {
        let bound = if awaited.0 == Some((set, action)) {
            El::text(phrase!("press-new-button"), 15.0, ui.palette.accent)
        } else {
            let caption = ui.last_device.caption(&ui.settings.bindings, set, action);
            ui.label(caption.unwrap_or(Phrase::verbatim("–")))
                .bold()
                .fit(130.0)
        };
        ui.list_row(
            format!("bind-{}", action.id()),
            ui.label(action.label()),
            Rebind(set, action),
        )
        .with(bound)
    };
    let question = Question::new(
        phrase!("reset-bindings-title"),
        phrase!("reset-bindings-consequence"),
    );
    let reset = ui.button(
        phrase!("reset-all"),
        question.answer(phrase!("reset-all"), ResetBindings),
    );
    let buttons = Action::all().map(row).chain([reset]);
    El::row(4.0)
        .flowing()
        .with_all(buttons.map(|button| button.size(277.0, 32.0).radius(9.0)))
}
