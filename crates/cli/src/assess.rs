//! `assess`: whether a game is fair, and worth playing.

use std::io::{self, Write};
use std::sync::Mutex;
use std::time::Duration;

use clap::Args;
use inarow_ai::assess::{Assessment, Estimate, Solution, Verdict, assess};
use inarow_ai::{Limits, Stop};
use inarow_engine::Variant;
use inarow_support::{lock, printable};
use serde_json::{Value, json};

use crate::error::Result;
use crate::options::{GameArg, seconds};
use crate::progress::with_progress;

const JSON_VERSION: u32 = 1;

/// Say whether a game is fair: by solving it, or else by self-play
#[derive(Args)]
#[command(after_help = "Example:\n  inarow assess mine.toml --seconds 30")]
pub(crate) struct Assess {
    #[command(flatten)]
    game: GameArg,
    /// How long it may work. It stops sooner once the game is solved
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "10")]
    seconds: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Assess {
    pub(crate) fn run(self) -> Result {
        let variant = self.game.variant;
        let so_far = Mutex::new(Assessment::default());
        let found = with_progress(
            || verdict(&lock(&so_far)).to_string(),
            || {
                let keep = |report: &Assessment| *lock(&so_far) = report.clone();
                assess(variant, Limits::time(self.seconds), &Stop::new(), keep)
            },
        );
        let text = match self.json {
            true => as_json(variant, &found).to_string(),
            false => as_lines(variant, &found).join("\n"),
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn verdict(found: &Assessment) -> Verdict {
    found.verdict.unwrap_or(Verdict::Unclear)
}

fn as_lines(variant: Variant, found: &Assessment) -> Vec<String> {
    let mut lines = vec![printable(variant.name())];
    let mut add = |label: &str, text: String| lines.push(format!("  {label:<22}{text}"));
    match found.solution {
        Some(Solution::Won { winner, moves }) => add("solved", format!("{winner} wins {moves}")),
        Some(Solution::Drawn) => add("solved", "a draw".to_owned()),
        None => add(
            "not solved",
            format!("no forced win within {} moves", found.no_win_within),
        ),
    }
    if let Some(games) = found.self_play.filter(|_| found.solution.is_none()) {
        let percent = |share: Estimate| {
            let [value, low, high] = [share.value, share.low, share.high].map(|end| 100.0 * end);
            format!("{value:.0}% ({low:.0}% to {high:.0}%)")
        };
        let Estimate { value, low, high } = games.plies;
        let (median, skill) = (games.median_plies, percent(games.stronger_score));
        add(
            "self-play",
            format!("{} games, with 95% intervals", games.games),
        );
        add("first player scores", percent(games.first_player_score));
        add("draws", percent(games.draws));
        add(
            "length",
            format!("{value:.1} plies ({low:.1} to {high:.1}), median {median}"),
        );
        add(
            "stronger level scores",
            format!("{skill} in {} games", games.skill_games),
        );
    }
    lines.push(verdict(found).to_string());
    lines
}

fn as_json(variant: Variant, found: &Assessment) -> Value {
    let estimate = |estimate: Estimate| {
        let rounded = |number: f32| (f64::from(number) * 1e3).round() / 1e3;
        let [value, low, high] = [estimate.value, estimate.low, estimate.high].map(rounded);
        json!({ "value": value, "low": low, "high": high })
    };
    let solved = found.solution.map(|solution| match solution {
        Solution::Won { winner, moves } => json!({
            "result": winner.to_string(),
            "moves": moves.moves(),
            "exact": moves.is_exact(),
        }),
        Solution::Drawn => json!({ "result": "draw" }),
    });
    let self_play = found.self_play.filter(|_| solved.is_none()).map(|games| {
        json!({
            "games": games.games,
            "first_player_score": estimate(games.first_player_score),
            "draws": estimate(games.draws),
            "plies": estimate(games.plies),
            "median_plies": games.median_plies,
            "skill_games": games.skill_games,
            "stronger_score": estimate(games.stronger_score),
        })
    });
    json!({
        "version": JSON_VERSION,
        "game": variant.id(),
        "name": variant.name(),
        "verdict": verdict(found).to_string(),
        "solved": solved,
        "no_win_within": found.no_win_within,
        "self_play": self_play,
        "milliseconds": found.elapsed.as_millis() as u64,
    })
}
