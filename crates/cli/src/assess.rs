//! `assess`: whether a game is fair, and worth playing.

use std::io::{self, Write};
use std::sync::Mutex;
use std::time::Duration;

use clap::Args;
use inarow_coach::assess::{
    Assessment, Change, Estimate, Games, Remedies, Remedy, Solution, Verdict, assess, make_fairer,
};
use inarow_coach::{Limits, Stop};
use inarow_engine::Variant;
use inarow_support::{lock, printable};
use serde_json::{Value, json};

use crate::error::Result;
use crate::options::{GameArg, game_name, seconds};
use crate::progress::with_progress;
use crate::wording::counted;

const JSON_VERSION: u32 = 1;

/// Say whether a game is fair: by solving it, or else by self-play
#[derive(Args)]
#[command(
    after_help = "Examples:\n  inarow assess mine.toml --seconds 30\n  inarow assess mine.toml --fairer"
)]
pub(crate) struct Assess {
    #[command(flatten)]
    game: GameArg,
    /// How long it may work. It stops sooner once the game is solved
    #[arg(long, value_name = "N", value_parser = seconds, default_value = "10")]
    seconds: Duration,
    /// Then try near changes for three times as long, and list them from the fairest
    #[arg(long)]
    fairer: bool,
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
        let mut output = io::stdout().lock();
        if !self.json {
            writeln!(output, "{}", as_lines(variant, &found).join("\n"))?;
        }
        let remedies = self.fairer.then(|| self.remedies());
        if self.json {
            let mut json = as_json(variant, &found);
            if let Some(remedies) = &remedies {
                json["fairer"] = (remedies.iter())
                    .map(|it| remedy_as_json(it, &found))
                    .collect();
            }
            return Ok(writeln!(output, "{json}")?);
        }
        for remedy in remedies.iter().flatten() {
            let (verdict, code) = (verdict(&remedy.assessment), remedy.variant.id());
            let remark = match remedy.is_fairer_than(&found) {
                true => "",
                false => " (not shown to be fairer)",
            };
            writeln!(
                output,
                "\nWith {}{remark}: {verdict}\n  {code}",
                change(remedy)
            )?;
        }
        Ok(())
    }

    fn remedies(&self) -> Vec<Remedy> {
        let so_far = Mutex::new(Remedies::default());
        let status = || {
            let so_far = lock(&so_far);
            format!(
                "{} changes tried, {} to go",
                so_far.tried.len(),
                so_far.untried
            )
        };
        let keep = |report: &Remedies| *lock(&so_far) = report.clone();
        let time = self.seconds.saturating_mul(3);
        with_progress(status, || {
            make_fairer(self.game.variant, time, &Stop::new(), keep)
        })
        .tried
    }
}

fn change(remedy: &Remedy) -> String {
    match remedy.change {
        Change::NeutralStone(cell) => {
            format!("a neutral stone on {}", remedy.variant.cell_name(cell))
        }
        Change::MovesPerTurn(1) => "one move a turn".to_owned(),
        Change::MovesPerTurn(_) => "two moves a turn".to_owned(),
        Change::Size { rows, columns } => format!("{columns} columns of {rows}"),
        Change::SwapRule => "the swap rule".to_owned(),
    }
}

fn verdict(found: &Assessment) -> Verdict {
    found.verdict.unwrap_or(Verdict::Unclear)
}

fn as_lines(variant: Variant, found: &Assessment) -> Vec<String> {
    let mut lines = vec![printable(&game_name(variant))];
    let mut add = |label: &str, text: String| lines.push(format!("  {label:<23} {text}"));
    match found.solution {
        Some(Solution::Won { winner, moves }) => add("solved", format!("{winner} wins {moves}")),
        Some(Solution::Drawn) => add("solved", "a draw".to_owned()),
        None => add(
            "not solved",
            format!("no forced win within {} moves", found.no_win_within),
        ),
    }
    if let Some(strategy) = found.strategy {
        let sides = strategy
            .side()
            .map_or("either side".to_owned(), |side| side.to_string());
        add("strategy", format!("{} saves {sides}", strategy.name()));
    }
    let play = &found.self_play;
    if let Some(games) = play.strongest().filter(|_| found.solution.is_none()) {
        let percent = |share: Estimate| {
            let [value, low, high] = [share.value, share.low, share.high].map(|end| 100.0 * end);
            format!("{value:.0}% ({low:.0}% to {high:.0}%)")
        };
        let levels = [("level 3", &play.beginners), ("level 6", &play.practised)];
        let levels = (levels.into_iter())
            .filter_map(|(name, games)| Some((name.to_owned(), games.as_ref()?)));
        let experts =
            (play.experts.iter()).map(|(nodes, games)| (format!("level 8, {nodes} nodes"), games));
        for (name, games) in levels.chain(experts) {
            let [first, draws] =
                [games.first_player_score(), games.draws()].map(|share| 100.0 * share.value);
            add(
                &name,
                format!(
                    "x scores {first:.0}%, with {draws:.0}% drawn, in {}",
                    counted(games.count() as usize, "game")
                ),
            );
        }
        let Estimate { value, low, high } = games.plies(variant.cell_count());
        let (median, skill) = (games.median_plies(), percent(play.stronger_score));
        add(
            "self-play",
            format!("the strongest {} games, with 95% intervals", games.count()),
        );
        add("first player scores", percent(games.first_player_score()));
        add("draws", percent(games.draws()));
        add(
            "length",
            format!("{value:.1} plies ({low:.1} to {high:.1}), median {median}"),
        );
        add(
            "stronger level scores",
            format!("{skill} in {}", counted(play.skill_games as usize, "game")),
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
    let figures = |games: &Games| {
        json!({
            "games": games.count(),
            "first_player_score": estimate(games.first_player_score()),
            "draws": estimate(games.draws()),
            "plies": estimate(games.plies(variant.cell_count())),
            "median_plies": games.median_plies(),
        })
    };
    let play = &found.self_play;
    let self_play = play.strongest().filter(|_| solved.is_none()).map(|games| {
        let mut json = figures(&games);
        json["skill_games"] = play.skill_games.into();
        json["stronger_score"] = estimate(play.stronger_score);
        json
    });
    let levels = [(3, &play.beginners), (6, &play.practised)];
    let levels =
        (levels.into_iter()).filter_map(|(level, games)| Some((level, None, games.as_ref()?)));
    let experts = (play.experts.iter()).map(|(nodes, games)| (8, Some(*nodes), games));
    let strengths = levels.chain(experts).map(|(level, nodes, games)| {
        let mut json = figures(games);
        (json["level"], json["nodes"]) = (level.into(), nodes.into());
        json
    });
    let strategy = found.strategy.map(|strategy| {
        json!({ "kind": strategy.name(), "side": strategy.side().map(|side| side.to_string()) })
    });
    json!({
        "version": JSON_VERSION,
        "game": variant.id(),
        "name": game_name(variant),
        "verdict": verdict(found).to_string(),
        "solved": solved,
        "no_win_within": found.no_win_within,
        "strategy": strategy,
    "self_play": self_play,
    "strengths": Value::from_iter(strengths),
        "milliseconds": found.elapsed.as_millis() as u64,
    })
}

fn remedy_as_json(remedy: &Remedy, unchanged: &Assessment) -> Value {
    let mut json = as_json(remedy.variant, &remedy.assessment);
    json["change"] = change(remedy).into();
    json["swap"] = (remedy.change == Change::SwapRule).into();
    json["is_fairer"] = remedy.is_fairer_than(unchanged).into();
    json
}
