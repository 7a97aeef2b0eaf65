//! Measures, by strong games against itself, what the network's scores are worth.

use fastrand::Rng;
use inarow_engine::Variant;
use inarow_search::Budget;

use super::games::{OPENING_STONES, doubtful_start};
use crate::turning::board::Board;
use crate::turning::network::layout::PLAIN_ODDS;
use crate::turning::tree::Tree;

/// The search for each move.
const DESCENTS: u32 = 2_000;

/// A position of a game, as the side that its score favours sees it.
pub(super) struct Forecast {
    score: f32,
    was_won: bool,
}

/// Plays the best moves from a random opening, and gives each position's forecast.
pub(super) fn play(variant: Variant, mut tree: Tree, rng: &mut Rng) -> Vec<(Board, Forecast)> {
    let budget = Budget::unlimited();
    let mut node = doubtful_start(variant, &mut tree, rng.u32(..=OPENING_STONES), rng);
    let mut line = Vec::new();
    loop {
        tree.search(node, DESCENTS, &budget);
        let searched = &tree.nodes()[node];
        line.push((searched.board, searched.chances.score()));
        match tree.best(node).filter(|_| searched.chances.doubt() > 0.0) {
            Some(best) => node = tree.follow(node, best, &budget),
            None => break,
        }
    }
    let (last, result) = line[line.len() - 1];
    let forecast = |(board, score): (Board, f32)| {
        let is_same_side = (last.stone_count() - board.stone_count()).is_multiple_of(2);
        let was_won = score * if is_same_side { result } else { -result } > 0.0;
        let score = score.abs();
        (board, Forecast { score, was_won })
    };
    line.into_iter().map(forecast).collect()
}

/// The score in hundredths that best parts the games that were won from the rest.
pub(super) fn even_odds(forecasts: &[Forecast]) -> u8 {
    let mistakes = |odds: u8| {
        let is_wrong = |one: &&Forecast| (100.0 * one.score >= odds.into()) != one.was_won;
        forecasts.iter().filter(is_wrong).count()
    };
    let best = (1..100).min_by_key(|&odds| (mistakes(odds), odds.abs_diff(PLAIN_ODDS)));
    best.unwrap_or(PLAIN_ODDS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_even_odds_part_the_won_games_from_the_rest_despite_an_upset() {
        let games = [
            (0.05, true),
            (0.1, false),
            (0.2, false),
            (0.305, true),
            (0.4, true),
        ];
        let forecasts = games.map(|(score, was_won)| Forecast { score, was_won });
        assert_eq!(even_odds(&forecasts), 30);
        assert_eq!(even_odds(&[]), 50);
    }
}
