//! Points, tie-breaks and ranks.

use inarow_online::wire::Standing;

use super::{Contest, Format, Pairing, Score, knockout, play_off, tie_breaks};

/// Best first, each with its entrant's index. Entrants who are level on everything share a rank.
pub(super) fn of(contest: &Contest, play_offs: &[[usize; 2]]) -> Vec<(usize, Standing)> {
    let mut table = Vec::from_iter(contest.entrants.iter().map(|entrant| Standing {
        name: entrant.name.clone(),
        name_notice: contest.stand_in_for(entrant.player),
        program: entrant.program,
        withdrawn: entrant.withdrawn,
        ..Standing::default()
    }));
    for pairing in contest.rounds.iter().flatten() {
        count_games(&mut table, pairing);
    }
    let settings = &contest.settings;
    for row in &mut table {
        row.points = (row.wins + row.byes * settings.games) as f64 * settings.win
            + row.draws as f64 * settings.draw
            + row.losses as f64 * settings.loss;
    }
    tie_breaks::add(contest, &mut table);

    let progress = match settings.format {
        Format::Knockout => knockout::progress(contest),
        Format::Swiss | Format::RoundRobin => vec![0; table.len()],
    };
    let mut places = Vec::from_iter(table.iter().zip(progress).map(|(row, progress)| {
        let quarters = [row.points, row.buchholz, row.sonneborn_berger].map(|n| (n * 4.0) as i64);
        (std::cmp::Reverse((progress, quarters)), 0)
    }));
    play_off::apply(play_offs, &mut places);
    for &[winner, loser] in play_offs {
        (table[winner].won_play_off, table[loser].lost_play_off) = (true, true);
    }
    let mut table: Vec<(usize, Standing)> = table.into_iter().enumerate().collect();
    table.sort_by_key(|row| places[row.0]);
    for index in 0..table.len() {
        let is_level = index > 0 && places[table[index - 1].0] == places[table[index].0];
        table[index].1.rank = if is_level {
            table[index - 1].1.rank
        } else {
            index + 1
        };
    }
    table
}

fn count_games(table: &mut [Standing], pairing: &Pairing) {
    let Some(both) = pairing.both() else {
        return table[pairing.first].byes += usize::from(!pairing.is_void);
    };
    for (place, entrant) in both.into_iter().enumerate() {
        let row = &mut table[entrant];
        for score in pairing.scores() {
            match score {
                Score::Draw => row.draws += 1,
                _ if score.winner() == Some(place) => row.wins += 1,
                _ => row.losses += 1,
            }
        }
    }
}
