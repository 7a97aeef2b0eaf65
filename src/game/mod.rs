//! Play: choosing moves, checking them, and the people and programs who make them.

mod clock;
mod hand;
mod opponents;
mod pads;
mod person;
pub mod placing;
mod saving;
mod series;
mod table;
pub mod turning;

use bevy::prelude::*;
use inarow_engine::Action;
pub use pads::Pads;
pub use person::Person;
pub use saving::{Recorder, resume};
pub use series::{Series, Terms, begin};
pub use table::Table;

use crate::Stage;
use crate::audio::SoundCue;
use crate::board::Wanted;
use crate::command::{Command, Issued};
use crate::screens::Screens;

pub fn plugin(app: &mut App) {
    app.init_resource::<Table>()
        .init_resource::<Pads>()
        .init_resource::<Recorder>()
        .init_resource::<opponents::Asked>()
        .init_resource::<clock::Running>()
        .add_message::<MoveRequested>()
        .add_systems(
            Update,
            (clock::run, pads::follow_connections, pads::admit)
                .chain()
                .in_set(Stage::Capture),
        )
        .add_systems(Update, placing::choose.in_set(Stage::Selection))
        .add_systems(
            Update,
            (obey, series::obey, pads::obey).in_set(Stage::Commands),
        )
        .add_systems(
            Update,
            (opponents::answer, check_rules)
                .chain()
                .in_set(Stage::Rules),
        )
        .add_systems(
            Update,
            (saving::save, series::go_on, opponents::ask)
                .chain()
                .in_set(Stage::Follow),
        )
        .add_systems(
            Update,
            (show_table, placing::point, turning::point)
                .chain()
                .in_set(Stage::Layout),
        )
        .add_systems(Update, clock::wake.in_set(Stage::Draw));
}

/// From whoever is to move, a person or a program.
#[derive(Message, Clone, Copy)]
pub struct MoveRequested(pub Action);

fn obey(issued: Res<Issued>, mut table: ResMut<Table>, mut requests: MessageWriter<MoveRequested>) {
    match issued.command {
        Some(Command::TakeBack) => table.take_back(),
        Some(Command::Undo) => table.undo(),
        Some(Command::Redo) => table.redo(),
        Some(Command::Swap) => _ = requests.write(MoveRequested(Action::Swap)),
        _ => {}
    }
}

fn check_rules(
    mut requests: MessageReader<MoveRequested>,
    mut table: ResMut<Table>,
    mut sounds: MessageWriter<SoundCue>,
) {
    for &MoveRequested(action) in requests.read() {
        if table.act(action).is_err() {
            sounds.write(SoundCue::Illegal);
        }
    }
}

pub fn show_table(table: Res<Table>, screens: Res<Screens>, mut wanted: ResMut<Wanted>) {
    wanted.0 = screens.top().shows_table().then(|| table.scene());
}
