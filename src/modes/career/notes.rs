//! Under the players' cards: what the rival says, and what the game has won.

use bevy::prelude::*;
use inarow_progress::{CareerResult, EntryId};

use super::results::InStep;
use super::{line, medals};
use crate::core::{FrameSet, GameEvent, Phrase, phrase};
use crate::game::{ActiveGame, BoardScreens, wording};
use crate::hud::{CARD_NOTES, Hud};
use crate::series::{Purpose, Series};
use crate::settings::Look;
use crate::storage::Progress;
use crate::ui::{El, Ui};

/// The greeting stays for so many moves.
const GREETING_MOVES: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, add_notes.in_set(FrameSet::FillSlots));
}

fn add_notes(
    playing: Single<(&Series, &ActiveGame, &BoardScreens, &InStep)>,
    progress: Res<Progress>,
    hud: Hud,
    mut chimed_for: Local<EntryId>,
    mut events: MessageWriter<GameEvent>,
    mut ui: Ui,
) {
    let (series, active, screens, step) = *playing;
    if series.purpose != Purpose::Career || ui.screen() != screens.playing {
        return;
    }
    let (game, width) = (active.game(), hud.note_width(&ui));
    let has_ended = game.outcome().is_some() && hud.shown.has_ended();
    let moment = match series.winner_of(game) {
        _ if has_ended && active.ends_in_triumph => Some("passed"),
        Some(0) if has_ended => Some("lost"),
        Some(_) if has_ended => Some("won"),
        None if has_ended => Some("drew"),
        _ => (game.steps().len() < GREETING_MOVES && series.game_number() == 1).then_some("greets"),
    };
    if let Some(moment) = moment {
        let words = phrase!("quoted", text = line(&series.participants[1].who, moment));
        let words = El::text(words, 14.0, ui.palette.text)
            .wrapped(width - 23.0)
            .centred();
        ui.add_to_slot(CARD_NOTES[1], 0, note(width, &ui).with(words));
    }
    if !has_ended {
        return;
    }
    let last = series.participants[0]
        .person
        .and_then(|person| progress.of(person).last_result.as_ref());
    let Some(result) = last.filter(|result| Some(result.entry) == step.latest) else {
        let words = El::text(phrase!("went-on-elsewhere"), 14.0, ui.palette.text);
        let words = words.wrapped(width - 23.0).centred();
        return ui.add_to_slot(CARD_NOTES[0], 0, note(width, &ui).with(words));
    };
    if result.medals.is_some()
        && !hud.timeline.is_playing()
        && std::mem::replace(&mut *chimed_for, result.entry) != result.entry
    {
        events.write(GameEvent::MedalWon);
    }
    ui.add_to_slot(CARD_NOTES[0], 0, summary(result, width, &ui));
}

fn note(width: f32, ui: &Ui) -> El {
    ui.panel(El::column(3.0).centred().width(width).pad(10.0, 8.0))
        .radius(12.0)
}

fn summary(rewards: &CareerResult, width: f32, ui: &Ui) -> El {
    let palette = &ui.palette;
    let text = |text, colour| {
        El::text(text, 14.0, colour)
            .announced()
            .wrapped(width - 23.0)
            .centred()
    };
    let rating = rewards
        .rating
        .map_or(phrase!("not-rated"), wording::rating_change);
    let medals = rewards.medals.map(|won| {
        El::row(8.0)
            .with(medals::medal(won - 1, true, 24.0, ui))
            .with(El::text(phrase!("medal-won", medals = won), 15.0, palette.text).bold())
    });
    let [before, after] = rewards.all_medals;
    let looks = Look::UNLOCKS
        .into_iter()
        .filter(|(_, needed)| (before + 1..=after).contains(needed));
    let looks = Vec::from_iter(looks.map(|(look, _)| look.label(&ui.settings)));
    let unlocked = (!looks.is_empty()).then(|| {
        text(
            phrase!("look-unlocked", looks = Phrase::list(looks)),
            palette.good,
        )
    });
    note(width, ui)
        .with_all(medals)
        .with(text(rating, palette.text))
        .with_all(unlocked)
}
