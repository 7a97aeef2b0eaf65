//! Studying a career game or a puzzle that still waits is help, however it got to the board.

use std::sync::Arc;

use bevy::prelude::*;
use inarow_coach::{PositionSet, daily_puzzle, rated_puzzles};
use inarow_engine::{Game, Position};
use inarow_progress::{Event as Change, Pair, PersonId, Profile, PuzzleRun};

use crate::core::{Phrase, phrase};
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

/// With their mirrored and turned images. The empty board gives nothing away.
fn positions(game: &Game) -> PositionSet {
    let mut set = PositionSet::new(game.variant());
    let all = [game.initial()]
        .into_iter()
        .chain(game.steps().iter().map(|step| step.after));
    for position in all.filter(|position| *position != Position::new(position.variant())) {
        set.insert(&position);
    }
    set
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

    /// What it gives away, each with its kind.
    fn help_to(&self, profile: &Profile, progress: &Progress) -> Vec<(&'static str, Change)> {
        let (variant, shown, record) =
            (self.game.variant(), positions(&self.game), &profile.puzzles);
        let is_given_away = |pair: &&Pair| {
            let game = game_of_pair(pair).filter(|game| game.variant() == variant);
            game.is_some_and(|game| {
                shown.contains(&game.position())
                    || (self.counts_its_past && positions(&game).contains(&self.game.position()))
            })
        };
        let pairs = profile.pairs.iter().filter(|pair| !pair.is_helped());
        let games = (pairs.filter(is_given_away)).map(|pair| {
            (
                "career",
                Change::PairHelped {
                    game: pair.game_id(),
                },
            )
        });
        let rated = record.waiting().filter_map(|id| {
            let puzzle = rated_puzzles(variant)
                .iter()
                .find(|puzzle| puzzle.id() == *id)?;
            Some(("puzzle", *puzzle))
        });
        let (today, game) = (progress.today(), variant.id());
        // Somebody else's waits only once they have opened it.
        let is_waiting = |&day: &u32| {
            record.daily_run(game, day, today) == PuzzleRun::Daily(day)
                && !record
                    .daily
                    .get(&day)
                    .is_some_and(|solved| solved.contains(game))
                && (profile.id == progress.player().id
                    || record.opened_daily.contains(&(day, game.to_owned())))
        };
        let daily = (today.saturating_sub(1)..=today)
            .filter(is_waiting)
            .filter_map(|day| Some(("daily", daily_puzzle(variant, day)?)));
        let puzzles = (daily.chain(rated))
            .filter(|(_, puzzle)| {
                shown.contains(&puzzle.position) && !record.helped.contains(&puzzle.id())
            })
            .map(|(kind, puzzle)| {
                (
                    kind,
                    Change::PuzzleHelped {
                        puzzle: puzzle.id(),
                    },
                )
            });
        games.chain(puzzles).collect()
    }
}

fn ask(check: On<CheckSpoilers>, progress: Res<Progress>, mut commands: Commands) {
    let (mut help, mut first) = (Vec::new(), None);
    for profile in progress.people().all() {
        for (kind, change) in check.help_to(profile, &progress) {
            first.get_or_insert((kind, profile.name.as_str()));
            help.push((profile.id, change));
        }
    }
    let Some((kind, name)) = first else {
        return (check.open)(&mut commands);
    };
    let consequence = Phrase::of("study-spoils", kind).with("name", name);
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
