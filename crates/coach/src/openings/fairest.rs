//! The fairest openings of a design that a few seconds can find.

use fastrand::Rng;
use inarow_engine::{Position, Side, Start, Status, Variant};
use inarow_search::{Budget, Limits, PositionSet, Stop, node_cost, symmetric_images};
use inarow_solvers::five;

use super::generator::{candidate, is_known_uneven, stays_even};
use crate::Analyser;
use crate::self_play::self_play;

/// Neither side can force a win within this many moves, as far as these nodes show.
const HORIZON: u8 = 5;
const PROOF_NODES: u64 = 4_000;
const MAX_TRIES: usize = 1_500;
/// The level and the games of each round, after which the less fair half is dropped.
const ROUNDS: [(u8, u32); 2] = [(4, 6), (5, 10)];
/// A trial game is followed for so many moves, divided by their cost. A design so heavy that this
/// leaves fewer than [`FEWEST_MOVES`] gets no trials.
const MOST_MOVES: u64 = 128;
const FEWEST_MOVES: usize = 8;

struct Entrant {
    start: Start,
    games: u32,
    /// The wins of `x` less those of `o`.
    lead: i32,
    draws: u32,
}

impl Entrant {
    /// A game that is still going after `moves` counts as even.
    fn play(&mut self, level: u8, moves: usize, seed: u64) {
        let end = self_play(self.start.position(), level, seed)
            .take(moves)
            .last();
        match end.map(|(_, end)| end.status()) {
            Some(Status::Won(Side::X)) => self.lead += 1,
            Some(Status::Won(Side::O)) => self.lead -= 1,
            Some(Status::Ongoing) => {}
            Some(Status::Drawn) | None => self.draws += 1,
        }
        self.games += 1;
    }

    /// Draws count too, or else dead positions would be the fairest.
    fn unfairness(&self) -> u32 {
        (2 * self.lead.unsigned_abs() + self.draws) * 1000 / self.games.max(1)
    }
}

/// Up to `count` openings with no short forced win, the most even in play of four times as many.
/// In five in a row they are the first that a search finds even.
/// Each comes with its reflections and rotations. The same seed gives the same ones, unless `stop`
/// cuts the trials short. A game that one side wins from everywhere has none.
pub fn fairest_openings(variant: Variant, count: usize, seed: u64, stop: &Stop) -> Vec<Vec<Start>> {
    let mut rng = Rng::with_seed(seed);
    let mut entrants = Vec::new();
    let (mut analyser, mut seen) = (Analyser::new(variant), PositionSet::new(variant));
    let longest = (Position::new(variant).empty_cells().len() / 4).clamp(2, 6);
    let moves = (MOST_MOVES / node_cost(variant)) as usize;
    // Its engine is quick on any board, and sees an edge that the trials' levels do not.
    let is_five = five::serves(variant);
    let rounds = if is_five || moves < FEWEST_MOVES {
        &[][..]
    } else {
        &ROUNDS
    };
    let tries = match is_five {
        true => MAX_TRIES,
        false => (MAX_TRIES / node_cost(variant) as usize).max(2 * count),
    };
    let looks_even = |analyser: &mut Analyser, position: &Position| {
        !is_known_uneven(analyser, position) && (!is_five || stays_even(analyser, position).is_ok())
    };
    for tried in 0..tries {
        if entrants.len() == count << rounds.len() || stop.is_stopped() {
            break;
        }
        // Where short openings are all won, longer ones may not be.
        let plies = rng.usize(2..=(4 + tried / 300).min(longest));
        // After an odd number of moves, a turn of two is whole.
        let plies = plies | usize::from(variant.moves_per_turn() > 1);
        // Five in a row has no trials to weed out the uneven ones.
        let takes_any = !is_five && tried >= tries / 2;
        if let Some(start) = candidate(variant, plies, &mut rng)
            && seen.insert(&start.position())
            && (takes_any || looks_even(&mut analyser, &start.position()))
            && !has_short_win(&mut analyser, &start.position())
        {
            entrants.push(Entrant {
                start,
                games: 0,
                lead: 0,
                draws: 0,
            });
        }
    }
    for &(level, games) in rounds {
        // Two moves a turn make each ply of lookahead far dearer.
        let level = level - 2 * u8::from(variant.moves_per_turn() > 1);
        for _ in 0..games {
            for entrant in entrants.iter_mut().take_while(|_| !stop.is_stopped()) {
                entrant.play(level, moves, rng.u64(..));
            }
        }
        entrants.sort_by_key(Entrant::unfairness);
        entrants.truncate(entrants.len().div_ceil(2));
    }
    let starts: Vec<Start> = entrants.into_iter().map(|entrant| entrant.start).collect();
    symmetric_images(variant, &starts)
}

fn has_short_win(analyser: &mut Analyser, position: &Position) -> bool {
    let budget = &Budget::within(Limits::nodes(PROOF_NODES / node_cost(position.variant())));
    let questions = (1..=HORIZON).flat_map(|moves| Side::BOTH.map(|side| (side, moves)));
    questions
        .map_while(|(side, moves)| analyser.wins_within(position, side, moves, budget))
        .any(|wins| wins)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_board_of_five_in_a_row_gets_openings_with_no_clear_lead() {
        let variant = Variant::five_in_a_row(20, 20, false).unwrap();
        let openings = fairest_openings(variant, 6, 1, &Stop::new());
        assert_eq!(openings.len(), 6);
        for images in openings {
            let position = images[0].position();
            assert!(!is_known_uneven(&mut Analyser::new(variant), &position));
        }
    }
}
