//! The records that this program writes, and the tags that it gives them.

use inarow_engine::{Game, Record, Side};

/// Indexed by side. The value is `human` or `program`, since a person may be named `level:3`.
const TYPE_TAGS: [&str; 2] = ["WhiteType", "BlackType"];

/// Today's date, in a record's form.
pub fn today() -> String {
    jiff::Zoned::now().strftime("%Y.%m.%d").to_string()
}

/// Sets a tag that the game does not decide, to a value that is known to be short.
pub fn put_tag(record: &mut Record, name: &str, value: impl ToString) {
    let set = record.set_tag(name, &value.to_string());
    set.expect("a short, free tag");
}

/// A record of `game`, played today. `names` are by seat: who began as `x`, and who as `o`.
pub fn record_of(game: &Game, names: [&str; 2]) -> Record {
    const NAME_LIMIT: usize = 1000;
    let mut record = Record::new(game.clone());
    put_tag(&mut record, "Event", "Casual game");
    put_tag(&mut record, "Date", today());
    // PGN requires these two, and writes what is unknown so.
    put_tag(&mut record, "Site", "?");
    put_tag(&mut record, "Round", "?");
    for (side, tag) in Side::BOTH.into_iter().zip(["White", "Black"]) {
        let name = names[game.seat_of(side).index()].chars().take(NAME_LIMIT);
        put_tag(&mut record, tag, String::from_iter(name));
    }
    record
}

/// Says which players were programs. `is_program` is by seat.
pub fn mark_programs(record: &mut Record, is_program: [bool; 2]) {
    for (side, tag) in Side::BOTH.into_iter().zip(TYPE_TAGS) {
        let is_program = is_program[record.game().seat_of(side).index()];
        put_tag(record, tag, if is_program { "program" } else { "human" });
    }
}

pub fn is_marked_human(record: &Record, side: Side) -> bool {
    let mark = record.tag(TYPE_TAGS[side.index()]);
    mark.is_some_and(|mark| mark.eq_ignore_ascii_case("human"))
}
