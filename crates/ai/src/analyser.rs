//! The one analysis interface, for every game.

use fastrand::Rng;
use inarow_engine::{Move, Position, Status, Variant};

use crate::search::{Rules, Search, Sight, Table};
use crate::{Analysis, Budget, Hint, Limits, Stop, Value};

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
        self.serve(position.variant());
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

    /// The move that level 8 would play, and why. `None` in a finished game.
    pub fn hint(&mut self, position: &Position, limits: Limits, stop: &Stop) -> Option<Hint> {
        let budget = Budget::new(limits.or_default(), stop);
        let (mv, value) = self.best_move(position, &budget, &mut Rng::with_seed(0), &mut |_| ())?;
        Some(Hint::new(position, mv, value))
    }

    pub(crate) fn best_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        rng: &mut Rng,
        report: &mut dyn FnMut(&Analysis),
    ) -> Option<(Move, Value)> {
        crate::levels::perfect::choose(self, position, budget, rng, report)
    }

    /// Whether the side to move can force a win within `moves` of its own.
    /// `None` if the budget ends first.
    pub fn wins_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        self.serve(position.variant());
        if position.status().is_over() {
            return Some(moves > 0 && position.status() == Status::Won(position.to_move()));
        }
        Search::new(&self.rules, &mut self.table, budget).wins_within(position, moves)
    }

    /// 1, 0 or -1 for the side to move in an unfinished game. `None` if the budget ends first.
    pub(crate) fn result(&mut self, position: &Position, budget: &Budget) -> Option<i8> {
        self.analyse_within(position, budget, &mut |_| ()).result()
    }

    /// The legal moves in groups that leave the same board, the most natural first.
    pub(crate) fn distinct_moves(&mut self, position: &Position) -> Vec<Vec<Move>> {
        self.serve(position.variant());
        let budget = Budget::unlimited();
        let candidates =
            Search::new(&self.rules, &mut self.table, &budget).candidates(position, true);
        candidates
            .into_iter()
            .map(|candidate| candidate.moves)
            .collect()
    }

    pub(crate) fn review_limits(&self) -> Limits {
        Limits::nodes(200_000)
    }

    fn serve(&mut self, variant: Variant) {
        if variant != self.variant {
            *self = Self::new(variant);
        }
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
