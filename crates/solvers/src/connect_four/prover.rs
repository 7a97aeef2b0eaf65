//! Runs searches: it keeps the tables, grows them, and starts threads when that pays.

use std::io;

use inarow_search::Budget;
use inarow_search::memory::TableMemory;
use inarow_search::vector::Instructions;

use super::board::Board;
use super::book::Book;
use super::grid::Grid;
use super::node::Node;
use super::score::{Bounds, CELLS, loss_in, win_in, win_score};
use super::search::{Observer, Search};
use super::table::{self, Entry, TranspositionTable};
use super::threads::SharedState;

/// The size of each thread's own table.
const OWN_WORDS: usize = 1 << 17;
/// A shorter search than this is over before another thread could help.
const SINGLE_THREAD_NODES: u64 = 4000;
const NODES_FOR_QUICK_ENDS: u64 = 6000;
/// On the classic board, and on the others.
const MIN_QUICK_SCORES: [i32; 2] = [8, 4];
const MAX_THREADS: usize = 64;

pub struct Prover {
    pub book: Book<'static>,
    table: TranspositionTable,
    /// Entries written to `table` since it was empty.
    stores: u64,
    own_tables: Vec<TableMemory>,
}

impl Prover {
    pub fn new(megabytes: usize, book: Book<'static>) -> io::Result<Self> {
        Ok(Self {
            book,
            table: TranspositionTable::new(megabytes)?,
            stores: 0,
            own_tables: vec![TableMemory::zeroed(OWN_WORDS)?],
        })
    }

    pub fn clear_tables(&mut self) {
        self.table.clear();
        self.stores = 0;
        for own in &self.own_tables {
            table::erase(own.as_chunks().0);
        }
    }

    /// What is known of the score with no search. Nobody has won yet.
    pub fn known<G: Grid>(&self, board: Board<G>) -> Bounds {
        let stones = board.stones();
        if board.winning_moves() != 0 {
            return Bounds::exactly(win_score(stones + 1));
        }
        if stones == CELLS {
            return Bounds::exactly(0);
        }
        let node = Node::new(board);
        if node.moves == 0 {
            return Bounds::exactly(-win_score(stones + 2));
        }
        if let Some(score) = self.book.score(board) {
            return Bounds::exactly(score);
        }
        let possible = Bounds {
            lower: -win_score(stones + 4).max(0),
            upper: win_score(stones + 3).max(0),
        };
        // Where the book answers, the table is never touched and so never mapped.
        if self.stores == 0 {
            return possible;
        }
        let key = node.key();
        possible.and(table::probe(key.slot_in(self.table.buckets()), key))
    }

    /// What is known of the score of playing `column`, for the side that plays it.
    pub fn known_move<G: Grid>(&self, board: Board<G>, column: usize) -> Bounds {
        if board.wins_with(column) {
            Bounds::exactly(win_score(board.stones() + 1))
        } else {
            self.known(board.after(column)).negated()
        }
    }

    /// Keeps bounds that took `nodes` to find.
    pub fn store_bounds<G: Grid>(&mut self, board: Board<G>, bounds: Bounds, nodes: u64) {
        let key = Node::new(board).key();
        table::store(key.slot_in(self.table.buckets()), key, bounds, nodes);
        self.stores += 1;
    }

    /// The exact score, or `None` if the budget ran out.
    pub fn score<G: Grid>(&mut self, board: Board<G>, budget: &Budget) -> Option<i32> {
        self.score_within(board, Bounds::UNKNOWN, budget)
    }

    /// The score, or the end of `window` that it is beyond.
    pub fn score_within<G: Grid>(
        &mut self,
        board: Board<G>,
        window: Bounds,
        budget: &Budget,
    ) -> Option<i32> {
        let mut bounds = self.known(board);
        // On a larger board a short win can be far cheaper than any proof about a draw, so the two
        // kinds of search take turns of growing length.
        let mut nodes = NODES_FOR_QUICK_ENDS;
        while bounds.within(window).score().is_none() {
            budget.at_most(nodes, |stage| {
                self.look_for_quick_end(board, &mut bounds, stage)
            });
            let most = if G::IS_CLASSIC {
                u64::MAX
            } else {
                nodes.saturating_mul(2)
            };
            budget.at_most(most, |stage| {
                while bounds.within(window).score().is_none() {
                    let target = bounds.within(window).next_target(board.stones());
                    bounds = bounds.and(self.test(board, target, stage)?);
                }
                Some(())
            });
            if budget.is_spent() {
                break;
            }
            nodes = nodes.saturating_mul(3);
        }
        bounds.within(window).score()
    }

    /// Tests for short wins directly, since stepping outwards from a draw is slow to reach them.
    fn look_for_quick_end<G: Grid>(
        &mut self,
        board: Board<G>,
        bounds: &mut Bounds,
        budget: &Budget,
    ) -> Option<()> {
        let stones = board.stones();
        for moves in (4..).step_by(2) {
            let (win, loss) = (win_in(moves, stones), loss_in(moves, stones));
            if win < MIN_QUICK_SCORES[usize::from(!G::IS_CLASSIC)] {
                break;
            }
            for target in [win, loss + 1] {
                if bounds.lower <= 0 && bounds.upper >= 0 {
                    *bounds = bounds.and(self.test(board, target, budget)?);
                }
            }
        }
        Some(())
    }

    /// Bounds on playing `column` that settle whether it scores `target`.
    pub fn test_move<G: Grid>(
        &mut self,
        board: Board<G>,
        column: usize,
        target: i32,
        budget: &Budget,
    ) -> Option<Bounds> {
        if board.wins_with(column) {
            return Some(self.known_move(board, column));
        }
        self.test(board.after(column), 1 - target, budget)
            .map(Bounds::negated)
    }

    /// Bounds that settle whether the score is at least `target`.
    pub fn test<G: Grid>(
        &mut self,
        board: Board<G>,
        target: i32,
        budget: &Budget,
    ) -> Option<Bounds> {
        self.test_observed(board, target, budget, None)
    }

    pub fn test_observed<G: Grid>(
        &mut self,
        board: Board<G>,
        target: i32,
        budget: &Budget,
        mut observer: Option<Observer<G>>,
    ) -> Option<Bounds> {
        let known = self.known(board);
        if known.answer(target).is_some() {
            return Some(known);
        }
        let node = Node::new(board);
        let mut threads = 1;
        let mut nodes = 0;
        // Each round starts from the top again, and finds the last one's work in the tables.
        while !budget.is_spent() {
            let wanted = budget.limits().threads.clamp(1, MAX_THREADS);
            let max_nodes = if threads < wanted {
                SINGLE_THREAD_NODES
            } else {
                u64::MAX
            };
            let max_nodes = max_nodes.min(budget.nodes_left());
            let max_stores = self.make_room();
            let shared_state = SharedState::new(budget, threads, max_nodes, max_stores);
            let observer = observer
                .as_mut()
                .map(|observer| &mut **observer as Observer<G>);
            let found = self.search_in_parallel(&shared_state, threads, &node, target, observer);
            self.stores += shared_state.stores();
            nodes += shared_state.nodes();
            if let Some(found) = found {
                let bounds = known.with_result(found, target);
                self.store_bounds(board, bounds, nodes);
                return Some(bounds);
            }
            threads = wanted;
        }
        None
    }

    /// Grows the table if it is half full, and says how many more stores will make it so.
    fn make_room(&mut self) -> u64 {
        while let Some(entries) = self.table.room_before_growing() {
            if self.stores < entries / 2 {
                return entries / 2 - self.stores;
            }
            self.table.grow();
        }
        u64::MAX
    }

    fn search_in_parallel<G: Grid>(
        &mut self,
        shared_state: &SharedState,
        threads: usize,
        node: &Node<G>,
        target: i32,
        observer: Option<Observer<G>>,
    ) -> Option<i32> {
        // If the system refuses memory or a thread, fewer threads do the work.
        let missing = threads.saturating_sub(self.own_tables.len());
        self.own_tables
            .extend((0..missing).flat_map(|_| TableMemory::zeroed(OWN_WORDS)));
        let shared = self.table.buckets();
        let search = |own: &TableMemory, observer: Option<Observer<G>>| {
            let own: &[[Entry; 1]] = own.as_chunks().0.as_chunks().0;
            let observer = observer.map(|observer| observer as Observer<G>);
            let mut search = Search::new(shared_state, shared, own).observed_by(observer);
            search.run(Instructions::Fastest, node, target)
        };
        let (lead, helpers) = (
            &self.own_tables[0],
            self.own_tables.iter().take(threads).skip(1),
        );
        let found =
            (shared_state.team).run(|| search(lead, observer), helpers, |own| search(own, None));
        found.into_iter().flatten().next()
    }
}
