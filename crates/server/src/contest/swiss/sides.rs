//! Who has `x`, in pairings of one game.

use super::costs::Player;

/// A player's sides so far: 1 for each game played with `x`, and -1 for each with `o`.
#[derive(Clone, Debug, Default)]
pub(super) struct Sides(Vec<i64>);

impl Sides {
    pub fn push(&mut self, has_x: bool) {
        self.0.push(if has_x { 1 } else { -1 });
    }

    /// The side of the last two games if it was the same, and otherwise 0.
    fn repeated(&self) -> i64 {
        match self.0[..] {
            [.., before, last] if before == last => last,
            _ => 0,
        }
    }

    /// Whether one of the two would have a side for the third time running.
    pub fn clashes_with(&self, other: &Sides) -> bool {
        self.repeated() * other.repeated() > 0
    }

    /// Of two players, the one with the greater claim has `x`.
    fn claim_to_x(&self) -> [i64; 3] {
        let last = self.0.last().copied().unwrap_or(0);
        [-self.repeated(), -self.0.iter().sum::<i64>(), -last]
    }

    /// Positive if `x` is due, and negative if `o` is.
    pub fn due(&self) -> i64 {
        self.claim_to_x()
            .into_iter()
            .find(|&claim| claim != 0)
            .unwrap_or(0)
    }
}

/// Puts whoever has `x` first in each pair. Where the `next` round may be forced, it also avoids
/// sides that would clash there.
pub(super) fn assign(players: &[Player], pairs: &mut [[usize; 2]], next: &[[usize; 2]]) {
    let is_game = |pair: &[usize; 2]| !pair.contains(&players.len());
    for pair in pairs.iter_mut().filter(|pair| is_game(pair)) {
        let [first, second] = pair.map(|index| players[index].sides.claim_to_x());
        if second > first {
            pair.reverse();
        }
    }
    let clashes_next = |pairs: &[[usize; 2]]| {
        let mut sides = Vec::from_iter(players.iter().map(|player| player.sides.clone()));
        for &[x, o] in pairs.iter().filter(|pair| is_game(pair)) {
            sides[x].push(true);
            sides[o].push(false);
        }
        let games = next.iter().filter(|pair| is_game(pair));
        games
            .filter(|&&[a, b]| sides[a].clashes_with(&sides[b]))
            .count()
    };
    let mut clashes = clashes_next(pairs);
    for index in 0..pairs.len() {
        let has_choice = |&player: &usize| players[player].sides.repeated() == 0;
        if clashes > 0 && is_game(&pairs[index]) && pairs[index].iter().all(has_choice) {
            pairs[index].reverse();
            match clashes_next(pairs) {
                fewer if fewer < clashes => clashes = fewer,
                _ => pairs[index].reverse(),
            }
        }
    }
}
