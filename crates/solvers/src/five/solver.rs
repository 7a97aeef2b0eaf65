//! The engine as a solver.

use std::io;

use fastrand::Rng;
use inarow_engine::{Goal, Mechanic, Move, Position, ShapeKind, Variant};
use inarow_search::threads::Team;
use inarow_search::{Budget, Distance, RunningAnalysis, Solver, Value, general};

use super::board::Board;
use super::evaluator::{LOGIT, NAT, Weights};
use super::root::{Root, RootMove};
use super::search::{Search, WIN, is_loss, is_win};
use super::table::Table;

/// With no more empty cells than this, the generic search soon proves draws too.
const ENDGAME: usize = 12;
/// The table has room for about this move's nodes and the last one's, on a fast core.
const NODES_KEPT_PER_SECOND: f64 = 4e6;
/// Before so many stones are down, a move is drawn from those within this much of the best.
const VARIED_STONES: usize = 3;
const TOLERANCE: i32 = LOGIT / 4;
/// Once a win is proved, the search for a shorter one gets so many nodes more.
const SHORTENING_NODES: u64 = 30_000;
/// A question about a win of more moves than this first goes to the selective search, for so many
/// nodes, since its yes is sure.
const QUICK_PROOFS: u8 = 4;
const SELECTIVE_NODES: u64 = 20_000;
/// The search meets every win or loss of up to so many moves before any longer one.
const SHORTEST_FOR_SURE: i32 = 3;

/// Whether the engine plays `variant`. The prover for any shape does better on a small board.
pub fn serves(variant: Variant) -> bool {
    matches!(
        variant.shape_kind(),
        ShapeKind::Line(5) | ShapeKind::ExactLine(5)
    ) && (variant.mechanic(), variant.goal()) == (Mechanic::Place, Goal::Make)
        && variant.moves_per_turn() == 1
        && !variant.is_small()
}

pub(crate) struct Five {
    table: Table,
}

/// How a player who is not perfect looks at a position.
#[derive(Clone, Copy, Debug)]
pub struct Glance {
    /// How many of the most natural moves it weighs.
    pub width: usize,
    /// It follows a line until the log of the odds against it comes to about this.
    pub depth: f32,
    /// The usual error in judging a move, in the log of the odds of winning.
    pub noise: f32,
}

impl Five {
    pub fn new(megabytes: usize) -> io::Result<Self> {
        Table::new(megabytes).map(|table| Self { table })
    }

    /// Runs `lead`, while any other threads of the budget fill the table.
    fn search<T: Send>(
        &mut self,
        position: &Position,
        budget: &Budget,
        lead: impl FnOnce(&mut Search) -> T,
    ) -> T {
        // A page of the table takes time when it is first used, which a short search cannot spare.
        let seconds = budget
            .limits()
            .time
            .map_or(f64::MAX, |time| time.as_secs_f64());
        let nodes = budget
            .nodes_left()
            .min((seconds * NODES_KEPT_PER_SECOND) as u64);
        match budget.starts_afresh() {
            true => self.table.clear_for(nodes),
            false => self.table.go_on_for(nodes),
        }
        let (board, threads) = (Board::new(position), budget.limits().threads);
        let (weights, team) = (Weights::shipped(board.lines), Team::new(threads));
        let new_search = || Search::new(board.clone(), weights, &self.table, budget, &team);
        let help = |_| {
            let search = &mut new_search();
            let mut root = Root::new(search);
            // Its end would halt the lead.
            while !team.is_halted() {
                if !root.can_deepen() || root.deepen(search).is_none() {
                    std::thread::yield_now();
                }
            }
            None
        };
        let results = team.run(|| Some(lead(&mut new_search())), 1..threads, help);
        results
            .into_iter()
            .flatten()
            .next()
            .expect("the lead gives one")
    }

    /// The best move once it is proved to win or lose, or else when the budget ends.
    fn prove(
        &mut self,
        position: &Position,
        budget: &Budget,
        is_enough: impl Fn(i32) -> bool,
    ) -> i32 {
        self.search(position, budget, |search| {
            let mut root = Root::new(search);
            while root.deepen(search).is_some()
                && root.can_deepen()
                && !is_enough(root.best().score)
            {}
            root.best().score
        })
    }

    /// Whether the selective search soon shows that the score for the side to move, times `sign`,
    /// is a win within `moves`.
    fn shows_win(&mut self, position: &Position, moves: u8, sign: i32, budget: &Budget) -> bool {
        let is_in_time = |score: i32| is_win(sign * score) && moves_to_end(score) <= moves.into();
        let is_enough = |score: i32| is_in_time(score) || is_loss(sign * score);
        let ask = |part: &Budget| is_in_time(self.prove(position, part, is_enough));
        moves > QUICK_PROOFS && budget.stage(0.5, |stage| stage.at_most(SELECTIVE_NODES, ask))
    }
}

impl Solver for Five {
    fn analyse(&mut self, position: &Position, running: &mut RunningAnalysis) {
        let budget = running.budget;
        if needs_generic(position, budget) {
            return general::solver(position.variant()).analyse(position, running);
        }
        let all = Vec::from_iter(position.legal_moves());
        self.search(position, budget, |search| {
            let mut root = Root::new(search);
            let is_searched = |mv: &Move| {
                let point = search.board.point(mv.cell());
                root.moves.iter().any(|each| each.point == point)
            };
            let hopeless = Vec::from_iter(all.iter().copied().filter(|mv| !is_searched(mv)));
            if let Some(score) = root.others {
                running.update(&hopeless, value_of(score));
            }
            while !running.analysis.is_final() && root.can_deepen() {
                let is_whole = root
                    .deepen(search)
                    .and_then(|()| root.value_all(search))
                    .is_some();
                // Only values of one depth can be compared, but a proof stands alone.
                let known = (root.moves.iter())
                    .map(|each| ([move_of(search, each)], value_of(each.score)))
                    .filter(|(_, value)| is_whole || value.is_proved());
                let known = Vec::from_iter(known);
                running.update_all(known.iter().map(|(mv, value)| (&mv[..], *value)));
                if !is_whole {
                    break;
                }
                running.analysis.depth = 2;
            }
        });
    }

    fn best_move(
        &mut self,
        position: &Position,
        budget: &Budget,
        rng: &mut Rng,
    ) -> Option<(Move, Value)> {
        if let Some(plies) = budget.limits().depth {
            let moves = plies.div_ceil(2).min(u8::MAX.into()) as u8;
            if let Some(win) = budget.stage(0.5, |stage| self.win_within(position, moves, stage)) {
                return Some(win);
            }
        }
        if needs_generic(position, budget) {
            return general::solver(position.variant()).best_move(position, budget, rng);
        }
        let varies = position.occupied().len() < VARIED_STONES;
        Some(self.search(position, budget, |search| {
            let mut root = Root::new(search);
            let mut equals = Vec::new();
            while root.deepen(search).is_some() && root.is_open() {
                if varies && root.value_all(search).is_some() {
                    let least = root.moves[0].score - TOLERANCE;
                    equals = root
                        .moves
                        .iter()
                        .copied()
                        .take_while(|each| each.score >= least)
                        .collect();
                }
            }
            if is_win(root.best().score) {
                search.limit_to(SHORTENING_NODES);
                while moves_to_end(root.best().score) > SHORTEST_FOR_SURE
                    && root.can_deepen()
                    && root.deepen(search).is_some()
                {}
                equals.clear();
            }
            let chosen = rng.choice(equals).unwrap_or(root.best());
            (move_of(search, &chosen), value_of(chosen.score))
        }))
    }

    fn wins_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        if self.shows_win(position, moves, 1, budget) {
            return Some(true);
        }
        self.search(position, budget, |search| search.wins_within(moves.into()))
    }

    fn loses_within(&mut self, position: &Position, moves: u8, budget: &Budget) -> Option<bool> {
        if self.shows_win(position, moves, -1, budget) {
            return Some(true);
        }
        self.search(position, budget, |search| search.loses_within(moves.into()))
    }

    fn result(&mut self, position: &Position, budget: &Budget) -> Option<i8> {
        let is_decided = |score: i32| is_win(score) || is_loss(score);
        match position.empty_cells().len() > ENDGAME {
            true => value_of(self.prove(position, budget, is_decided)).result(),
            false => None,
        }
        .or_else(|| general::solver(position.variant()).result(position, budget))
    }
}

impl Five {
    /// A move that wins within `moves`, if the budget finds one.
    fn win_within(
        &mut self,
        position: &Position,
        moves: u8,
        budget: &Budget,
    ) -> Option<(Move, Value)> {
        self.search(position, budget, |search| {
            let mut root = Root::new(search);
            // Each iteration reaches at least a ply further along the likeliest line.
            for _ in 0..4 * u32::from(moves) {
                root.deepen(search)?;
                let best = root.best();
                if is_win(best.score) && moves_to_end(best.score) <= moves.into() {
                    return Some((move_of(search, &best), value_of(best.score)));
                }
            }
            None
        })
    }
}

/// The move that looks best at a `glance`, with its value as it looks. `liking` is added to the log
/// of the odds after a move that decides nothing. `None` in a finished game.
pub fn choose(
    position: &Position,
    glance: Glance,
    budget: &Budget,
    rng: &mut Rng,
    liking: &dyn Fn(Move) -> f32,
) -> Option<(Move, Value)> {
    if position.status().is_over() {
        return None;
    }
    let mut five = Five::new(1).expect("the system has a megabyte");
    five.search(position, budget, |search| {
        // A person sees a sacrifice no sooner than any other unlikely move.
        search.attacks = false;
        let mut root = Root::new(search);
        root.keep_likeliest(glance.width);
        let depth = (glance.depth * NAT as f32) as i32;
        while root.depth < depth && root.deepen(search).is_some() {}
        root.value_all(search);
        let seeming = |each: &RootMove| {
            let normal_noise = 2.0 * (rng.f32() + rng.f32() + rng.f32() - 1.5);
            let bias = normal_noise * glance.noise + liking(move_of(search, each));
            let is_decided = is_win(each.score) || is_loss(each.score);
            (
                each.score
                    + if is_decided {
                        0
                    } else {
                        (bias * LOGIT as f32) as i32
                    },
                *each,
            )
        };
        let best = root
            .moves
            .iter()
            .map(seeming)
            .max_by_key(|&(score, _)| score);
        best.map(|(_, best)| (move_of(search, &best), value_of(best.score)))
    })
}

/// The search cannot keep to a limit of plies, and proves no draws.
fn needs_generic(position: &Position, budget: &Budget) -> bool {
    budget.limits().depth.is_some() || position.empty_cells().len() <= ENDGAME
}

fn move_of(search: &Search, root_move: &RootMove) -> Move {
    Move::new(search.board.cell(root_move.point), None)
}

/// The winner's moves, for the score of a win or a loss at the root.
fn moves_to_end(score: i32) -> i32 {
    (WIN - score.abs() + 1) / 2
}

fn value_of(score: i32) -> Value {
    let distance = match moves_to_end(score) {
        moves @ ..=SHORTEST_FOR_SURE => Distance::Exactly(moves as u8),
        moves => Distance::AtMost(moves.min(u8::MAX.into()) as u8),
    };
    if is_win(score) {
        Value::Win(distance)
    } else if is_loss(score) {
        Value::Loss(distance)
    } else {
        let advantage = (score as f32 / (2 * LOGIT) as f32).tanh();
        Value::Estimate((advantage * f32::from(Value::MAX_ESTIMATE)) as i16)
    }
}
