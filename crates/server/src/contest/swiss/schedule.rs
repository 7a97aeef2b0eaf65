//! Finding several rounds in which no pair comes twice.

use fastrand::Rng;

/// Pairs that take in every player once, each with its lower index first.
pub(super) type Round = Vec<[usize; 2]>;

/// A search gives up after this many steps for each pair that it has to place.
const STEPS_PER_PAIR: usize = 100;

/// Who may still meet whom, in a field of even size.
#[derive(Clone, PartialEq)]
pub(super) struct AllowedPairs(Vec<Vec<bool>>);

impl AllowedPairs {
    /// `may_meet` is asked with the lower index first.
    pub fn new(size: usize, may_meet: impl Fn(usize, usize) -> bool) -> AllowedPairs {
        let row =
            |a: usize| Vec::from_iter((0..size).map(|b| a != b && may_meet(a.min(b), a.max(b))));
        AllowedPairs((0..size).map(row).collect())
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, a: usize, b: usize) -> bool {
        self.0[a][b]
    }

    pub fn admits(&self, round: &Round) -> bool {
        2 * round.len() == self.size() && round.iter().all(|&[a, b]| self.has(a, b))
    }

    pub fn remove(&mut self, pairs: impl Iterator<Item = [usize; 2]>) {
        pairs.for_each(|[a, b]| (self.0[a][b], self.0[b][a]) = (false, false));
    }

    fn opponents(&self, player: usize) -> impl Iterator<Item = usize> {
        (0..self.size()).filter(move |&other| self.has(player, other))
    }

    pub fn fewest_opponents(&self) -> usize {
        let counts = (0..self.size()).map(|player| self.opponents(player).count());
        counts.min().unwrap_or(0)
    }

    /// Whether `rounds` more can be paired however each is chosen. By Dirac's theorem, a round
    /// exists while everyone may still meet half of the field.
    pub fn cannot_run_out(&self, rounds: usize) -> bool {
        self.fewest_opponents() + 1 >= self.size() / 2 + rounds
    }

    /// `count` rounds of allowed pairs with none twice, if a bounded search finds them.
    ///
    /// The problem is NP-complete, and this is hill climbing after Dinitz and Stinson. Each step
    /// gives a player an opponent in a round where they have none, and displaces at most one pair.
    pub fn schedule(&self, count: usize, random: &mut Rng) -> Option<Vec<Round>> {
        if count > self.fewest_opponents() {
            return None;
        }
        let size = self.size();
        let opponents = Vec::from_iter((0..size).map(|a| Vec::from_iter(self.opponents(a))));
        let mut draft = Draft::new(count, size);
        let mut options = Vec::new();
        for _ in 0..STEPS_PER_PAIR * count * size / 2 {
            if draft.gaps.is_empty() {
                break;
            }
            let (round, player) = draft.gaps[random.usize(..draft.gaps.len())];
            let displaced = |other: usize| {
                usize::from(draft.opponent[round][other].is_some())
                    + usize::from(draft.round_of[player][other].is_some())
            };
            options.clear();
            options.extend(
                opponents[player]
                    .iter()
                    .filter(|&&other| displaced(other) == 0),
            );
            if options.is_empty() {
                // Now and then a step back, or a search could circle for good.
                let most = if random.usize(..size * count) == 0 {
                    2
                } else {
                    1
                };
                options.extend(
                    opponents[player]
                        .iter()
                        .filter(|&&other| displaced(other) <= most),
                );
            }
            if let Some(&other) = random.choice(&options) {
                draft.place(round, player, other);
            }
        }
        draft.gaps.is_empty().then(|| draft.rounds())
    }
}

/// A schedule with gaps in it.
struct Draft {
    /// By round and player.
    opponent: Vec<Vec<Option<usize>>>,
    /// By both players.
    round_of: Vec<Vec<Option<usize>>>,
    /// Each round and player with no opponent yet.
    gaps: Vec<(usize, usize)>,
    /// By round and player: where in `gaps` it is, while it is there.
    gap_index: Vec<Vec<usize>>,
}

impl Draft {
    fn new(rounds: usize, size: usize) -> Draft {
        Draft {
            opponent: vec![vec![None; size]; rounds],
            round_of: vec![vec![None; size]; size],
            gaps: (0..rounds * size).map(|n| (n / size, n % size)).collect(),
            gap_index: (0..rounds)
                .map(|r| (r * size..(r + 1) * size).collect())
                .collect(),
        }
    }

    /// Pairs `player`, who has no opponent in `round`, with `other`.
    fn place(&mut self, round: usize, player: usize, other: usize) {
        self.unpair(round, other);
        if let Some(earlier) = self.round_of[player][other] {
            self.unpair(earlier, player);
        }
        for [a, b] in [[player, other], [other, player]] {
            (self.opponent[round][a], self.round_of[a][b]) = (Some(b), Some(round));
            let index = self.gap_index[round][a];
            self.gaps.swap_remove(index);
            if let Some(&(moved_round, moved)) = self.gaps.get(index) {
                self.gap_index[moved_round][moved] = index;
            }
        }
    }

    fn unpair(&mut self, round: usize, player: usize) {
        let Some(other) = self.opponent[round][player] else {
            return;
        };
        for [a, b] in [[player, other], [other, player]] {
            (self.opponent[round][a], self.round_of[a][b]) = (None, None);
            self.gap_index[round][a] = self.gaps.len();
            self.gaps.push((round, a));
        }
    }

    fn rounds(&self) -> Vec<Round> {
        let pairs = |opponents: &Vec<Option<usize>>| {
            let all = opponents.iter().enumerate();
            all.filter_map(|(a, b)| b.filter(|&b| a < b).map(|b| [a, b]))
                .collect()
        };
        self.opponent.iter().map(pairs).collect()
    }
}
