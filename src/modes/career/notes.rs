//! Over the players' cards: what the rival says, and the terms or the worth of the game.

use bevy::prelude::*;

use super::Bout;
use super::meeting::Playing;
use super::reactions::Saying;
use super::results::InStep;
use crate::core::{FrameSet, phrase};
use crate::game::{ActiveGame, BoardScreens, wording};
use crate::hud::{CARD_NOTES, Hud};
use crate::series::Series;
use crate::storage::Progress;
use crate::ui::{El, Ui};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, add_notes.in_set(FrameSet::FillSlots));
}

fn add_notes(
    playing: Single<(
        &Series,
        &ActiveGame,
        &BoardScreens,
        &InStep,
        &Playing,
        &Saying,
    )>,
    progress: Res<Progress>,
    hud: Hud,
    mut ui: Ui,
) {
    let (series, active, screens, step, &Playing(bout), saying) = *playing;
    if ui.screen() != screens.playing {
        return;
    }
    let width = hud.note_width(&ui);
    let note = |words, ink, ui: &Ui| {
        let words = El::text(words, 14.0, ink)
            .announced()
            .wrapped(width - 23.0)
            .centred();
        ui.panel(El::column(0.0).centred().width(width).pad(10.0, 8.0))
            .radius(12.0)
            .with(words)
    };
    if let Some(words) = saying.words.clone() {
        let bubble = note(words, ui.palette.ground, &ui).fill(ui.palette.text);
        ui.add_to_slot(CARD_NOTES[1], 0, bubble);
    }
    let person = series.participants[0].person;
    let result = person.and_then(|person| progress.of(person).last_result.as_ref());
    let words = match (
        result.filter(|result| Some(result.entry) == step.latest),
        bout,
    ) {
        _ if active.game().outcome().is_none() || !hud.shown.has_ended() => match bout {
            Bout::Challenge(_) => bout.goal(),
            Bout::Pair(_) | Bout::Echo(_) => return,
        },
        (None, _) => phrase!("went-on-elsewhere"),
        (Some(result), _) if let Some(change) = result.rating => wording::rating_change(change),
        _ if series.notes.helped[0] => phrase!("not-rated"),
        (_, Bout::Challenge(rung))
            if series.half_points_from(active.game()) >= Some(rung.challenge().half_points()) =>
        {
            phrase!("challenge-met")
        }
        _ => phrase!("challenge-missed"),
    };
    ui.add_to_slot(CARD_NOTES[0], 0, note(words, ui.palette.text, &ui));
}
