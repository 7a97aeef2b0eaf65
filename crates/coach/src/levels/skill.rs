//! Levels 1 to 7, and the strengths between: how far each looks, and what it overlooks.

use fastrand::Rng;
use inarow_engine::{Mechanic, Move, Position, Variant};
use inarow_search::general::{self, Lookahead, Perception, Rules};
use inarow_search::{Budget, Value, node_cost, with_words};
use inarow_solvers::five::{self, Glance};

use super::{Personality, Style};
use crate::coach::wins_in_one;

/// The most nodes of a move, times their cost. It holds back only the heaviest designs.
const MOST_WORK: u64 = 200_000;

#[derive(Clone, Copy)]
struct Skill {
    /// Plies of lookahead. The fraction is the chance of one more.
    plies: f32,
    /// How many moves of each position it considers.
    width: usize,
    nodes: u64,
    /// The usual error in judging a move, as a share of a clear advantage.
    noise: f32,
    /// The chance, on each move, of not noticing diagonal shapes.
    misses_diagonals: f32,
    /// The chance, on each move, of not noticing shapes that need a turn.
    misses_turns: f32,
}

const fn skill(plies: f32, width: usize, nodes: u64, noise: f32, misses: [f32; 2]) -> Skill {
    Skill {
        plies,
        width,
        nodes,
        noise,
        misses_diagonals: misses[0],
        misses_turns: misses[1],
    }
}

/// Strength 0, in every game: little better than chance.
const WEAKEST: Skill = skill(0.0, 4, 100, 2.5, [0.9, 0.95]);

const PLACING: [Skill; 7] = [
    skill(0.3, 4, 100, 0.35, [0.6, 0.0]),
    skill(0.7, 4, 100, 0.22, [0.45, 0.0]),
    skill(1.2, 6, 300, 0.14, [0.3, 0.0]),
    skill(1.8, 8, 1_000, 0.11, [0.18, 0.0]),
    skill(2.6, 8, 3_000, 0.09, [0.1, 0.0]),
    skill(3.7, 10, 6_000, 0.07, [0.04, 0.0]),
    skill(6.5, 12, 20_000, 0.05, [0.0, 0.0]),
];

const DROPPING: [Skill; 7] = [
    skill(0.35, 7, 100, 0.55, [0.7, 0.0]),
    skill(0.8, 7, 100, 0.4, [0.5, 0.0]),
    skill(1.5, 7, 300, 0.26, [0.32, 0.0]),
    skill(2.7, 7, 1_000, 0.18, [0.17, 0.0]),
    skill(3.8, 7, 3_000, 0.11, [0.06, 0.0]),
    skill(6.0, 7, 6_000, 0.065, [0.0, 0.0]),
    skill(10.0, 7, 12_000, 0.035, [0.0, 0.0]),
];

const TURNING: [Skill; 7] = [
    skill(0.25, 4, 100, 0.45, [0.65, 0.8]),
    skill(0.78, 4, 100, 0.29, [0.44, 0.63]),
    skill(1.25, 4, 200, 0.18, [0.24, 0.33]),
    skill(1.95, 4, 400, 0.115, [0.1, 0.13]),
    skill(2.55, 5, 800, 0.08, [0.045, 0.05]),
    skill(3.4, 6, 2_000, 0.052, [0.015, 0.015]),
    skill(4.9, 7, 5_000, 0.035, [0.0, 0.0]),
];

/// Attacks are so quick in Pentagole that strong players differ little, so its steps start lower.
const PENTAGOLE: [Skill; 7] = [
    skill(0.15, 4, 100, 0.8, [0.75, 0.87]),
    skill(0.27, 4, 100, 0.76, [0.68, 0.85]),
    skill(0.75, 4, 100, 0.42, [0.48, 0.64]),
    skill(1.2, 4, 300, 0.255, [0.28, 0.36]),
    skill(1.8, 5, 600, 0.155, [0.15, 0.16]),
    skill(2.6, 6, 1_500, 0.09, [0.05, 0.05]),
    skill(6.0, 8, 7_000, 0.02, [0.0, 0.0]),
];

/// In five in a row, the moves of levels 5 to 7 are more and more those of [`GLANCES`].
const FIVE: [Skill; 7] = {
    let fourth = skill(2.3, 8, 1_000, 0.1, [0.13, 0.0]);
    [
        skill(0.3, 4, 100, 0.35, [0.6, 0.0]),
        skill(0.75, 4, 100, 0.21, [0.44, 0.0]),
        skill(1.45, 6, 300, 0.125, [0.24, 0.0]),
        fourth,
        fourth,
        fourth,
        fourth,
    ]
};

/// For levels 4 to 7 of five in a row: the chance that a move is the network's, and how that looks.
/// It sees every run of fours, and weighs only the natural moves.
const GLANCES: [(f32, Glance); 4] = {
    const fn glance(depth: f32, noise: f32) -> Glance {
        Glance {
            width: 6,
            depth,
            noise,
        }
    }
    [
        (0.0, glance(1.0, 0.8)),
        (0.65, glance(1.0, 0.8)),
        (0.95, glance(1.4, 0.6)),
        (1.0, glance(2.8, 0.38)),
    ]
};
const FIRST_GLANCING_LEVEL: f32 = 4.0;
const GLANCE_NODES: u64 = 20_000;

/// The glance of this move, if it gets one.
fn glance(variant: Variant, strength: f32, rng: &mut Rng) -> Option<Glance> {
    let above = strength.min(Personality::STRONGEST_SEARCH) - FIRST_GLANCING_LEVEL;
    if above <= 0.0 || !five::serves(variant) {
        return None;
    }
    let [low, high] = [above.floor(), above.ceil()].map(|index| GLANCES[index as usize]);
    let mix = |low: f32, high: f32| low + (high - low) * above.fract();
    happens(mix(low.0, high.0), rng).then(|| Glance {
        depth: mix(low.1.depth, high.1.depth),
        noise: mix(low.1.noise, high.1.noise),
        ..low.1
    })
}

impl Skill {
    fn at(variant: Variant, strength: f32) -> Self {
        let levels = match variant.mechanic() {
            _ if variant.restates() == Some(Variant::PENTAGOLE) => &PENTAGOLE,
            _ if five::serves(variant) => &FIVE,
            Mechanic::Drop => &DROPPING,
            Mechanic::PlaceAndTurn => &TURNING,
            _ => &PLACING,
        };
        let strength = strength.clamp(0.0, Personality::STRONGEST_SEARCH);
        let [low, high] = [strength.floor(), strength.ceil()].map(|level| {
            let index = (level as usize).checked_sub(1);
            index.map_or(WEAKEST, |index| levels[index])
        });
        let mix = |low: f32, high: f32| low + (high - low) * strength.fract();
        Self {
            plies: mix(low.plies, high.plies),
            width: mix(low.width as f32, high.width as f32).round() as usize,
            nodes: mix(low.nodes as f32, high.nodes as f32) as u64,
            noise: mix(low.noise, high.noise),
            misses_diagonals: mix(low.misses_diagonals, high.misses_diagonals),
            misses_turns: mix(low.misses_turns, high.misses_turns),
        }
    }
}

/// Draws a number only if it must, so that a whole level's games under a seed stay as released.
pub(super) fn happens(chance: f32, rng: &mut Rng) -> bool {
    chance >= 1.0 || (chance > 0.0 && rng.f32() < chance)
}

/// A move found without the solver, with its value as this player sees it, and the depth.
/// `budget` can only shorten the search.
pub(super) fn choose(
    position: &Position,
    Personality { strength, style }: Personality,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<(Move, Value, u16)> {
    if happens(strength - 1.0, rng) {
        let wins = wins_in_one(position, position.to_move());
        let mut wins: Vec<Move> = wins.iter().map(|threat| threat.mv).collect();
        // In the order of the legal moves, which for dropped stones is by column.
        if position.variant().mechanic() == Mechanic::Drop {
            wins.sort_by_key(|mv| position.variant().coordinates(mv.cell()).1);
        }
        if let Some(mv) = rng.choice(wins) {
            budget.spend(1);
            return Some((mv, Value::win_in(1), 1));
        }
    }
    let skill = Skill::at(position.variant(), strength);
    let perception = Perception {
        diagonals: rng.f32() >= skill.misses_diagonals || style == Some(Style::Diagonals),
        turns: rng.f32() >= skill.misses_turns || style == Some(Style::Turns),
    };
    let plies = (skill.plies + rng.f32()) as u32;
    let nodes = skill.nodes.min(MOST_WORK / node_cost(position.variant()));
    let lookahead = Lookahead {
        plies: plies.min(budget.limits().depth.unwrap_or(u32::MAX)) as u16,
        width: skill.width,
        noise: skill.noise,
        perception,
        table_bits: nodes.max(2).ilog2(),
    };
    let glance = glance(position.variant(), strength, rng);
    let glance = glance.filter(|_| budget.limits().depth.is_none());
    // `clear` is a clear advantage, in the units of `liking`.
    let mut choose = |liking: &dyn Fn(Move) -> f32, clear: f32| match glance {
        Some(glance) => budget.at_most(GLANCE_NODES, |stage| {
            let found = five::choose(position, glance, stage, rng, &|mv| liking(mv) / clear);
            found.map(|(mv, value)| (mv, value, glance.depth.ceil() as u16))
        }),
        None => budget.at_most(nodes, |stage| {
            general::choose(position, lookahead, stage, rng, liking)
        }),
    };
    let Some(style) = style else {
        return choose(&|_| 0.0, 1.0);
    };
    with_words!(position.variant(), WORDS => {
        let rules = Rules::<WORDS>::new(position.variant(), perception);
        choose(&|mv| style.liking(position, mv, &rules), rules.scale)
    })
}
