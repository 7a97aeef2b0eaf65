//! `connect4`, started afresh for each position.

use fastrand::Rng;
use inarow_engine::{Position, Start, Variant};
use inarow_players::grid;

use crate::process::{Cost, Result, run};
use crate::solve::{INAROW, best_of, checked};
use crate::{Case, Settings, cases, every};

const CONNECT4: &str = env!("CARGO_BIN_EXE_connect4");
const GAME: Variant = Variant::CONNECT_FOUR;
const OPENINGS_OF_EACH_LENGTH: usize = 150;

pub fn in_fresh_processes(settings: &Settings) -> Result<()> {
    let peer = [settings.path("steininger")?];
    let start_up = best_of(3, &peer, &[])?;
    println!(
        "| set | positions | mean, ms: wall (CPU) | slowest, ms | peak MB | sample | its mean, ms | \
         Steininger's, ms | ratio |\n|---|---|---|---|---|---|---|---|---|"
    );
    for name in ["begin-hard", "begin-medium", "openings"]
        .into_iter()
        .filter(|name| settings.wants(name))
    {
        let set = if name == "openings" {
            scored(openings())?
        } else {
            settings.set(name)?
        };
        let costs = play_all(&set)?;
        let step = settings.count("every", 1)?;
        let sample = every(step, &set);
        let total = checked(&peer, &sample)?;
        let theirs = [total.wall - start_up.wall, total.cpu - start_up.cpu]
            .map(|time| 1000.0 * time / sample.len() as f64);
        let ours = mean(costs.iter().step_by(step));
        let most = |part: fn(&Cost) -> f64| costs.iter().map(part).fold(0.0, f64::max);
        let both = |[wall, cpu]: [f64; 2]| format!("{wall:.1} ({cpu:.1})");
        println!(
            "| {name} | {} | {} | {} | {:.0} | {} | {} | {} | {} |",
            set.len(),
            both(mean(costs.iter())),
            both([
                1000.0 * most(|cost| cost.wall),
                1000.0 * most(|cost| cost.cpu)
            ]),
            most(|cost| cost.megabytes),
            sample.len(),
            both(ours),
            both(theirs),
            both([theirs[0] / ours[0], theirs[1] / ours[1]]),
        );
    }
    Ok(())
}

/// Wall and CPU time, in milliseconds.
fn mean<'a>(costs: impl ExactSizeIterator<Item = &'a Cost>) -> [f64; 2] {
    let weight = 1000.0 / costs.len() as f64;
    costs.fold([0.0; 2], |[wall, cpu], cost| {
        [wall + weight * cost.wall, cpu + weight * cost.cpu]
    })
}

/// Asks for a move in each position, and checks that it keeps the score.
fn play_all(set: &[Case]) -> Result<Vec<Cost>> {
    let (mut costs, mut replies) = (Vec::new(), Vec::new());
    for (moves, score) in set {
        let position = Start::parse(GAME, moves)?.position();
        let stone = grid::letter(Some(position.to_move()));
        let (column, cost) = run(&[CONNECT4, stone], &(grid::write(&position) + "\n"))?;
        costs.push(cost);
        let longer = format!("{moves}{}", column.trim());
        // A move that ends the game this early wins at once, and nothing is better.
        if !Start::parse(GAME, &longer)?.position().status().is_over() {
            replies.push((longer, -score));
        }
    }
    checked(&[INAROW, "solve", GAME.id()], &replies).map_err(|_| "connect4 played a wrong move")?;
    Ok(costs)
}

/// Distinct random openings of 0 to 8 stones.
fn openings() -> Vec<String> {
    let mut rng = Rng::with_seed(1);
    let mut openings = Vec::new();
    for length in 0..=8 {
        let mut seen: Vec<Position> = Vec::new();
        for _ in 0..OPENINGS_OF_EACH_LENGTH {
            let moves: String = (0..length).map(|_| rng.char('1'..='7')).collect();
            let position = Start::parse(GAME, &moves).map(|start| start.position());
            if let Ok(position) = position
                && !position.status().is_over()
                && !seen.contains(&position)
            {
                seen.push(position);
                openings.push(moves);
            }
        }
    }
    // So that every n-th is a fair sample.
    rng.shuffle(&mut openings);
    openings
}

fn scored(starts: Vec<String>) -> Result<Vec<Case>> {
    cases(&run(&[INAROW, "solve", GAME.id()], &(starts.join("\n") + "\n"))?.0)
}
