//! Swiss pairing, as one maximum-weight matching of the whole field.

use super::matching::heaviest_matching;
use super::{Contest, Pairing, halvings, standings};

/// What pairing needs to know of an active entrant.
#[derive(Clone, Debug, Default)]
pub struct SwissPlayer {
    pub half_points: i64,
    pub byes: i64,
    /// Pairings begun with `x`, less those begun with `o`.
    pub colour: i64,
}

/// Each cost outweighs the sum of all smaller ones over a full field.
const COLOUR: i64 = 1;
const SCORE_GAP: i64 = 1 << 10;
const WIDEST_GAP: i64 = 1 << 10;
const EARLIER_BYE: i64 = 1 << 40;
const REMATCH: i64 = 1 << 48;
const ANY_PAIR: i64 = 1 << 50;

/// Pairs `players`, who are in order of rank. With an odd number, `players.len()` stands for the
/// bye. In order of importance it seeks the fewest rematches, the bye for whoever has had fewest,
/// close scores, and even colours.
pub fn pair_swiss(players: &[SwissPlayer], met: impl Fn(usize, usize) -> bool) -> Vec<[usize; 2]> {
    let lowest = players
        .iter()
        .map(|player| player.half_points)
        .min()
        .unwrap_or(0);
    let gap = |a: i64, b: i64| SCORE_GAP * (a - b).abs().min(WIDEST_GAP).pow(2);
    heaviest_matching(players.len().next_multiple_of(2), |a, b| {
        let one = &players[a];
        let cost = match players.get(b) {
            None => EARLIER_BYE * one.byes + gap(one.half_points, lowest),
            Some(other) => {
                REMATCH * i64::from(met(a, b))
                    + gap(one.half_points, other.half_points)
                    + COLOUR * i64::from(one.colour * other.colour > 0)
            }
        };
        ANY_PAIR - cost
    })
}

pub(super) fn rounds_to_come(contest: &Contest) -> usize {
    let enough = halvings(contest.entrants.len()).max(1);
    if contest.has_begun() && contest.active().count() < 2 {
        return 0;
    }
    contest
        .settings
        .rounds
        .unwrap_or(enough)
        .saturating_sub(contest.rounds.len())
}

pub(super) fn pair(contest: &Contest) -> Vec<Pairing> {
    let mut colours = vec![0; contest.entrants.len()];
    let pairs = contest.rounds.iter().flatten().filter_map(Pairing::both);
    for [first, second] in pairs.filter(|_| contest.settings.games == 1) {
        colours[first] += 1;
        colours[second] -= 1;
    }
    let mut field = standings::of(contest);
    field.retain(|(_, standing)| !standing.withdrawn);
    // Lots settle what the costs leave open, so that signing up together decides nothing.
    let lots = contest
        .code
        .bytes()
        .fold(contest.rounds.len() as u64, |sum, byte| {
            sum.wrapping_mul(257).wrapping_add(byte.into())
        });
    fastrand::Rng::with_seed(lots).shuffle(&mut field);
    field.sort_by(|a, b| b.1.points.total_cmp(&a.1.points));
    let players = Vec::from_iter(field.iter().map(|(entrant, standing)| SwissPlayer {
        half_points: (standing.points * 2.0) as i64,
        byes: standing.byes as i64,
        colour: colours[*entrant],
    }));
    let met = contest.meetings();
    let mut pairs = pair_swiss(&players, |a, b| met[field[a].0][field[b].0]);
    pairs.sort_by_key(|&[a, b]| (b == field.len(), a));
    let pairing = |(board, [a, b]): (usize, [usize; 2])| {
        let (first, second) = match (field[a].0, field.get(b).map(|b| b.0)) {
            (a, Some(b)) if colours[b] < colours[a] => (b, Some(a)),
            in_order => in_order,
        };
        Pairing::new(board, first, second, &contest.settings)
    };
    pairs.into_iter().enumerate().map(pairing).collect()
}
