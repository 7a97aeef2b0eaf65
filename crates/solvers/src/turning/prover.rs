//! Puts questions to the search, on as many threads as the budget allows.

use std::sync::Arc;

use inarow_search::Budget;
use inarow_search::threads::Team;
use inarow_search::vector::{InstructionSet, Instructions, VectorTask};

use super::board::Board;
use super::network::Network;
use super::rotations::{ProvedRotations, Rotations};
use super::search::{AttackerMoves, Node, Search, longest_win};
use super::shapes::Shapes;
use super::table::TranspositionTable;
use super::vector::{Bits256, Vector};
use super::worker::Worker;

/// More threads start only for a question that takes one thread more nodes than this.
const SINGLE_THREAD_NODES: u64 = 2_000;
/// A line of threats that takes longer to find is left to the full search.
const THREAT_NODES: u64 = 2_000;

/// Whether the attacker can force a win within `moves` moves, in each of the `wanted` rotations.
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    /// As the side to move sees it. The game must not be over in any wanted rotation.
    pub board: Board,
    /// Whether the attacker is to move.
    pub attacking: bool,
    pub moves: u32,
    pub attacker_moves: AttackerMoves,
    pub wanted: Rotations,
}

impl Question {
    /// About the board as it stands, with every move tried.
    pub fn new(board: Board, attacking: bool, moves: u32) -> Self {
        Self {
            board,
            attacking,
            moves,
            attacker_moves: AttackerMoves::Every,
            wanted: Rotations::unturned(),
        }
    }
}

/// The wanted rotations in which the attacker is shown to win, and not to. The rest are unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Answer {
    pub wins: Rotations,
    pub does_not: Rotations,
}

impl Answer {
    pub fn at(&self, rotation: u8) -> Option<bool> {
        (self.wins | self.does_not)
            .contains(rotation)
            .then(|| self.wins.contains(rotation))
    }
}

pub(super) struct Prover {
    pub shapes: Arc<Shapes>,
    pub network: Option<&'static Network>,
    pub table: TranspositionTable,
    pub instructions: Instructions,
}

impl Prover {
    /// The network, if there is one that knows the moves from `board`.
    pub fn network_for(&self, board: Board) -> Option<&'static Network> {
        self.network.filter(|_| Network::knows_children(board))
    }

    pub fn ask(&self, question: Question, budget: &Budget) -> Answer {
        let Question {
            board,
            attacking,
            wanted,
            ..
        } = question;
        let moves = question.moves.min(longest_win(board, attacking));
        if moves == 0 || wanted.is_empty() {
            return Answer {
                wins: Rotations::none(),
                does_not: wanted,
            };
        }
        let question = Question { moves, ..question };
        let (alone, max_nodes) = match (question.attacker_moves, budget.limits().threads) {
            (AttackerMoves::Threats, _) => (true, THREAT_NODES),
            (_, 0 | 1) => (true, u64::MAX),
            _ => (false, SINGLE_THREAD_NODES),
        };
        let mut known = self.search(question, Worker::new(budget, None, max_nodes));
        if !alone && !(wanted & known.unknown()).is_empty() && !budget.is_spent() {
            known = self.search_in_parallel(question, budget);
        }
        let (wins, does_not) = match attacking {
            true => (known.succeeds, known.fails),
            false => (known.fails, known.succeeds),
        };
        Answer {
            wins: wins & wanted,
            does_not: does_not & wanted,
        }
    }

    fn search_in_parallel(
        &self,
        question: Question,
        budget: &Budget,
    ) -> ProvedRotations<Rotations> {
        let threads = budget.limits().threads;
        let team = Team::new(threads);
        let work = || self.search(question, Worker::new(budget, Some(&team), u64::MAX));
        let mut found = team.run(work, 1..threads, |_| work());
        let first = found.swap_remove(0);
        found
            .into_iter()
            .fold(first, |known, more| ProvedRotations {
                succeeds: known.succeeds | more.succeeds,
                fails: known.fails | more.fails,
            })
    }

    fn search(&self, question: Question, worker: Worker) -> ProvedRotations<Rotations> {
        let search = Search {
            shapes: &self.shapes,
            network: self.network,
            table: &self.table,
            attacker_moves: question.attacker_moves,
            worker,
        };
        self.instructions.run(Root(search, question))
    }
}

struct Root<'a>(Search<'a>, Question);

impl VectorTask for Root<'_> {
    type Output = ProvedRotations<Rotations>;

    fn run<I: InstructionSet>(self) -> Self::Output {
        let Self(
            mut search,
            Question {
                board,
                attacking,
                moves,
                wanted,
                ..
            },
        ) = self;
        search
            .root::<Bits256<I>>(Node { board, moves }, attacking, wanted.cast())
            .cast()
    }
}
