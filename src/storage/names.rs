//! The people of a saved game. It holds their ids, and is shown with the names that they have now.

use inarow_engine::{Record, Side};
use inarow_progress::{People, PersonId};
use inarow_support::put_tag;

/// By side.
const ID_TAGS: [&str; 2] = ["WhiteId", "BlackId"];

pub fn mark_person(record: &mut Record, side: Side, person: PersonId) {
    put_tag(record, ID_TAGS[side.index()], person);
}

pub fn person_in(record: &Record, side: Side) -> Option<PersonId> {
    record.tag(ID_TAGS[side.index()])?.parse().ok()
}

pub(super) fn bring_up_to_date(record: &mut Record, people: &People) {
    // A game from before there were ids has only names. Online, they are the server's.
    let is_by_name = Side::BOTH.map(|side| person_in(record, side)) == [None; 2]
        && record.tag("Event") != Some("Online game");
    for (side, [name_tag, type_tag]) in Side::BOTH
        .into_iter()
        .zip([["White", "WhiteType"], ["Black", "BlackType"]])
    {
        let profile = match person_in(record, side) {
            Some(id) => people.get(id),
            None if is_by_name && record.tag(type_tag) != Some("program") => record
                .player(side)
                .and_then(|name| people.in_old_games(name)),
            None => None,
        };
        if let Some(profile) = profile {
            let id = profile.id.to_string();
            for (tag, value) in [
                (ID_TAGS[side.index()], &*id),
                (type_tag, "human"),
                (name_tag, &profile.name),
            ] {
                // A file may have all the tags that a record can hold.
                let _ = record.set_tag(tag, value);
            }
        }
    }
}
