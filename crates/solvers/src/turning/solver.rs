//! The solver, in the engine's terms.

use std::io;

use fastrand::Rng;
use inarow_engine::{Mechanic, Move, Position, Side, Status, Variant};
use inarow_search::vector::Instructions;
use inarow_search::{Budget, Value};

use super::advice::Advice;
use super::board::{Board, cell_bit};
use super::book::{self, Book};
use super::network::Network;
use super::prover::{Prover, Question};
use super::root::Root;
use super::rotations::index_after;
use super::search::longest_win;
use super::shapes::Shapes;
use super::table::TranspositionTable;
use super::vector::BaselineVector;
use super::{analysis, choice};

const OPENING_STONES: usize = 12;
/// A win within this many moves is cheap to look for, however unlikely the network thinks it.
const UNGUIDED_MOVES: u32 = 6;

/// Solves and plays one variant. Keep it from move to move, since it keeps its table.
///
/// It uses as many threads as a budget's limits allow. Under a limit of nodes it starts from an
/// empty table, so that on one thread the same call always gives the same answer.
pub struct Solver {
    pub(super) variant: Variant,
    pub(super) prover: Prover,
    is_table_used: bool,
    book: Option<&'static Book>,
    advice: Option<&'static Advice>,
}

impl Solver {
    pub(crate) fn serves(variant: Variant) -> bool {
        Shapes::suit(variant)
    }

    /// Fails unless shapes win and 3x3 quadrants turn in `variant`, or if the system refuses a table of `megabytes`.
    pub fn new(variant: Variant, megabytes: usize) -> io::Result<Self> {
        let no_quadrants = || {
            io::Error::new(
                io::ErrorKind::InvalidInput,
                match variant.mechanic() {
                    Mechanic::PlaceAndTurn => {
                        "it needs 6x6, and up to 1,024 winning shapes".to_owned()
                    }
                    _ => format!("{variant} has no quadrants"),
                },
            )
        };
        let prover = Prover {
            shapes: Shapes::of(variant).ok_or_else(no_quadrants)?,
            network: Network::of(variant),
            table: TranspositionTable::new(megabytes)?,
            instructions: Instructions::Fastest,
        };
        Ok(Self {
            variant,
            prover,
            is_table_used: false,
            book: Book::of(variant),
            advice: Advice::of(variant),
        })
    }

    /// Makes it search the openings too.
    pub fn without_book(self) -> Self {
        Self {
            book: None,
            advice: None,
            ..self
        }
    }

    /// Makes it order and estimate by shapes alone, as it does in designs that have no network.
    pub fn without_network(mut self) -> Self {
        self.prover.network = None;
        self
    }

    pub fn with_instructions(mut self, instructions: Instructions) -> Self {
        self.prover.instructions = instructions;
        self
    }

    /// 1, 0 or -1 for the side to move, with perfect play. `None` if the budget ends first.
    pub fn result(&mut self, position: &Position, budget: &Budget) -> Option<i8> {
        self.begin(position, budget);
        match position.status() {
            Status::Ongoing => {}
            Status::Drawn => return Some(0),
            Status::Won(side) => return Some(if side == position.to_move() { 1 } else { -1 }),
        }
        if self
            .book
            .is_some_and(|book| book.moves_to_win(position).is_some())
        {
            return Some(if position.to_move() == Side::X { 1 } else { -1 });
        }
        let board = Board::new(position);
        let longest = longest_win(board, true);
        // The depths just short of the end cost nearly as much as the end itself.
        let mut deepest = longest.saturating_sub(3);
        let mut sides = [(true, 1), (false, -1)];
        if let Some(network) = self.prover.network_for(board) {
            // The search then deepens by itself, wherever a win is likely.
            deepest = deepest.min(UNGUIDED_MOVES);
            if network.chances::<BaselineVector>(board).score() < 0.0 {
                sides.reverse();
            }
        }
        for moves in (1..=deepest).chain([longest]) {
            for (attacking, result) in sides {
                if self
                    .prover
                    .ask(Question::new(board, attacking, moves), budget)
                    .at(0)?
                {
                    return Some(result);
                }
            }
        }
        Some(0)
    }

    /// How soon `x` wins, if the book says.
    pub(crate) fn book_distance(&self, position: &Position) -> Option<u8> {
        self.book?.moves_to_win(position)
    }

    /// Whether the side to move can force a win within `moves` of its own.
    /// `None` if the budget ends first.
    pub fn wins_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        self.is_won(position, true, moves, budget)
    }

    /// Whether the other side can force a win within `moves` of its own.
    /// `None` if the budget ends first.
    pub fn loses_within(
        &mut self,
        position: &Position,
        moves: u8,
        budget: &Budget,
    ) -> Option<bool> {
        self.is_won(position, false, moves, budget)
    }

    /// Reports each legal move's value, and again whenever it changes, until all are final or the
    /// budget ends. Gives the plies that every move was searched to: at least 2, whatever the budget.
    pub fn analyse(
        &mut self,
        position: &Position,
        budget: &Budget,
        report: &mut dyn FnMut(Move, Value),
    ) -> u32 {
        self.begin(position, budget);
        analysis::analyse(self.root(position), budget, report)
    }

    /// The strongest move that the budget can find, and its value. `None` in a finished game.
    pub fn best_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        seed: u64,
    ) -> Option<(Move, Value)> {
        self.begin(position, budget);
        let mut rng = Rng::with_seed(seed);
        // The book looks further than any limit of depth allows.
        let advice = self.advice.filter(|_| budget.limits().depth.is_none());
        if let Some(advised) = advice.and_then(|advice| advice.choose(position, &mut rng)) {
            return Some(advised);
        }
        // Until the longest win in the book is over, the search that follows it is never cut short.
        let is_opening = self.book.is_some() && position.occupied().len() <= OPENING_STONES;
        let guaranteed_moves = if is_opening { book::QUICK_MOVES } else { 1 };
        choice::choose(
            self.root(position),
            guaranteed_moves.into(),
            budget,
            &mut rng,
        )
    }

    /// The fewest moves, up to `most`, in which the side to move wins, or else the other side.
    pub(super) fn distance(
        &mut self,
        position: &Position,
        by_mover: bool,
        most: u8,
        budget: &Budget,
    ) -> Option<u8> {
        (1..=most).find(|&moves| self.is_won(position, by_mover, moves, budget) == Some(true))
    }

    /// The moves that win within `distance`, but not at once. Each cell is searched when reached.
    pub(super) fn winning_moves(
        &self,
        position: &Position,
        distance: u8,
        budget: &Budget,
    ) -> impl Iterator<Item = Move> {
        position.playable_cells().iter().flat_map(move |cell| {
            let moves = Variant::PENTAGO.turns().iter();
            let moves = moves.map(move |&turn| (Move::new(cell, Some(turn)), index_after(turn)));
            let goes_on = |mv| position.play(mv).is_ok_and(|next| !next.status().is_over());
            let going_on = moves.clone().filter(|&(mv, _)| goes_on(mv));
            let question = Question {
                wanted: going_on.map(|(_, rotation)| rotation).collect(),
                ..Question::new(
                    Board::new(position).after(cell_bit(cell)),
                    false,
                    u32::from(distance) - 1,
                )
            };
            let wins = self.prover.ask(question, budget).wins;
            moves
                .into_iter()
                .filter_map(move |(mv, rotation)| wins.contains(rotation).then_some(mv))
        })
    }

    pub(super) fn root(&self, position: &Position) -> Root<'_> {
        Root::new(&self.prover, position).with_book(self.book)
    }

    fn is_won(
        &mut self,
        position: &Position,
        by_mover: bool,
        moves: u8,
        budget: &Budget,
    ) -> Option<bool> {
        self.begin(position, budget);
        if position.status().is_over() {
            let winner = position.status().winner();
            return Some(winner.is_some_and(|side| (side == position.to_move()) == by_mover));
        }
        let question = Question::new(Board::new(position), by_mover, moves.into());
        self.prover.ask(question, budget).at(0)
    }

    fn begin(&mut self, position: &Position, budget: &Budget) {
        assert_eq!(
            position.variant(),
            self.variant,
            "a solver serves one variant"
        );
        if self.is_table_used && budget.starts_afresh() {
            self.prover.table.clear();
        }
        self.is_table_used = true;
    }
}
