//! The evidence in one sentence.

use std::fmt;

use inarow_engine::Side;

use super::{SelfPlay, Solution};
use crate::Distance;

const MIN_GAMES: u32 = 4;
/// A side that scores more than this is favoured.
const FAIR_SCORE: f32 = 0.62;
/// The stronger level scores at least this where skill counts.
const SKILFUL_SCORE: f32 = 0.7;
/// A game is called fair only once its error bars rule out this score for either side.
const LOPSIDED_SCORE: f32 = 0.72;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    ForcedWin {
        winner: Side,
        moves: Distance,
    },
    ForcedDraw,
    NearlyAlwaysDrawn,
    OftenDrawn,
    Favours(Side),
    FairButLucky,
    Fair,
    /// The error bars are still too wide.
    Unclear,
}

impl Verdict {
    pub(super) fn of(solution: Option<Solution>, games: Option<&SelfPlay>) -> Option<Self> {
        match solution {
            Some(Solution::Won { winner, moves }) => Some(Self::ForcedWin { winner, moves }),
            Some(Solution::Drawn) => Some(Self::ForcedDraw),
            None => games.map(Self::of_games),
        }
    }

    fn of_games(games: &SelfPlay) -> Self {
        let (first, draws, skill) = (games.first_player_score, games.draws, games.stronger_score);
        if games.games < MIN_GAMES {
            Self::Unclear
        } else if draws.value >= 0.8 && draws.low > 0.5 {
            Self::NearlyAlwaysDrawn
        } else if first.value > FAIR_SCORE && first.low > 0.5 {
            Self::Favours(Side::X)
        } else if first.value < 1.0 - FAIR_SCORE && first.high < 0.5 {
            Self::Favours(Side::O)
        } else if draws.value >= 0.4 && draws.low > 0.25 {
            Self::OftenDrawn
        } else if first.high > LOPSIDED_SCORE || first.low < 1.0 - LOPSIDED_SCORE {
            Self::Unclear
        } else if skill.value >= SKILFUL_SCORE && skill.low > 0.5 {
            Self::Fair
        } else if skill.value < SKILFUL_SCORE && skill.high < 0.8 {
            Self::FairButLucky
        } else {
            Self::Unclear
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let player = |side: Side| ["starter", "second player"][side.index()];
        match *self {
            Self::ForcedWin { winner, moves } => write!(f, "The {} wins {moves}", player(winner)),
            Self::ForcedDraw => f.write_str("A draw with best play"),
            Self::NearlyAlwaysDrawn => f.write_str("Nearly always drawn"),
            Self::OftenDrawn => f.write_str("Often drawn"),
            Self::Favours(side) => write!(f, "Favours the {}", player(side)),
            Self::FairButLucky => f.write_str("Fair, but skill counts for little"),
            Self::Fair => f.write_str("Fair, and rewards skill"),
            Self::Unclear => f.write_str("Too close to call yet"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assess::Estimate;

    #[test]
    fn a_verdict_waits_for_its_error_bars() {
        let verdict = |games: u32, [first, draws, skill]: [f32; 3]| {
            let share = |share: f32| Estimate::of_share(share * games as f32, games);
            Verdict::of_games(&SelfPlay {
                games,
                first_player_score: share(first),
                draws: share(draws),
                plies: share(0.0),
                median_plies: 0,
                skill_games: games,
                stronger_score: share(skill),
            })
        };
        for (shares, expected) in [
            ([0.5, 0.1, 0.9], Verdict::Fair),
            ([0.5, 0.1, 0.55], Verdict::FairButLucky),
            ([0.8, 0.1, 0.9], Verdict::Favours(Side::X)),
            ([0.2, 0.1, 0.9], Verdict::Favours(Side::O)),
            ([0.5, 0.5, 0.9], Verdict::OftenDrawn),
            ([0.5, 0.9, 0.6], Verdict::NearlyAlwaysDrawn),
        ] {
            assert_eq!(verdict(100, shares), expected);
            assert_eq!(verdict(2, shares), Verdict::Unclear);
        }
    }
}
