use std::collections::{BTreeMap, BTreeSet};

use inarow_engine::{Reason, Record, Side};

use super::Site;

/// The rule for byes and forfeits in the tie-breaks.
#[derive(Clone, Copy, PartialEq)]
pub enum Unplayed {
    /// FIDE's, in a Swiss where nobody enters late or withdraws.
    AgainstADummy,
    AsScored,
}

/// Works the table out afresh from the exported games, at 1, ½ and 0 and with two games to a
/// pairing, and compares the exported standings. Returns the games.
pub fn assert_standings_follow_from_records(site: &Site, unplayed: Unplayed) -> Vec<Record> {
    let text = site.text("/api/competitions/1/games.pgn");
    let records: Vec<Record> = Record::parse_all(&text).map(Result::unwrap).collect();
    let csv = site.text("/api/competitions/1/standings.csv");
    let rows: Vec<Vec<&str>> = csv
        .lines()
        .skip(1)
        .map(|line| line.split(',').collect())
        .collect();
    let number = |cell: &str| cell.parse::<f64>().unwrap();

    let mut points = BTreeMap::from_iter(rows.iter().map(|row| (row[1], 2.0 * number(row[8]))));
    let mut games = Vec::new();
    for record in &records {
        let scores = match (
            record.tag("Awarded"),
            record.game().outcome().map(|end| end.winner),
        ) {
            (Some("0-0"), _) => [0.0, 0.0],
            (Some("1-0"), _) | (None, Some(Some(Side::X))) => [1.0, 0.0],
            (Some("0-1"), _) | (None, Some(Some(Side::O))) => [0.0, 1.0],
            (Some("1/2-1/2"), _) | (None, Some(None)) => [0.5, 0.5],
            _ => panic!("no result in {record}"),
        };
        let given = record
            .tag("OpeningMoves")
            .map_or(0, |moves| moves.parse().unwrap());
        let is_forfeit = record.game().steps().len() < given + 2
            && record
                .game()
                .outcome()
                .is_none_or(|end| end.reason == Reason::Forfeit)
            && !record.to_string().contains("organiser entered");
        for side in Side::BOTH {
            let [me, other] = [side, side.other()].map(|side| record.player(side).unwrap());
            *points.get_mut(me).unwrap() += scores[side.index()];
            games.push((
                me,
                other,
                record.tag("Round").unwrap(),
                scores[side.index()],
                is_forfeit,
            ));
        }
    }
    let rounds = site.report()["round"].as_f64().unwrap();
    let merit = |row: &Vec<&str>| {
        let (own, mine) = (points[row[1]], || {
            games.iter().filter(|game| game.0 == row[1])
        });
        let mut opponents = Vec::new();
        for round in BTreeSet::from_iter(mine().map(|game| game.2)) {
            let pairing = Vec::from_iter(mine().filter(|game| game.2 == round));
            let mut theirs = points[pairing[0].1];
            if unplayed == Unplayed::AgainstADummy && pairing.iter().all(|game| game.4) {
                theirs = theirs.min(own);
            }
            opponents.push((theirs, pairing.iter().map(|game| game.3).sum()));
        }
        if unplayed == Unplayed::AgainstADummy {
            opponents.extend(vec![(own.min(rounds), 2.0); number(row[8]) as usize]);
        }
        let buchholz = opponents.iter().map(|(theirs, _)| theirs).sum();
        [
            own,
            buchholz,
            opponents.iter().map(|(theirs, share)| theirs * share).sum(),
        ]
    };
    let merits: Vec<[f64; 3]> = rows.iter().map(merit).collect();
    for (row, mine) in rows.iter().zip(&merits) {
        assert_eq!([row[2], row[3], row[4]].map(number), *mine, "{row:?}");
        let ahead = merits.iter().filter(|other| *other > mine).count();
        assert_eq!(row[0], (ahead + 1).to_string(), "{row:?}");
    }
    records
}
