//! Measures the career's players and starts. Every figure repeats, since nodes are counted.
//!
//! ```text
//! cargo run -p inarow-coach --example career -- strengths   # data/career/strengths.tsv
//! cargo run -p inarow-coach --example career -- rivals      # data/career/rivals.tsv
//! cargo run -p inarow-coach --example career -- handicaps   # data/career/handicaps.tsv
//! cargo run -p inarow-coach --example career -- goals
//! cargo run -p inarow-coach --example career -- challenges
//! cargo run -p inarow-coach --example career -- climb
//! cargo run -p inarow-coach --example career -- adaptive
//! cargo run -p inarow-coach --example career -- styles
//! ```
//!
//! Games may be named after the mode, to leave out the others. The program embeds those files, so
//! move its output into place once it has ended. `rivals` depends on `strengths`.

mod climb;
mod games;
mod handicaps;
mod ratings;
mod styles;

use std::error::Error;

use inarow_coach::{Level, ladder};
use inarow_engine::Variant;

/// The two hardest rivals that must be beaten. Perfect play always holds the last.
fn print_goals(variant: Variant) {
    let rungs = ladder(variant);
    for rung in rungs.iter().rev().skip(1).take(2) {
        let share = 100.0 * games::goal_share(rung, 12);
        println!("{variant}\t{}\t{share:.0}%", rung.rival);
    }
}

fn print_challenges(variant: Variant) {
    for rung in ladder(variant) {
        let shares = [2, 4, 6, 7]
            .into_iter()
            .filter_map(Level::new)
            .map(|level| format!("\t{:.0}%", 100.0 * games::challenge_share(&rung, level, 30)));
        println!(
            "{variant}\t{}\t{}{}",
            rung.rival,
            rung.challenge().kind.id(),
            String::from_iter(shares)
        );
    }
}

fn print_adaptive(variant: Variant) {
    for level in (2..=6).filter_map(Level::new) {
        let share = 100.0 * games::score_against_adaptive(variant, level, 3, 60);
        println!("{variant}\tlevel {level}\t{share:.0}%");
    }
}

fn print_styles(variant: Variant) {
    for rung in ladder(variant) {
        if let Some(shares) = styles::compare(&rung, 100) {
            let [own, plain] = shares.map(|share| 100.0 * share);
            println!("{variant}\t{}\t{own:.0}%\t{plain:.0}%", rung.rival);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = std::env::args().skip(1);
    let mode = words.next().unwrap_or_default();
    let (heading, print): (&str, fn(Variant)) = match mode.as_str() {
        "strengths" => (
            "Version 1. Game, strength, rating.",
            ratings::print_strengths,
        ),
        "rivals" => ("Version 1. Game, rival, rating.", ratings::print_rivals),
        "handicaps" => (
            "Version 1. Game, size, position, x's score in percent.",
            handicaps::print,
        ),
        "goals" => (
            "Game, rival, pairs in which level 8 meets the goal.",
            print_goals,
        ),
        "challenges" => (
            "Game, rival, kind, and how often levels 2, 4, 6 and 7 meet it.",
            print_challenges,
        ),
        "climb" => (
            "Game, player, rivals passed, and hours: to pass them, in all, and in close games.",
            climb::print,
        ),
        "adaptive" => (
            "Game, player, its score against the adaptive opponent.",
            print_adaptive,
        ),
        "styles" => (
            "Game, rival, its habit's share, a plain player's share.",
            print_styles,
        ),
        _ => {
            return Err(
                "the modes are strengths, rivals, handicaps, goals, challenges, climb, adaptive and styles".into(),
            );
        }
    };
    let mut variants: Vec<Variant> = words.map(|word| word.parse()).collect::<Result<_, _>>()?;
    if variants.is_empty() {
        variants.extend(Variant::all());
    }
    println!("# cargo run -p inarow-coach --example career -- {mode}\n# {heading}");
    variants.into_iter().for_each(print);
    Ok(())
}
