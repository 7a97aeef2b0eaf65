//! The strongest play under a limit: a forced win if one is found, and otherwise the move with the
//! best estimate that the opponent is not shown to beat.

use fastrand::Rng;
use inarow_engine::{Move, Position, Variant};
use inarow_search::learning::{Judge, Tolerance};
use inarow_search::{Budget, Limits, Value};

use super::analysis::{ESTIMATE_PLIES, THREAT_SEARCH_FROM_MOVES};
use super::candidate::Winner;
use super::root::{Root, horizon};
use super::search::AttackerMoves;

/// Just enough to vary play between moves that are all but equal.
const NOISE: f32 = 0.002;

/// A win within `guaranteed_moves` is found whatever the budget's time and nodes.
pub(super) fn choose(
    mut root: Root,
    guaranteed_moves: u32,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<(Move, Value)> {
    rng.shuffle(&mut root.candidates);
    let mut chooser = Chooser {
        root,
        attack_depth: 1,
        defence_depth: 1,
    };
    let unlimited = Budget::within(Limits {
        depth: budget.limits().depth,
        ..Limits::NONE
    });
    while chooser.attack_depth < guaranteed_moves && chooser.deepen_attack(&unlimited) {}
    budget.spend(unlimited.nodes());
    chooser.think(budget, rng);
    let root = chooser.root;
    // Reversed, since `max_by_key` picks the last of equal moves.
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
        true if mv.turn().is_none() => Variant::PENTAGO.turns().len(),
        wins => wins.into(),
    };
    position.legal_moves().map(ways).sum()
}

struct Chooser<'a> {
    root: Root<'a>,
    /// No move wins within this many moves.
    attack_depth: u32,
    /// The favourite move does not lose within this many.
    defence_depth: u32,
}

impl Chooser<'_> {
    fn think(&mut self, budget: &Budget, rng: &mut Rng) {
        // Short wins cost less to prove than an estimate does to make.
        while self.attack_depth < THREAT_SEARCH_FROM_MOVES
            && self.deepen_attack(budget)
            && !budget.is_spent()
        {}
        if self.has_won() {
            return;
        }
        // With these known, a search that is cut short does not end on a quick loss.
        for moves in
            2..THREAT_SEARCH_FROM_MOVES.min(horizon(Winner::Opponent, budget).saturating_add(1))
        {
            for group in self.root.ranking_by_cell() {
                self.root.prove(
                    &group,
                    Winner::Opponent,
                    moves,
                    AttackerMoves::Every,
                    budget,
                );
            }
        }
        self.estimate(budget, rng);
        for candidate in &mut self.root.candidates {
            candidate.score += NOISE * rng.f32();
        }
        let far = horizon(Winner::Mover, budget).min(2 * THREAT_SEARCH_FROM_MOVES);
        budget.stage(0.05, |stage| {
            self.find_win(far, AttackerMoves::Threats, stage)
        });
        budget.stage(0.25, |stage| {
            (THREAT_SEARCH_FROM_MOVES + 1..=far).all(|moves| {
                !self.has_won() && self.find_win(moves, AttackerMoves::Promising, stage)
            })
        });

        while !self.has_won() && !budget.is_spent() {
            // Each takes a share of what is left, and the table keeps what a cut search has found.
            let defending = self.defence_depth <= self.attack_depth
                && budget.stage(0.6, |stage| self.deepen_defence(stage));
            if defending && self.defence_depth <= self.attack_depth {
                continue;
            }
            let attacking = budget.stage(0.6, |stage| self.deepen_attack(stage));
            if !attacking && !self.deepen_defence(budget) {
                return;
            }
        }
    }

    fn estimate(&mut self, budget: &Budget, rng: &mut Rng) {
        // The fuller the board, the more a proof can settle.
        let (share, descents) = match self.root.board.stone_count() {
            ..=9 => (0.9, 1_000_000),
            10..=13 => (0.65, 200_000),
            14..=17 => (0.35, 10_000),
            _ => (0.2, 1_000),
        };
        if self.root.has_network() && budget.limits().depth.is_none() {
            return budget.stage(share, |stage| {
                self.root.estimate_by_network(descents, stage)
            });
        }
        let search = |judge: &mut Judge<1>| {
            // It knows less than the networks of Pentago and Pentagole, so proofs count for more.
            budget.stage(share.min(0.7), |stage| judge.search(stage));
            Some(judge.best_move(Tolerance::NARROW, rng)?.0)
        };
        if self.root.estimate_by_learning(budget, search) {
            return;
        }
        budget.stage(0.3, |stage| {
            let deepest = ESTIMATE_PLIES.min(budget.limits().depth.unwrap_or(u32::MAX));
            (2..=deepest).all(|plies| self.root.estimate(plies, stage))
        });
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
        if self.has_won() || !may_win || self.attack_depth >= horizon(Winner::Mover, budget) {
            return false;
        }
        if self.find_win(self.attack_depth + 1, AttackerMoves::Every, budget) {
            self.attack_depth += 1;
        }
        true
    }

    /// Says whether the search came to an end.
    fn find_win(&mut self, moves: u32, attacker_moves: AttackerMoves, budget: &Budget) -> bool {
        for group in self.root.ranking_by_cell() {
            let settled = self
                .root
                .prove(&group, Winner::Mover, moves, attacker_moves, budget);
            if self.has_won() || !settled && budget.is_spent() {
                return settled;
            }
        }
        true
    }

    /// Checks the favourite one move further, and takes the next each time that one is beaten.
    /// Says whether there was anything left to check.
    fn deepen_defence(&mut self, budget: &Budget) -> bool {
        if self.defence_depth >= horizon(Winner::Opponent, budget) {
            return false;
        }
        for index in self.root.ranking() {
            if self.root.candidates[index].loss.is_ruled_out() {
                return false;
            }
            for moves in 2..=self.defence_depth + 1 {
                if !self.root.prove(
                    &[index],
                    Winner::Opponent,
                    moves,
                    AttackerMoves::Every,
                    budget,
                ) {
                    return true;
                }
            }
            if self.root.candidates[index].loss.within.is_none() {
                self.defence_depth += 1;
                return true;
            }
        }
        false
    }
}
