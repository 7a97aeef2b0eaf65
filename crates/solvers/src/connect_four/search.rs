//! One thread's search for the answer to "is the score at least `target`?".

use inarow_search::bitset::members;
use inarow_search::vector::{InstructionSet, Instructions, VectorTask};

use super::defence_plan;
use super::follow_up::FollowUp;
use super::grid::Grid;
use super::history::HistoryHeuristic;
use super::moves::{Moves, StoredBounds};
use super::node::{Children, Node};
use super::queue::MoveQueue;
use super::score::{Bounds, CELLS, win_score};
use super::table::{self, Bucket, Entry};
use super::threads::SharedState;

/// The children of boards with this many stones go in the thread's own table.
const OWN_TABLE_FROM_STONES: i32 = 24;
/// Threads share out the moves of boards with fewer stones than this.
const SPLIT_BELOW_STONES: i32 = 22;
const NODES_BETWEEN_REPORTS: u64 = 1024;

/// Called at each cutoff by a searched move, with the node, its target and the move's node count.
pub type Observer<'a, G> = &'a mut dyn FnMut(&Node<G>, i32, u64);

pub struct Search<'a, G> {
    shared_state: &'a SharedState<'a>,
    shared: &'a [Bucket],
    own: &'a [[Entry; 1]],
    own_table_from: i32,
    observer: Option<Observer<'a, G>>,
    pub nodes: u64,
    reported: u64,
    next_report: u64,
    /// Entries written to the shared table since the last report.
    stores: u64,
    halted: bool,
    history: HistoryHeuristic,
}

impl<'a, G: Grid> Search<'a, G> {
    /// With no `shared` table, everything goes in its `own`.
    pub fn new(
        shared_state: &'a SharedState<'a>,
        shared: &'a [Bucket],
        own: &'a [[Entry; 1]],
    ) -> Self {
        Self {
            shared_state,
            shared,
            own,
            own_table_from: if shared.is_empty() {
                i32::MIN
            } else {
                OWN_TABLE_FROM_STONES
            },
            observer: None,
            nodes: 0,
            reported: 0,
            next_report: shared_state.nodes_left().min(NODES_BETWEEN_REPORTS),
            stores: 0,
            halted: false,
            history: HistoryHeuristic::default(),
        }
    }

    pub fn observed_by(self, observer: Option<Observer<'a, G>>) -> Self {
        Self { observer, ..self }
    }

    /// A lower bound of at least `target`, or an upper bound under it; `None` if it was halted.
    /// The node has a safe move.
    pub fn run(&mut self, instructions: Instructions, node: &Node<G>, target: i32) -> Option<i32> {
        let found = instructions.run(Root(self, node, target));
        let found = (!self.halted).then_some(found);
        self.report();
        found
    }

    #[cold]
    fn report(&mut self) {
        self.halted |= !self
            .shared_state
            .report(self.nodes - self.reported, self.stores);
        (self.reported, self.stores) = (self.nodes, 0);
        self.next_report = self.nodes + self.shared_state.nodes_left().min(NODES_BETWEEN_REPORTS);
    }

    #[inline(always)]
    fn descend<I: InstructionSet>(
        &mut self,
        node: &Node<G>,
        target: i32,
        expects_fail_low: bool,
    ) -> i32 {
        I::enter(
            #[inline(always)]
            move || self.visit::<I>(node, target, expects_fail_low),
        )
    }

    #[inline(always)]
    fn visit<I: InstructionSet>(
        &mut self,
        node: &Node<G>,
        target: i32,
        expects_fail_low: bool,
    ) -> i32 {
        self.nodes += 1;
        let stones = node.stones;
        if stones >= CELLS - 2 {
            return 0;
        }
        let floor = if node.their_live_cells == 0 {
            0
        } else {
            -win_score(stones + 4)
        };
        if floor >= target {
            return floor;
        }
        if target > 0 && defence_plan::cannot_reach::<I, G>(node, target) {
            return target - 1;
        }

        let mut children = Children::default();
        let classes = children.classify::<I>(node);
        if classes.winning != 0 {
            return win_score(stones + 3);
        }
        let ceiling = win_score(stones + 5).max(0);
        if ceiling < target {
            return ceiling;
        }
        for column in members(classes.follow_up) {
            let board = node.board.after(column);
            let threats = children.threats[column % G::SLOTS];
            let score = FollowUp::new(
                board.grid,
                board.theirs(),
                board.occupied,
                threats,
                stones + 1,
            )
            .score();
            if score >= target {
                return score;
            }
        }

        if self.nodes >= self.next_report {
            self.report();
            if self.halted {
                return 0;
            }
        }
        children.compute_keys::<I>(node);
        let moves = Moves {
            node,
            children: &children,
            columns: classes.safe,
            target,
            expects_fail_low,
        };
        let found = if stones >= self.own_table_from {
            self.try_moves::<I, 1>(&moves, self.own, floor)
        } else {
            self.try_moves::<I, _>(&moves, self.shared, floor)
        };
        if found < target {
            found.min(ceiling)
        } else {
            found
        }
    }

    #[inline(always)]
    fn try_moves<I: InstructionSet, const WAYS: usize>(
        &mut self,
        moves: &Moves<G>,
        table: &[[Entry; WAYS]],
        floor: i32,
    ) -> i32 {
        let (node, target, expects_fail_low) = (moves.node, moves.target, moves.expects_fail_low);
        let is_shared = WAYS > 1;
        let slots = moves.slots(table);
        // Ranking takes about as long as the shared table's entries do to arrive.
        let mut ranks = moves.rank::<I>(if is_shared { moves.columns } else { 0 });
        let StoredBounds {
            proved,
            mut best,
            open,
        } = moves.probe_children(&slots, floor);
        if proved >= target {
            return proved;
        }
        if !is_shared {
            ranks = moves.rank::<I>(open);
        }
        self.history.add_bonuses(node, &mut ranks);

        let shares_work = is_shared
            && node.stones < SPLIT_BELOW_STONES
            && self.shared_state.team.has_several_threads();
        if shares_work && !expects_fail_low {
            // Where a cutoff is expected, help with the one that another thread chose.
            for column in members(open) {
                ranks[column] +=
                    i32::from(self.shared_state.team.is_claimed(slots[column].0.hash())) << 24;
            }
        }
        let mut queue = MoveQueue::<G>::new(ranks, open);
        let (mut tried, mut deferred, mut may_defer) = (0, 0, shares_work);
        loop {
            let Some(column) = queue.next() else {
                if deferred == 0 {
                    return best;
                }
                (queue, deferred, may_defer) = (MoveQueue::new(ranks, deferred), 0, false);
                continue;
            };
            let (key, slot) = slots[column];
            // Where every move must be searched, leave this one to the thread that has it.
            if may_defer
                && (expects_fail_low || tried > 1)
                && self.shared_state.team.is_claimed(key.hash())
            {
                deferred |= 1 << column;
                continue;
            }
            let known = if shares_work {
                table::probe(slot, key)
            } else {
                Bounds::UNKNOWN
            };
            let before = self.nodes;
            let found = match known.answer(1 - target) {
                Some(found) => found,
                None => {
                    let _claim = shares_work.then(|| self.shared_state.team.claim(key.hash()));
                    let child = moves.children.node(node, column);
                    let found =
                        self.descend::<I>(&child, 1 - target, !expects_fail_low && tried == 0);
                    if !self.halted {
                        let bounds = table::probe(slot, key).with_result(found, 1 - target);
                        table::store(slot, key, bounds, self.nodes - before);
                        self.stores += u64::from(is_shared);
                    }
                    found
                }
            };
            if self.halted {
                return 0;
            }
            if -found >= target {
                self.history.record_cutoff(node, column);
                if let Some(observer) = &mut self.observer {
                    observer(node, target, self.nodes - before);
                }
                return -found;
            }
            best = best.max(-found);
            tried += 1;
        }
    }
}

struct Root<'a, 'b, G: Grid>(&'a mut Search<'b, G>, &'a Node<G>, i32);

impl<G: Grid> VectorTask for Root<'_, '_, G> {
    type Output = i32;

    fn run<I: InstructionSet>(self) -> i32 {
        let Self(search, node, target) = self;
        search.descend::<I>(node, target, false)
    }
}
