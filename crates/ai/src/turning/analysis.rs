//! The value of every move, deepened one move at a time so that each distance is exact.

use inarow_engine::Move;

use super::candidate::Winner;
use super::root::{Root, horizon};
use super::search::Attacks;
use crate::{Budget, Value};

/// The lookahead for estimates goes no deeper.
pub(super) const ESTIMATE_PLIES: u32 = 4;
/// Threat search starts once the full search has come this far, and looks twice as far.
pub(super) const THREATS_FROM: u32 = 4;

struct Stream<'a> {
    root: Root<'a>,
    told: Vec<Option<Value>>,
    report: &'a mut dyn FnMut(Move, Value),
}

/// Reports every move's value, and again at each change. Gives the plies searched for all moves.
pub(super) fn analyse<'a>(
    root: Root<'a>,
    budget: &Budget,
    report: &'a mut dyn FnMut(Move, Value),
) -> u32 {
    let mut stream = Stream {
        told: vec![None; root.candidates.len()],
        root,
        report,
    };
    stream.tell();
    let mut plies = 2;
    while !stream.is_final() && budget.limits().depth.is_none_or(|most| plies < most) {
        if stream.deepen(plies + 1, budget).is_none() {
            break;
        }
        plies += 1;
    }
    plies
}

impl Stream<'_> {
    fn is_final(&self) -> bool {
        self.root
            .candidates
            .iter()
            .all(|candidate| candidate.value().is_final())
    }

    fn tell(&mut self) {
        for (candidate, told) in self.root.candidates.iter().zip(&mut self.told) {
            let value = candidate.value();
            if told.replace(value) != Some(value) {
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
        self.prove_all(winner, moves, Attacks::Every, budget)?;
        if moves == THREATS_FROM {
            let far = horizon(winner, budget).min(2 * THREATS_FROM);
            budget.stage(0.1, |stage| {
                self.prove_all(winner, far, Attacks::Threats, stage)
            });
        }
        // Proofs come first, since they are cheaper than estimates at these depths.
        let is_guessing = self
            .root
            .candidates
            .iter()
            .any(|candidate| !candidate.value().is_proved());
        if is_guessing && winner == Winner::Opponent && moves <= ESTIMATE_PLIES {
            budget.stage(0.5, |stage| self.root.estimate(moves, stage));
            self.tell();
        }
        Some(())
    }

    fn prove_all(
        &mut self,
        winner: Winner,
        moves: u32,
        attacks: Attacks,
        budget: &Budget,
    ) -> Option<()> {
        for group in self.root.ranking_by_cell() {
            self.root.prove(&group, winner, moves, attacks, budget);
            self.tell();
            if budget.is_spent() {
                return None;
            }
        }
        Some(())
    }
}
