use std::collections::{BTreeMap, BTreeSet};

use inarow_engine::{Record, Side};

use super::Site;

/// Works the table out afresh from the exported games, at 1, ½ and 0 and with two games to a
/// pairing, and compares the exported standings. Returns the games.
pub fn assert_standings_follow_from_records(site: &Site) -> Vec<Record> {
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
        for side in Side::BOTH {
            let [me, other] = [side, side.other()].map(|side| record.player(side).unwrap());
            *points.get_mut(me).unwrap() += scores[side.index()];
            games.push((
                me,
                other,
                record.tag("Round").unwrap(),
                scores[side.index()],
            ));
        }
    }
    let merit = |name: &str| {
        let mine = || games.iter().filter(|game| game.0 == name);
        let pairings = BTreeSet::from_iter(mine().map(|game| (game.2, game.1)));
        let buchholz = pairings
            .iter()
            .map(|pairing| points[pairing.1])
            .sum::<f64>();
        [
            points[name],
            buchholz,
            mine().map(|game| game.3 * points[game.1]).sum(),
        ]
    };
    let merits: Vec<[f64; 3]> = rows.iter().map(|row| merit(row[1])).collect();
    for (row, mine) in rows.iter().zip(&merits) {
        assert_eq!([row[2], row[3], row[4]].map(number), *mine, "{row:?}");
        let ahead = merits.iter().filter(|other| *other > mine).count();
        assert_eq!(row[0], (ahead + 1).to_string(), "{row:?}");
    }
    records
}
