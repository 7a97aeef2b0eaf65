//! Hints, overlays and undo: who may have them, and a note of who did.

use bevy::prelude::*;
use inarow_engine::Reason;
use inarow_progress::Opponent;

use super::PAUSE;
use crate::aids::{Aid, AskForHint, Overlays};
use crate::core::{FrameSet, Navigate, Phrase, phrase};
use crate::game::{ActiveGame, BoardScreens, RulesCheck};
use crate::series::{Length, Purpose, Series};
use crate::settings::Settings;
use crate::storage::Progress;
use crate::ui::Question;

pub fn plugin(app: &mut App) {
    let systems = (admit_overlays, note_second_thoughts).after(RulesCheck);
    app.register_required_components::<Series, Overlays>()
        .register_required_components::<Series, AskedFor>()
        .add_observer(ask)
        .add_observer(give)
        .add_systems(Update, systems.in_set(FrameSet::Rules));
}

#[derive(Event, Clone, Copy)]
pub enum Help {
    Hint,
    Undo,
    Overlay(Aid, bool),
}

#[derive(Event, Clone, Copy)]
struct Granted(Help);

/// By participant, in a series that has its own overlays.
#[derive(Component, Default)]
struct AskedFor([Overlays; 2]);

/// The person whom help would go to.
fn asker(series: &Series, active: &ActiveGame) -> usize {
    let mover = series.participant_in(active.game().seat_to_move());
    mover ^ usize::from(!series.participants[mover].is_human())
}

/// In a career game, no help is given until the player has agreed to its cost.
fn is_withheld(series: &Series) -> bool {
    series.purpose == Purpose::Career && !series.notes.helped[0]
}

pub fn may_get_help(series: &Series, active: &ActiveGame) -> bool {
    active.awaits_local_player() && series.terms.may_get_help[asker(series, active)]
}

/// A rated result, a result in a match between friends and a fallen flag cannot be taken back.
pub fn result_stands(series: &Series, active: &ActiveGame) -> bool {
    active.game().outcome().is_some_and(|outcome| {
        outcome.reason == Reason::Time
            || match series.purpose {
                Purpose::Match => series.is_between_people() && series.terms.length != Length::Open,
                Purpose::Career => true,
                Purpose::Trial => false,
            }
    })
}

/// Switches an overlay on, or off if it is among those `shown`.
pub fn toggle(aid: Aid, shown: Overlays) -> Help {
    Help::Overlay(aid, !shown.has(aid))
}

fn cost_of_help(series: &Series, progress: &Progress) -> Phrase {
    let player = progress.of(series.participants[0].person.unwrap_or_default());
    let career = player.career(series.setup.start.initial().variant());
    let pair = player.pair_with(series.notes.game_id);
    match pair.map(|pair| &pair.terms.opponent) {
        Some(Opponent::Challenge { .. }) => phrase!("use-help-in-challenge"),
        Some(Opponent::Rival { id, .. }) if career.standing(id).passed => {
            phrase!("use-help-once-past")
        }
        Some(Opponent::Rival { .. }) => phrase!("use-help-consequence"),
        Some(Opponent::Adaptive { .. }) | None => phrase!("use-help-with-echo"),
    }
}

fn ask(
    help: On<Help>,
    playing: Single<(&Series, &ActiveGame)>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let ((series, active), granted) = (*playing, Granted(*help));
    let is_over = active.game().outcome().is_some();
    if is_withheld(series) {
        let question = Question::new(phrase!("use-help-title"), cost_of_help(series, &progress));
        commands.trigger(question.answer(phrase!("use-help"), granted));
    } else if is_over && series.is_between_friends() {
        let question = Question::new(
            phrase!("undo-result-title"),
            phrase!("undo-result-consequence"),
        );
        commands.trigger(question.answer(phrase!("both-agree"), granted));
    } else {
        commands.trigger(granted);
    }
}

fn give(
    granted: On<Granted>,
    playing: Single<(&mut Series, &mut ActiveGame, &mut AskedFor)>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let (mut series, mut active, mut asked) = playing.into_inner();
    let asker = asker(&series, &active);
    let helped = match granted.0 {
        Help::Hint => {
            commands.trigger(AskForHint);
            Some(asker)
        }
        Help::Undo => {
            let loser = series.winner_of(active.game()).map(|winner| 1 - winner);
            active.undo();
            // Between people, the button does not say who pressed it. The next move will.
            if series.is_between_people() {
                loser
            } else {
                Some(asker)
            }
        }
        Help::Overlay(aid, is_on) => {
            match aid {
                _ if series.has_own_overlays() => asked.0[asker].set(aid, is_on),
                Aid::Analysis => settings.show_analysis = is_on,
                Aid::Threats => settings.show_threats = is_on,
            }
            // Elsewhere it is help once it is on show.
            is_withheld(&series).then_some(asker)
        }
    };
    if let Some(helped) = helped {
        series.notes.helped[helped] = true;
    }
    // So that an overlay is seen at once.
    commands.trigger(Navigate::Close(PAUSE));
}

fn admit_overlays(
    playing: Single<(
        &mut Series,
        &ActiveGame,
        &AskedFor,
        &mut Overlays,
        &mut BoardScreens,
    )>,
    settings: Res<Settings>,
) {
    let (mut series, active, asked, mut overlays, mut screens) = playing.into_inner();
    let asker = asker(&series, active);
    *overlays = match series.has_own_overlays() {
        true => asked.0[asker],
        false => Overlays::as_set(&settings),
    };
    screens.allows_aids = may_get_help(&series, active);
    if screens.allows_aids && *overlays != Overlays::default() && !series.notes.helped[asker] {
        series.notes.helped[asker] = true;
    }
}

fn note_second_thoughts(playing: Single<(&mut Series, &mut ActiveGame)>) {
    let (mut series, mut active) = playing.into_inner();
    let seat = active.bypass_change_detection().take_second_thought();
    if let Some(mover) = seat.map(|seat| series.participant_in(seat))
        && series.is_between_people()
    {
        series.notes.helped[mover] = true;
    }
}
