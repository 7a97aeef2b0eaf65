//! The one analysis interface, for every game.

use inarow_engine::{Move, Position, Variant};

use crate::search::{Rules, Search, Sight, Table};
use crate::{Analysis, Budget, Limits, Stop, Value};

const TABLE_BITS: u32 = 19;

/// Values the moves of one variant's positions. It keeps its tables, so keep it for a whole game.
pub struct Analyser {
    variant: Variant,
    rules: Rules,
    table: Table,
}

/// An analysis in progress, which tells its listener of each change.
struct Stream<'a> {
    analysis: Analysis,
    budget: &'a Budget,
    report: &'a mut dyn FnMut(&Analysis),
}

impl Stream<'_> {
    fn learn(&mut self, moves: &[Move], value: Value) {
        let news = moves
            .iter()
            .filter(|&&mv| self.analysis.learn(mv, value))
            .count();
        if news > 0 {
            self.send();
        }
    }

    fn send(&mut self) {
        self.analysis.nodes = self.analysis.nodes.max(self.budget.nodes());
        self.analysis.elapsed = self.budget.elapsed();
        (self.report)(&self.analysis);
    }
}

impl Analyser {
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            rules: Rules::new(variant, Sight::FULL),
            table: Table::new(TABLE_BITS),
        }
    }

    /// Searches until every value is final, a limit is reached or `stop` is set.
    ///
    /// `report` hears of every change, and always gets a value for every legal move. Wins in one,
    /// and moves that allow one, are known however small the limits are.
    pub fn analyse(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &Stop,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.analyse_within(position, &Budget::new(limits, stop), &mut report)
    }

    pub(crate) fn analyse_within(
        &mut self,
        position: &Position,
        budget: &Budget,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if position.variant() != self.variant {
            *self = Self::new(position.variant());
        }
        let moves = position.legal_moves().map(|mv| (mv, Value::Estimate(0)));
        let mut stream = Stream {
            analysis: Analysis {
                moves: moves.collect(),
                depth: 1,
                ..Analysis::default()
            },
            budget,
            report,
        };
        self.search_generically(position, budget, &mut stream);
        stream.send();
        stream.analysis
    }

    fn search_generically(&mut self, position: &Position, budget: &Budget, stream: &mut Stream) {
        let mut search = Search::new(&self.rules, &mut self.table, budget);
        let mut candidates = search.candidates(position, true);
        for candidate in &candidates {
            for &mv in &candidate.moves {
                stream.analysis.learn(mv, candidate.value);
            }
        }
        stream.send();
        for plies in 2..=budget.limits().depth.unwrap_or(u32::MAX).min(64) {
            candidates.retain(|candidate| !candidate.value.is_final());
            if candidates.is_empty() || budget.is_spent() {
                return;
            }
            candidates.sort_by_key(|candidate| std::cmp::Reverse(candidate.value));
            for candidate in &mut candidates {
                if search.deepen(candidate, plies as u8).is_none() {
                    return;
                }
                stream.learn(&candidate.moves, candidate.value);
            }
            stream.analysis.depth = plies;
        }
    }
}
