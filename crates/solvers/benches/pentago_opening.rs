//! Judges Pentago's early play against known values.
//!
//! ```text
//! cargo bench -p inarow-solvers --bench pentago_opening -- moves FILE MILLISECONDS
//! cargo bench -p inarow-solvers --bench pentago_opening -- learnt FILE MILLISECONDS SECONDS
//! cargo bench -p inarow-solvers --bench pentago_opening -- values FILE NODES [MOST]
//! ```
//!
//! A line of FILE holds a position, its value for the side to move (1, 0 or -1) and, for `moves`,
//! every move that keeps the value, with tabs between. `values` takes up to MOST positions of each
//! value, evenly spaced. `learnt` is `moves` for the general search alone, after SECONDS of learning.

use std::error::Error;
use std::time::Duration;

use fastrand::Rng;
use inarow_engine::{Position, Start, Variant};
use inarow_search::learning::{Learner, offer};
use inarow_search::{Budget, Limits, Value, general};
use inarow_solvers::turning::Solver;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Case {
    position: Position,
    value: i32,
    moves: String,
}

fn read(path: &str) -> Result<Vec<Case>> {
    let case = |line: &str| {
        let mut columns = line.split('\t');
        let mut column = || columns.next().unwrap_or_default();
        Ok(Case {
            position: Start::parse(Variant::PENTAGO, column())?.position(),
            value: column().parse()?,
            moves: column().to_owned(),
        })
    };
    std::fs::read_to_string(path)?.lines().map(case).collect()
}

fn after_learning(time: Duration) -> Box<dyn inarow_search::Solver> {
    let mut learner = Learner::new(Variant::PENTAGO, 1);
    learner.learn(&Budget::within(Limits::time(time)));
    offer(learner.network().clone());
    general::solver(Variant::PENTAGO)
}

fn moves(solver: &mut dyn inarow_search::Solver, cases: &[Case], time: Duration) -> Result<()> {
    let mut kept = 0;
    for Case {
        position, moves, ..
    } in cases
    {
        let chosen = solver.best_move(
            position,
            &Budget::within(Limits::time(time)),
            &mut Rng::with_seed(1),
        );
        let (mv, _) = chosen.ok_or("the game is over")?;
        let is_chosen = |word| position.parse_move(word).is_ok_and(|listed| listed == mv);
        kept += usize::from(moves.split(' ').any(is_chosen));
    }
    println!("kept the value in {kept} of {}", cases.len());
    Ok(())
}

/// An estimate is read as the nearest of a win, a draw and a loss. Its bare sign is never a draw.
fn values(cases: &[Case], nodes: u64, most: usize) -> Result<()> {
    let mut solver = Solver::new(Variant::PENTAGO, 4)?;
    let (most_estimate, mut means) = (i32::from(Value::MAX_ESTIMATE), [0.0; 2]);
    for value in [1, 0, -1] {
        let all = Vec::from_iter(cases.iter().filter(|case| case.value == value));
        let (mut right, mut count) = ([0; 2], 0);
        for case in all.iter().step_by(all.len().div_ceil(most.max(1)).max(1)) {
            let budget = Budget::within(Limits::nodes(nodes));
            let found = solver.best_move(&case.position, &budget, 1);
            let estimate = match found.ok_or("the game is over")?.1 {
                Value::Estimate(estimate) => estimate.into(),
                proved => most_estimate * i32::from(proved.result().unwrap_or(0)),
            };
            right[0] += u32::from((2 * estimate / most_estimate).signum() == value);
            right[1] += u32::from(estimate.signum() == value);
            count += 1;
        }
        let [nearest, sign] = right.map(|right| 100.0 * f64::from(right) / f64::from(count));
        println!("value {value}: {count} positions, nearest {nearest:.1}%, sign {sign:.1}%");
        means = [means[0] + nearest / 3.0, means[1] + sign / 3.0];
    }
    println!("mean: nearest {:.1}%, sign {:.1}%", means[0], means[1]);
    Ok(())
}

fn main() -> Result<()> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    match &Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["moves", path, time] => {
            let solver = &mut Solver::new(Variant::PENTAGO, 256)?;
            moves(solver, &read(path)?, Duration::from_millis(time.parse()?))
        }
        ["learnt", path, time, seconds] => {
            let (cases, time) = (read(path)?, Duration::from_millis(time.parse()?));
            moves(
                &mut *after_learning(Duration::from_secs(seconds.parse()?)),
                &cases,
                time,
            )
        }
        ["values", path, nodes] => values(&read(path)?, nodes.parse()?, usize::MAX),
        ["values", path, nodes, most] => values(&read(path)?, nodes.parse()?, most.parse()?),
        _ => Ok(()),
    }
}
