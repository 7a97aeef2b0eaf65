//! The order in which a log counts. For each person, it does not depend on how the entries arrived.

use std::collections::HashMap;

use crate::{Entry, EntryId, Event};

/// The games that one way of a pair has finished, and then the half points from them.
type Reach = (usize, usize);

/// The entries that count, in order. People go by their arrival, so that an import leaves those who
/// are here their names.
pub(crate) fn in_order(log: &[Entry]) -> Vec<&Entry> {
    let mut arrivals = HashMap::new();
    for (place, entry) in log.iter().enumerate() {
        arrivals.entry(entry.person).or_insert(place);
    }
    let mut entries = Vec::from_iter(log);
    entries.sort_by_cached_key(|entry| {
        // An earlier release's totals have the lowest times, whenever they were taken in.
        let is_first = matches!(entry.event, Event::Added { .. });
        (arrivals[&entry.person], !is_first, entry.order())
    });
    let ways = best_ways(&entries);
    entries.retain(|entry| entry.follows().is_none_or(|from| ways[&from].1 == entry.id));
    entries
}

/// Two machines can take a pair two ways. From each entry, this gives the next on the way that got
/// furthest, or else on the earlier one.
fn best_ways(entries: &[&Entry]) -> HashMap<EntryId, (Reach, EntryId)> {
    let mut ways: HashMap<EntryId, (Reach, EntryId)> = HashMap::new();
    for entry in entries.iter().rev() {
        let Some(from) = entry.follows() else {
            continue;
        };
        let mut reach = ways.get(&entry.id).map_or((0, 0), |way| way.0);
        if let Event::PairGameEnded { half_points, .. } = entry.event {
            reach = (reach.0 + 1, reach.1 + usize::from(half_points));
        }
        if ways.get(&from).is_none_or(|way| way.0 <= reach) {
            ways.insert(from, (reach, entry.id));
        }
    }
    ways
}
