//! Going on with a saved game.

use std::path::PathBuf;

use bevy::prelude::*;
use inarow_coach::Level;
use inarow_engine::Record;
use inarow_players::Who;
use inarow_progress::Activity;

use super::StartSeries;
use super::saving::SaveFile;
use crate::core::{FrameSet, Notices, Screen, phrase};
use crate::menus::{LastPlace, WAY_IN};
use crate::series::{Participant, Purpose, Series, can_go_on};
use crate::storage::{Archive, Disk, SavedGame};
use crate::ui::Ui;

pub fn plugin(app: &mut App) {
    let offer = offer_to_continue.run_if(in_state(Screen::TITLE));
    app.add_observer(claim_saved_game)
        .add_systems(Update, offer.in_set(FrameSet::FillSlots));
}

#[derive(Event, Clone)]
pub struct ResumeGame(pub SavedGame);

/// The record only says which game is meant. How it stands is in the player's progress.
#[derive(Event)]
pub struct ResumeCareerGame(pub Record);

/// A saved game is being read, to go on with it.
#[derive(Resource)]
struct Resuming;

fn offer_to_continue(place: LastPlace, mut ui: Ui) {
    if let Some((Activity::Play | Activity::Career, _)) = place.get()
        && let Some(saved) = place.saved_game().filter(|saved| can_go_on(&saved.record))
    {
        let game = ui.game_name(saved.record.game().variant());
        let button = ui.primary_button(
            phrase!("continue-game", game = game),
            ResumeGame(saved.clone()),
        );
        ui.add_to_slot(WAY_IN, 0, button);
    }
}

fn claim_saved_game(
    saved: On<ResumeGame>,
    resuming: Option<Res<Resuming>>,
    (archive, disk): (Res<Archive>, Res<Disk>),
    mut commands: Commands,
) {
    let series = Series::in_record(&saved.0.record);
    if series.purpose == Purpose::Career {
        commands.trigger(ResumeCareerGame(saved.0.record.clone()));
    } else if resuming.is_none() {
        commands.insert_resource(Resuming);
        archive.claim(&disk, saved.0.clone(), series.notes.game_id, resume);
    }
}

fn resume((path, record): (PathBuf, Record), world: &mut World) {
    world.remove_resource::<Resuming>();
    let mut series = Series::in_record(&record);
    for participant in &mut series.participants {
        if !participant.is_human() && !participant.who.is_builtin() {
            world
                .resource_mut::<Notices>()
                .tell(phrase!("stand-in", program = participant.title()));
            *participant = Participant::program(Who::Level(Level::MAX));
        }
    }
    world.trigger(StartSeries {
        game: Some(record.game().clone()),
        ..series.into()
    });
    world.flush();
    if let Ok(mut file) = world.query::<&mut SaveFile>().single_mut(world) {
        file.path = Some(path);
    }
}
