//! Times the reviews of seeded games, in which levels 3 to 7 play themselves.
//!
//! ```text
//! cargo bench -p inarow-ai --bench reviews
//! ```

use std::time::{Duration, Instant};

use inarow_ai::{Computer, Level, Limits, Review, Stop};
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

fn main() {
    for variant in [Variant::CONNECT_FOUR, Variant::PENTAGO, Variant::PENTAGOLE] {
        let times = (0..GAMES).map(|seed| time_review(&game(variant, seed)));
        let [first, whole] = <[_; 2]>::from(times.unzip()).map(median_and_most);
        println!("| {variant} | {first} | {whole} |");
    }
}
