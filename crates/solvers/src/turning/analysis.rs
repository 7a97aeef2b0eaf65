//! The value of every move, deepened one move at a time so that each distance is exact.

use inarow_engine::Move;
use inarow_search::{Budget, Value};

use super::candidate::Winner;
use super::root::{Root, horizon};
use super::search::AttackerMoves;

/// The lookahead for estimates goes no deeper.
pub(super) const ESTIMATE_PLIES: u32 = 4;
/// Threat search starts once the full search has come this far, and looks twice as far.
pub(super) const THREAT_SEARCH_FROM_MOVES: u32 = 4;

struct Reporter<'a> {
    root: Root<'a>,
    reported: Vec<Option<Value>>,
    report: &'a mut dyn FnMut(Move, Value),
}

/// Reports every move's value, and again at each change. Gives the plies searched for all moves.
pub(super) fn analyse<'a>(
    root: Root<'a>,
    budget: &Budget,
    report: &'a mut dyn FnMut(Move, Value),
) -> u32 {
    let mut reporter = Reporter {
        reported: vec![None; root.candidates.len()],
        root,
        report,
    };
    reporter.report_changes();
    let mut plies = 2;
    while !reporter.is_final() && budget.limits().depth.is_none_or(|most| plies < most) {
        if reporter.deepen(plies + 1, budget).is_none() {
            break;
        }
        plies += 1;
    }
    plies
}

impl Reporter<'_> {
    fn is_final(&self) -> bool {
        self.root
            .candidates
            .iter()
            .all(|candidate| candidate.value().is_final())
    }

    fn report_changes(&mut self) {
        for (candidate, reported) in self.root.candidates.iter().zip(&mut self.reported) {
            let value = candidate.value();
            if reported.replace(value) != Some(value) {
                (self.report)(candidate.mv, value);
            }
        }
    }

    fn deepen(&mut self, plies: u32, budget: &Budget) -> Option<()> {
        let winner = if plies % 2 == 1 {
            Winner::Mover
        } else {
            Winner::Opponent
        };
        let moves = plies.div_ceil(2);
        self.prove_all(winner, moves, AttackerMoves::Every, budget)?;
        if moves == THREAT_SEARCH_FROM_MOVES {
            let far = horizon(winner, budget).min(2 * THREAT_SEARCH_FROM_MOVES);
            budget.stage(0.1, |stage| {
                self.prove_all(winner, far, AttackerMoves::Threats, stage)
            });
        }
        // Proofs come first, since they are cheaper than estimates at these depths.
        let has_unproved_moves = self
            .root
            .candidates
            .iter()
            .any(|candidate| !candidate.value().is_proved());
        if has_unproved_moves && winner == Winner::Opponent && moves <= ESTIMATE_PLIES {
            budget.stage(0.5, |stage| self.root.estimate(moves, stage));
            self.report_changes();
        }
        Some(())
    }

    fn prove_all(
        &mut self,
        winner: Winner,
        moves: u32,
        attacker_moves: AttackerMoves,
        budget: &Budget,
    ) -> Option<()> {
        for group in self.root.ranking_by_cell() {
            self.root
                .prove(&group, winner, moves, attacker_moves, budget);
            self.report_changes();
            if budget.is_spent() {
                return None;
            }
        }
        Some(())
    }
}
