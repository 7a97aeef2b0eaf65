//! Points, tie-breaks and ranks.

use inarow_online::wire::Standing;

use super::{Contest, Format, Pairing, Score, knockout};

/// Best first, each with its entrant's index. Entrants who are level on everything share a rank.
pub(super) fn of(contest: &Contest) -> Vec<(usize, Standing)> {
    let mut table = Vec::from_iter(contest.entrants.iter().map(|entrant| Standing {
        name: entrant.name.clone(),
        program: entrant.program,
        withdrawn: entrant.withdrawn,
        ..Standing::default()
    }));
    let pairings = || contest.rounds.iter().flatten();
    pairings().for_each(|pairing| count_games(&mut table, pairing));
    let settings = &contest.settings;
    for row in &mut table {
        row.points = (row.wins + row.byes * settings.games) as f64 * settings.win
            + row.draws as f64 * settings.draw
            + row.losses as f64 * settings.loss;
    }
    pairings().for_each(|pairing| add_tie_breaks(&mut table, pairing));

    let rounds_won = match settings.format {
        Format::Knockout => knockout::rounds_won(contest),
        Format::Swiss | Format::RoundRobin => vec![0; table.len()],
    };
    let merit = |(entrant, row): &(usize, Standing)| {
        let quarters = [row.points, row.buchholz, row.sonneborn_berger].map(|n| (n * 4.0) as i64);
        std::cmp::Reverse((rounds_won[*entrant], quarters))
    };
    let mut table: Vec<(usize, Standing)> = table.into_iter().enumerate().collect();
    table.sort_by_key(merit);
    for index in 0..table.len() {
        let is_level = index > 0 && merit(&table[index - 1]) == merit(&table[index]);
        table[index].1.rank = if is_level {
            table[index - 1].1.rank
        } else {
            index + 1
        };
    }
    table
}

fn scores(pairing: &Pairing) -> impl Iterator<Item = Score> {
    pairing.slots.iter().filter_map(|slot| slot.score)
}

fn count_games(table: &mut [Standing], pairing: &Pairing) {
    let Some(both) = pairing.both() else {
        return table[pairing.first].byes += 1;
    };
    for (place, entrant) in both.into_iter().enumerate() {
        let row = &mut table[entrant];
        for score in scores(pairing) {
            match score {
                Score::Draw => row.draws += 1,
                _ if score.winner() == Some(place) => row.wins += 1,
                _ => row.losses += 1,
            }
        }
    }
}

fn add_tie_breaks(table: &mut [Standing], pairing: &Pairing) {
    let Some(both) = pairing.both().filter(|_| scores(pairing).next().is_some()) else {
        return;
    };
    for (place, entrant) in both.into_iter().enumerate() {
        let theirs = table[both[1 - place]].points;
        let share = |score: Score| match score {
            Score::Draw => 0.5,
            _ => f64::from(u8::from(score.winner() == Some(place))),
        };
        table[entrant].buchholz += theirs;
        table[entrant].sonneborn_berger += theirs * scores(pairing).map(share).sum::<f64>();
    }
}
