//! Under the players' cards: what the rival says, and what the game has won.

use bevy::prelude::*;

use super::results::Rewards;
use super::{line, medals};
use crate::core::{FrameSet, GameEvent, Phrase, phrase};
use crate::game::{ActiveGame, BoardScreens, wording};
use crate::hud::{CARD_NOTES, Hud};
use crate::series::Series;
use crate::ui::{El, Ui};

/// The greeting stays for so many moves.
const GREETING_MOVES: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, add_notes.in_set(FrameSet::FillSlots));
}

fn add_notes(
    playing: Single<(&Series, &ActiveGame, &BoardScreens, Option<&Rewards>)>,
    hud: Hud,
    mut chimed_for: Local<u32>,
    mut events: MessageWriter<GameEvent>,
    mut ui: Ui,
) {
    let (series, active, screens, rewards) = *playing;
    if !series.terms.is_career || ui.screen() != screens.playing {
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
    if let Some(rewards) =
        rewards.filter(|rewards| has_ended && rewards.game_id == series.notes.game_id)
    {
        if rewards.medals.is_some()
            && !hud.timeline.is_playing()
            && std::mem::replace(&mut *chimed_for, rewards.game_id) != rewards.game_id
        {
            events.write(GameEvent::MedalWon);
        }
        ui.add_to_slot(CARD_NOTES[0], 0, summary(rewards, width, &ui));
    }
}

fn note(width: f32, ui: &Ui) -> El {
    ui.panel(El::column(3.0).centred().width(width).pad(10.0, 8.0))
        .radius(12.0)
}

fn summary(rewards: &Rewards, width: f32, ui: &Ui) -> El {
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
    let unlocked = Phrase::list(rewards.unlocked.iter().map(|look| look.label(&ui.settings)));
    let unlocked = (!rewards.unlocked.is_empty())
        .then(|| text(phrase!("look-unlocked", looks = unlocked), palette.good));
    note(width, ui)
        .with_all(medals)
        .with(text(rating, palette.text))
        .with_all(unlocked)
}
