//! Swiss pairing: the best round that still leaves the later rounds free of repeats.
//!
//! A repeat is a rematch or a second bye. With an odd number of players, the bye is one more
//! player, who stands last.

mod costs;
mod schedule;
mod sides;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::matching::Matchings;
use super::{Contest, Pairing, rounds_to_one_winner, standings};
use costs::Player;
use schedule::{AllowedPairs, Round};

/// Later rounds with no repeat, known to exist. Pairing may find better ones, and falls back on
/// these. It is stored, so that the promise of no repeat outlasts a restart.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Reserve {
    /// Each round's pairs of entrants. Whoever is left out has the bye.
    rounds: Vec<Vec<[usize; 2]>>,
    /// The active entrants, the rounds played and the rounds to come when it was last searched for.
    #[serde(skip)]
    checked_for: (Vec<usize>, usize, usize),
    /// How many of the rounds to come cannot be paired without a repeat.
    #[serde(skip)]
    with_repeats: usize,
}

/// The active entrants in order of points, and who may still meet whom.
struct Field {
    players: Vec<Player>,
    allowed: AllowedPairs,
    cost_of_clubmates: i64,
    random: Rng,
}

impl Field {
    fn of(contest: &Contest) -> Field {
        let seed = (contest.code.bytes()).fold(contest.rounds.len() as u64, |sum, byte| {
            sum.wrapping_mul(257).wrapping_add(byte.into())
        });
        let mut random = Rng::with_seed(seed);
        let mut players = costs::players(
            contest,
            &standings::of(contest, &contest.standing_decisions()),
        );
        // Chance settles what the costs leave open, so that signing up together decides nothing.
        random.shuffle(&mut players);
        players.sort_by_key(|player| -player.half_points);
        let met = contest.meetings();
        let allowed = AllowedPairs::new(players.len().next_multiple_of(2), |a, b| {
            match players.get(b) {
                Some(other) => !met[players[a].entrant][other.entrant],
                None => players[a].byes == 0,
            }
        });
        Field {
            players,
            allowed,
            cost_of_clubmates: costs::of_clubmates(contest, rounds_to_come(contest) <= 1),
            random,
        }
    }

    /// The stored rounds, if this field can still play them.
    fn recall(&self, reserve: &Reserve) -> Vec<Round> {
        let bye = self.players.len();
        let index = |entrant| self.players.iter().position(|p| p.entrant == entrant);
        let recall_round = |pairs: &Vec<[usize; 2]>| {
            let pairs = pairs.iter().map(|&[a, b]| Some([index(a)?, index(b)?]));
            let mut round: Round = pairs.collect::<Option<_>>()?;
            let alone = (0..bye).find(|player| !round.as_flattened().contains(player));
            round.extend(alone.filter(|_| bye % 2 == 1).map(|player| [player, bye]));
            round.iter_mut().for_each(|pair| pair.sort_unstable());
            self.allowed.admits(&round).then_some(round)
        };
        reserve.rounds.iter().filter_map(recall_round).collect()
    }

    fn to_store(&self, rounds: &[Round]) -> Vec<Vec<[usize; 2]>> {
        let entrants =
            |&[a, b]: &[usize; 2]| Some([self.players[a].entrant, self.players.get(b)?.entrant]);
        let store_round = |round: &Round| round.iter().filter_map(entrants).collect();
        rounds.iter().map(store_round).collect()
    }

    /// As many rounds with no repeat as can be found, up to `wanted`.
    fn longest_schedule(&mut self, wanted: usize, reserve: &Reserve) -> Vec<Round> {
        let mut known = self.recall(reserve);
        known.truncate(wanted);
        let mut longer = (known.len() + 1..=wanted.min(self.allowed.fewest_opponents())).rev();
        let found = longer.find_map(|count| self.allowed.schedule(count, &mut self.random));
        found.unwrap_or(known)
    }

    /// The next round, and the reserve for those after it.
    fn choose(&mut self, to_come: usize, reserve: &Reserve) -> (Round, Vec<Round>) {
        let mut fallback = Vec::new();
        if !self.allowed.cannot_run_out(to_come) {
            fallback = self.longest_schedule(to_come, reserve);
        }
        let Field {
            players,
            allowed,
            cost_of_clubmates,
            random,
        } = self;
        let lowest = players.last().map_or(0, |player| player.half_points);
        let cost = |a: usize, b: usize| match players.get(b) {
            Some(other) => {
                costs::of_pair(&players[a], other, !allowed.has(a, b))
                    + *cost_of_clubmates * i64::from(players[a].club == other.club)
            }
            None => costs::of_bye(&players[a], lowest),
        };
        let mut candidates = Matchings::new(allowed.size(), &cost);
        let total = |round: &Round| round.iter().map(|&[a, b]| cost(a, b)).sum::<i64>();
        let Some(cheapest) = (0..fallback.len()).min_by_key(|&index| total(&fallback[index]))
        else {
            return (candidates.next().unwrap_or_default(), Vec::new());
        };

        let later = fallback.len() - 1;
        let mut spares_forfeit_winners = allowed.clone();
        if players.len() % 2 == 1 {
            let winners = (0..players.len()).filter(|&index| players[index].has_won_by_forfeit);
            spares_forfeit_winners.remove(winners.map(|index| [index, players.len()]));
        }
        let is_stricter = spares_forfeit_winners != *allowed
            && spares_forfeit_winners.schedule(later + 1, random).is_some();
        let allowed = if is_stricter {
            &spares_forfeit_winners
        } else {
            &*allowed
        };
        // Each further candidate costs a matching for every pair, so a large field tries few.
        let tries = (20_000 / allowed.size().pow(2)).clamp(1, 200);
        for round in candidates.take(tries).filter(|round| allowed.admits(round)) {
            let mut left = allowed.clone();
            left.remove(round.iter().copied());
            if let Some(rest) = left.schedule(later, random) {
                return (round, rest);
            }
        }
        (fallback.swap_remove(cheapest), fallback)
    }
}

pub(super) fn rounds_to_come(contest: &Contest) -> usize {
    let enough =
        rounds_to_one_winner(contest.entrants_at_start.unwrap_or(contest.entrants.len())).max(1);
    if contest.has_begun() && contest.active().count() < 2 {
        return 0;
    }
    let planned = contest.settings.rounds.unwrap_or(enough);
    planned.saturating_sub(contest.rounds.len())
}

/// How many of the rounds to come cannot be paired without a repeat.
pub(super) fn rounds_with_repeats(contest: &mut Contest, to_come: usize) -> usize {
    let (active, played) = (Vec::from_iter(contest.active()), contest.rounds.len());
    let size = active.len().next_multiple_of(2);
    if active.len() < 2 || played + to_come <= size / 2 {
        return 0;
    } else if played == 0 {
        return to_come.saturating_sub(size - 1);
    }
    let state = (active, played, to_come);
    if contest.reserve.checked_for != state {
        let mut field = Field::of(contest);
        let rounds = field.longest_schedule(to_come, &contest.reserve);
        contest.reserve = Reserve {
            rounds: field.to_store(&rounds),
            checked_for: state,
            with_repeats: to_come - rounds.len(),
        };
    }
    contest.reserve.with_repeats
}

/// For when a round has been changed by hand.
pub(super) fn check_reserve_again(contest: &mut Contest) {
    contest.reserve.checked_for = Default::default();
}

pub(super) fn pair(contest: &mut Contest) -> Vec<Pairing> {
    let mut field = Field::of(contest);
    let (mut pairs, later) = field.choose(rounds_to_come(contest), &contest.reserve);
    contest.reserve = Reserve {
        rounds: field.to_store(&later),
        ..Reserve::default()
    };
    let players = &field.players;
    pairs.sort_by_key(|&[a, b]| (b == players.len(), a));
    sides::assign(
        players,
        &mut pairs,
        later.first().map_or(&[], Vec::as_slice),
    );
    let pairing = |(board, [a, b]): (usize, [usize; 2])| {
        let second = players.get(b).map(|player| player.entrant);
        Pairing::new(board, players[a].entrant, second, &contest.settings)
    };
    pairs.into_iter().enumerate().map(pairing).collect()
}
