//! Hints, overlays and undo: who may have them, and a note of who did.

use bevy::prelude::*;
use inarow_engine::Reason;

use super::PAUSE;
use crate::aids::{Aid, AskForHint, ShowAid};
use crate::core::{FrameSet, Navigate, phrase};
use crate::game::{ActiveGame, BoardScreens};
use crate::series::Series;
use crate::settings::Settings;
use crate::ui::Question;

pub fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(give).add_systems(
        Update,
        admit_overlays
            .in_set(FrameSet::Rules)
            .after(crate::game::RulesCheck),
    );
}

#[derive(Event, Clone, Copy)]
pub enum Help {
    Hint,
    Undo,
    Overlay(Aid, bool),
}

#[derive(Event, Clone, Copy)]
struct Granted(Help);

fn mover(series: &Series, active: &ActiveGame) -> usize {
    series.participant_in(active.game().seat_to_move())
}

/// In a career game, no help is given until the player has agreed to its cost.
fn is_withheld(series: &Series) -> bool {
    series.terms.is_career && !series.notes.helped[0]
}

pub fn may_get_help(series: &Series, active: &ActiveGame) -> bool {
    active.awaits_local_player() && series.terms.may_get_help[mover(series, active)]
}

/// Neither a rated result nor a fallen flag can be taken back.
pub fn may_undo(series: &Series, active: &ActiveGame) -> bool {
    let stands =
        |outcome: inarow_engine::Outcome| series.terms.is_career || outcome.reason == Reason::Time;
    series.terms.may_undo && active.can_undo() && !active.game().outcome().is_some_and(stands)
}

/// Switches an overlay on, or off if it is on show.
pub fn toggle(aid: Aid, series: &Series, settings: &Settings) -> Help {
    Help::Overlay(aid, is_withheld(series) || !aid.is_on(settings))
}

fn ask(help: On<Help>, series: Single<&Series>, mut commands: Commands) {
    if is_withheld(&series) {
        let question = Question::new(phrase!("use-help-title"), phrase!("use-help-consequence"));
        commands.trigger(question.answer(phrase!("use-help"), Granted(*help)));
    } else {
        commands.trigger(Granted(*help));
    }
}

fn give(
    granted: On<Granted>,
    playing: Single<(&mut Series, &mut ActiveGame)>,
    mut commands: Commands,
) {
    let (mut series, mut active) = playing.into_inner();
    match granted.0 {
        Help::Hint => commands.trigger(AskForHint),
        Help::Undo => active.undo(),
        Help::Overlay(aid, is_on) => commands.trigger(ShowAid(aid, is_on)),
    }
    let helped = if series.terms.is_career {
        0
    } else {
        mover(&series, &active)
    };
    series.notes.helped[helped] |= !matches!(granted.0, Help::Overlay(_, false));
    // So that an overlay is seen at once.
    commands.trigger(Navigate::Close(PAUSE));
}

fn admit_overlays(
    playing: Single<(&mut Series, &ActiveGame, &mut BoardScreens)>,
    settings: Res<Settings>,
) {
    let (mut series, active, mut screens) = playing.into_inner();
    screens.allows_aids = may_get_help(&series, active) && !is_withheld(&series);
    let mover = mover(&series, active);
    if screens.allows_aids
        && (settings.show_analysis || settings.show_threats)
        && !series.notes.helped[mover]
    {
        series.notes.helped[mover] = true;
    }
}
