//! What the players have agreed for a run of games.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Arrays and indices are by participant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub length: Length,
    /// The start of each pair of games, in turn. With none, all start alike.
    pub openings: Vec<String>,
    /// Hints, and the overlays.
    pub may_get_help: [bool; 2],
    pub may_undo: bool,
    /// The time that each starts a game with, where a handicap makes them differ.
    pub clocks: Option<[Duration; 2]>,
    /// The openings favour `x`, and this player always has it.
    pub head_start: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Length {
    /// For as long as they like.
    Open,
    /// Exactly so many games.
    Games(usize),
    /// The best of so many. A tie brings one more pair, and then the quicker wins decide.
    Match(usize),
    /// A pair, in which the first participant needs so many half points.
    Goal(u8),
}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            length: Length::Open,
            openings: Vec::new(),
            may_get_help: [true; 2],
            may_undo: true,
            clocks: None,
            head_start: None,
        }
    }
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchResult {
    Won(usize),
    /// The points were level, and this player's wins took fewer moves.
    Quicker(usize),
    Shared,
}

impl MatchResult {
    pub fn winner(self) -> Option<usize> {
        match self {
            MatchResult::Won(winner) | MatchResult::Quicker(winner) => Some(winner),
            MatchResult::Shared => None,
        }
    }
}

/// `score` holds each one's wins, and then the draws.
pub fn half_points(score: [usize; 3], participant: usize) -> usize {
    2 * score[participant] + score[2]
}

impl Length {
    /// How many games are planned, before any tie-break.
    pub fn games(self) -> Option<usize> {
        match self {
            Length::Open => None,
            Length::Games(games) | Length::Match(games) => Some(games),
            Length::Goal(_) => Some(2),
        }
    }

    /// `None` while there is more to play. `winning_moves` adds up the length of each one's wins.
    pub fn result(self, score: [usize; 3], winning_moves: [usize; 2]) -> Option<MatchResult> {
        let (games, played) = (self.games()?, score.iter().sum::<usize>());
        let (lead, leader) = (
            score[0].abs_diff(score[1]),
            usize::from(score[1] > score[0]),
        );
        let left = games.saturating_sub(played);
        match self {
            Length::Goal(needed) => {
                let (points, needed) = (half_points(score, 0), usize::from(needed));
                let is_lost = points + 2 * left < needed;
                (is_lost || points >= needed).then_some(MatchResult::Won(usize::from(is_lost)))
            }
            Length::Match(_) => {
                let left = if played > games {
                    (games + 2).saturating_sub(played)
                } else {
                    left
                };
                match winning_moves {
                    _ if lead > left => Some(MatchResult::Won(leader)),
                    _ if played < games.saturating_add(2) => None,
                    [one, other] if one == other => Some(MatchResult::Shared),
                    [one, other] => Some(MatchResult::Quicker(usize::from(other < one))),
                }
            }
            _ if left > 0 => None,
            _ if lead == 0 => Some(MatchResult::Shared),
            _ => Some(MatchResult::Won(leader)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Length::{Games, Goal, Match, Open};
    use super::MatchResult::{Quicker, Shared, Won};

    #[test]
    fn a_match_ends_once_it_is_decided_and_a_tie_goes_to_one_more_pair() {
        for (length, score, moves, result) in [
            (Open, [9, 0, 0], [0, 0], None),
            (Match(2), [1, 0, 0], [5, 0], None),
            (Match(2), [0, 1, 1], [0, 5], Some(Won(1))),
            (Match(4), [3, 0, 0], [15, 0], Some(Won(0))),
            (Match(2), [1, 1, 0], [5, 9], None),
            (Match(2), [2, 1, 0], [9, 9], None),
            (Match(2), [2, 1, 1], [20, 9], Some(Won(0))),
            (Match(2), [2, 2, 0], [20, 19], Some(Quicker(1))),
            (Match(2), [0, 0, 4], [0, 0], Some(Shared)),
            (Games(3), [2, 0, 0], [9, 0], None),
            (Games(2), [1, 1, 0], [5, 9], Some(Shared)),
            (Goal(3), [1, 0, 0], [5, 0], None),
            (Goal(3), [0, 1, 0], [0, 5], Some(Won(1))),
            (Goal(3), [1, 0, 1], [5, 0], Some(Won(0))),
            (Goal(2), [0, 1, 0], [0, 5], None),
            (Goal(2), [0, 0, 2], [0, 0], Some(Won(0))),
        ] {
            assert_eq!(
                length.result(score, moves),
                result,
                "{length:?} at {score:?}"
            );
        }
    }
}
