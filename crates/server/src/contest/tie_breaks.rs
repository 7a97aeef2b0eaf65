//! Buchholz and Sonneborn-Berger, with unplayed rounds as in article 16 of FIDE's C.07 (2026).

use inarow_online::wire::Standing;

use super::{Contest, Pairing, Score};

/// What one round was for one entrant.
#[derive(Clone, Copy)]
enum Round {
    /// `share` is 1 for each game won, and a half for each drawn.
    Played {
        opponent: usize,
        share: f64,
    },
    Forfeit {
        opponent: usize,
        share: f64,
    },
    Bye,
    /// Before a late entry, or after a withdrawal.
    NotPaired,
    NoResultYet,
}

fn round_of(pairing: &Pairing, place: usize) -> Round {
    let Some(both) = pairing.both() else {
        return if pairing.is_void {
            Round::NoResultYet
        } else {
            Round::Bye
        };
    };
    let share = |score: Score| match score {
        Score::Draw => 0.5,
        _ => f64::from(u8::from(score.winner() == Some(place))),
    };
    let (opponent, share) = (
        both[1 - place],
        pairing.scores().map(share).fold(0.0, |a, b| a + b),
    );
    if pairing.scores().next().is_none() {
        Round::NoResultYet
    } else if pairing.is_unplayed() {
        Round::Forfeit { opponent, share }
    } else {
        Round::Played { opponent, share }
    }
}

/// The rounds not paired since the entrant last took part. For opponents they count as draws.
fn missed_at_end(rounds: &[Round]) -> usize {
    let was_absent = |round: &&Round| match round {
        Round::Forfeit { share, .. } => *share == 0.0,
        other => matches!(other, Round::NotPaired),
    };
    let absences = rounds.iter().rev().take_while(was_absent);
    absences
        .filter(|round| matches!(round, Round::NotPaired))
        .count()
}

/// Fills in both tie-breaks. `table` is by entrant, and has the points.
pub(super) fn add(contest: &Contest, table: &mut [Standing]) {
    let mut history = vec![vec![Round::NotPaired; contest.rounds.len()]; table.len()];
    for (round, pairings) in contest.rounds.iter().enumerate() {
        for pairing in pairings {
            for (place, entrant) in [pairing.first]
                .into_iter()
                .chain(pairing.second)
                .enumerate()
            {
                history[entrant][round] = round_of(pairing, place);
            }
        }
    }
    let adjusts = contest.adjusts_for_unplayed;
    let games = contest.settings.games as f64;
    let drawn_round = contest.settings.draw * games;
    let for_opponents = Vec::from_iter(table.iter().zip(&history).map(|(row, rounds)| {
        let missed = if adjusts { missed_at_end(rounds) } else { 0 };
        row.points + missed as f64 * drawn_round
    }));
    for (row, rounds) in table.iter_mut().zip(&history) {
        // An unplayed round is one against a dummy with the entrant's own points, up to a cap.
        let dummy = row.points.min(drawn_round * rounds.len() as f64);
        for &round in rounds {
            let (points, share) = match round {
                Round::Forfeit { opponent, share } if adjusts => {
                    (row.points.min(for_opponents[opponent]), share)
                }
                Round::Played { opponent, share } | Round::Forfeit { opponent, share } => {
                    (for_opponents[opponent], share)
                }
                Round::Bye if adjusts => (dummy, games),
                Round::NotPaired if adjusts => (dummy, 0.0),
                Round::Bye | Round::NotPaired | Round::NoResultYet => continue,
            };
            row.buchholz += points;
            row.sonneborn_berger += points * share;
        }
    }
}
