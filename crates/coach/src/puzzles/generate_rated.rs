//! Finds wins and defences in games between the middle levels, and measures them.

use PuzzleGoal::{Hold, Win};
use fastrand::Rng;
use inarow_engine::{Mechanic, Position, Side, Start, Variant};
use inarow_search::{Analysis, Budget, Stop, Value, distinct_moves, symmetric_images};
use inarow_solvers::{five, search_nodes};

use super::attempt::is_right;
use super::faults::JUDGING_FACTOR;
use super::generate::{MAX_FAILURES, MAX_WINNING_MOVES, MIN_STONES, difficulty};
use super::lists::in_file_order;
use super::rating::measured;
use super::{Puzzle, PuzzleGoal, Task};
use crate::self_play::self_play;
use crate::{Analyser, Proofs};

/// The goals and lengths that are sought in turn.
const DROPPING_KINDS: [(PuzzleGoal, u8); 14] = [
    (Win, 2),
    (Win, 3),
    (Hold, 2),
    (Win, 4),
    (Win, 2),
    (Hold, 3),
    (Win, 3),
    (Win, 5),
    (Hold, 4),
    (Win, 4),
    (Win, 6),
    (Win, 2),
    (Hold, 5),
    (Win, 7),
];
const OTHER_KINDS: [(PuzzleGoal, u8); 12] = [
    (Win, 1),
    (Win, 2),
    (Hold, 1),
    (Win, 3),
    (Win, 2),
    (Hold, 2),
    (Win, 3),
    (Win, 4),
    (Hold, 3),
    (Win, 2),
    (Win, 1),
    (Win, 2),
];
/// Pentagole's searches cost several times as much, and most of its positions are quick wins.
const PENTAGOLE_KINDS: [(PuzzleGoal, u8); 12] = [
    (Win, 1),
    (Win, 2),
    (Win, 3),
    (Win, 2),
    (Hold, 2),
    (Win, 2),
    (Win, 1),
    (Win, 3),
    (Win, 2),
    (Hold, 2),
    (Win, 2),
    (Win, 4),
];
/// A five or a block in one move is too easy to see.
const FIVE_KINDS: [(PuzzleGoal, u8); 10] = [
    (Win, 2),
    (Win, 3),
    (Win, 4),
    (Hold, 3),
    (Win, 3),
    (Win, 4),
    (Win, 5),
    (Win, 3),
    (Hold, 4),
    (Win, 4),
];

/// After the move that holds, neither side wins within this many moves. Where stones drop, that
/// move is also proved not to lose at all.
fn holds_for(variant: Variant) -> u8 {
    if variant == Variant::PENTAGOLE || five::serves(variant) {
        4
    } else {
        5
    }
}

/// Boards that differ in no more stones than this, in any mirror image, are too alike.
const ALIKE_STONES: usize = 4;
/// With fewer moves that do not lose at once, a dropping puzzle can be guessed.
const MIN_CHOICES: usize = 3;
const NATURAL_MOVES: usize = 12;

/// The first `kept` embedded puzzles measured again, and then new ones until the search runs dry.
pub fn generate_rated_puzzles(
    variant: Variant,
    kept: usize,
    seed: u64,
) -> impl Iterator<Item = Puzzle> {
    let mut finder = Finder {
        variant,
        analyser: Analyser::sharing(variant, &Proofs::default()),
        rng: Rng::with_seed(seed),
        seen: Vec::new(),
        kinds: match variant.mechanic() {
            _ if variant == Variant::PENTAGOLE => PENTAGOLE_KINDS.into(),
            _ if five::serves(variant) => FIVE_KINDS.into(),
            Mechanic::Drop => DROPPING_KINDS.into(),
            _ => OTHER_KINDS.into(),
        },
    };
    let mut kept = in_file_order(variant).take(kept);
    std::iter::from_fn(move || {
        let puzzle = kept.next().or_else(|| finder.find())?;
        let images = symmetric_images(variant, &[Start::new(puzzle.position)]).concat();
        finder.seen.extend(images.iter().map(Start::position));
        measured(&mut finder.analyser, puzzle, &Stop::new())
    })
}

struct Finder {
    variant: Variant,
    analyser: Analyser,
    rng: Rng,
    /// Every image of the puzzles so far.
    seen: Vec<Position>,
    /// The next first. A kind that has run dry is dropped.
    kinds: Vec<(PuzzleGoal, u8)>,
}

impl Finder {
    fn find(&mut self) -> Option<Puzzle> {
        loop {
            let kind = *self.kinds.first()?;
            self.kinds.rotate_left(1);
            match (0..MAX_FAILURES).find_map(|_| self.find_in_a_game(kind)) {
                Some(puzzle) => return Some(puzzle),
                None => self.kinds.retain(|&other| other != kind),
            }
        }
    }

    /// One puzzle a game keeps them varied.
    fn find_in_a_game(&mut self, (goal, moves): (PuzzleGoal, u8)) -> Option<Puzzle> {
        let game = self_play(
            Position::new(self.variant),
            self.rng.u8(4..=6),
            self.rng.u64(..),
        );
        let mut positions = Vec::from_iter(game.map(|(_, position)| position));
        if self.variant == Variant::PENTAGOLE {
            positions = positions.iter().flat_map(natural_sequels).collect();
        }
        positions.retain(|position| {
            position.occupied().len() >= MIN_STONES && !position.status().is_over()
        });
        self.rng.shuffle(&mut positions);
        let position = positions.into_iter().find(|position| {
            // A puzzle that needs more nodes would be slow to judge.
            let nodes = JUDGING_FACTOR * search_nodes(self.variant);
            let budget = &Budget::in_series(nodes, &Stop::new());
            let is_sound = match goal {
                Win => self.is_win(position, moves, budget) == Some(true),
                Hold => self.is_defence(position, moves, budget) == Some(true),
            };
            is_sound
                && !is_guessable(position)
                && !self.seen.iter().any(|seen| are_alike(seen, position))
        })?;
        Some(Puzzle::unrated(position, goal, moves))
    }

    fn is_win(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        let (analyser, solver) = (&mut self.analyser, position.to_move());
        let (task, too_many) = (Task::Win(moves), MAX_WINNING_MOVES + 1);
        // The first three only turn down, cheaply, what the last would.
        Some(
            !analyser.wins_within(position, solver, moves - 1, budget)?
                && analyser.wins_within(position, solver, moves, budget)?
                && right_boards(analyser, position, &task, too_many, budget)?.len() < too_many
                && difficulty(analyser, position, moves, budget).is_some(),
        )
    }

    /// Whether one board holds, and the slowest loss among the rest takes `moves`.
    fn is_defence(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        let (analyser, solver) = (&mut self.analyser, position.to_move());
        if analyser.wins_within(position, solver, 2, budget)? {
            return Some(false);
        }
        let mut holding = |moves| right_boards(analyser, position, &Task::Hold(moves), 2, budget);
        // The shallow searches turn most positions down, and cheaply.
        if moves > 1 && holding(moves - 1)?.len() < 2 {
            return Some(false);
        }
        let [after] = holding(moves)?[..] else {
            return Some(false);
        };
        for within in 1..=holds_for(self.variant) {
            if analyser.wins_within(&after, solver.other(), within, budget)?
                || analyser.wins_within(&after, solver, within - 1, budget)?
            {
                return Some(false);
            }
        }
        let drops = self.variant.mechanic() == Mechanic::Drop;
        Some(!after.status().is_over() && (!drops || analyser.result(&after, budget)? <= 0))
    }
}

/// The boards after the most natural moves. Pentagole's games are too short to give enough.
fn natural_sequels(position: &Position) -> Vec<Position> {
    let moves = distinct_moves(position).into_iter().take(NATURAL_MOVES);
    moves.map(|(_, next)| next).collect()
}

/// Up to `most` of the boards that right moves leave. It saves the time of ranking the moves.
fn right_boards(
    analyser: &mut Analyser,
    position: &Position,
    task: &Task,
    most: usize,
    budget: &Budget,
) -> Option<Vec<Position>> {
    let mut boards = Vec::new();
    for next in position.legal_moves().map(|mv| position.after(mv)) {
        if !boards.contains(&next) && is_right(analyser, position, &next, task, budget)? {
            boards.push(next);
        }
        if boards.len() == most {
            break;
        }
    }
    Some(boards)
}

fn is_guessable(position: &Position) -> bool {
    let moves = Analysis::at_one_ply(position).moves;
    let choices = moves
        .iter()
        .filter(|(_, value)| *value != Value::loss_in(1));
    position.variant().mechanic() == Mechanic::Drop && choices.count() < MIN_CHOICES
}

fn are_alike(a: &Position, b: &Position) -> bool {
    let differing = Side::BOTH.map(|side| (a.stones(side) ^ b.stones(side)).len() as u32);
    (differing[0] + differing[1]) as usize <= ALIKE_STONES
}
