//! The generic search as a solver. It is exact in small games, and plays any other.

use std::cmp::Reverse;
use std::io;

use fastrand::Rng;
use inarow_engine::{Cell, Move, Position, Variant};

use super::wide_analysis;
use crate::dropping::Playouts;
use crate::general::{
    Forcing, Lookahead, Perception, Rules, Search, TranspositionTable, choose, one_ply_candidates,
};
use crate::learning::{Judge, Tolerance, guiding, learnt_move};
use crate::{
    Analysis, Budget, Distance, RunningAnalysis, Solver, Value, dropping, usual_nodes, with_words,
};

pub(super) const TABLE_BITS: u32 = 18;
const NARROW_PROOF_TABLE_BITS: u32 = 14;
/// No game is longer.
const MAX_PLIES: u32 = Cell::COUNT as u32;

/// The share of a move's budget for solving the position.
const PROOF_SHARE: f64 = 0.3;
/// Less where the tree search follows, since that finds proofs too.
const PROOF_SHARE_BEFORE_TREE: f64 = 0.15;
/// And on a large board, where a search of every move sees little.
const PROOF_SHARE_IF_LARGE: f64 = 0.1;
/// For a win by threats alone. Most searches for one end far sooner.
const FORCING_SHARE: f64 = 0.2;
/// Where a position cannot be solved, how many moves of each position are tried.
pub(super) const WIDTH: usize = 12;
/// Just enough to vary play between equal moves.
const NOISE: f32 = 0.01;

/// The generic solver with a small table.
pub fn solver(variant: Variant) -> Box<dyn Solver> {
    with_words!(variant, WORDS => Box::new(GenericSolver::<WORDS>::new(variant)))
}

/// The same with a table of a given size, or else an error if the system refuses that.
pub fn solver_within(variant: Variant, megabytes: usize) -> io::Result<Box<dyn Solver>> {
    with_words!(variant, WORDS => Ok(Box::new(GenericSolver::<WORDS>::within(variant, megabytes)?)))
}

pub struct GenericSolver<const WORDS: usize> {
    rules: Rules<WORDS>,
    table: TranspositionTable,
    forcing: Option<Forcing<WORDS>>,
}

impl<const WORDS: usize> GenericSolver<WORDS> {
    pub fn new(variant: Variant) -> Self {
        Self::with(variant, TranspositionTable::new(TABLE_BITS))
    }

    pub fn within(variant: Variant, megabytes: usize) -> io::Result<Self> {
        Ok(Self::with(variant, TranspositionTable::within(megabytes)?))
    }

    fn with(variant: Variant, table: TranspositionTable) -> Self {
        let rules = Rules::new(variant, Perception::FULL);
        Self {
            forcing: Forcing::new(&rules),
            rules,
            table,
        }
    }

    /// A win by threats alone, within `turns` and the budget's depth.
    fn forced_win(
        &mut self,
        position: &Position,
        turns: u8,
        budget: &Budget,
    ) -> Option<(Move, Value)> {
        let (forcing, turns) = (
            self.forcing.as_mut()?,
            max_plies(budget).div_ceil(2).min(turns.into()),
        );
        budget.stage(FORCING_SHARE, |stage| {
            forcing.winning_move(&self.rules, position, turns as u8, stage)
        })
    }

    /// [`Solver::analyse`] on a part of the analysis's budget.
    pub fn analyse_within(
        &mut self,
        position: &Position,
        running: &mut RunningAnalysis,
        budget: &Budget,
    ) {
        self.deepen(position, running, budget, Analysis::is_final);
    }

    /// Searches every move one ply deeper at a time, until `is_enough`.
    fn deepen(
        &mut self,
        position: &Position,
        running: &mut RunningAnalysis,
        budget: &Budget,
        is_enough: fn(&Analysis) -> bool,
    ) {
        let mut search = Search::new(&self.rules, &mut self.table, budget);
        let mut candidates = self.rules.candidates(position, true);
        for plies in 2..=max_plies(budget) {
            if is_enough(&running.analysis) || budget.is_spent() {
                return;
            }
            candidates.retain(|candidate| !candidate.value.is_final());
            candidates.sort_by_key(|candidate| Reverse(candidate.value));
            for candidate in &mut candidates {
                if search.deepen(position, candidate, plies).is_none() {
                    return;
                }
                running.update(&candidate.moves, candidate.value);
            }
            running.analysis.depth = plies.into();
        }
    }

    fn analyse_unreported(
        &mut self,
        position: &Position,
        budget: &Budget,
        is_enough: fn(&Analysis) -> bool,
    ) -> Analysis {
        let ignore = &mut |_: &Analysis| ();
        let mut running = RunningAnalysis::new(position, budget, ignore);
        self.deepen(position, &mut running, budget, is_enough);
        running.finish()
    }

    /// Asks whether a side wins. On a large board a narrow search goes first, since its yes is sure.
    fn prove(
        &mut self,
        position: &Position,
        budget: &Budget,
        ask: impl Fn(&mut Search<WORDS>) -> Option<bool>,
    ) -> Option<bool> {
        let narrowly = |stage: &Budget| {
            let mut table = TranspositionTable::new(NARROW_PROOF_TABLE_BITS);
            let mut search = Search::new(&self.rules, &mut table, stage);
            search.width = WIDTH;
            ask(&mut search)
        };
        if !position.variant().is_small() && budget.stage(0.5, narrowly) == Some(true) {
            return Some(true);
        }
        ask(&mut Search::new(&self.rules, &mut self.table, budget))
    }

    /// The most promising move of a position that is not solved.
    pub fn estimate_best(
        &self,
        position: &Position,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<(Move, Value)> {
        if let Some(found) = learnt_move(position, budget, Tolerance::NARROW, rng) {
            return Some(found);
        } else if suits_playouts(position, budget)
            && let Some(found) = dropping::best_move(position, budget, rng)
        {
            return Some(found);
        }
        let lookahead = Lookahead {
            plies: max_plies(budget),
            width: WIDTH,
            noise: NOISE,
            perception: Perception::FULL,
            table_bits: TABLE_BITS,
        };
        let found = choose(position, lookahead, budget, rng, &|_| 0.0);
        found.map(|(mv, value, _)| (mv, value))
    }
}

impl<const WORDS: usize> Solver for GenericSolver<WORDS> {
    fn analyse(&mut self, position: &Position, running: &mut RunningAnalysis) {
        let (variant, budget) = (position.variant(), running.budget);
        if let Some((mv, win)) = self.forced_win(position, u8::MAX, budget) {
            running.update(&[mv], win);
        }
        if let Some(judge) = Judge::of(position, budget, Rng::with_seed(0)) {
            return wide_analysis::with_network(
                &self.rules,
                &mut self.table,
                position,
                running,
                judge,
            );
        }
        if variant.is_small() && variant.moves_per_turn() == 1 {
            return self.analyse_within(position, running, budget);
        }
        // A search for the best move alone proves the longest wins. It gets a limit in any case.
        let narrow = |part: &Budget| self.estimate_best(position, part, &mut Rng::with_seed(0));
        match budget.stage(0.3, |stage| stage.at_most(usual_nodes(variant), narrow)) {
            Some((mv, win @ Value::Win(_))) => running.update(&[mv], win),
            Some((_, Value::Loss(longest))) => {
                let moves = Vec::from_iter(position.legal_moves());
                running.update(&moves, Value::Loss(Distance::AtMost(longest.moves())));
            }
            _ => {}
        }
        wide_analysis::analyse(&self.rules, &mut self.table, position, running);
    }

    fn best_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<(Move, Value)> {
        let is_enough = |analysis: &Analysis| {
            analysis.result().is_some() && analysis.best().is_some_and(|(_, best)| best.is_final())
        };
        let share = match position.variant().is_small() {
            true if guiding(position.variant(), budget).is_some()
                || suits_playouts(position, budget) =>
            {
                PROOF_SHARE_BEFORE_TREE
            }
            true => PROOF_SHARE,
            false => PROOF_SHARE_IF_LARGE,
        };
        let analysis = budget.stage(share, |stage| {
            self.analyse_unreported(position, stage, is_enough)
        });
        let (_, best) = analysis.best()?;
        if analysis.result().is_none() {
            let holds =
                |&(mv, _): &(Move, Value)| !matches!(analysis.value_of(mv), Some(Value::Loss(_)));
            return (self.forced_win(position, u8::MAX, budget))
                .or_else(|| self.estimate_best(position, budget, rng).filter(holds))
                .or(analysis.best());
        }

        if best == Value::loss_in(1) || (best == Value::win_in(1) && position.moves_left() > 1) {
            // As a person would, block one of the threats, or finish with no idle move first.
            let mut natural = one_ply_candidates(position)
                .into_iter()
                .map(|(moves, _)| moves[0]);
            return Some((
                natural.find(|&mv| analysis.value_of(mv) == Some(best))?,
                best,
            ));
        }

        let equals = analysis.moves.iter().filter(|(_, value)| *value == best);
        let mut equals: Vec<Move> = equals.map(|&(mv, _)| mv).collect();
        rng.shuffle(&mut equals);
        let needs_traps =
            equals.len() > 1 && best.result() != Some(1) && position.moves_left() == 1;
        let mv = equals.into_iter().max_by_key(|&mv| {
            (needs_traps && !budget.is_spent()).then(|| {
                traps(&self.analyse_unreported(&position.after(mv), budget, Analysis::is_final))
            })
        })?;
        Some((mv, best))
    }

    fn wins_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        if self.forced_win(position, moves, budget).is_some() {
            return Some(true);
        }
        self.prove(position, budget, |search| {
            search.wins_within(position, moves)
        })
    }

    fn loses_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        self.prove(position, budget, |search| {
            search.loses_within(position, moves)
        })
    }
}

/// Playouts cannot keep to a limit of depth.
fn suits_playouts(position: &Position, budget: &Budget) -> bool {
    Playouts::serve(position.variant()) && budget.limits().depth.is_none()
}

pub(super) fn max_plies(budget: &Budget) -> u16 {
    budget
        .limits()
        .depth
        .unwrap_or(MAX_PLIES)
        .clamp(1, MAX_PLIES) as u16
}

/// How many replies change the result, and then how many fall short of the best in any way.
fn traps(replies: &Analysis) -> (usize, usize) {
    let Some((_, best)) = replies.best() else {
        return (0, 0);
    };
    let worse = replies
        .moves
        .iter()
        .filter(|(_, value)| value.is_proved() && *value < best);
    let fatal = worse
        .clone()
        .filter(|(_, value)| value.result() != best.result());
    (fatal.count(), worse.count())
}
