//! Playing a puzzle or a lesson out.

use inarow_engine::{Cells, Mechanic, Move, Position, Status};
use inarow_search::{Budget, Limits, Stop, Value, distinct_moves};
use inarow_solvers::search_nodes;

use super::Puzzle;
use crate::{Analyser, Explanation, Lesson, Proofs, Reason};

/// A wrong move is searched this many moves beyond the task's own, for what it leads to.
const EXTRA_MOVES: u8 = 1;
/// Where stones do not drop, a plain search settles a task of this many moves quickly.
const SHALLOW_MOVES: u8 = 4;

/// What the side to move is asked to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Win within this many moves, against the longest defence.
    Win(u8),
    /// Make one move after which the opponent cannot force a win within this many.
    Hold(u8),
    /// Make one of these moves, or another that leaves the same board.
    Play(Vec<Move>),
}

/// What a move in a puzzle leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The move won the game, or was the one move asked for.
    Solved,
    /// The move wins as fast as any, and `defence` delays the win longest. If the defender's only
    /// turns complete the solver's shape, the defence ends the game: see [`Attempt::is_solved`].
    Right { defence: Move },
    /// The move does not win in time, or does not hold. `refutation` shows why, unless the move ended the game or
    /// was illegal.
    Wrong { refutation: Option<Move> },
}

/// A puzzle in progress. Its methods search, so call them off the UI thread. Each gives `None` if
/// stopped.
pub struct Attempt {
    position: Position,
    /// What is left of it.
    task: Task,
    is_solved: bool,
    analyser: Analyser,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::of(puzzle.position, puzzle.task())
    }

    pub fn of_lesson(lesson: &Lesson) -> Self {
        Self::of(lesson.position, lesson.task.clone())
    }

    fn of(position: Position, task: Task) -> Self {
        Self {
            position,
            task,
            is_solved: false,
            analyser: Analyser::sharing(position.variant(), &Proofs::default()),
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// How many moves the solver has still to find.
    pub fn moves_left(&self) -> u8 {
        match self.task {
            Task::Win(moves) => moves,
            _ => u8::from(!self.is_solved),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Plays a right move and its defence. A wrong one changes nothing.
    pub fn play(&mut self, mv: Move, stop: &Stop) -> Option<Answer> {
        let answer = self.judge(mv, stop)?;
        self.position = match answer {
            Answer::Solved => self.position.play(mv).ok()?,
            Answer::Right { defence } => self.position.play(mv).ok()?.after(defence),
            Answer::Wrong { .. } => return Some(answer),
        };
        self.is_solved = answer == Answer::Solved || self.position.status().is_over();
        if let Task::Win(moves) = &mut self.task {
            *moves -= 1;
        }
        Some(answer)
    }

    /// A right move, for a player who gives up.
    pub fn solution(&mut self, stop: &Stop) -> Option<Move> {
        let budget = Budget::new(Limits::NONE, stop);
        let right = right_moves(&mut self.analyser, &self.position, &self.task, 1, &budget)?;
        right.first().copied()
    }

    /// Why `mv` is right. Ask before it is played. `None` also if it is illegal, or if a lesson asks
    /// for it although it loses at once.
    pub fn explain_right(&mut self, mv: Move, stop: &Stop) -> Option<Explanation> {
        let mv = self.position.check(mv).ok()?;
        if self.position.after(mv).status() == Status::Won(self.position.to_move().other()) {
            return None;
        }
        let value = match self.value(mv, stop) {
            // A right move may lose beyond the task's reach, but that is not what speaks for it.
            Value::Loss(_) => Value::Estimate(0),
            value => value,
        };
        self.analyser.explain(&self.position, mv, value, stop)
    }

    /// Why `mv` is wrong. `None` also if it is right or illegal.
    pub fn explain_wrong(&mut self, mv: Move, stop: &Stop) -> Option<Explanation> {
        let mv = self.position.check(mv).ok()?;
        let Answer::Wrong { refutation } = self.judge(mv, stop)? else {
            return None;
        };
        let (position, value) = (self.position, self.value(mv, stop));
        if let Task::Play(asked) = &self.task {
            let asked = *asked.first()?;
            let is_worse = value.is_proved() && value < self.value(asked, stop);
            if !is_worse {
                return Some(Explanation::unmarked(Reason::NotAsked, vec![mv]));
            }
        }
        let mut found = (self.analyser).explain_fault(&position, mv, value, refutation, stop)?;
        if found.reason == Reason::MissedWin {
            // The marks would give the answer away.
            (found.stones, found.cells) = (Cells::NONE, Cells::NONE);
        }
        Some(found)
    }

    fn value(&mut self, mv: Move, stop: &Stop) -> Value {
        let budget = Budget::in_series(search_nodes(self.position.variant()), stop);
        let (analyser, position) = (&mut self.analyser, &self.position);
        let drops = position.variant().mechanic() == Mechanic::Drop;
        let found = match self.task {
            Task::Win(moves) | Task::Hold(moves) if drops || moves <= SHALLOW_MOVES => {
                analyser.value_within(position, mv, moves + EXTRA_MOVES, &budget)
            }
            // The other tasks lie deep, where the books help.
            _ => (analyser.analyse_within(position, &budget, |_| ())).value_of(mv),
        };
        found.unwrap_or(Value::Estimate(0))
    }

    fn judge(&mut self, mv: Move, stop: &Stop) -> Option<Answer> {
        let budget = &Budget::new(Limits::NONE, stop);
        let (Ok(next), false) = (self.position.play(mv), self.is_solved) else {
            return Some(Answer::Wrong { refutation: None });
        };
        let analyser = &mut self.analyser;
        let refutation = match self.task {
            Task::Win(moves) => return answer(analyser, &next, moves, budget),
            _ if is_right(analyser, &self.position, &next, &self.task, budget)? => {
                return Some(Answer::Solved);
            }
            Task::Hold(moves) => fastest_win(analyser, &next, moves, budget),
            Task::Play(_) => None,
        };
        (!stop.is_stopped()).then_some(Answer::Wrong { refutation })
    }
}

/// Whether the move from `position` to `next` does what `task` asks.
pub(super) fn is_right(
    analyser: &mut Analyser,
    position: &Position,
    next: &Position,
    task: &Task,
    budget: &Budget,
) -> Option<bool> {
    let solver = position.to_move();
    match task {
        Task::Win(moves) => analyser.wins_within(next, solver, moves.checked_sub(1)?, budget),
        Task::Hold(moves) => Some(!analyser.wins_within(next, solver.other(), *moves, budget)?),
        Task::Play(asked) => Some(asked.iter().any(|&mv| position.after(mv) == *next)),
    }
}

/// The first `most` moves that do what `task` asks, each leaving a different board.
pub(super) fn right_moves(
    analyser: &mut Analyser,
    position: &Position,
    task: &Task,
    most: usize,
    budget: &Budget,
) -> Option<Vec<Move>> {
    let mut right = Vec::new();
    for (mv, next) in distinct_moves(position) {
        if is_right(analyser, position, &next, task, budget)? {
            right.push(mv);
        }
        if right.len() == most {
            break;
        }
    }
    Some(right)
}

fn fastest_win(
    analyser: &mut Analyser,
    position: &Position,
    most: u8,
    budget: &Budget,
) -> Option<Move> {
    let winner = position.to_move();
    let moves = (1..=most)
        .find(|&moves| analyser.wins_within(position, winner, moves, budget) == Some(true))?;
    right_moves(analyser, position, &Task::Win(moves), 1, budget)?.pop()
}

/// Judges the move that led to `next`, made with `moves` to win in.
pub(super) fn answer(
    analyser: &mut Analyser,
    next: &Position,
    moves: u8,
    budget: &Budget,
) -> Option<Answer> {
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
