//! How many hard moves an entrant would be expected to find.
//!
//! The log-odds of finding one are linear in the entrant's skill on their other moves, and in the
//! move's difficulty. The weights are a logistic regression on the rest of the field.

use crate::coaching::HardMove;

/// For a constant, the skill and the difficulty.
type Vector = [f64; 3];
type Matrix = [Vector; 3];

/// The weights of honest levels in simulated Pentagole events, which a small field leans on.
const PRIOR: Vector = [-1.7, 1.2, -0.8];
const PRIOR_DEVIATION: Vector = [1.0, 0.5, 0.5];
/// How far, in log-odds, honest players of one skill differ from each other.
const PLAYER_DEVIATION: f64 = 0.4;
/// The share of better moves at which skill is 0. One such move is added to each entrant's own.
const USUAL_OUTRANKING: f64 = 0.3;
/// The difference in a difficulty's score that counts as 1.
const DIFFICULTY_UNIT: f64 = 5.0;
const NEWTON_STEPS: usize = 20;

/// One entrant's moves.
pub(super) struct Sample<'a> {
    /// For each move that was not hard, the share of the others that were better.
    pub other: Vec<f32>,
    pub hard: Vec<&'a HardMove>,
}

impl Sample<'_> {
    fn skill(&self) -> f64 {
        let total: f64 = self.other.iter().copied().map(f64::from).sum();
        let mean = (total + USUAL_OUTRANKING) / (self.other.len() + 1) as f64;
        (USUAL_OUTRANKING / mean).ln()
    }
}

pub(super) struct Prediction {
    /// The finds of an honest player with this entrant's skill.
    pub expected: f64,
    /// Those of a player with the field's median skill, in the same positions.
    pub expected_of_field: f64,
    /// That the former finds as many as the entrant did, or more.
    pub chance: f64,
    /// That the former finds every one.
    pub chance_of_all: f64,
}

/// By entrant. No prediction rests on that entrant's own finds, or on those of any `left_out`.
pub(super) fn predict(samples: &[Sample], left_out: &[bool]) -> Vec<Prediction> {
    let scores = samples.iter().flat_map(|it| &it.hard);
    let scores = Vec::from_iter(scores.map(|hard| f64::from(hard.score)));
    let usual_score = scores.iter().sum::<f64>() / scores.len().max(1) as f64;
    let observations = Vec::from_iter(samples.iter().map(|sample| {
        let skill = sample.skill();
        Vec::from_iter(sample.hard.iter().map(|hard| {
            let difficulty = (f64::from(hard.score) - usual_score) / DIFFICULTY_UNIT;
            ([1.0, skill, difficulty], hard.was_found)
        }))
    }));
    let field = || observations.iter().zip(left_out).filter(|it| !it.1);
    let fit_at = |weights| {
        let mut fit = Fit::prior_at(weights);
        field().for_each(|(own, _)| fit.add(own, 1.0));
        fit
    };
    let fit = (0..NEWTON_STEPS).fold(fit_at(PRIOR), |fit, _| fit_at(fit.improved_weights()));

    let players = samples.iter().filter(|it| !it.other.is_empty());
    let mut skills = Vec::from_iter(players.map(Sample::skill));
    skills.sort_by(f64::total_cmp);
    let median_skill = skills.get(skills.len() / 2).copied().unwrap_or(0.0);
    let prediction = |(own, &is_left_out): (&Vec<Observation>, &bool)| {
        // One more step, without the entrant's moves, stands in for a fit without them.
        let mut fit = fit;
        fit.add(own, if is_left_out { 0.0 } else { -1.0 });
        predict_one(own, &fit, median_skill)
    };
    observations.iter().zip(left_out).map(prediction).collect()
}

type Observation = (Vector, bool);

fn predict_one(own: &[Observation], fit: &Fit, median_skill: f64) -> Prediction {
    let weights = fit.improved_weights();
    let log_odds = Vec::from_iter(own.iter().map(|&(features, _)| dot(weights, features)));
    let count = own.len().max(1) as f64;
    let mean = [0, 1, 2].map(|axis| own.iter().map(|it| it.0[axis]).sum::<f64>() / count);
    // The weights are uncertain too, and more so in a small field.
    let variance = PLAYER_DEVIATION.powi(2) + dot(mean, solve(fit.curvature, mean));
    let chances = chances_of_each_count(&log_odds, variance.sqrt());
    let found = own.iter().filter(|it| it.1).count();
    let of_field = |&([one, _, difficulty], _): &Observation| {
        logistic(dot(weights, [one, median_skill, difficulty]))
    };
    Prediction {
        expected: log_odds.iter().copied().map(logistic).sum(),
        expected_of_field: own.iter().map(of_field).sum(),
        chance: chances[found..].iter().sum(),
        chance_of_all: chances[own.len()],
    }
}

/// The chance of each number of successes, where all `log_odds` share one normal error.
pub(super) fn chances_of_each_count(log_odds: &[f64], deviation: f64) -> Vec<f64> {
    let mut total = vec![0.0; log_odds.len() + 1];
    for error in (-8..=8).map(|half| f64::from(half) / 2.0) {
        let mut chances = vec![0.0; total.len()];
        chances[0] = (-error * error / 2.0).exp();
        for (tried, odds) in log_odds.iter().enumerate() {
            let success = logistic(odds + error * deviation);
            for count in (0..=tried).rev() {
                chances[count + 1] += chances[count] * success;
                chances[count] *= 1.0 - success;
            }
        }
        (total.iter_mut().zip(chances)).for_each(|(sum, chance)| *sum += chance);
    }
    let whole: f64 = total.iter().sum();
    total.into_iter().map(|chance| chance / whole).collect()
}

/// The log-posterior's slope and curvature at `weights`.
#[derive(Clone, Copy)]
struct Fit {
    weights: Vector,
    slope: Vector,
    curvature: Matrix,
}

impl Fit {
    fn prior_at(weights: Vector) -> Fit {
        let (mut slope, mut curvature) = ([0.0; 3], [[0.0; 3]; 3]);
        for axis in 0..3 {
            curvature[axis][axis] = PRIOR_DEVIATION[axis].powi(-2);
            slope[axis] = (PRIOR[axis] - weights[axis]) * curvature[axis][axis];
        }
        Fit {
            weights,
            slope,
            curvature,
        }
    }

    /// Adds the observations `times` times. -1 takes them away.
    fn add(&mut self, observations: &[Observation], times: f64) {
        for &(features, was_found) in observations {
            let chance = logistic(dot(self.weights, features));
            for (axis, feature) in features.into_iter().enumerate() {
                self.slope[axis] += times * (f64::from(u8::from(was_found)) - chance) * feature;
                for (entry, other) in self.curvature[axis].iter_mut().zip(features) {
                    *entry += times * chance * (1.0 - chance) * feature * other;
                }
            }
        }
    }

    /// After a step of Newton's method, which is cut short where it could overshoot.
    fn improved_weights(&self) -> Vector {
        let step = solve(self.curvature, self.slope);
        let length = dot(step, step).sqrt().max(1.0);
        [0, 1, 2].map(|axis| self.weights[axis] + step[axis] / length)
    }
}

fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// By Cramer's rule, for a symmetric matrix. The prior keeps it from being singular.
fn solve([a, b, c]: Matrix, target: Vector) -> Vector {
    let cross = |u: Vector, v: Vector| {
        [(1, 2), (2, 0), (0, 1)].map(|(next, last)| u[next] * v[last] - u[last] * v[next])
    };
    [cross(b, c), cross(c, a), cross(a, b)].map(|row| dot(row, target) / dot(a, cross(b, c)))
}
