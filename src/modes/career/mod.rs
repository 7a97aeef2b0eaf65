//! A career in each game: a ladder of rivals, a rating, and medals.

mod game_list;
mod ladder;
mod medals;
mod notes;
mod results;

use std::collections::HashMap;

use bevy::prelude::*;
use inarow_ai::{Rival, Rung, pair_start};
use inarow_engine::Variant;
use inarow_players::{GameSetup, Who};
pub use ladder::OpenLadder;

use crate::core::{Phrase, Screen};
use crate::modes::local::StartSeries;
use crate::series::{Length, Participant, Series, Terms};
use crate::settings::Settings;
use crate::storage::{Career, Profiles};

const GAMES: Screen = Screen("careers");
/// Its data is a `LadderOf`.
const LADDER: Screen = Screen("career");

pub fn plugin(app: &mut App) {
    let ladders = Variant::all().map(|variant| (variant, inarow_ai::ladder(variant)));
    app.insert_resource(Ladders(ladders.collect()))
        .add_observer(challenge)
        .add_plugins((
            game_list::plugin,
            ladder::plugin,
            results::plugin,
            notes::plugin,
        ));
}

#[derive(Resource)]
struct Ladders(HashMap<Variant, Vec<Rung>>);

impl Ladders {
    /// The weakest first.
    fn of(&self, variant: Variant) -> &[Rung] {
        self.0.get(&variant).map_or(&[], Vec::as_slice)
    }

    fn rung(&self, variant: Variant, rival: Rival) -> Option<Rung> {
        self.of(variant)
            .iter()
            .copied()
            .find(|rung| rung.rival == rival)
    }

    /// How many rivals are behind the player. The next is the last that may be challenged.
    fn passed(&self, variant: Variant, career: &Career) -> usize {
        self.of(variant)
            .iter()
            .take_while(|rung| career.standing(rung.rival).passed)
            .count()
    }
}

/// A pair of games against a rival, or with `None` one game against the opponent that adapts.
#[derive(Event, Clone, Copy)]
struct Challenge(Variant, Option<Rung>);

/// What `who` says at `moment`: `greets`, `won`, `lost`, `drew` or `passed`.
fn line(who: &Who, moment: &str) -> Phrase {
    let speaker = match who {
        Who::Rival(rival) => rival.id(),
        _ => "echo",
    };
    Phrase::of("says", &format!("{speaker}-{moment}"))
}

fn challenge(
    challenge: On<Challenge>,
    (settings, profiles): (Res<Settings>, Res<Profiles>),
    mut commands: Commands,
) {
    let Challenge(variant, rung) = *challenge;
    let rating = &profiles.of(&settings.first_name).career(variant).rating;
    let (who, length, start, first) = match rung {
        Some(rung) => (
            Who::Rival(rung.rival),
            Length::Goal(rung.goal.half_points()),
            rung.start(fastrand::u64(..)),
            0,
        ),
        // Two games running share an opening, with the sides changed.
        None => (
            Who::Adaptive(rating.now().adaptive_opponent(variant)),
            Length::Games(1),
            pair_start(variant, rating.results as u64 / 2),
            rating.results % 2,
        ),
    };
    let start = inarow_engine::Start::new(start.position());
    // The player moves first in a pair, whichever side the opening leaves to move.
    let first = first ^ start.position().to_move().index();
    let participants = [
        Participant::person(&settings.first_name),
        Participant::program(who),
    ];
    let terms = Terms {
        length,
        is_career: true,
        ..default()
    };
    let series = Series::new(
        participants,
        GameSetup {
            start,
            swap_rule: false,
            clock: None,
        },
        terms,
    );
    commands.trigger(StartSeries::from(Series { first, ..series }));
}
