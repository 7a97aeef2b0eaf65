//! A career in each game: a ladder of rivals, a rating, and medals.

mod bout;
mod game_list;
mod ladder;
mod meeting;
mod notes;
mod pairs;
mod reactions;
mod results;
mod rewards;

use std::collections::HashMap;

use bevy::prelude::*;
pub use bout::Bout;
use inarow_coach::Rung;
use inarow_engine::Variant;
use inarow_players::Who;
use inarow_progress::Career;
pub use ladder::OpenLadder;

use crate::core::{Phrase, Screen};

const GAMES: Screen = Screen("careers");
/// Its data is a `LadderOf`.
const LADDER: Screen = Screen("career");

pub fn plugin(app: &mut App) {
    let ladders = career_games().map(|variant| (variant, inarow_coach::ladder(variant)));
    app.insert_resource(Ladders(ladders.collect()))
        .add_plugins((
            game_list::plugin,
            ladder::plugin,
            pairs::plugin,
            results::plugin,
            notes::plugin,
            meeting::plugin,
            reactions::plugin,
        ));
}

/// The games that have a ladder.
pub fn career_games() -> impl Iterator<Item = Variant> {
    Variant::all().filter(|&game| !inarow_coach::ladder(game).is_empty())
}

#[derive(Resource)]
struct Ladders(HashMap<Variant, Vec<Rung>>);

impl Ladders {
    /// The weakest first.
    fn of(&self, variant: Variant) -> &[Rung] {
        self.0.get(&variant).map_or(&[], Vec::as_slice)
    }

    /// The game on whose ladder `variant` is played: itself, unless it is a challenge's twist.
    fn home_of(&self, variant: Variant) -> Variant {
        let mut rungs = self.0.values().flatten();
        rungs
            .find(|rung| rung.challenge().start.variant() == variant)
            .map_or(variant, |rung| rung.variant)
    }

    /// How many rivals are behind the player. The next is the last that may be challenged.
    fn passed(&self, variant: Variant, career: &Career) -> usize {
        self.of(variant)
            .iter()
            .take_while(|rung| career.standing(rung.rival.id()).passed)
            .count()
    }
}

/// What `who` says at `moment`.
fn line(who: &Who, moment: &str) -> Phrase {
    let speaker = match who {
        Who::Rival(rival) => rival.id(),
        _ => "echo",
    };
    Phrase::of("says", &format!("{speaker}-{moment}"))
}
