//! The fair-play report as the organiser's page reads it.

use std::collections::HashMap;

use inarow_online::wire::GameId;
use serde_json::{Value, json};

use super::FairPlay;
use crate::coaching::{Evidence, MoveFacts};
use crate::contest::Contest;

/// Leaves out the pairings that are still being played.
fn gather(contest: &Contest, games: &[(GameId, Evidence)]) -> (FairPlay, usize) {
    let players = contest.entrants.iter().map(|entrant| entrant.player);
    let indices: HashMap<_, _> = players.zip(0..).collect();
    let (mut fair_play, mut count) = (FairPlay::new(contest.entrants.len()), 0);
    for (id, evidence) in games {
        if let [Some(&first), Some(&second)] = evidence.seats.map(|player| indices.get(&player))
            && !contest.is_in_play(evidence.place)
        {
            fair_play.add_game(*id, [first, second], evidence.moves.clone());
            count += 1;
        }
    }
    (fair_play, count)
}

/// The figures that need no prediction, of hard moves or of the others.
fn figures<'a>(moves: impl Iterator<Item = &'a (GameId, MoveFacts)>, of_hard: bool) -> Value {
    let moves = Vec::from_iter(moves.map(|it| &it.1).filter(|it| it.is_hard() == of_hard));
    let thoughts = || moves.iter().filter_map(|it| it.thought);
    let mut times = Vec::from_iter(thoughts().map(|it| it.milliseconds));
    times.sort_unstable();
    let found = moves.iter().filter_map(|it| it.hard.as_ref());
    json!({
        "count": moves.len(),
        "found": found.filter(|it| it.was_found).count(),
        "timed": times.len(),
        "median_ms": times.get(times.len() / 2),
        "recorded": thoughts().filter(|it| it.left.is_some()).count(),
        "left": thoughts().filter(|it| it.left == Some(true)).count(),
    })
}

/// A row for each entrant, with those who stand out first. `pending` games await their review.
pub(crate) fn table(contest: &Contest, games: &[(GameId, Evidence)], pending: usize) -> Value {
    let (fair_play, count) = gather(contest, games);
    let mut rows = Vec::from_iter(fair_play.assess().into_iter().enumerate());
    rows.sort_by(|(_, a), (_, b)| a.0.cmp(&b.0).then(a.1.chance.total_cmp(&b.1.chance)));
    let rows = rows.into_iter().map(|(entrant, (finding, prediction))| {
        json!({
            "entrant": entrant,
            "who": contest.participant(entrant),
            "finding": finding,
            "expected": prediction.expected,
            "expected_of_field": prediction.expected_of_field,
            "chance": prediction.chance,
            "hard": figures(fair_play.moves[entrant].iter(), true),
            "other": figures(fair_play.moves[entrant].iter(), false),
        })
    });
    // A program's speed is no measure for a person's.
    let has = |program| contest.entrants.iter().any(|it| it.program == program);
    let is_mixed = has(true) && has(false);
    let of_field = |of_hard| {
        let entrants = fair_play.moves.iter().zip(&contest.entrants);
        let field = entrants.filter(|(_, entrant)| !(is_mixed && entrant.program));
        figures(field.flat_map(|(moves, _)| moves), of_hard)
    };
    json!({
        "games": count,
        "pending": pending,
        "field_omits_programs": is_mixed,
        "rows": Value::from_iter(rows),
        "field": { "hard": of_field(true), "other": of_field(false) },
    })
}

/// The moves behind one row, in the order of play.
pub(crate) fn moves_of_entrant(
    contest: &Contest,
    games: &[(GameId, Evidence)],
    entrant: usize,
) -> Value {
    let by_id: HashMap<_, _> = games.iter().map(|(id, it)| (*id, it)).collect();
    let (fair_play, _) = gather(contest, games);
    let moves = fair_play.moves.get(entrant).into_iter().flatten();
    Value::from_iter(moves.map(|(game, facts)| {
        let Evidence { place, seats, .. } = by_id[game];
        let slot = (contest.find_pairing(*place)).and_then(|it| it.slots.get(place.slot));
        let opponent = contest.entrant_of(seats[1 - facts.seat]);
        json!({
            "id": game,
            "round": place.round + 1,
            "game": place.slot + 1,
            "counts": slot.is_some_and(|slot| slot.game == Some(*game)),
            "opponent": opponent.map(|entrant| contest.participant(entrant)),
            "number": facts.number,
            "hard": facts.hard,
            "thought": facts.thought,
        })
    }))
}
