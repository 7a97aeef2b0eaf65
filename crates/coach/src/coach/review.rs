//! A verdict on each move of a game.

use std::cmp::Reverse;

use inarow_engine::{Game, Side, Step, Variant};
use inarow_search::{Analysis, Budget, Stop, Value, longest_win};
use inarow_solvers::search_nodes;

use super::verdict::lasting_needed;
use super::{DOUBT_FACTOR, Judgement, Verdict};
use crate::{Analyser, Proofs};

/// The first look at a position gets this part of the usual search.
const FIRST_LOOK_DIVISOR: u64 = 40;
/// Enough to finish any position of Connect Four that its book does not hold.
const CONNECT_FOUR_NODES: u64 = 50_000_000;
/// The move that is shown as better is checked at least this far.
const MIN_CHECKED_MOVES: u8 = 4;

/// The judgements of a game's moves, in the order of play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    pub moves: Vec<Judgement>,
    /// Of the position before each move.
    pub(super) analyses: Vec<Analysis>,
}

impl Review {
    /// A review that starts with no proofs. Searches count nodes, so its verdicts repeat.
    pub fn of(steps: &[Step], stop: &Stop, report: impl FnMut(usize, &Judgement)) -> Option<Self> {
        Self::sharing(steps, &Proofs::default(), stop, report)
    }

    /// Judges `steps`, or gives `None` if stopped.
    ///
    /// It takes a quick look at each move and then a thorough one, from the last move back, because
    /// what is proved of a position informs the move that led to it. `report` gets each judgement
    /// with its index, and again whenever it changes.
    pub fn sharing(
        steps: &[Step],
        proofs: &Proofs,
        stop: &Stop,
        report: impl FnMut(usize, &Judgement),
    ) -> Option<Self> {
        Self::shortened(steps, 1, proofs, stop, report)
    }

    /// As [`sharing`](Self::sharing), with the nodes of the usual search divided by `divisor`.
    pub fn shortened(
        steps: &[Step],
        divisor: u64,
        proofs: &Proofs,
        stop: &Stop,
        mut report: impl FnMut(usize, &Judgement),
    ) -> Option<Self> {
        let Some(first) = steps.first() else {
            return Some(Self::default());
        };
        let mut reviewer = Reviewer {
            analyser: Analyser::sharing(first.before.variant(), proofs),
            nodes: search_nodes(first.before.variant()) / divisor,
            proofs,
            stop,
        };
        let mut reported = vec![None; steps.len()];
        let mut report = |index: usize, judgement: Judgement| {
            if reported[index].replace(judgement) != Some(judgement) {
                report(index, &judgement);
            }
        };
        for (index, &step) in steps.iter().enumerate().rev() {
            let analysis = reviewer.analyse(step, reviewer.nodes / FIRST_LOOK_DIVISOR)?;
            let judgement = Judgement::of(step, &analysis, proofs)?;
            if !is_in_doubt(&judgement) {
                report(index, judgement);
            }
        }
        let mut review = Self::default();
        for (index, &step) in steps.iter().enumerate().rev() {
            let analysis = reviewer.analyse_thoroughly(step)?;
            let judgement = Judgement::of(step, &analysis, proofs)?;
            report(index, judgement);
            review.moves.insert(0, judgement);
            review.analyses.insert(0, analysis);
        }
        for (index, &step) in steps.iter().enumerate().skip(1) {
            if let Value::Loss(distance) = review.moves[index - 1].value {
                let analysis = &mut review.analyses[index];
                reviewer.search_winning_move(step, distance.moves(), analysis);
                review.moves[index] = Judgement::of(step, analysis, proofs)?;
            }
        }
        review.update(proofs);
        for (index, &judgement) in review.moves.iter().enumerate() {
            report(index, judgement);
        }
        (!stop.is_stopped()).then_some(review)
    }

    /// Takes in what has been proved since, with no search. Says whether a judgement changed.
    pub fn update(&mut self, proofs: &Proofs) -> bool {
        let earlier = self.moves.clone();
        // A win passes back to the move that allowed it, and a loss on to the moves that follow.
        let indices = 0..self.moves.len();
        for index in indices.clone().rev().chain(indices) {
            let (step, analysis) = (self.moves[index].step, &mut self.analyses[index]);
            if share(proofs, step, analysis) {
                self.moves[index] = Judgement::of(step, analysis, proofs).unwrap_or(earlier[index]);
            }
        }
        self.moves != earlier
    }

    /// See [`turning_point`].
    pub fn turning_point(&self) -> Option<usize> {
        turning_point(&Vec::from_iter(self.moves.iter().copied().map(Some)))
    }
}

/// The index of the move that decided the game, among those judged so far.
///
/// That is the loser's last move from a position not known to be lost into one that is. Its verdict
/// is [`Verdict::Unproved`] if no other move is proved better. Where there is no such move, it is
/// the last blunder, or else the last mistake, of a side that did not win.
pub fn turning_point(judgements: &[Option<Judgement>]) -> Option<usize> {
    let last = (*judgements.last()?)?;
    let winner: Option<Side> = match last.value {
        Value::Win(_) => Some(last.step.mover()),
        Value::Loss(_) => Some(last.step.mover().other()),
        _ => None,
    };
    let begins_the_loss = |judged: &Judgement| {
        let was_lost = matches!(judged.better, Some((_, Value::Loss(_))));
        winner.is_some()
            && matches!(judged.value, Value::Loss(_))
            && judged.verdict != Verdict::Best
            && !was_lost
    };
    let last_that = |is_wanted: &dyn Fn(&Judgement) -> bool| {
        judgements.iter().rposition(|judged| {
            judged.is_some_and(|judged| Some(judged.step.mover()) != winner && is_wanted(&judged))
        })
    };
    last_that(&begins_the_loss)
        .or_else(|| last_that(&|judged| judged.verdict == Verdict::Blunder))
        .or_else(|| last_that(&|judged| judged.verdict == Verdict::Mistake))
}

/// Whether a fault of `side` can be what decided `game`: not if `side` won all the same, or if it
/// was drawn before it was played out.
pub fn fits_result(game: &Game, side: Side) -> bool {
    game.outcome().is_none_or(|outcome| match outcome.winner {
        Some(winner) => winner != side,
        None => game.position().status().is_over(),
    })
}

/// Whether the move may be a fault, and more search may tell.
fn is_in_doubt(judgement: &Judgement) -> bool {
    match (judgement.value, judgement.better) {
        (value, Some((_, better))) => !value.is_final() || !better.is_final(),
        (Value::Loss(_), None) => judgement.verdict == Verdict::Unproved,
        _ => false,
    }
}

/// Exchanges proofs between `analysis` and the store, and says whether `analysis` gained any.
fn share(proofs: &Proofs, step: Step, analysis: &mut Analysis) -> bool {
    let has_changed = proofs.fill_in(&step.before, analysis);
    if has_changed {
        proofs.record_analysis(&step.before, analysis, &Analysis::default());
    }
    has_changed
}

struct Reviewer<'a> {
    analyser: Analyser,
    /// Of the usual search.
    nodes: u64,
    proofs: &'a Proofs,
    stop: &'a Stop,
}

impl Reviewer<'_> {
    fn analyse(&mut self, step: Step, nodes: u64) -> Option<Analysis> {
        let budget = Budget::in_series(nodes, self.stop);
        let analysis = self.analyser.analyse_within(&step.before, &budget, |_| ());
        (!self.stop.is_stopped()).then_some(analysis)
    }

    fn analyse_thoroughly(&mut self, step: Step) -> Option<Analysis> {
        let nodes = match step.before.variant().restates() {
            Some(Variant::CONNECT_FOUR) => CONNECT_FOUR_NODES,
            _ => self.nodes,
        };
        let mut analysis = self.analyse(step, nodes)?;
        self.search_played_move(step, &analysis);
        share(self.proofs, step, &mut analysis);
        self.search_alternatives(step, &analysis);
        share(self.proofs, step, &mut analysis);
        (!self.stop.is_stopped()).then_some(analysis)
    }

    /// Looks for the move's own result, and harder if another move is proved to win.
    fn search_played_move(&mut self, step: Step, analysis: &Analysis) -> Option<()> {
        let (value, (_, best)) = (analysis.value_of(step.mv)?, analysis.best()?);
        let (most, nodes) = match (value, best) {
            _ if value.is_final() => return None,
            (Value::Estimate(_), Value::Win(_)) => (u8::MAX, DOUBT_FACTOR * self.nodes),
            (Value::Win(distance) | Value::Loss(distance), _) => (distance.moves(), self.nodes),
            _ => (MIN_CHECKED_MOVES + 1, self.nodes),
        };
        let most = most.min(longest_win(&step.before));
        let budget = Budget::in_series(nodes, self.stop);
        self.analyser
            .value_within(&step.before, step.mv, most, &budget)?;
        Some(())
    }

    /// Where the mover is known to win within `most` moves, looks for the move that does.
    fn search_winning_move(&mut self, step: Step, most: u8, analysis: &mut Analysis) {
        let nodes = DOUBT_FACTOR * self.nodes;
        self.analyser
            .winning_move(&step.before, most, nodes, self.stop);
        if share(self.proofs, step, analysis) {
            self.search_played_move(step, analysis);
            share(self.proofs, step, analysis);
        }
    }

    /// After a losing move, looks for another that is proved to last longer.
    fn search_alternatives(&mut self, step: Step, analysis: &Analysis) -> Option<()> {
        let Value::Loss(near) = analysis.value_of(step.mv)? else {
            return None;
        };
        let budget = Budget::in_series(DOUBT_FACTOR * self.nodes, self.stop);
        let mut others = analysis.moves.clone();
        others.sort_by_key(|&(_, value)| Reverse(value));
        let needed = lasting_needed(near.moves()).max(MIN_CHECKED_MOVES);
        // One move further at a time, so that a search cut short has still proved something.
        for moves in near.moves()..=needed {
            let mut loses = |&(mv, _): &(_, Value)| {
                let after = step.before.after(mv);
                (self.analyser).wins_within(&after, step.mover().other(), moves, &budget)
            };
            while loses(others.first()?)? {
                others.remove(0);
            }
        }
        Some(())
    }
}
