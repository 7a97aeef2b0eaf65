//! A career in each game: a ladder of rivals, a rating, and medals.

mod game_list;
mod ladder;
mod medals;
mod notes;
mod pairs;
mod results;

use std::collections::HashMap;

use bevy::prelude::*;
use inarow_ai::{Rival, Rung};
use inarow_engine::Variant;
use inarow_players::Who;
use inarow_progress::Career;
pub use ladder::OpenLadder;

use crate::core::{Phrase, Screen};

const GAMES: Screen = Screen("careers");
/// Its data is a `LadderOf`.
const LADDER: Screen = Screen("career");

pub fn plugin(app: &mut App) {
    let ladders = Variant::all().map(|variant| (variant, inarow_ai::ladder(variant)));
    app.insert_resource(Ladders(ladders.collect()))
        .add_plugins((
            game_list::plugin,
            ladder::plugin,
            pairs::plugin,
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
            .take_while(|rung| career.standing(rung.rival.id()).passed)
            .count()
    }
}

/// A pair of games against a rival, or with `None` one game against the opponent that adapts.
/// One that was left unfinished goes on.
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
