//! Standings and the log as CSV, and games as records.

use inarow_engine::{Record, Seat, Side};
use inarow_players::record_of;

use crate::ServerError;
use crate::contest::{Contest, Pairing, Score, place_in};
use crate::store::Reader;

/// Puts an apostrophe wherever a spreadsheet could begin a formula: at the start, and after a
/// separator, since it may split the file at other ones than ours.
fn as_plain_text(text: &str) -> String {
    let mut plain = String::new();
    let mut begins_cell = true;
    for character in text.chars() {
        if begins_cell && "=+-@＝＋－＠".contains(character) {
            plain.push('\'');
        }
        plain.push(character);
        begins_cell = ",;".contains(character) || (begins_cell && " \"".contains(character));
    }
    plain
}

/// With the byte-order mark by which spreadsheets know UTF-8.
pub(crate) fn csv<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> Vec<u8> {
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    for row in std::iter::once(header.map(String::from)).chain(rows) {
        writer
            .write_record(row.map(|cell| as_plain_text(&cell)))
            .expect("rows of one length");
    }
    writer.into_inner().expect("writing to memory")
}

pub(crate) fn standings(contest: &Contest) -> Vec<u8> {
    let header = [
        "Rank",
        "Name",
        "Points",
        "Buchholz",
        "Sonneborn-Berger",
        "Wins",
        "Draws",
        "Losses",
        "Byes",
        "Program",
        "Withdrawn",
    ];
    let yes_or_no = |yes| if yes { "yes" } else { "no" }.to_owned();
    let rows = contest.summary.standings.iter().map(|(_, row)| {
        [
            row.rank.to_string(),
            row.name.clone(),
            row.points.to_string(),
            row.buchholz.to_string(),
            row.sonneborn_berger.to_string(),
            row.wins.to_string(),
            row.draws.to_string(),
            row.losses.to_string(),
            row.byes.to_string(),
            yes_or_no(row.program),
            yes_or_no(row.withdrawn),
        ]
    });
    csv(header, rows)
}

pub(crate) fn log(reader: &Reader, contest: &Contest) -> Result<Vec<u8>, ServerError> {
    let rows = reader.log(contest.id, -1)?.into_iter().rev().map(|line| {
        let time = jiff::Timestamp::from_second(line.at).unwrap_or_default();
        [time.to_string(), line.text]
    });
    Ok(csv(["Time", "Event"], rows))
}

/// One record for each game that has a result, played or not.
pub(crate) fn records(reader: &Reader, contest: &Contest) -> Result<Vec<u8>, ServerError> {
    let mut text = String::new();
    for (round, pairings) in contest.rounds.iter().enumerate() {
        for pairing in pairings {
            for number in 0..pairing.slots.len() {
                if let Some(mut record) = record(reader, contest, pairing, number)? {
                    tag(&mut record, "Round", round + 1);
                    text += &format!("{record}\n");
                }
            }
        }
    }
    Ok(text.into_bytes())
}

fn tag(record: &mut Record, name: &str, value: impl ToString) {
    record
        .set_tag(name, &value.to_string())
        .expect("a short, free tag");
}

fn record(
    reader: &Reader,
    contest: &Contest,
    pairing: &Pairing,
    number: usize,
) -> Result<Option<Record>, ServerError> {
    let slot = &pairing.slots[number];
    let (Some(score), Some(both)) = (slot.score, pairing.both()) else {
        return Ok(None);
    };
    let bout = slot
        .game
        .map(|id| reader.finished_bout(id))
        .transpose()?
        .flatten();
    let (mut game, facts) = match bout {
        Some(bout) => (bout.game, Some(bout.facts)),
        None => (contest.settings.rules().new_game(), None),
    };
    score.impose(&mut game, number);
    let seated = Seat::BOTH.map(|seat| &contest.entrants[both[place_in(number, seat)]]);
    let mut record = record_of(&game, seated.map(|entrant| entrant.name.as_str()));
    tag(&mut record, "Event", &contest.settings.name);
    tag(
        &mut record,
        "Date",
        facts.as_ref().map_or("????.??.??", |facts| &facts.date),
    );
    tag(&mut record, "Board", pairing.board + 1);
    tag(&mut record, "Game", number + 1);
    for (side, name) in Side::BOTH.into_iter().zip(["WhiteType", "BlackType"]) {
        let is_program = seated[game.seat_of(side).index()].program;
        tag(
            &mut record,
            name,
            if is_program { "program" } else { "human" },
        );
    }
    if let Some(moves) = facts
        .as_ref()
        .and_then(|facts| facts.opening)
        .filter(|&n| n > 0)
    {
        tag(&mut record, "OpeningMoves", moves);
    }
    if Score::of(&game, number) != Some(score) {
        let is_first_x = place_in(number, game.seat_of(Side::X)) == 0;
        let for_x = match score {
            Score::First if !is_first_x => Score::Second,
            Score::Second if !is_first_x => Score::First,
            same => same,
        };
        tag(&mut record, "Awarded", for_x.text());
    }
    let by_hand = slot
        .by_hand
        .then(|| "The organiser entered the result.".to_owned());
    if let Some(comment) = by_hand.or(facts.and_then(|facts| facts.verdict)) {
        record
            .set_comment(game.steps().len(), &comment)
            .expect("a short comment");
    }
    Ok(Some(record))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_can_begin_a_formula() {
        for (name, cell) in [
            ("=1+1", "'=1+1"),
            ("@SUM(A1)", "'@SUM(A1)"),
            ("-2", "'-2"),
            ("＋1", "'＋1"),
            ("a; =B2,\"+1", "a; '=B2,\"'+1"),
            ("Jean-Luc a=b", "Jean-Luc a=b"),
        ] {
            assert_eq!(as_plain_text(name), cell);
        }
    }
}
