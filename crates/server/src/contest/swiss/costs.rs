//! What makes one Swiss round better than another.

use inarow_online::wire::Standing;

use super::sides::Sides;
use crate::contest::{Contest, clubs};

/// Each cost outweighs the sum of all smaller ones over a full field of 512 pairs.
const SAME_SIDE_DUE: i64 = 1;
const SCORE_GAP: i64 = 1 << 9;
const WIDEST_GAP: i64 = 1 << 8;
const THIRD_TIME_ON_A_SIDE: i64 = 1 << 35;
const BYE_AFTER_FORFEIT: i64 = 1 << 44;
const EARLIER_BYE: i64 = 1 << 45;
const REMATCH: i64 = 1 << 52;

/// What pairing needs to know of an active entrant.
#[derive(Clone, Debug, Default)]
pub(super) struct Player {
    pub entrant: usize,
    pub club: usize,
    pub half_points: i64,
    pub byes: i64,
    pub has_won_by_forfeit: bool,
    /// Empty unless pairings are of one game.
    pub sides: Sides,
}

/// The active entrants.
pub(super) fn players(contest: &Contest, standings: &[(usize, Standing)]) -> Vec<Player> {
    let mut players = vec![Player::default(); contest.entrants.len()];
    let clubs = clubs::numbers(contest);
    for (entrant, row) in standings {
        players[*entrant] = Player {
            entrant: *entrant,
            club: clubs[*entrant],
            half_points: (row.points * 2.0) as i64,
            byes: row.byes as i64,
            ..Player::default()
        };
    }
    for pairing in contest.rounds.iter().flatten() {
        let Some(both) = pairing.both() else { continue };
        if pairing.is_unplayed() {
            if let Some(winner) = pairing.scores().find_map(|score| score.winner()) {
                players[both[winner]].has_won_by_forfeit = true;
            }
        } else if contest.settings.games == 1 {
            players[both[0]].sides.push(true);
            players[both[1]].sides.push(false);
        }
    }
    players.retain(|player| !contest.entrants[player.entrant].withdrawn);
    players
}

fn of_gap(a: i64, b: i64) -> i64 {
    SCORE_GAP * (a - b).abs().min(WIDEST_GAP).pow(2)
}

/// Parting clubmates is worth two pairs that are a won pairing apart. In the last round it is
/// worth no gap, so that two leaders from one club meet.
pub(super) fn of_clubmates(contest: &Contest, is_last_round: bool) -> i64 {
    let settings = &contest.settings;
    let won_pairing = (2.0 * (settings.win - settings.loss)) as i64 * settings.games as i64;
    let gap = if is_last_round {
        0
    } else {
        won_pairing.min(WIDEST_GAP / 2)
    };
    2 * of_gap(gap, 0) + SCORE_GAP / 4
}

pub(super) fn of_pair(one: &Player, other: &Player, is_rematch: bool) -> i64 {
    REMATCH * i64::from(is_rematch)
        + THIRD_TIME_ON_A_SIDE * i64::from(one.sides.clashes_with(&other.sides))
        + of_gap(one.half_points, other.half_points)
        + SAME_SIDE_DUE * i64::from(one.sides.due() * other.sides.due() > 0)
}

/// `lowest` is the field's lowest score, in half points.
pub(super) fn of_bye(player: &Player, lowest: i64) -> i64 {
    EARLIER_BYE * player.byes
        + BYE_AFTER_FORFEIT * i64::from(player.has_won_by_forfeit)
        // Doubled, so that a low score has the bye though that leaves an uneven pair.
        + 2 * of_gap(player.half_points, lowest)
}
