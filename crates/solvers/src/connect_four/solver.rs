//! The solver, in the engine's terms.

use std::io;
use std::marker::PhantomData;
use std::time::Duration;

use fastrand::Rng;
use inarow_engine::{Move, Position};
use inarow_search::{Budget, Limits, Value};

use super::board::Board;
use super::book::Book;
use super::choice;
use super::grid::{AnySize, Classic, Grid};
use super::prover::Prover;
use super::score::{Bounds, loss_in, win_in};

/// Enough for any one move, and little enough that the whole program stays under 100 MB.
pub(crate) const MEGABYTES_FOR_PLAY: usize = 64;
/// How long [`answer`] thinks about a board that no game reaches.
const IRREGULAR_TIME: Duration = Duration::from_millis(700);

/// Solves Connect Four positions with any counts of stones. It keeps what it learns, so keep it
/// for a whole game.
///
/// Its methods give `None` for a finished game or another game, and when the budget runs out.
/// They obey the budget's time, nodes, threads and stop flag, but not its depth.
pub struct Solver<G = Classic> {
    prover: Prover,
    grid: PhantomData<G>,
}

impl Solver {
    /// A solver whose shared table grows to at most `megabytes`.
    pub fn new(megabytes: usize) -> io::Result<Self> {
        let (prover, grid) = (Prover::new(megabytes, Book::embedded())?, PhantomData);
        Ok(Self { prover, grid })
    }
}

impl Solver<AnySize> {
    /// The same for four in a row on another board. Its table serves one size only.
    pub(crate) fn for_any_size(megabytes: usize) -> io::Result<Self> {
        let (prover, grid) = (Prover::new(megabytes, Book::EMPTY)?, PhantomData);
        Ok(Self { prover, grid })
    }
}

impl<G: Grid> Solver<G> {
    pub fn without_book(mut self) -> Self {
        self.prover.book = Book::EMPTY;
        self
    }

    /// 0 for a draw; for a win, 22 less the winner's stones at the end of a regular game; for a
    /// loss, the negative of the opponent's win.
    pub fn score(&mut self, position: &Position, budget: &Budget) -> Option<i32> {
        self.prover.score(Board::<G>::of(position)?, budget)
    }

    /// The result and its distance.
    pub(crate) fn value(&mut self, position: &Position, budget: &Budget) -> Option<Value> {
        Bounds::exactly(self.score(position, budget)?).value(Board::<G>::of(position)?.stones())
    }

    /// 1, 0 or -1.
    pub fn result(&mut self, position: &Position, budget: &Budget) -> Option<i8> {
        let result =
            self.prover
                .score_within(Board::<G>::of(position)?, Bounds::RESULTS, budget)?;
        Some(result as i8)
    }

    /// Whether the side to move can force a win with at most `moves` of its own.
    pub fn wins_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        let board = Board::<G>::of(position)?;
        let target = win_in(moves.into(), board.stones());
        Some(self.prover.test(board, target, budget)?.lower >= target)
    }

    /// Whether the other side can force a win with at most `moves` of its own.
    pub fn loses_within(
        &mut self,
        position: &Position,
        moves: u8,
        budget: &Budget,
    ) -> Option<bool> {
        let board = Board::<G>::of(position)?;
        let target = loss_in(moves.into(), board.stones()) + 1;
        Some(self.prover.test(board, target, budget)?.upper < target)
    }

    /// Reports each move's value when it is proved, and again whenever its distance narrows.
    /// Every result comes before any distance, and quick proofs before slow ones.
    pub fn analyse(
        &mut self,
        position: &Position,
        budget: &Budget,
        report: &mut dyn FnMut(Move, Value),
    ) {
        let Some(board) = Board::<G>::of(position) else {
            return;
        };
        let mut moves: Vec<_> = board
            .open_columns()
            .map(|column| (column, Bounds::UNKNOWN))
            .collect();
        for window in [Bounds::RESULTS, Bounds::UNKNOWN] {
            let is_open = |bounds: &Bounds| bounds.within(window).score().is_none();
            let mut nodes = 0;
            while moves.iter().any(|(_, bounds)| is_open(bounds)) {
                for (column, bounds) in &mut moves {
                    let before = bounds.value(board.stones());
                    *bounds = bounds.and(self.prover.known_move(board, *column));
                    budget.at_most(nodes, |stage| {
                        while is_open(bounds) {
                            let target = bounds.within(window).next_target(board.stones());
                            *bounds =
                                bounds.and(self.prover.test_move(board, *column, target, stage)?);
                        }
                        Some(())
                    });
                    let changed_value = bounds
                        .value(board.stones())
                        .filter(|&value| Some(value) != before);
                    if let Some((mv, value)) = move_in(position, *column).zip(changed_value) {
                        report(mv, value);
                    }
                }
                if budget.is_spent() {
                    return;
                }
                nodes = nodes.saturating_mul(4).max(20_000);
            }
        }
    }

    /// The fastest win, else the draw or slowest loss that leaves the opponent most ways to go
    /// wrong; `seed` picks among equals. If the budget runs out, it is the best move found.
    pub fn best_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        seed: u64,
    ) -> Option<(Move, Value)> {
        let board = Board::<G>::of(position)?;
        let mut rng = Rng::with_seed(seed ^ board.code());
        let (column, bounds) = choice::choose(&mut self.prover, board, budget, &mut rng);
        let value = bounds.value(board.stones()).unwrap_or(Value::Estimate(0));
        Some((move_in(position, column)?, value))
    }
}

/// The `connect4` program's move: always a best one after a regular game, and in under a second
/// otherwise. `None` if the game is over.
///
/// It keeps to one thread, so that the same board always gets the same move.
pub fn answer(position: &Position) -> io::Result<Option<Move>> {
    let limits = Limits {
        time: (!position.has_regular_counts()).then_some(IRREGULAR_TIME),
        ..Limits::NONE
    };
    let budget = Budget::within(limits);
    let best = Solver::new(MEGABYTES_FOR_PLAY)?.best_move(position, &budget, 0);
    Ok(best.map(|(mv, _)| mv))
}

fn move_in(position: &Position, column: usize) -> Option<Move> {
    Some(Move::new(position.landing_cell(column)?, None))
}
