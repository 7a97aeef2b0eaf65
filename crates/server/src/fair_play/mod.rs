//! The organiser's evidence on outside help. Nothing here does I/O, and nothing follows from it.

mod prediction;
mod report;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use inarow_online::wire::GameId;
use serde::Serialize;

use crate::coaching::MoveFacts;
use prediction::{Prediction, Sample, predict};

pub(crate) use report::{moves_of_entrant, table};

/// An entrant stands out if chance explains their finds less often than this.
const RARE: f64 = 0.01;
const LEAST_HARD_MOVES: usize = 4;
const LEAST_OTHER_MOVES: usize = 10;

/// What an entrant's hard moves come to. None is a verdict on the entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    /// They found far more than their other play and the field predict.
    StandsOut,
    Ordinary,
    /// There are so few that even finding all of them would show nothing.
    TooFewMoves,
}

/// Each entrant's moves in a competition.
pub struct FairPlay {
    moves: Vec<Vec<(GameId, MoveFacts)>>,
    /// The hard positions of each entrant's games so far.
    seen: Vec<HashSet<String>>,
}

impl FairPlay {
    /// Entrants are numbered from 0.
    pub fn new(entrants: usize) -> FairPlay {
        FairPlay {
            moves: vec![Vec::new(); entrants],
            seen: vec![HashSet::new(); entrants],
        }
    }

    /// Takes the games in the order of play. `entrants` are by seat.
    pub fn add_game(&mut self, game: GameId, entrants: [usize; 2], moves: Vec<MoveFacts>) {
        for mut facts in moves {
            let mover = entrants[facts.seat];
            // A pairing's second game often repeats the first, which has shown the way.
            (facts.hard).take_if(|hard| self.seen[mover].contains(&hard.position));
            for entrant in entrants {
                self.seen[entrant].extend(facts.hard.as_ref().map(|hard| hard.position.clone()));
            }
            self.moves[mover].push((game, facts));
        }
    }

    /// By entrant.
    pub fn findings(&self) -> Vec<Finding> {
        self.assess().into_iter().map(|it| it.0).collect()
    }

    fn assess(&self) -> Vec<(Finding, Prediction)> {
        let samples = Vec::from_iter(self.moves.iter().map(|moves| {
            let facts = || moves.iter().map(|(_, facts)| facts);
            Sample {
                other: facts().filter_map(|it| it.outranked_by).collect(),
                hard: facts().filter_map(|it| it.hard.as_ref()).collect(),
            }
        }));
        let assess = |left_out: &[bool]| {
            let predictions = samples.iter().zip(predict(&samples, left_out));
            Vec::from_iter(predictions.map(|(sample, it)| (finding(sample, &it), it)))
        };
        // Those who stand out are then left out of the field, so that they do not hide each other.
        let first = assess(&vec![false; samples.len()]);
        assess(&Vec::from_iter(
            first.iter().map(|it| it.0 == Finding::StandsOut),
        ))
    }
}

fn finding(sample: &Sample, prediction: &Prediction) -> Finding {
    if sample.hard.len() < LEAST_HARD_MOVES
        || sample.other.len() < LEAST_OTHER_MOVES
        || prediction.chance_of_all >= RARE
    {
        Finding::TooFewMoves
    } else if prediction.chance < RARE {
        Finding::StandsOut
    } else {
        Finding::Ordinary
    }
}
