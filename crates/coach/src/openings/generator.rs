//! Searches any game for balanced openings.

use std::collections::BTreeMap;
use std::fmt;

use fastrand::Rng;
use inarow_engine::{Mechanic, Move, Position, Start, Variant};
use inarow_search::learning::guiding;
use inarow_search::{Budget, Limits, PositionSet, remoteness};
use inarow_solvers::{five, search_nodes};

use super::trial::Trial;
use super::{Standard, deep};
use crate::Analyser;
use crate::self_play::self_play;

/// A candidate begins with this many random moves.
const RANDOM_PLIES: usize = 4;
/// On a large board the first is in this part of it that is most central,
const CENTRAL_PART: usize = 6;
/// and the others within this many cells of the first, or they would not meet.
const NEAR: usize = 3;
/// The level that plays the rest of a longer candidate.
const CANDIDATE_LEVEL: u8 = 5;

/// Of a deep opening. Shorter ones are few, and in Pentagole all are solved.
const SHORTEST_DEEP: u32 = 3;

/// The search ends after this many failures in a row, times the square of the openings' length.
const MAX_FAILURES: usize = 400;

/// Wins this short cost less to find than the trial games do to play.
const QUICK_WINS: u8 = 4;

/// Trying another position is quicker than finishing a longer proof.
const TURNING_PROOF_NODES: u64 = 150_000;

/// Why a candidate was turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rejection {
    ForcedWin,
    Unproved,
    Uneven,
    Drawish,
    Short,
    Narrow,
    Solved,
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ForcedWin => "a forced win",
            Self::Unproved => "no quick proof of a draw",
            Self::Uneven => "uneven results",
            Self::Drawish => "too many draws",
            Self::Short => "short games",
            Self::Narrow => "too few moves that hold",
            Self::Solved => "a result that the solver proves",
        })
    }
}

/// Yields balanced openings, no two of them symmetric images. The same seed gives the same ones.
pub struct Generator {
    variant: Variant,
    standard: Standard,
    rng: Rng,
    analyser: Analyser,
    /// If there is such a set, no other position is tried.
    allowed: Option<PositionSet>,
    tried: PositionSet,
    rejections: BTreeMap<Rejection, usize>,
}

impl Generator {
    pub fn new(variant: Variant, standard: Standard, seed: u64) -> Self {
        Self {
            variant,
            standard,
            rng: Rng::with_seed(seed),
            analyser: Analyser::new(variant),
            allowed: None,
            tried: PositionSet::new(variant),
            rejections: BTreeMap::new(),
        }
    }

    /// Tries only the candidates that end in one of `positions`, or in an image of one.
    pub fn among(mut self, positions: impl IntoIterator<Item = Position>) -> Self {
        let allowed = self.allowed.insert(PositionSet::new(self.variant));
        for position in positions {
            allowed.insert(&position);
        }
        self
    }

    /// How many positions have been turned down so far, for each reason.
    pub fn rejections(&self) -> &BTreeMap<Rejection, usize> {
        &self.rejections
    }

    fn try_candidate(&mut self) -> Option<Start> {
        let rng = &mut self.rng.fork();
        let Standard { length, .. } = self.standard;
        let start = match self.standard.unsolved_nodes {
            None => candidate(self.variant, length, rng)?,
            Some(_) => {
                let length = rng.u32(SHORTEST_DEEP.min(length as u32)..=length as u32);
                let start = candidate(self.variant, length as usize, rng)?;
                deep::evened(start, &mut self.analyser, rng)
            }
        };
        let position = start.position();
        let is_allowed = (self.allowed.as_ref()).is_none_or(|allowed| allowed.contains(&position));
        if !is_allowed || !self.tried.insert(&position) {
            return None;
        }
        if let Err(rejection) = self.judge(&position, rng) {
            *self.rejections.entry(rejection).or_default() += 1;
            return None;
        }
        Some(start)
    }

    /// The tests that reject most for their cost come first.
    fn judge(&mut self, position: &Position, rng: &mut Rng) -> Result<(), Rejection> {
        if is_known_uneven(&mut self.analyser, position) {
            return Err(Rejection::Uneven);
        }
        let horizon = self.standard.horizon;
        self.rule_out_wins(position, 1..=horizon.unwrap_or(u8::MAX).min(QUICK_WINS))?;
        if horizon.is_none() {
            self.prove_draw(position)?;
        }
        let has_room = 4 * self.standard.length <= self.variant.cells().len();
        let trials = match self.standard.is_decisive && has_room {
            true if self.standard.unsolved_nodes.is_some() => Trial::DEEP,
            true if five::serves(self.variant) => {
                stays_even(&mut self.analyser, position)?;
                &Trial::DECISIVE[..1]
            }
            true => Trial::DECISIVE,
            false => Trial::EVEN,
        };
        for trial in trials {
            trial.run(position, rng)?;
        }
        if let Some(nodes) = self.standard.unsolved_nodes {
            deep::resists(position, &mut self.analyser, nodes)?;
        }
        self.rule_out_wins(position, QUICK_WINS + 1..=horizon.unwrap_or(0))
    }

    /// Fails if either side can force a win within one of `distances`, in its own moves.
    fn rule_out_wins(
        &mut self,
        position: &Position,
        distances: impl Iterator<Item = u8>,
    ) -> Result<(), Rejection> {
        let budget = &Budget::unlimited();
        for moves in distances {
            for side in [position.to_move(), position.to_move().other()] {
                if self.analyser.wins_within(position, side, moves, budget) != Some(false) {
                    return Err(Rejection::ForcedWin);
                }
            }
        }
        Ok(())
    }

    fn prove_draw(&mut self, position: &Position) -> Result<(), Rejection> {
        let limits = match self.variant.mechanic() {
            Mechanic::PlaceAndTurn => Limits::nodes(TURNING_PROOF_NODES),
            _ => Limits::NONE,
        };
        match self.analyser.result(position, &Budget::within(limits)) {
            Some(0) => Ok(()),
            Some(_) => Err(Rejection::ForcedWin),
            None => Err(Rejection::Unproved),
        }
    }
}

impl Iterator for Generator {
    type Item = Start;

    fn next(&mut self) -> Option<Start> {
        (0..MAX_FAILURES * self.standard.length.pow(2)).find_map(|_| self.try_candidate())
    }
}

/// Whether the game has a network, and a short search says that one side is well ahead.
pub(super) fn is_known_uneven(analyser: &mut Analyser, position: &Position) -> bool {
    const MOST_ADVANTAGE: f32 = 0.3;
    let variant = position.variant();
    (five::serves(variant) || guiding(variant, &Budget::unlimited()).is_some())
        && advantage(analyser, position, search_nodes(variant) / 100) > MOST_ADVANTAGE
}

/// In five in a row, longer searches tell a small edge better than games of level 7 do.
pub(super) fn stays_even(analyser: &mut Analyser, position: &Position) -> Result<(), Rejection> {
    const MOST_ADVANTAGE: f32 = 0.15;
    let usual = search_nodes(position.variant());
    let is_even = |nodes: u64| advantage(analyser, position, nodes) <= MOST_ADVANTAGE;
    let stays = [usual / 10, 2 * usual].into_iter().all(is_even);
    stays.then_some(()).ok_or(Rejection::Uneven)
}

/// How far ahead either side is, from 0 to 1, after a search of `nodes`.
fn advantage(analyser: &mut Analyser, position: &Position, nodes: u64) -> f32 {
    let budget = Budget::within(Limits::nodes(nodes));
    let best = analyser.best_move(position, &budget, &mut Rng::with_seed(0));
    best.map_or(0.0, |(_, value)| value.advantage().abs())
}

/// `None` if the game ends within `plies`.
pub(super) fn candidate(variant: Variant, plies: usize, rng: &mut Rng) -> Option<Start> {
    let mut start = Start::new(Position::new(variant));
    for _ in 0..plies.min(RANDOM_PLIES) {
        let mut moves: Vec<Move> = start.position().legal_moves().collect();
        match start.moves().first() {
            _ if variant.is_small() => {}
            Some(first) => {
                let (row, column) = variant.coordinates(first.cell());
                moves.retain(|mv| {
                    let at = variant.coordinates(mv.cell());
                    row.abs_diff(at.0).max(column.abs_diff(at.1)) <= NEAR
                });
            }
            None => {
                moves.sort_by_key(|mv| remoteness(variant, mv.cell()));
                moves.truncate(moves.len().div_ceil(CENTRAL_PART));
            }
        }
        start.push(rng.choice(moves)?).ok()?;
    }
    let rest = self_play(start.position(), CANDIDATE_LEVEL, rng.u64(..));
    for (mv, _) in rest.take(plies.saturating_sub(RANDOM_PLIES)) {
        start.push(mv).ok()?;
    }
    (!start.position().status().is_over()).then_some(start)
}
