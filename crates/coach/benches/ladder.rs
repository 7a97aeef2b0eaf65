//! Plays the levels against each other.
//!
//! ```text
//! cargo bench -p inarow-coach --bench ladder -- steps GAME [SETTING=VALUE ...]
//! cargo bench -p inarow-coach --bench ladder -- first-player GAME [SETTING=VALUE ...]
//! ```
//!
//! `steps` plays each level against the one below, in pairs with colours swapped. `first-player`
//! plays each level against itself. The settings, with their defaults, are `levels=2-8`,
//! `games=200`, `seed=1`, `start=empty` (or `swap`, `random` or `balanced`), and for level 8
//! `movetime=50` in milliseconds. `nodes=N` in its place makes level 8 repeat too. `balanced`
//! goes through the whole list in order, with a random image of each opening.

use std::error::Error;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use fastrand::Rng;
use inarow_coach::{Computer, Level, Limits, Stop, balanced_opening_images};
use inarow_engine::{Game, Seat, Variant};

/// The length of a `random` start, as in `inarow match`.
const RANDOM_PLIES: usize = 4;

struct Settings {
    variant: Variant,
    levels: Vec<Level>,
    games: usize,
    seed: u64,
    /// For level 8.
    limits: Limits,
    start: String,
}

impl Settings {
    fn parse(game: &str, words: &[String]) -> Result<Self, Box<dyn Error>> {
        let mut settings = Self {
            variant: game.parse()?,
            levels: Level::all().skip(1).collect(),
            games: 200,
            seed: 1,
            limits: Limits::time(Duration::from_millis(50)),
            start: "empty".into(),
        };
        for word in words {
            match word.split_once('=') {
                Some(("levels", range)) => {
                    let (low, high) = range.split_once('-').unwrap_or((range, range));
                    let range = low.parse()?..=high.parse()?;
                    settings.levels = Level::all().filter(|l| range.contains(&l.get())).collect();
                }
                Some(("games", games)) => settings.games = games.parse()?,
                Some(("seed", seed)) => settings.seed = seed.parse()?,
                Some(("movetime", ms)) => {
                    settings.limits = Limits::time(Duration::from_millis(ms.parse()?))
                }
                Some(("nodes", nodes)) => settings.limits = Limits::nodes(nodes.parse()?),
                Some(("start", start @ ("empty" | "swap" | "random" | "balanced"))) => {
                    settings.start = start.into();
                }
                _ => return Err(format!("unknown setting {word:?}").into()),
            }
        }
        Ok(settings)
    }

    fn new_game(&self, number: usize, rng: &mut Rng) -> Game {
        let mut game = Game::new(self.variant).with_swap_rule(self.start == "swap");
        if self.start == "balanced" {
            let openings = balanced_opening_images(self.variant);
            let images = openings.iter().cycle().nth(number);
            let images = images.expect("this game has no balanced openings");
            game = Game::from_start(&images[rng.usize(..images.len())]);
        } else if self.start == "random" {
            for _ in 0..RANDOM_PLIES {
                let moves: Vec<_> = game.position().legal_moves().collect();
                game.play(rng.choice(moves).unwrap()).unwrap();
            }
        }
        game
    }

    /// The first level's wins, draws and losses, its longest think, and the median game's plies.
    /// With `pairs`, it takes each seat in turn; otherwise it always begins as `x`.
    fn play(&self, levels: [Level; 2], pairs: bool) -> ([usize; 3], Duration, usize) {
        let mut rng = Rng::with_seed(self.seed);
        let mut players = levels.map(|level| Computer::new(self.variant, level, rng.u64(..)));
        let (mut results, mut longest) = ([0; 3], Duration::ZERO);
        let mut opening = self.new_game(0, &mut rng);
        let mut plies = Vec::new();
        for number in 0..self.games {
            let is_return_game = pairs && number % 2 == 1;
            if !is_return_game {
                opening = self.new_game(if pairs { number / 2 } else { number }, &mut rng);
            }
            let ours = Seat::BOTH[usize::from(is_return_game)];
            let mut game = opening.clone();
            while game.outcome().is_none() {
                let player = usize::from(game.seat_to_move() != ours);
                let limits = match levels[player] {
                    Level::MAX => self.limits,
                    _ => Limits::time(Duration::MAX),
                };
                let started = Instant::now();
                let action = players[player].act(&game, limits, &Stop::new());
                if player == 0 {
                    longest = longest.max(started.elapsed());
                }
                game.act(action.expect("a move")).expect("a legal move");
            }
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            results[winner.map_or(1, |side| 2 * usize::from(game.seat_of(side) != ours))] += 1;
            plies.push(game.steps().len() - opening.steps().len());
        }
        plies.sort_unstable();
        let median = plies.get(plies.len() / 2).copied();
        (results, longest, median.unwrap_or(0))
    }
}

fn run(words: &[String]) -> Result<(), Box<dyn Error>> {
    let (is_ladder, settings) = match words {
        [mode, game, rest @ ..] if mode == "steps" || mode == "first-player" => {
            (mode == "steps", Settings::parse(game, rest)?)
        }
        _ => return Ok(()),
    };
    for &level in &settings.levels {
        let Some(opponent) = Level::new(level.get() - u8::from(is_ladder)) else {
            continue;
        };
        let started = Instant::now();
        let ([wins, draws, losses], longest, plies) = settings.play([level, opponent], is_ladder);
        let score = 100.0 * (wins as f64 + draws as f64 / 2.0) / settings.games as f64;
        println!(
            "{} {}: {level} v {opponent}  {score:5.1}%  +{wins} ={draws} -{losses}  \
             median {plies} plies, longest move {longest:.0?}, {:.1?} in all",
            settings.variant,
            settings.start,
            started.elapsed(),
        );
    }
    Ok(())
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    match run(&words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}
