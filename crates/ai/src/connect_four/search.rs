//! One thread's search for the answer to "is the score at least `target`?".

use super::bits::CELLS;
use super::follow_up::FollowUp;
use super::habits::Habits;
use super::hold;
use super::kernel::Kernel;
use super::moves::{Moves, Recalled};
use super::node::{Children, Node};
use super::queue::Queue;
use super::score::{Bounds, win_score};
use super::table::{self, Bucket, Entry};
use super::team::Team;
use crate::bitset::members;

/// The children of boards with this many stones go in the thread's own table.
const LATE: i32 = 24;
/// Threads share out the moves of boards with fewer stones than this.
const SHARED_WORK: i32 = 22;
const NODES_BETWEEN_REPORTS: u64 = 1024;

/// Hears of each node that a searched move proved: the node, its target and the move's cost.
pub type Observer<'a> = &'a mut dyn FnMut(&Node, i32, u64);

pub struct Search<'a> {
    team: &'a Team<'a>,
    shared: &'a [Bucket],
    own: &'a [[Entry; 1]],
    late: i32,
    observer: Option<Observer<'a>>,
    pub nodes: u64,
    reported: u64,
    next_report: u64,
    /// Entries written to the shared table since the last report.
    stores: u64,
    halted: bool,
    habits: Habits,
}

impl<'a> Search<'a> {
    /// With no `shared` table, everything goes in its `own`.
    pub fn new(team: &'a Team<'a>, shared: &'a [Bucket], own: &'a [[Entry; 1]]) -> Self {
        Self {
            team,
            shared,
            own,
            late: if shared.is_empty() { 0 } else { LATE },
            observer: None,
            nodes: 0,
            reported: 0,
            next_report: team.nodes_left().min(NODES_BETWEEN_REPORTS),
            stores: 0,
            halted: false,
            habits: Habits::default(),
        }
    }

    pub fn observed_by(self, observer: Option<Observer<'a>>) -> Self {
        Self { observer, ..self }
    }

    /// A lower bound of at least `target`, or an upper bound under it; `None` if it was halted.
    /// The node has a safe move.
    pub fn run<K: Kernel>(&mut self, node: &Node, target: i32) -> Option<i32> {
        let found = self.descend::<K>(node, target, false);
        let found = (!self.halted).then_some(found);
        self.report();
        found
    }

    #[cold]
    fn report(&mut self) {
        self.halted |= !self.team.report(self.nodes - self.reported, self.stores);
        (self.reported, self.stores) = (self.nodes, 0);
        self.next_report = self.nodes + self.team.nodes_left().min(NODES_BETWEEN_REPORTS);
    }

    #[inline(always)]
    fn descend<K: Kernel>(&mut self, node: &Node, target: i32, should_fail: bool) -> i32 {
        K::call(
            #[inline(always)]
            move || self.visit::<K>(node, target, should_fail),
        )
    }

    #[inline(always)]
    fn visit<K: Kernel>(&mut self, node: &Node, target: i32, should_fail: bool) -> i32 {
        self.nodes += 1;
        let stones = node.stones;
        if stones >= CELLS - 2 {
            return 0;
        }
        let floor = if node.their_room == 0 {
            0
        } else {
            -win_score(stones + 4)
        };
        if floor >= target {
            return floor;
        }
        if target > 0 && hold::cannot_reach::<K>(node, target) {
            return target - 1;
        }

        let mut children = Children::default();
        let verdicts = children.judge::<K::Bits>(node);
        if verdicts.winning != 0 {
            return win_score(stones + 3);
        }
        let ceiling = win_score(stones + 5).max(0);
        if ceiling < target {
            return ceiling;
        }
        for column in members(verdicts.holding) {
            let board = node.board.after(column);
            let threats = children.threats[column % 8];
            let score = FollowUp::new(board.theirs(), board.occupied, threats, stones + 1).score();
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
        children.identify::<K::Bits>(node);
        let moves = Moves {
            node,
            children: &children,
            columns: verdicts.safe,
            target,
            should_fail,
        };
        let found = if stones >= self.late {
            self.try_moves::<K, 1>(&moves, self.own, floor)
        } else {
            self.try_moves::<K, _>(&moves, self.shared, floor)
        };
        if found < target {
            found.min(ceiling)
        } else {
            found
        }
    }

    #[inline(always)]
    fn try_moves<K: Kernel, const WAYS: usize>(
        &mut self,
        moves: &Moves,
        table: &[[Entry; WAYS]],
        floor: i32,
    ) -> i32 {
        let (node, target, should_fail) = (moves.node, moves.target, moves.should_fail);
        let is_shared = WAYS > 1;
        let places = moves.places(table);
        // Ranking takes about as long as the shared table's entries do to arrive.
        let mut ranks = moves.rank::<K>(if is_shared { moves.columns } else { 0 });
        let Recalled {
            proved,
            mut best,
            open,
        } = moves.recall(&places, floor);
        if proved >= target {
            return proved;
        }
        if !is_shared {
            ranks = moves.rank::<K>(open);
        }
        self.habits.favour(node, &mut ranks);

        let shares_work = is_shared && node.stones < SHARED_WORK && self.team.has_several_threads();
        if shares_work && !should_fail {
            // Where one move is enough, help with the one that another thread chose.
            for column in members(open) {
                ranks[column] += i32::from(self.team.is_searching(places[column].0)) << 24;
            }
        }
        let mut queue = Queue::new(ranks, open);
        let (mut tried, mut put_off, mut may_put_off) = (0, 0, shares_work);
        loop {
            let Some(column) = queue.next() else {
                if put_off == 0 {
                    return best;
                }
                (queue, put_off, may_put_off) = (Queue::new(ranks, put_off), 0, false);
                continue;
            };
            let (key, place) = places[column];
            // Where every move is needed, leave this one to the thread that has it.
            if may_put_off && (should_fail || tried > 1) && self.team.is_searching(key) {
                put_off |= 1 << column;
                continue;
            }
            let known = if shares_work {
                table::probe(place, key)
            } else {
                Bounds::UNKNOWN
            };
            let before = self.nodes;
            let found = match known.answer(1 - target) {
                Some(found) => found,
                None => {
                    let claimed = shares_work && self.team.claim(key);
                    let child = moves.children.node(node, column);
                    let found = self.descend::<K>(&child, 1 - target, !should_fail && tried == 0);
                    if !self.halted {
                        let bounds = table::probe(place, key).with_result(found, 1 - target);
                        table::store(place, key, bounds, self.nodes - before);
                        self.stores += u64::from(is_shared);
                    }
                    if claimed {
                        self.team.release(key);
                    }
                    found
                }
            };
            if self.halted {
                return 0;
            }
            if -found >= target {
                self.habits.learn(node, column);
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
