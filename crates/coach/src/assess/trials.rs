//! Games of the computer against itself at rising strengths, which share the time.

use std::time::{Duration, Instant};

use fastrand::Rng;
use inarow_engine::{Position, Side, Status};
use inarow_search::learning::{Tolerance, guiding, learnt_move};
use inarow_search::{Budget, Limits, Solver, Stop, Value, turns_used};
use inarow_solvers::search_nodes;

use super::tally::{Ending, Estimate, Games};
use crate::{Computer, Level, is_learnable};

const BEGINNER: u8 = 3;
/// The strongest level that plays some hundred games in a few seconds.
const PRACTISED: u8 = 6;
/// Where the experts' series begin.
const FIRST_EXPERTS: usize = 3;
/// More games than this of one level would change no verdict.
const MOST_GAMES: usize = 300;
/// Level 8 begins with this part of the usual search,
const FIRST_DIVISOR: u64 = 100;
/// and after so many games
const GAMES_PER_STAGE: usize = 48;
/// goes on with so many times the nodes.
const GROWTH: u64 = 4;
/// Up to so many stones the experts vary their moves, or a network would repeat a few games.
const VARIED_STONES: usize = 12;

/// What the games have shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SelfPlay {
    /// Level 3 against itself.
    pub beginners: Option<Games>,
    /// Level 6 against itself.
    pub practised: Option<Games>,
    /// Level 8 against itself, with the nodes of each move, from the fewest up.
    pub experts: Vec<(u64, Games)>,
    /// Level 6 against level 3, who take turns to start.
    pub skill_games: u32,
    pub stronger_score: Estimate,
    /// Whether the experts have yet to learn the game. Until then they cannot vouch for it.
    pub is_unlearnt: bool,
}

#[derive(Clone, Copy)]
enum Players {
    /// The first is `x` in the even games, and `o` in the odd ones.
    Levels(u8, u8),
    Experts {
        nodes: u64,
    },
}

impl Players {
    fn first_experts(start: Position) -> Self {
        let nodes = (search_nodes(start.variant()) / FIRST_DIVISOR).max(32);
        Self::Experts { nodes }
    }
}

/// The games of one strength.
struct Series {
    players: Players,
    /// Its part of the time, beside the others'.
    weight: u32,
    spent: Duration,
    /// The game in progress, which outlasts a turn.
    position: Position,
    rng: Rng,
    endings: Vec<Ending>,
}

pub(super) struct Trials {
    start: Position,
    /// Beginners, the practised, the two against each other, and then each stage of the experts.
    series: Vec<Series>,
    is_unlearnt: bool,
}

impl Trials {
    pub fn new(start: Position) -> Self {
        let series = [
            (Players::Levels(BEGINNER, BEGINNER), 1),
            (Players::Levels(PRACTISED, PRACTISED), 3),
            (Players::Levels(PRACTISED, BEGINNER), 2),
            (Players::first_experts(start), 16),
        ];
        let series = series
            .into_iter()
            .zip(0..)
            .map(|((players, weight), seed)| Series {
                players,
                weight,
                spent: Duration::ZERO,
                position: start,
                rng: Rng::with_seed(seed),
                endings: Vec::new(),
            });
        Self {
            start,
            series: series.collect(),
            is_unlearnt: is_learnable(start.variant()),
        }
    }

    /// Once what has been learnt is in use, the experts' earlier games tell nothing more.
    pub fn note_learning(&mut self) {
        if self.is_unlearnt && guiding(self.start.variant(), &Budget::unlimited()).is_some() {
            self.is_unlearnt = false;
            let latest = self.series.drain(FIRST_EXPERTS..).next_back();
            self.series.extend(latest.map(|latest| Series {
                players: Players::first_experts(self.start),
                position: self.start,
                endings: Vec::new(),
                ..latest
            }));
        }
    }

    /// No move is hurried, so a slow machine plays fewer games, and not worse ones.
    pub fn play_for(&mut self, budget: &Budget, solver: &mut dyn Solver, stop: &Stop) {
        while !budget.is_spent() {
            let unfinished = self
                .series
                .iter_mut()
                .filter(|series| !series.is_finished());
            let Some(series) = unfinished.min_by_key(|series| series.spent / series.weight) else {
                return;
            };
            let started = Instant::now();
            let ending = series.make_move(solver, stop);
            series.spent += started.elapsed();
            let Some(ending) = ending.filter(|_| !stop.is_stopped()) else {
                continue;
            };
            series.endings.push(ending);
            series.position = self.start;
            if let (Players::Experts { nodes }, true) = (series.players, series.is_finished()) {
                let next = Series {
                    players: Players::Experts {
                        nodes: nodes * GROWTH,
                    },
                    rng: series.rng.fork(),
                    endings: Vec::new(),
                    ..*series
                };
                self.series.push(next);
            }
        }
    }

    pub fn summary(&self) -> SelfPlay {
        let games = |series: &Series| Games::of(&series.endings);
        let experts = self
            .series
            .iter()
            .filter_map(|series| match series.players {
                Players::Experts { nodes } => Some((nodes, games(series)?)),
                Players::Levels(..) => None,
            });
        let unequal = &self.series[2].endings;
        let points = unequal.iter().zip(Side::BOTH.into_iter().cycle());
        let points = points.map(|(ending, stronger)| ending.points(stronger));
        SelfPlay {
            beginners: games(&self.series[0]),
            practised: games(&self.series[1]),
            experts: experts.collect(),
            is_unlearnt: self.is_unlearnt,
            skill_games: unequal.len() as u32,
            stronger_score: Estimate::of_share(points.sum(), unequal.len() as u32),
        }
    }
}

impl Series {
    fn is_finished(&self) -> bool {
        self.endings.len()
            >= match self.players {
                Players::Levels(..) => MOST_GAMES,
                Players::Experts { .. } => GAMES_PER_STAGE,
            }
    }

    /// Gives the game's ending once that is certain.
    fn make_move(&mut self, solver: &mut dyn Solver, stop: &Stop) -> Option<Ending> {
        let (position, mover) = (self.position, self.position.to_move());
        let ending = |winner, turns_to_come: u8| {
            let moves_to_come = usize::from(turns_to_come) * position.variant().moves_per_turn();
            let plies = position.occupied().len() + moves_to_come.min(position.empty_cells().len());
            Some(Ending {
                winner,
                plies: plies as u32,
            })
        };
        if position.status() != Status::Ongoing {
            return ending(position.status().winner(), 0);
        }
        let mv = match self.players {
            Players::Levels(first, second) => {
                let level = [first, second][mover.index() ^ (self.endings.len() % 2)];
                let mut player =
                    Computer::new(position.variant(), Level::new(level)?, self.rng.u64(..));
                player.choose(&position, Limits::time(Duration::MAX), stop)?
            }
            Players::Experts { nodes } => {
                let nodes = self.rng.u64(nodes * 3 / 4..=nodes * 5 / 4);
                let budget = Budget::in_series(nodes, stop);
                let varies = position.occupied().len() < VARIED_STONES;
                let varied =
                    varies.then(|| learnt_move(&position, &budget, Tolerance::WIDE, &mut self.rng));
                let (mv, value) = (varied.flatten())
                    .or_else(|| solver.best_move(&position, &budget, &mut self.rng))?;
                let both = |turns: u8| turns.saturating_mul(2);
                match value {
                    Value::Win(distance) => {
                        return ending(Some(mover), both(distance.moves()) - turns_used(&position));
                    }
                    Value::Loss(distance) => {
                        return ending(Some(mover.other()), both(distance.moves()));
                    }
                    // A move that is proved to draw may still be only the best that was found.
                    Value::Draw | Value::Estimate(_) => mv,
                }
            }
        };
        self.position = position.after(mv);
        None
    }
}
