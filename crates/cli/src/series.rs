//! A match in `play` and `term`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use inarow_engine::Start;

use crate::error::Result;
use crate::matches::Openings;
use crate::options::PlayFlags;

#[derive(Args)]
pub(crate) struct SeriesArgs {
    /// Play a match of this many games, in pairs with the sides swapped [default with --openings: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000))]
    games: Option<u32>,
    /// Where each pair of games begins. FILE has a START on each line [default: none]
    #[arg(
        long,
        value_name = "none|random|balanced|FILE",
        conflicts_with = "from"
    )]
    openings: Option<PathBuf>,
}

/// Games in pairs. Whoever is `x` in the first game of a pair is `o` in the second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub games: u32,
    /// One for each pair.
    pub starts: Vec<Start>,
}

impl Series {
    /// Where a game begins, counting games from 0. Past the last pair, the starts come round again.
    pub fn start(&self, game: u32) -> &Start {
        &self.starts[game as usize / 2 % self.starts.len()]
    }
}

impl SeriesArgs {
    /// `None` if no match was asked for. Without `--openings`, every pair begins at `from`.
    pub(crate) fn check(&self, from: &Start, flags: &PlayFlags) -> Result<Option<Series>> {
        let Some(games) = self.games.or(self.openings.as_ref().map(|_| 2)) else {
            return Ok(None);
        };
        let pairs = 0..games.div_ceil(2);
        let starts = match &self.openings {
            None => pairs.map(|_| from.clone()).collect(),
            Some(source) => {
                let seed = flags.seed.unwrap_or_else(|| fastrand::u64(..));
                let random = fastrand::Rng::with_seed(seed).fork();
                let variant = from.position().variant();
                let mut openings = Openings::new(source, false, variant, flags.swap, random)?;
                pairs.map(|_| openings.next()).collect()
            }
        };
        Ok(Some(Series { games, starts }))
    }
}
