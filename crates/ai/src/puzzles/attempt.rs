//! Playing a puzzle out.

use inarow_engine::{Move, Position, Status};

use super::Puzzle;
use crate::search::one_ply_candidates;
use crate::{Analyser, Budget, Limits, Stop};

/// What a move in a puzzle leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The move won the game.
    Solved,
    /// The move wins as fast as any, and `defence` delays the win longest. If the defender's only
    /// turns complete the solver's shape, the defence ends the game: see [`Attempt::is_solved`].
    Right { defence: Move },
    /// The move does not win in time. `refutation` shows why, unless the move ended the game or
    /// was illegal.
    Wrong { refutation: Option<Move> },
}

/// A puzzle in progress. Its methods search, so call them off the UI thread. Each gives `None` if
/// stopped.
pub struct Attempt {
    position: Position,
    moves_left: u8,
    analyser: Analyser,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            position: puzzle.position,
            moves_left: puzzle.moves,
            analyser: Analyser::new(puzzle.position.variant()),
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn moves_left(&self) -> u8 {
        self.moves_left
    }

    pub fn is_solved(&self) -> bool {
        self.position.status().is_over()
    }

    /// Plays a right move and its defence. A wrong one changes nothing.
    pub fn play(&mut self, mv: Move, stop: &Stop) -> Option<Answer> {
        let budget = Budget::new(Limits::NONE, stop);
        let Ok(next) = self.position.play(mv) else {
            return Some(Answer::Wrong { refutation: None });
        };
        let answer = answer(&mut self.analyser, &next, self.moves_left, &budget)?;
        self.position = match answer {
            Answer::Solved => next,
            Answer::Right { defence } => next.after(defence),
            Answer::Wrong { .. } => return Some(answer),
        };
        self.moves_left -= 1;
        Some(answer)
    }

    /// A right move, for a player who gives up.
    pub fn solution(&mut self, stop: &Stop) -> Option<Move> {
        let budget = Budget::new(Limits::NONE, stop);
        let winning_moves = winning_moves(
            &mut self.analyser,
            &self.position,
            self.moves_left,
            1,
            &budget,
        )?;
        winning_moves.first().copied()
    }
}

/// The first `most` moves that win within `moves`, each leaving a different board.
pub(super) fn winning_moves(
    analyser: &mut Analyser,
    position: &Position,
    moves: u8,
    most: usize,
    budget: &Budget,
) -> Option<Vec<Move>> {
    let mut winning_moves = Vec::new();
    for (mv, next) in distinct_moves(position) {
        if analyser.wins_within(&next, position.to_move(), moves.checked_sub(1)?, budget)? {
            winning_moves.push(mv);
        }
        if winning_moves.len() == most {
            break;
        }
    }
    Some(winning_moves)
}

/// Judges the move that led to `next`, made with `moves` to win in.
fn answer(analyser: &mut Analyser, next: &Position, moves: u8, budget: &Budget) -> Option<Answer> {
    if next.status() == Status::Won(next.to_move().other()) {
        return Some(Answer::Solved);
    }
    let (mut defence, mut lasts) = (None, 0);
    let mut replies = distinct_moves(next);
    // Between equals, leave the solver a last move to make.
    replies.sort_by_key(|(_, then)| then.status().is_over());
    for (reply, then) in replies {
        // How long the reply lasts matters only where that beats the longest so far.
        while lasts == 0 || !analyser.wins_within(&then, then.to_move(), lasts, budget)? {
            (defence, lasts) = (Some(reply), lasts + 1);
            if lasts >= moves {
                return Some(Answer::Wrong {
                    refutation: defence,
                });
            }
        }
    }
    Some(
        defence.map_or(Answer::Wrong { refutation: None }, |defence| {
            Answer::Right { defence }
        }),
    )
}

/// One move to each board that can follow, the most natural first.
pub(super) fn distinct_moves(position: &Position) -> Vec<(Move, Position)> {
    let moves = one_ply_candidates(position)
        .into_iter()
        .map(|candidate| candidate.moves[0]);
    moves.map(|mv| (mv, position.after(mv))).collect()
}
