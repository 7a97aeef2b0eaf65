//! A computer player.

use std::time::{Duration, Instant};

use fastrand::Rng;
use inarow_engine::{Action, Game, Move, Position, Swap, TimeControl, Variant};
use inarow_search::{Analysis, Budget, Limits, Stop, Value};

use super::{Level, Personality, skill, swap};
use crate::Analyser;

/// Counted in nodes, so that swaps repeat under a seed.
const SWAP_NODES: u64 = 20_000;

/// Plays one variant at one level. Keep it from move to move, since it holds the tables.
///
/// At levels 1 to 7, the same seed and the same questions give the same answers.
pub struct Computer {
    personality: Personality,
    rng: Rng,
    analyser: Analyser,
}

impl Computer {
    pub fn new(variant: Variant, level: Level, seed: u64) -> Self {
        Self::with_personality(variant, level.into(), seed)
    }

    pub fn with_personality(variant: Variant, personality: Personality, seed: u64) -> Self {
        Self {
            personality,
            rng: Rng::with_seed(seed),
            analyser: Analyser::new(variant),
        }
    }

    /// What to do in `game`, minding its swap rule and its clock. `None` once it is over.
    pub fn act(&mut self, game: &Game, limits: Limits, stop: &Stop) -> Option<Action> {
        self.act_with(game, limits, stop, &mut |_| ())
    }

    /// [`act`](Self::act), and a report that holds the chosen move alone. Given [`Duration::MAX`],
    /// level 8 first streams its analysis of every move.
    pub fn act_with(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Action> {
        if game.outcome().is_some() {
            return None;
        }
        let position = game.position();
        let mut limits = limits.or_default();
        if let Some(remaining) = game.remaining(game.seat_to_move()) {
            let increment = game
                .time_control()
                .map_or(Duration::ZERO, TimeControl::increment);
            let share = Limits::for_clock(&position, remaining, increment).time;
            limits.time = limits.time.into_iter().chain(share).min();
        }
        let started = Instant::now();
        if game.can_swap() && self.wants_swap(&position, limits, stop) {
            return Some(Action::Swap);
        }
        if game.swap() == Swap::Undecided && position == Position::new(game.variant()) {
            let openings = self
                .analyser
                .analyse(&position, swap_limits(limits), stop, |_| ());
            return swap::fairest_opening(&position, openings, &mut self.rng.fork())
                .map(Action::Move);
        }
        if let Some(time) = limits.time.as_mut().filter(|time| **time != Duration::MAX) {
            *time = time.saturating_sub(started.elapsed());
        }
        self.choose_with(&position, limits, stop, report)
            .map(Action::Move)
    }

    /// A move, however small the limits are. `None` in a finished game.
    ///
    /// [`Limits::NONE`] means a second at most. Levels 1 to 7 also keep to their own node counts.
    pub fn choose(&mut self, position: &Position, limits: Limits, stop: &Stop) -> Option<Move> {
        self.choose_with(position, limits, stop, &mut |_| ())
    }

    fn choose_with(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<Move> {
        let limits = limits.or_default();
        let budget = Budget::new(limits, stop);
        // A fork, so that how long this search runs cannot change later moves.
        let rng = &mut self.rng.fork();
        let solver_share = self.personality.strength - Personality::STRONGEST_SEARCH;
        let always_solves = solver_share >= 1.0;
        let (choice, depth) = if always_solves && limits.time == Some(Duration::MAX) {
            // Only someone who is watching the reports lets a search run without end.
            let analysis = self.analyser.analyse(position, limits, stop, &mut *report);
            budget.spend(analysis.nodes);
            (analysis.best()?, analysis.depth)
        } else if skill::happens(solver_share, rng) {
            let (mv, value) = self.analyser.best_move(position, &budget, rng)?;
            ((mv, value), plies_behind(position, value))
        } else {
            let (mv, value, plies) = skill::choose(position, self.personality, &budget, rng)?;
            ((mv, value), plies.into())
        };
        report(&Analysis {
            moves: vec![choice],
            depth,
            nodes: budget.nodes(),
            elapsed: budget.elapsed(),
        });
        Some(choice.0)
    }

    /// Whether to take over `x` in `position`, which follows the first move.
    fn wants_swap(&mut self, position: &Position, limits: Limits, stop: &Stop) -> bool {
        let replies = self
            .analyser
            .analyse(position, swap_limits(limits), stop, |_| ());
        swap::is_worthwhile(position.variant().goal(), &replies)
    }
}

/// How far a search must have looked to come to `value`.
fn plies_behind(position: &Position, value: Value) -> u32 {
    match value {
        Value::Win(distance) => 2 * u32::from(distance.moves()) - 1,
        Value::Loss(distance) => 2 * u32::from(distance.moves()),
        Value::Draw => position.empty_cells().len() as u32,
        Value::Estimate(_) => 2,
    }
}

fn swap_limits(limits: Limits) -> Limits {
    Limits {
        time: limits.or_default().time,
        ..Limits::nodes(SWAP_NODES)
    }
}
