//! Sitting down with a rival: its place, and the card that introduces it or its challenge.

use bevy::prelude::*;
use inarow_coach::ladder;
use inarow_engine::Variant;
use inarow_progress::Profile;

use super::{Bout, line};
use crate::core::{FrameSet, Phrase, phrase};
use crate::game::ActiveGame;
use crate::hud::{Expression, Mood, Portrait};
use crate::occasions::{Exhibit, Occasion, Occasions};
use crate::series::{Purpose, Series};
use crate::settings::BoardMaterial;
use crate::storage::Progress;
use crate::ui::Venue;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, sit_down.in_set(SitDown).in_set(FrameSet::React));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SitDown;

/// Beside the series of a career game.
#[derive(Component)]
pub(super) struct Playing(pub Bout);

/// Whether the player has finished a game from a given opening, which was explained then.
pub(super) fn knows_openings(player: &Profile, variant: Variant) -> bool {
    let met = &player.career(variant).rivals;
    ladder(variant)
        .iter()
        .any(|rung| rung.has_openings() && met.contains_key(rung.rival.id()))
}

fn sit_down(
    playing: Single<(Entity, &Series, &ActiveGame, &mut Occasions), Added<Series>>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let (entity, series, active, mut occasions) = playing.into_inner();
    let Some(player) = series.participants[0]
        .person
        .filter(|_| series.purpose == Purpose::Career)
        .map(|id| progress.of(id))
    else {
        return;
    };
    let Some(bout) = player.pair_with(series.notes.game_id).and_then(Bout::of) else {
        return;
    };
    commands
        .entity(entity)
        .insert((Playing(bout), Expression::default()));
    if let Some(rung) = bout.rung() {
        commands
            .entity(entity)
            .insert(Venue(BoardMaterial::of(rung.rival)));
    }
    let (rival, career) = (&series.participants[1], player.career(bout.variant()));
    let greeting = phrase!("quoted", text = line(&rival.who, "greets"));
    let (title, mood, lines) = match bout {
        _ if !active.game().steps().is_empty() => return,
        Bout::Pair(rung) if !career.rivals.contains_key(rung.rival.id()) => {
            let is_first_opening = rung.has_openings() && !knows_openings(player, rung.variant);
            let terms = if is_first_opening {
                phrase!("openings-begin")
            } else {
                bout.goal()
            };
            (
                phrase!("meet", rival = rival.title()),
                Mood::Calm,
                vec![greeting, Phrase::of("style", rung.style.id()), terms],
            )
        }
        Bout::Challenge(rung) => {
            let rules = (rung.challenge().start.variant() != rung.variant)
                .then(|| Phrase::of("rules-of-twist", twist_key(rung)));
            (
                phrase!("challenge-of", rival = rival.title()),
                Mood::Smug,
                [bout.goal()].into_iter().chain(rules).collect(),
            )
        }
        Bout::Pair(_) | Bout::Echo(_) => return,
    };
    let face = Portrait::of(&rival.who).map(|face| Exhibit::Rival(face.feeling(mood)));
    occasions.add(active, face.map(|face| Occasion::new(title, face, lines)));
}

/// That of a twist, or of the preset that serves as one.
fn twist_key(rung: inarow_coach::Rung) -> &'static str {
    let variant = rung.challenge().start.variant();
    inarow_coach::twist_id(variant).unwrap_or(variant.id())
}
