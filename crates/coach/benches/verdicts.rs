//! Does the Workshop's ten-second verdict agree with a long one, on designs drawn at random?
//!
//! `cargo bench -p inarow-coach --bench verdicts -- [LONG_SECONDS] [DESIGNS] [FIRST]`

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;
use inarow_coach::assess::{Balance, Verdict, assess};
use inarow_coach::{Limits, Stop};
use inarow_engine::{Design, Side, Variant};

const SHORT: Duration = Duration::from_secs(10);
const PICTURES: [&str; 10] = [
    "xxx",
    "xxxx",
    "xxxx",
    "xxxxx",
    "xxx/x..",
    "xxx/.x.",
    "xx/xx",
    "xx./.xx",
    "xxxx/x...",
    "xxx/xx.",
];

/// What a verdict tells a designer of strong play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gist {
    Fair,
    Favours(Side),
    Drawn,
    /// By a strategy, which leaves open whether that side also wins.
    CannotLose,
    Unclear,
}

fn gist(verdict: Option<Verdict>) -> Gist {
    match verdict {
        Some(Verdict::ForcedWin { winner: side, .. } | Verdict::Favours(side)) => {
            Gist::Favours(side)
        }
        Some(Verdict::ForcedDraw | Verdict::NearlyAlwaysDrawn | Verdict::OftenDrawn) => Gist::Drawn,
        Some(Verdict::CannotLose(_)) => Gist::CannotLose,
        Some(Verdict::Fair | Verdict::FairButLucky) => Gist::Fair,
        Some(Verdict::Differs { experts, .. }) => match experts {
            Balance::Even => Gist::Fair,
            Balance::Favours { side, .. } => Gist::Favours(side),
            Balance::Drawn { .. } => Gist::Drawn,
        },
        Some(Verdict::Unclear) | None => Gist::Unclear,
    }
}

/// The design of this number, with a line that describes it.
fn design(number: u64) -> (Variant, String) {
    let mut rng = Rng::with_seed(number);
    loop {
        let mechanic = ["place", "drop", "turn"][rng.usize(..3)];
        let (rows, columns) = match mechanic {
            "turn" => [(4, 4), (6, 6), (6, 6)][rng.usize(..3)],
            _ => (rng.usize(4..=7), rng.usize(5..=8)),
        };
        let goal = if rng.u8(..4) == 0 { "avoid" } else { "make" };
        let (picture, diagonal) = (PICTURES[rng.usize(..PICTURES.len())], rng.bool());
        let text = format!(
            "rows = {rows}\ncolumns = {columns}\nmechanic = '{mechanic}'\ngoal = '{goal}'\n\
             [[shape]]\npicture = '{picture}'\ndiagonal = {diagonal}\n"
        );
        if let Ok(variant) = Design::from_toml(&text).and_then(|design| design.variant()) {
            let slant = if diagonal { ", diagonal too" } else { "" };
            return (
                variant,
                format!("{mechanic} {columns}x{rows}, {goal} {picture}{slant}"),
            );
        }
    }
}

fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse().ok());
    let [long, count, first]: [usize; 3] =
        [600, 40, 0].map(|usual| numbers.next().unwrap_or(usual));
    let (mut agreed, mut proved, mut wrongly_fair) = (0, 0, 0);
    let mut seen = HashSet::new();
    let distinct = (0..)
        .map(design)
        .filter(|&(variant, _)| seen.insert(variant));
    for (number, (variant, name)) in distinct.enumerate().skip(first).take(count) {
        let judge = |time| assess(variant, Limits::time(time), &Stop::new(), |_| ());
        let short = judge(SHORT);
        let is_proved = short.solution.is_some() || short.strategy.is_some();
        let long = match is_proved {
            true => short.clone(),
            false => judge(Duration::from_secs(long as u64)),
        };
        let gists = [gist(short.verdict), gist(long.verdict)];
        proved += u32::from(is_proved);
        agreed += u32::from(gists[0] == gists[1]);
        wrongly_fair += u32::from(matches!(
            gists,
            [Gist::Fair, Gist::Favours(_) | Gist::Drawn]
        ));
        let [short, long] =
            [short, long].map(|it| it.verdict.map_or_else(String::new, |it| it.to_string()));
        println!("{number}\t{name}\t{gists:?}\t{short}\t{long}");
    }
    println!(
        "{agreed} of {count} agree, {proved} by a proof in the short time; wrongly fair: {wrongly_fair}"
    );
}
