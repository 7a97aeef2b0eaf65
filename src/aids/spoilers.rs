//! Studying a career game or a puzzle that still waits is help, however it got to the board.

use std::sync::Arc;

use bevy::prelude::*;
use inarow_coach::rated_puzzles;
use inarow_engine::{Game, Position};
use inarow_progress::{Event as Change, Pair, PersonId, Profile};

use crate::core::phrase;
use crate::series::game_of_pair;
use crate::storage::Progress;
use crate::ui::{ButtonEvent, Question};

pub fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(go_on);
}

/// Opens a game that came from outside. If it gives away something that counts, it asks first.
#[derive(Event, Clone)]
pub struct CheckSpoilers {
    game: Game,
    /// A position that such a game has left behind counts too.
    counts_its_past: bool,
    open: Arc<dyn Fn(&mut Commands) + Send + Sync>,
}

#[derive(Event, Clone)]
struct Agreed(CheckSpoilers, Vec<(PersonId, Change)>);

/// The empty board gives nothing away.
fn positions(game: &Game) -> impl Iterator<Item = Position> {
    let all = [game.initial()]
        .into_iter()
        .chain(game.steps().iter().map(|step| step.after));
    all.filter(|position| *position != Position::new(position.variant()))
}

impl CheckSpoilers {
    pub fn of(game: &Game, open: impl ButtonEvent) -> CheckSpoilers {
        CheckSpoilers {
            game: game.clone(),
            counts_its_past: true,
            open: Arc::new(move |commands| commands.trigger(open.clone())),
        }
    }

    /// For a position that was reached by moves on the study board.
    pub fn at(position: Position, open: impl ButtonEvent) -> CheckSpoilers {
        CheckSpoilers {
            counts_its_past: false,
            ..CheckSpoilers::of(&Game::from_position(position), open)
        }
    }

    fn help_to(&self, profile: &Profile) -> Vec<Change> {
        let passes = |game: &Game, position| positions(game).any(|each| each == position);
        let is_given_away = |pair: &&Pair| {
            game_of_pair(pair).is_some_and(|game| {
                passes(&self.game, game.position())
                    || (self.counts_its_past && passes(&game, self.game.position()))
            })
        };
        let pairs = profile.pairs.iter().filter(|pair| !pair.is_helped());
        let games = pairs.filter(is_given_away).map(|pair| Change::PairHelped {
            game: pair.game_id(),
        });
        let waiting = profile
            .puzzles
            .waiting()
            .filter(|id| !profile.puzzles.helped.contains(*id));
        let puzzles = waiting.filter(|id| {
            let mut all = rated_puzzles(self.game.variant()).iter();
            all.any(|puzzle| passes(&self.game, puzzle.position) && puzzle.id() == **id)
        });
        games
            .chain(puzzles.map(|id| Change::PuzzleHelped { puzzle: id.clone() }))
            .collect()
    }
}

fn ask(check: On<CheckSpoilers>, progress: Res<Progress>, mut commands: Commands) {
    let mut help = Vec::new();
    for profile in progress.people().all() {
        help.extend(
            check
                .help_to(profile)
                .into_iter()
                .map(|change| (profile.id, change)),
        );
    }
    let Some(&(person, _)) = help.first() else {
        return (check.open)(&mut commands);
    };
    let consequence = phrase!(
        "study-consequence",
        name = progress.of(person).name.as_str()
    );
    let question = Question::new(phrase!("study-title"), consequence);
    commands.trigger(question.answer(phrase!("use-help"), Agreed(check.clone(), help)));
}

fn go_on(agreed: On<Agreed>, mut progress: ResMut<Progress>, mut commands: Commands) {
    let Agreed(check, help) = agreed.clone();
    for (person, change) in help {
        progress.record(person, change);
    }
    (check.open)(&mut commands);
}
