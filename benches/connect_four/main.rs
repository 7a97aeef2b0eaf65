//! Times `inarow solve` and `connect4` beside two other solvers, and checks every answer.
//!
//! ```text
//! cargo bench --no-default-features --bench connect_four -- PART... SETTING=VALUE...
//! ```
//!
//! The parts are `solve`, `threads` and `play`.
//!
//! | setting | is |
//! |---|---|
//! | `sets=FOLDER` | where `begin-hard.txt` and the other sets are |
//! | `steininger=PATH`, `pons=PATH` | the peers' programs |
//! | `only=SET,...` | some of the sets, `empty` or `openings` |
//! | `every=N`, `pons-every=N` | each peer gets every Nth position of the slow sets. With `pons-every`, Pons's skips the empty board |
//! | `rounds=N` | how often short runs are repeated |

mod play;
mod process;
mod solve;

use std::collections::HashMap;
use std::process::ExitCode;
use std::str::FromStr;

use process::Result;

const SETTINGS: [&str; 7] = [
    "sets",
    "steininger",
    "pons",
    "only",
    "every",
    "pons-every",
    "rounds",
];

/// A list of moves and its score.
type Case = (String, i32);

struct Settings(HashMap<String, String>);

impl Settings {
    fn path(&self, name: &str) -> Result<&str> {
        Ok(self.0.get(name).ok_or(format!("give {name}=PATH"))?)
    }

    fn count(&self, name: &str, usual: usize) -> Result<usize> {
        let count = self
            .0
            .get(name)
            .map_or(Ok(usual), |text| usize::from_str(text));
        Ok(count
            .ok()
            .filter(|&count| count > 0)
            .ok_or(format!("{name} must be a number from 1"))?)
    }

    fn wants(&self, set: &str) -> bool {
        self.0
            .get("only")
            .is_none_or(|only| only.split(',').any(|name| name == set))
    }

    fn set(&self, name: &str) -> Result<Vec<Case>> {
        if name == "empty" {
            return Ok(vec![(String::new(), 1)]);
        }
        let path = format!("{}/{name}.txt", self.path("sets")?);
        cases(&std::fs::read_to_string(&path).map_err(|cause| format!("{path}: {cause}"))?)
    }
}

fn cases(text: &str) -> Result<Vec<Case>> {
    let case = |line: &str| {
        let (moves, score) = line
            .rsplit_once(' ')
            .ok_or(format!("no score in `{line}`"))?;
        Ok((moves.to_owned(), score.parse()?))
    };
    text.lines().map(case).collect()
}

fn every(step: usize, cases: &[Case]) -> Vec<Case> {
    cases.iter().step_by(step).cloned().collect()
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let mut settings = Settings(HashMap::new());
    for (name, value) in words.iter().filter_map(|word| word.split_once('=')) {
        if !SETTINGS.contains(&name) && !name.starts_with("--") {
            return Err(format!("unknown setting `{name}`").into());
        }
        settings.0.insert(name.to_owned(), value.to_owned());
    }
    // Cargo adds words of its own.
    for word in &words {
        match word.as_str() {
            "solve" => solve::beside_peers(&settings)?,
            "threads" => solve::on_two_threads(&settings)?,
            "play" => play::in_fresh_processes(&settings)?,
            _ => {}
        }
    }
    Ok(())
}
