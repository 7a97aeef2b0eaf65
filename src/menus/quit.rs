//! Ends the program, and asks first while something is not on the disk.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::core::{Notices, Quit, phrase};
use crate::ui::Question;

pub fn plugin(app: &mut App) {
    app.add_observer(quit).add_observer(exit).add_systems(
        PreUpdate,
        (|mut commands: Commands| commands.trigger(Quit))
            .run_if(on_message::<WindowCloseRequested>),
    );
}

#[derive(Event, Clone)]
struct Exit;

fn quit(_: On<Quit>, notices: Res<Notices>, mut commands: Commands) {
    if notices.is_unsaved() {
        let question = Question::new(phrase!("unsaved-title"), phrase!("unsaved-consequence"));
        commands.trigger(question.answer(phrase!("quit"), Exit));
    } else {
        commands.trigger(Exit);
    }
}

fn exit(_: On<Exit>, mut exits: MessageWriter<AppExit>) {
    exits.write(AppExit::Success);
}
