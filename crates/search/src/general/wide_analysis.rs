//! The value of every move, where there are too many lines to search them all alike.
//!
//! Estimates come from a network, or else from a narrow search of the most natural moves, with the
//! rest ranked below those. A search of everything runs beside it, and adds only what it proves.

use inarow_engine::Position;

use super::alpha_beta::Search;
use super::choice::PLAUSIBLE_MOVES;
use super::root::Candidate;
use super::rules::Rules;
use super::solver::{TABLE_BITS, WIDTH, max_plies};
use super::table::TranspositionTable;
use crate::learning::Judge;
use crate::{Budget, RunningAnalysis, Value};

/// The network's first round of search. Each later one is twice as long.
const FIRST_NODES: u64 = 1_500;

pub(super) fn with_network<const WORDS: usize>(
    rules: &Rules<WORDS>,
    table: &mut TranspositionTable,
    position: &Position,
    running: &mut RunningAnalysis,
    mut judge: Judge<WORDS>,
) {
    let (budget, mut nodes) = (running.budget, FIRST_NODES);
    let mut proving = Proving::new(rules, position, budget);
    loop {
        let is_open = judge.compare(nodes, budget);
        running.update_all(judge.values());
        if !is_open || budget.is_spent() || running.analysis.is_final() {
            break;
        }
        budget.at_most(nodes / 2, |stage| {
            proving.go_on(rules, table, position, running, stage)
        });
        nodes *= 2;
    }
    proving.go_on(rules, table, position, running, budget);
}

pub(super) fn analyse<const WORDS: usize>(
    rules: &Rules<WORDS>,
    table: &mut TranspositionTable,
    position: &Position,
    running: &mut RunningAnalysis,
) -> Option<()> {
    let budget = running.budget;
    let mut narrow_table = TranspositionTable::new(TABLE_BITS);
    let mut natural = rules.candidates(position, true);
    let mut proving = Proving::new(rules, position, budget);
    for plies in 2..=proving.deepest {
        natural.retain(|candidate| {
            !running
                .analysis
                .value_of(candidate.moves[0])
                .is_some_and(Value::is_proved)
        });
        let (count, spent) = (natural.len().min(PLAUSIBLE_MOVES), budget.nodes());
        let (plausible, others) = natural.split_at_mut(count);
        let mut search = Search::new(rules, &mut narrow_table, budget);
        search.width = WIDTH;
        for candidate in plausible.iter_mut() {
            search.deepen(position, candidate, plies)?;
            report_proof(candidate, running);
        }
        drop(search);
        report_estimates(plausible, others, running);
        if plausible.is_empty() {
            break;
        }
        budget.at_most(budget.nodes() - spent, |stage| {
            proving.go_on(rules, table, position, running, stage)
        });
    }
    proving.go_on(rules, table, position, running, budget)
}

fn report_proof<const WORDS: usize>(candidate: &Candidate<WORDS>, running: &mut RunningAnalysis) {
    if candidate.value.is_proved() {
        running.update(&candidate.moves, candidate.value);
    }
}

/// All at once, since estimates of different depths cannot be compared.
fn report_estimates<const WORDS: usize>(
    plausible: &[Candidate<WORDS>],
    others: &[Candidate<WORDS>],
    running: &mut RunningAnalysis,
) {
    let estimate = |candidate: &Candidate<WORDS>| match candidate.value {
        Value::Estimate(score) => Some(score),
        _ => None,
    };
    let Some(floor) = plausible.iter().filter_map(estimate).min() else {
        return;
    };
    let lowering = others
        .iter()
        .filter_map(estimate)
        .max()
        .map_or(0, |top| (top - floor + 1).max(0));
    for (candidates, lowering) in [(plausible, 0), (others, lowering)] {
        for candidate in candidates {
            let Some(score) = estimate(candidate) else {
                continue;
            };
            let value = Value::Estimate((score - lowering).max(-Value::MAX_ESTIMATE));
            for &mv in &candidate.moves {
                running.analysis.update(mv, value);
            }
        }
    }
    running.send();
}

/// The search of everything, which can be broken off and taken up again.
struct Proving<const WORDS: usize> {
    candidates: Vec<Candidate<WORDS>>,
    plies: u16,
    /// The candidate to search next, to `plies`.
    next: usize,
    deepest: u16,
}

impl<const WORDS: usize> Proving<WORDS> {
    fn new(rules: &Rules<WORDS>, position: &Position, budget: &Budget) -> Self {
        Self {
            candidates: rules.candidates(position, true),
            plies: 2,
            next: 0,
            deepest: max_plies(budget).min(position.empty_cells().len() as u16 + 1),
        }
    }

    fn go_on(
        &mut self,
        rules: &Rules<WORDS>,
        table: &mut TranspositionTable,
        position: &Position,
        running: &mut RunningAnalysis,
        budget: &Budget,
    ) -> Option<()> {
        let mut search = Search::new(rules, table, budget);
        while self.plies <= self.deepest && !running.analysis.is_final() {
            self.candidates
                .retain(|candidate| self.next > 0 || !candidate.value.is_final());
            while let Some(candidate) = self.candidates.get_mut(self.next) {
                search.deepen(position, candidate, self.plies)?;
                report_proof(candidate, running);
                self.next += 1;
            }
            running.analysis.depth = self.plies.into();
            (self.plies, self.next) = (self.plies + 1, 0);
        }
        Some(())
    }
}
