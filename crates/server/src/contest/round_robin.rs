//! Everyone meets everyone once. Whoever has withdrawn is still paired, and forfeits.

use std::cmp::Reverse;

use super::matching::heaviest_matching;
use super::{Contest, Pairing};

/// The circle method's rounds for the field as it is now, less the pairs that need not meet.
fn unplayed_rounds(contest: &Contest, met: &[Vec<bool>]) -> Vec<Vec<[usize; 2]>> {
    let turning = contest.entrants.len().next_multiple_of(2).saturating_sub(1);
    let round = |round: usize| {
        let facing = move |step| [(round + step) % turning, (round + turning - step) % turning];
        let pairs = (1..=turning / 2).map(facing).chain([[round, turning]]);
        Vec::from_iter(pairs.filter(|&[a, b]| must_meet(contest, met, a, b)))
    };
    // In this order each player's opponents count up by one, so that their sides alternate.
    (0..turning)
        .map(|index| index * turning.div_ceil(2) % turning)
        .map(round)
        .filter(|pairs| !pairs.is_empty())
        .collect()
}

fn must_meet(contest: &Contest, met: &[Vec<bool>], a: usize, b: usize) -> bool {
    match (contest.entrants.get(a), contest.entrants.get(b)) {
        (Some(one), Some(other)) => !(met[a][b] || (one.withdrawn && other.withdrawn)),
        _ => false,
    }
}

/// After a late entry this is an upper bound.
pub(super) fn rounds_to_come(contest: &Contest) -> usize {
    unplayed_rounds(contest, &contest.meetings()).len()
}

pub(super) fn pair(contest: &Contest) -> Vec<Pairing> {
    let met = contest.meetings();
    let rounds = unplayed_rounds(contest, &met).into_iter();
    let mut pairs = rounds
        .min_by_key(|pairs| Reverse(pairs.len()))
        .unwrap_or_default();
    // A late entry leaves gaps in the circle's rounds.
    let is_idle = |entrant: &usize| !pairs.as_flattened().contains(entrant);
    let idle: Vec<usize> = (0..contest.entrants.len()).filter(is_idle).collect();
    let weight = |a: usize, b: usize| i64::from(must_meet(contest, &met, idle[a], idle[b]));
    let more = heaviest_matching(idle.len(), weight);
    pairs.extend(more.into_iter().map(|pair| pair.map(|index| idle[index])));
    let pairing = |(board, [a, b]): (usize, [usize; 2])| {
        // So everyone begins half of their pairings with x.
        let (first, second) = if ((a + b) % 2 == 1) == (a < b) {
            (a, b)
        } else {
            (b, a)
        };
        Pairing::new(board, first, Some(second), &contest.settings)
    };
    pairs.into_iter().enumerate().map(pairing).collect()
}
