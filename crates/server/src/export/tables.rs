//! Standings and the log as CSV.

use crate::ServerError;
use crate::contest::Contest;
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
        "Play-off",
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
            match (row.won_play_off, row.lost_play_off) {
                (true, true) => "won and lost",
                (true, false) => "won",
                (false, true) => "lost",
                (false, false) => "",
            }
            .to_owned(),
        ]
    });
    csv(header, rows)
}

pub(crate) fn log(reader: &Reader, contest: &Contest) -> Result<Vec<u8>, ServerError> {
    let rows = reader.log(contest.id, -1)?.into_iter().rev().map(|line| {
        let time = jiff::Timestamp::from_second(line.at).unwrap_or_default();
        [time.to_string(), line.notice.text]
    });
    Ok(csv(["Time", "Event"], rows))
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
