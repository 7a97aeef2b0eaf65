//! The strongest play under a limit: a forced win if one is found, and otherwise the move with the
//! best estimate that the opponent is not shown to beat.

use fastrand::Rng;
use inarow_engine::{Move, Position, Turn};

use super::analysis::{ESTIMATE_PLIES, THREATS_FROM};
use super::candidate::Winner;
use super::root::{Root, horizon};
use super::search::Attacks;
use crate::{Budget, Limits, Value};

/// Just enough to vary play between moves that are all but equal.
const NOISE: f32 = 0.002;

/// A win within `sure_moves` is found whatever the budget's time and nodes.
pub(super) fn choose(
    mut root: Root,
    sure_moves: u32,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<(Move, Value)> {
    rng.shuffle(&mut root.candidates);
    let mut chooser = Chooser {
        root,
        attack: 1,
        defence: 1,
    };
    let sure = Budget::within(Limits {
        depth: budget.limits().depth,
        ..Limits::NONE
    });
    while chooser.attack < sure_moves && chooser.deepen_attack(&sure) {}
    budget.spend(sure.nodes());
    chooser.think(budget, rng);
    let root = chooser.root;
    // Reversed, since the last of equals is taken.
    let ranked = root
        .ranking()
        .into_iter()
        .rev()
        .map(|index| &root.candidates[index]);
    let best = ranked.max_by_key(|candidate| match candidate.value() {
        Value::Estimate(_) => Value::Draw,
        proved => proved,
    })?;
    if best.value() == Value::loss_in(1) {
        // The search sees no difference between these, but an opponent may overlook a win.
        let hardest = root
            .candidates
            .iter()
            .min_by_key(|candidate| ways_to_win(&candidate.after))?;
        return Some((hardest.mv, hardest.value()));
    }
    Some((best.mv, best.value()))
}

/// How many moves win at once. A game that is over counts as the most.
fn ways_to_win(position: &Position) -> usize {
    if position.status().is_over() {
        return usize::MAX;
    }
    let ways = |mv: Move| match position.after(mv).status().winner() == Some(position.to_move()) {
        true if mv.turn().is_none() => Turn::ALL.len(),
        wins => wins.into(),
    };
    position.legal_moves().map(ways).sum()
}

struct Chooser<'a> {
    root: Root<'a>,
    /// No move wins within this many.
    attack: u32,
    /// The favourite move does not lose within this many.
    defence: u32,
}

impl Chooser<'_> {
    fn think(&mut self, budget: &Budget, rng: &mut Rng) {
        // Short wins cost less to prove than an estimate does to make.
        while self.attack < THREATS_FROM && self.deepen_attack(budget) && !budget.is_spent() {}
        if self.has_won() {
            return;
        }
        // With these known, a search that is cut short does not end on a quick loss.
        for moves in 2..THREATS_FROM.min(horizon(Winner::Opponent, budget).saturating_add(1)) {
            for group in self.root.ranking_by_cell() {
                self.root
                    .prove(&group, Winner::Opponent, moves, Attacks::Every, budget);
            }
        }
        budget.stage(0.3, |stage| {
            let deepest = ESTIMATE_PLIES.min(budget.limits().depth.unwrap_or(u32::MAX));
            (2..=deepest).all(|plies| self.root.estimate(plies, stage))
        });
        for candidate in &mut self.root.candidates {
            candidate.score += NOISE * rng.f32();
        }
        let far = horizon(Winner::Mover, budget).min(2 * THREATS_FROM);
        budget.stage(0.05, |stage| self.find_win(far, Attacks::Threats, stage));
        budget.stage(0.25, |stage| {
            (THREATS_FROM + 1..=far)
                .all(|moves| !self.has_won() && self.find_win(moves, Attacks::Promising, stage))
        });

        while !self.has_won() && !budget.is_spent() {
            // Each takes a share of what is left, and the table keeps what a cut search has found.
            let defending = self.defence <= self.attack
                && budget.stage(0.6, |stage| self.deepen_defence(stage));
            if defending && self.defence <= self.attack {
                continue;
            }
            let attacking = budget.stage(0.6, |stage| self.deepen_attack(stage));
            if !attacking && !self.deepen_defence(budget) {
                return;
            }
        }
    }

    fn has_won(&self) -> bool {
        self.root
            .candidates
            .iter()
            .any(|candidate| candidate.win.within.is_some())
    }

    /// Looks one move further for a win. Says whether there was anything left to look for.
    fn deepen_attack(&mut self, budget: &Budget) -> bool {
        let may_win = self
            .root
            .candidates
            .iter()
            .any(|candidate| !candidate.win.is_ruled_out());
        if self.has_won() || !may_win || self.attack >= horizon(Winner::Mover, budget) {
            return false;
        }
        if self.find_win(self.attack + 1, Attacks::Every, budget) {
            self.attack += 1;
        }
        true
    }

    /// Says whether the search came to an end.
    fn find_win(&mut self, moves: u32, attacks: Attacks, budget: &Budget) -> bool {
        for group in self.root.ranking_by_cell() {
            let settled = self
                .root
                .prove(&group, Winner::Mover, moves, attacks, budget);
            if self.has_won() || !settled && budget.is_spent() {
                return settled;
            }
        }
        true
    }

    /// Checks the favourite one move further, and takes the next each time that one is beaten.
    /// Says whether there was anything left to check.
    fn deepen_defence(&mut self, budget: &Budget) -> bool {
        if self.defence >= horizon(Winner::Opponent, budget) {
            return false;
        }
        for index in self.root.ranking() {
            if self.root.candidates[index].loss.is_ruled_out() {
                return false;
            }
            for moves in 2..=self.defence + 1 {
                if !self
                    .root
                    .prove(&[index], Winner::Opponent, moves, Attacks::Every, budget)
                {
                    return true;
                }
            }
            if self.root.candidates[index].loss.within.is_none() {
                self.defence += 1;
                return true;
            }
        }
        false
    }
}
