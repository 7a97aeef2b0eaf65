//! Times the reviews and the first best lines of seeded games, in which levels 3 to 7 play themselves.
//!
//! ```text
//! cargo bench -p inarow-coach --bench reviews [-- lines]
//! ```

use std::time::{Duration, Instant};

use inarow_coach::{Analyser, Computer, Level, Limits, Proofs, Review, Stop};
use inarow_engine::{Game, Position, Variant};

const GAMES: u8 = 10;

fn game(variant: Variant, seed: u8) -> Game {
    let level = Level::new(3 + seed % 5).expect("levels go up to 8");
    let mut computer = Computer::new(variant, level, seed.into());
    let mut game = Game::from_position(Position::new(variant));
    let (limits, stop) = (Limits::time(Duration::MAX), Stop::new());
    while let Some(mv) = computer.choose(&game.position(), limits, &stop) {
        game.play(mv).expect("the computer's moves are legal");
    }
    game
}

/// How long the first verdict took, and the whole review.
fn time_review(game: &Game) -> (Duration, Duration) {
    let (started, mut first) = (Instant::now(), None);
    Review::of(game.steps(), &Stop::new(), |_, _| {
        first.get_or_insert(started.elapsed());
    });
    (first.expect("a game has moves"), started.elapsed())
}

fn median_and_most(mut times: Vec<Duration>) -> String {
    times.sort();
    format!(
        "{:.1?}, {:.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    )
}

/// How long until the best lines of `position` have been searched once, and until they go on past
/// their first moves. The analyser is new, as when a study opens.
fn time_lines(position: &Position) -> (Duration, Duration) {
    let (started, stop, mut reports) = (Instant::now(), Stop::new(), Vec::new());
    let mut analyser = Analyser::sharing(position.variant(), &Proofs::default());
    analyser.best_lines(position, 3, Duration::from_secs(60), &stop, |_| {
        reports.push(started.elapsed());
        if reports.len() == 3 {
            stop.stop();
        }
    });
    (reports[1], reports[2])
}

fn lines() {
    let connect_six = "connect-six".parse().expect("it is a preset");
    for variant in [
        Variant::CONNECT_FOUR,
        Variant::PENTAGO,
        Variant::PENTAGOLE,
        Variant::GOMOKU,
        connect_six,
    ] {
        let games = Vec::from_iter([0, 5].map(|seed| game(variant, seed)));
        let steps = games.iter().flat_map(|game| game.steps().iter().take(20));
        let times = steps.map(|step| time_lines(&step.before));
        let [first, whole] = <[_; 2]>::from(times.unzip()).map(median_and_most);
        println!("| {variant} | {first} | {whole} |");
    }
}

fn main() {
    if std::env::args().any(|argument| argument == "lines") {
        return lines();
    }
    for variant in [Variant::CONNECT_FOUR, Variant::PENTAGO, Variant::PENTAGOLE] {
        let times = (0..GAMES).map(|seed| time_review(&game(variant, seed)));
        let [first, whole] = <[_; 2]>::from(times.unzip()).map(median_and_most);
        println!("| {variant} | {first} | {whole} |");
    }
}
