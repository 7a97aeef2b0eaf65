//! The evidence in one sentence.

use std::fmt;

use inarow_engine::Side;
use inarow_search::Distance;

use super::{Games, SelfPlay, Solution, Strategy};

/// So many games may cast doubt on a verdict, so many may speak against a game, and so many for it.
/// Error bars alone would often mislead, since the verdict is read again after every game.
const GAMES_TO_DOUBT: u32 = 4;
const MIN_GAMES: u32 = 12;
const MIN_EVEN_GAMES: u32 = 40;
/// A side that scores more than this is favoured.
const FAIR_SCORE: f32 = 0.62;
/// The stronger level scores at least this where skill counts.
const SKILFUL_SCORE: f32 = 0.7;
/// A game is called fair only once its error bars rule out this score for either side.
const LOPSIDED_SCORE: f32 = 0.72;
/// The shares of draws from which a game is often drawn, and nearly always.
const OFTEN: f32 = 0.4;
const NEARLY_ALWAYS: f32 = 0.8;

/// How the games of one strength went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Balance {
    Even,
    Favours { side: Side, percent: u8 },
    Drawn { percent: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    ForcedWin {
        winner: Side,
        moves: Distance,
    },
    ForcedDraw,
    /// By a strategy that serves only one side.
    CannotLose(Strategy),
    /// Weak and strong play tell different stories.
    Differs {
        beginners: Balance,
        experts: Balance,
    },
    NearlyAlwaysDrawn,
    OftenDrawn,
    Favours(Side),
    FairButLucky,
    Fair,
    /// The error bars are still too wide.
    Unclear,
}

impl Balance {
    /// `None` while the error bars are too wide.
    fn of(games: &Games) -> Option<Self> {
        let (first, draws) = (games.first_player_score(), games.draws());
        let percent = |share: f32| (100.0 * share).round() as u8;
        let drawn = Self::Drawn {
            percent: percent(draws.value),
        };
        if games.count() < MIN_GAMES {
            None
        } else if draws.value >= NEARLY_ALWAYS && draws.low > 0.5 {
            Some(drawn)
        } else if first.value > FAIR_SCORE && first.low > 0.5 {
            Some(Self::Favours {
                side: Side::X,
                percent: percent(first.value),
            })
        } else if first.value < 1.0 - FAIR_SCORE && first.high < 0.5 {
            Some(Self::Favours {
                side: Side::O,
                percent: percent(1.0 - first.value),
            })
        } else if draws.value >= OFTEN && draws.low > 0.25 {
            Some(drawn)
        } else {
            let is_sure = first.high <= LOPSIDED_SCORE && first.low >= 1.0 - LOPSIDED_SCORE;
            (is_sure && games.count() >= MIN_EVEN_GAMES && looks_even(games)).then_some(Self::Even)
        }
    }

    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Favours { side, .. }, Self::Favours { side: other, .. }) => side == other,
            (Self::Even, Self::Even) | (Self::Drawn { .. }, Self::Drawn { .. }) => true,
            _ => false,
        }
    }
}

/// Whether nothing in them speaks against an even game, however few they are.
fn looks_even(games: &Games) -> bool {
    // An even game strays this far about one time in five.
    let luck = 0.65 / (games.count() as f32).sqrt();
    (games.first_player_score().value - 0.5).abs() <= luck.max(FAIR_SCORE - 0.5)
        && games.draws().value < OFTEN
}

impl SelfPlay {
    /// The strongest games of level 8 that settle anything, with weaker ones added only as needed.
    fn settled(&self) -> Option<(Balance, Games)> {
        let (mut pooled, mut has_doubt) = (None::<Games>, false);
        for (_, games) in self.experts.iter().rev() {
            let games = pooled.map_or_else(|| games.clone(), |stronger| stronger.and(games));
            match Balance::of(&games) {
                Some(Balance::Even) if has_doubt || !self.vouches() => return None,
                Some(balance) => return Some((balance, games)),
                None => has_doubt |= games.count() >= GAMES_TO_DOUBT && !looks_even(&games),
            }
            pooled = Some(games);
        }
        None
    }

    /// Whether the experts have learnt the game, and find it even at their last two strengths. Games
    /// of one strength share its blind spots, so they stray further than their error bars say.
    fn vouches(&self) -> bool {
        let stages = self.experts.iter().rev().map(|(_, games)| games);
        let full = stages.filter(|games| games.count() >= MIN_EVEN_GAMES);
        !self.is_unlearnt && full.take(2).filter(|games| looks_even(games)).count() == 2
    }

    /// The games that the verdict rests on, or else the strongest of which there are enough to show.
    pub fn strongest(&self) -> Option<Games> {
        let experts = self.experts.iter().map(|(_, games)| games.clone());
        let settled = self.settled().map(|(_, games)| games);
        let all = [
            settled,
            experts.reduce(|all, games| all.and(&games)),
            self.practised.clone(),
            self.beginners.clone(),
        ];
        all.into_iter()
            .flatten()
            .find(|games| games.count() >= MIN_GAMES)
    }
}

impl Verdict {
    pub(super) fn of(
        solution: Option<Solution>,
        strategy: Option<Strategy>,
        games: &SelfPlay,
    ) -> Option<Self> {
        match (solution, strategy) {
            (Some(Solution::Won { winner, moves }), _) => Some(Self::ForcedWin { winner, moves }),
            (Some(Solution::Drawn), _) => Some(Self::ForcedDraw),
            (None, Some(strategy)) => Some(Self::CannotLose(strategy)),
            (None, None) => games.strongest().map(|_| Self::of_games(games)),
        }
    }

    fn of_games(games: &SelfPlay) -> Self {
        let (skill, settled) = (games.stronger_score, games.settled());
        // Level 6 may speak against a game that is too slow for level 8, but never for it.
        let is_slow = games
            .experts
            .first()
            .is_none_or(|(_, games)| games.count() < MIN_GAMES);
        let practised = games.practised.as_ref().and_then(Balance::of);
        let practised = practised.filter(|&balance| is_slow && balance != Balance::Even);
        let Some(balance) = settled.as_ref().map(|found| found.0).or(practised) else {
            return Self::Unclear;
        };
        match (games.beginners.as_ref().and_then(Balance::of), balance) {
            (Some(beginners), experts) if settled.is_some() && !beginners.is_like(experts) => {
                Self::Differs { beginners, experts }
            }
            (_, Balance::Drawn { percent }) if f32::from(percent) >= 100.0 * NEARLY_ALWAYS => {
                Self::NearlyAlwaysDrawn
            }
            (_, Balance::Drawn { .. }) => Self::OftenDrawn,
            (_, Balance::Favours { side, .. }) => Self::Favours(side),
            (_, Balance::Even) if skill.value >= SKILFUL_SCORE && skill.low > 0.5 => Self::Fair,
            (_, Balance::Even) if skill.value < SKILFUL_SCORE && skill.high < 0.8 => {
                Self::FairButLucky
            }
            (_, Balance::Even) => Self::Unclear,
        }
    }
}

fn player(side: Side) -> &'static str {
    ["starter", "second player"][side.index()]
}

impl fmt::Display for Balance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Even => f.write_str("even"),
            Self::Favours { side, percent } => write!(f, "the {} scores {percent}%", player(side)),
            Self::Drawn { percent } => write!(f, "{percent}% are draws"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::ForcedWin { winner, moves } => write!(f, "The {} wins {moves}", player(winner)),
            Self::ForcedDraw | Self::CannotLose(Strategy::Pairing) => {
                f.write_str("A draw with best play")
            }
            Self::CannotLose(Strategy::Copying(side)) => {
                write!(f, "The {} can't lose, by copying each move", player(side))
            }
            Self::CannotLose(Strategy::FollowingUp(side)) => write!(
                f,
                "The {} can't lose, by playing on top of each move",
                player(side)
            ),
            Self::Differs { beginners, experts } => {
                let mut beginners = beginners.to_string();
                beginners[..1].make_ascii_uppercase();
                write!(
                    f,
                    "{beginners} between beginners; {experts} between experts"
                )
            }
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
    use crate::assess::tally::Ending;

    /// From the wins of `x`, the wins of `o` and the draws.
    fn games(counts: [usize; 3]) -> Option<Games> {
        let winners = [Some(Side::X), Some(Side::O), None].into_iter().zip(counts);
        let endings = winners.flat_map(|(winner, count)| vec![Ending { winner, plies: 9 }; count]);
        Games::of(&Vec::from_iter(endings))
    }

    fn verdict(beginners: [usize; 3], experts: &[[usize; 3]], skill: f32) -> String {
        let play = SelfPlay {
            beginners: games(beginners),
            practised: games(beginners),
            experts: Vec::from_iter(experts.iter().map(|&counts| (1, games(counts).unwrap()))),
            is_unlearnt: false,
            skill_games: 100,
            stronger_score: Estimate::of_share(100.0 * skill, 100),
        };
        Verdict::of_games(&play).to_string()
    }

    const EVEN: [usize; 3] = [45, 45, 10];

    #[test]
    fn a_verdict_waits_for_its_error_bars() {
        for (counts, skill, expected) in [
            (EVEN, 0.9, "Fair, and rewards skill"),
            (EVEN, 0.55, "Fair, but skill counts for little"),
            ([75, 15, 10], 0.9, "Favours the starter"),
            ([15, 75, 10], 0.9, "Favours the second player"),
            ([25, 25, 50], 0.9, "Often drawn"),
            ([5, 5, 90], 0.6, "Nearly always drawn"),
        ] {
            assert_eq!(verdict(counts, &[counts, counts], skill), expected);
        }
        assert_eq!(
            verdict([1, 1, 0], &[[1, 1, 0]], 0.9),
            "Too close to call yet"
        );
    }

    #[test]
    fn the_strongest_play_decides_and_a_difference_is_told() {
        for (beginners, experts, expected) in [
            (
                EVEN,
                &[EVEN, [16, 4, 0]][..],
                "Even between beginners; the starter scores 80% between experts",
            ),
            (
                EVEN,
                &[EVEN, [0, 2, 18]],
                "Even between beginners; 90% are draws between experts",
            ),
            (
                [20, 80, 0],
                &[EVEN, EVEN],
                "The second player scores 80% between beginners; even between experts",
            ),
            (EVEN, &[EVEN, EVEN, [3, 3, 0]], "Fair, and rewards skill"),
        ] {
            assert_eq!(verdict(beginners, experts, 0.9), expected);
        }
    }

    #[test]
    fn it_is_never_fair_against_stronger_play_or_without_it() {
        for experts in [
            &[][..],
            &[EVEN],
            &[[80, 20, 0], EVEN],
            &[EVEN, EVEN, [4, 1, 0]],
            &[EVEN, EVEN, [5, 11, 0]],
            &[EVEN, EVEN, [1, 1, 2]],
        ] {
            assert_eq!(verdict(EVEN, experts, 0.9), "Too close to call yet");
        }
        assert_eq!(verdict([80, 20, 0], &[], 0.9), "Favours the starter");

        let unlearnt = |counts| SelfPlay {
            experts: vec![(1, games(counts).unwrap()); 2],
            stronger_score: Estimate::of_share(90.0, 100),
            is_unlearnt: true,
            ..SelfPlay::default()
        };
        assert_eq!(Verdict::of_games(&unlearnt(EVEN)), Verdict::Unclear);
        assert_eq!(
            Verdict::of_games(&unlearnt([80, 20, 0])),
            Verdict::Favours(Side::X)
        );
    }
}
