//! The one analysis interface, for every game.

use fastrand::Rng;
use inarow_engine::{Move, Position, Side, Status, Variant};
use inarow_search::{Analysis, Budget, Limits, RunningAnalysis, Solver, Stop, Value, turns_used};

use crate::{Hint, Proofs};

/// Values the moves of one variant's positions. It keeps its tables, so keep it for a whole game.
pub struct Analyser {
    variant: Variant,
    /// Made when first needed, since its tables are large.
    solver: Option<Box<dyn Solver>>,
    proofs: Option<Proofs>,
}

impl Analyser {
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            solver: None,
            proofs: None,
        }
    }

    /// An analyser that knows what is in `proofs`, and adds to them what it proves.
    pub fn sharing(variant: Variant, proofs: &Proofs) -> Self {
        Self {
            proofs: Some(proofs.clone()),
            ..Self::new(variant)
        }
    }

    /// Searches until every value is final, a limit is reached or `stop` is set.
    ///
    /// `report` is called at every change, and always gets a value for every legal move. Wins in
    /// one, and moves that allow one, are known however small the limits are.
    pub fn analyse(
        &mut self,
        position: &Position,
        limits: Limits,
        stop: &Stop,
        report: impl FnMut(&Analysis),
    ) -> Analysis {
        self.analyse_within(position, &Budget::new(limits, stop), report)
    }

    pub(crate) fn analyse_within(
        &mut self,
        position: &Position,
        budget: &Budget,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        let proofs = self.proofs.clone();
        let mut shared = Analysis::default();
        let mut share_and_report = |analysis: &Analysis| {
            if let Some(proofs) = &proofs {
                proofs.record_analysis(position, analysis, &shared);
                shared.clone_from(analysis);
            }
            report(analysis);
        };
        let mut running = RunningAnalysis::new(position, budget, &mut share_and_report);
        if let Some(proofs) = &proofs
            && proofs.fill_in(position, &mut running.analysis)
        {
            running.send();
        }
        if !running.analysis.is_final() {
            self.solver(position).analyse(position, &mut running);
        }
        running.finish()
    }

    /// The move that level 8 would play, and why. `None` in a finished game.
    ///
    /// [`Limits::NONE`] means a second at most.
    pub fn hint(&mut self, position: &Position, limits: Limits, stop: &Stop) -> Option<Hint> {
        let budget = Budget::new(limits.or_default(), stop);
        let (mv, value) = self.best_known_move(position, &budget)?;
        Some(Hint::new(position, mv, value))
    }

    /// Whether `winner` has won, or can force a win within `moves` of its own.
    /// `None` if the budget ends first.
    pub fn wins_within(
        &mut self,
        position: &Position,
        winner: Side,
        moves: u8,
        budget: &Budget,
    ) -> Option<bool> {
        if position.status().is_over() || moves == 0 {
            return Some(position.status().winner() == Some(winner));
        }
        let shared = self.proofs.as_ref();
        if let Some(wins) = shared.and_then(|proofs| proofs.wins_within(position, winner, moves)) {
            return Some(wins);
        }
        let wins = if winner == position.to_move() {
            self.solver(position).wins_within(position, moves, budget)
        } else {
            self.solver(position).loses_within(position, moves, budget)
        }?;
        if let Some(proofs) = &self.proofs {
            proofs.record_search(position, winner, moves, wins);
        }
        Some(wins)
    }

    /// The value of `mv`, if it ends the game or either side then wins within `most` moves.
    /// `None` also if the budget ends first.
    pub(crate) fn value_within(
        &mut self,
        position: &Position,
        mv: Move,
        most: u8,
        budget: &Budget,
    ) -> Option<Value> {
        let (mover, after) = (position.to_move(), position.after(mv));
        if after.status() == Status::Drawn {
            return Some(Value::Draw);
        }
        for moves in 1..=most {
            if self.wins_within(&after, mover, moves - turns_used(position), budget)? {
                return Some(Value::win_in(moves));
            }
            if self.wins_within(&after, mover.other(), moves, budget)? {
                return Some(Value::loss_in(moves));
            }
        }
        None
    }

    /// A move that wins within `most` moves: a known one, or else the search's.
    pub(crate) fn winning_move(
        &mut self,
        position: &Position,
        most: u8,
        nodes: u64,
        stop: &Stop,
    ) -> Option<Move> {
        let in_time = |(mv, value): (Move, Value)| match value {
            Value::Win(distance) if distance.moves() <= most => Some(mv),
            _ => None,
        };
        in_time(self.known_values(position).best()?).or_else(|| {
            // Even a win in this turn needs a search if it takes two moves.
            let plies = (2 * u32::from(most))
                .saturating_sub(1)
                .max(position.moves_left() as u32);
            let budget = Budget::in_series(nodes, stop).with_depth(plies);
            in_time(self.best_known_move(position, &budget)?)
        })
    }

    /// What needs no search.
    pub(crate) fn known_values(&self, position: &Position) -> Analysis {
        let mut known = Analysis::at_one_ply(position);
        if let Some(proofs) = &self.proofs {
            proofs.fill_in(position, &mut known);
        }
        known
    }

    /// The search's move, unless the shared proofs show another to be better.
    pub(crate) fn best_known_move(
        &mut self,
        position: &Position,
        budget: &Budget,
    ) -> Option<(Move, Value)> {
        let (mv, value) = self.best_move(position, budget, &mut Rng::with_seed(0))?;
        let Some(proofs) = &self.proofs else {
            return Some((mv, value));
        };
        proofs.record_move(position, mv, value);
        let mut known = Analysis::at_one_ply(position);
        known.update(mv, value);
        proofs.fill_in(position, &mut known);
        proofs.record_analysis(position, &known, &Analysis::default());
        let (value, best) = (known.value_of(mv)?, known.best()?);
        let is_beaten = match (value, best.1) {
            (Value::Loss(ours), Value::Loss(longest)) => {
                longest.is_exact() && longest.moves() > ours.moves()
            }
            (Value::Win(ours), Value::Win(fastest)) => fastest.moves() < ours.moves(),
            (Value::Loss(_), _) | (_, Value::Win(_)) => true,
            _ => false,
        };
        Some(if is_beaten { best } else { (mv, value) })
    }

    pub(crate) fn best_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<(Move, Value)> {
        if position.status().is_over() {
            return None;
        }
        self.solver(position).best_move(position, budget, rng)
    }

    /// 1, 0 or -1 for the side to move in an unfinished game. `None` if the budget ends first.
    pub(crate) fn result(&mut self, position: &Position, budget: &Budget) -> Option<i8> {
        self.solver(position).result(position, budget)
    }

    fn solver(&mut self, position: &Position) -> &mut dyn Solver {
        if position.variant() != self.variant {
            (self.variant, self.solver) = (position.variant(), None);
        }
        &mut **self
            .solver
            .get_or_insert_with(|| inarow_solvers::strongest(self.variant))
    }
}
