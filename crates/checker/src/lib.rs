//! Checks a winning strategy by playing it against every reply.
//!
//! It shares nothing with the search that wrote the strategy: no symmetry, no pruning, and no rule
//! but the engine's.

mod read;

use std::collections::HashMap;
use std::fmt;

use inarow_engine::{Move, Position, Status};

/// A claim that the side to move at `start` wins within `limit` of its own moves.
#[derive(Clone, Debug)]
pub struct Strategy {
    pub start: Position,
    pub limit: u8,
    /// The winner's move in each position that it can meet, unless it can win at once there.
    pub moves: HashMap<Position, Move>,
}

/// What a check went through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProofSummary {
    /// The most moves that the winner needed.
    pub longest: u8,
    pub positions: usize,
    pub replies: u64,
}

/// Why a strategy is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrategyError(String);

impl fmt::Display for StrategyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for StrategyError {}

impl Strategy {
    pub fn check(&self) -> Result<ProofSummary, StrategyError> {
        let mut verifier = Verifier {
            moves: &self.moves,
            needed: HashMap::new(),
            needed_after: HashMap::new(),
            replies: 0,
            last_winning_move: None,
        };
        let longest = verifier.moves_needed(&self.start)?;
        if longest > self.limit {
            return Err(StrategyError(format!(
                "it can take {longest} moves to win, not {}",
                self.limit
            )));
        }
        if let Some(unreached) = self
            .moves
            .keys()
            .find(|position| !verifier.needed.contains_key(position))
        {
            return Err(StrategyError(format!(
                "{unreached} is listed, but never reached"
            )));
        }
        Ok(ProofSummary {
            longest,
            positions: verifier.needed.len(),
            replies: verifier.replies,
        })
    }
}

struct Verifier<'a> {
    moves: &'a HashMap<Position, Move>,
    /// The listed positions that are proved so far, with the moves that each needs.
    needed: HashMap<Position, u8>,
    /// The same for the positions after their moves.
    needed_after: HashMap<Position, u8>,
    replies: u64,
    /// The last move that won at once. It is tried first, since it mostly wins again.
    last_winning_move: Option<Move>,
}

impl Verifier<'_> {
    /// How many moves the winner, who is to move, needs against the best replies.
    fn moves_needed(&mut self, position: &Position) -> Result<u8, StrategyError> {
        let won = Status::Won(position.to_move());
        let wins = |mv: &Move| position.play(*mv).is_ok_and(|next| next.status() == won);
        if let Some(&needed) = self.needed.get(position) {
            return Ok(needed);
        }
        let Some(&mv) = self.moves.get(position) else {
            self.last_winning_move = self
                .last_winning_move
                .filter(wins)
                .or_else(|| position.legal_moves().find(wins));
            let error = || {
                StrategyError(format!(
                    "{position} is reached, but has no move and no win at once"
                ))
            };
            return self.last_winning_move.map(|_| 1).ok_or_else(error);
        };

        let error = |what: &str| {
            StrategyError(format!(
                "{position} {}: {what}",
                position.variant().write_move(mv)
            ))
        };
        let next = position
            .play(mv)
            .map_err(|cause| error(&cause.to_string()))?;
        if next.status().is_over() && next.status() != won {
            return Err(error("the game ends without a win"));
        }
        let needed = 1 + self.moves_needed_after(&next)?;
        self.needed.insert(*position, needed);
        Ok(needed)
    }

    /// How many more moves the winner needs, where the loser is to move.
    fn moves_needed_after(&mut self, position: &Position) -> Result<u8, StrategyError> {
        if let Some(&needed) = self.needed_after.get(position) {
            return Ok(needed);
        }
        let won = Status::Won(position.to_move().other());
        let mut needed = 0;
        for reply in position.legal_moves() {
            self.replies += 1;
            let next = position.after(reply);
            needed = needed.max(match next.status() {
                Status::Ongoing => self.moves_needed(&next)?,
                // A win that the loser turns into place counts one more move.
                status if status == won => 1,
                _ => {
                    let reply = position.variant().write_move(reply);
                    return Err(StrategyError(format!(
                        "{position} is reached, and {reply} escapes"
                    )));
                }
            });
        }
        self.needed_after.insert(*position, needed);
        Ok(needed)
    }
}
