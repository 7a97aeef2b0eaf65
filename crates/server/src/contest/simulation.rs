//! A whole Swiss with no server, for benchmarks and studies.

use inarow_online::wire::Standing;

use super::{Contest, Entrant, Score, Settings};

/// A Swiss to simulate. Entrants are numbered from 0.
#[derive(Clone, Copy, Debug)]
pub struct SimulatedSwiss {
    pub entrants: usize,
    /// `None` is the default number.
    pub rounds: Option<usize>,
    /// In each pairing: 1 or 2.
    pub games: usize,
    /// Seeds the random choices in pairing.
    pub seed: u64,
}

/// One game of a [`SimulatedSwiss`].
#[derive(Clone, Copy, Debug)]
pub struct SimulatedGame {
    /// From 0.
    pub round: usize,
    /// Within its pairing, from 0. A pairing's games come one after the other.
    pub number: usize,
    /// The entrants who have `x` and `o`.
    pub entrants: [usize; 2],
}

impl SimulatedSwiss {
    /// Pairs and ranks as a server does. `play` returns the entrant who wins, or `None` for a draw.
    /// The standings come best first, each with its entrant.
    pub fn run(
        self,
        mut play: impl FnMut(SimulatedGame) -> Option<usize>,
    ) -> Vec<(usize, Standing)> {
        let settings = Settings {
            rounds: self.rounds,
            games: self.games,
            ..Settings::default()
        };
        let mut contest = Contest::new(1, self.seed.to_string(), settings);
        for player in 0..self.entrants {
            contest.enter(Entrant {
                player: player as i64,
                name: player.to_string(),
                program: true,
                ..Entrant::default()
            });
        }
        while !contest.summary.is_finished {
            let round = contest.rounds.len();
            contest.pair_next_round();
            for pairing in &mut contest.rounds[round] {
                let Some(both) = pairing.both() else { continue };
                for (number, slot) in pairing.slots.iter_mut().enumerate() {
                    let entrants = [both[number % 2], both[1 - number % 2]];
                    let game = SimulatedGame {
                        round,
                        number,
                        entrants,
                    };
                    slot.score = Some(match play(game) {
                        None => Score::Draw,
                        Some(winner) if winner == both[0] => Score::First,
                        Some(_) => Score::Second,
                    });
                }
            }
            contest.summarise();
        }
        contest.summary.standings
    }
}
