//! A competition's games as records.

use inarow_engine::{Record, Seat, Side};
use inarow_support::{mark_programs, put_tag, record_of};

use crate::ServerError;
use crate::contest::{Contest, Pairing, Score, entrant_index};
use crate::store::Reader;

/// One record for each game that has a result, played or not.
pub(crate) fn records(reader: &Reader, contest: &Contest) -> Result<Vec<u8>, ServerError> {
    let mut text = String::new();
    let rounds = (1..)
        .zip(&contest.rounds)
        .flat_map(|(round, pairings): (usize, _)| {
            pairings.iter().map(move |it| (round.to_string(), it))
        });
    let play_offs = contest.play_offs.iter().filter(|it| !it.is_cancelled);
    for (round, pairing) in rounds.chain(play_offs.map(|it| ("play-off".into(), &it.pairing))) {
        for number in 0..pairing.slots.len() {
            if let Some(mut record) = record(reader, contest, pairing, number)? {
                put_tag(&mut record, "Round", &round);
                text += &format!("{record}\n");
            }
        }
    }
    Ok(text.into_bytes())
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
    let saved = slot
        .game
        .map(|id| reader.finished_game(id))
        .transpose()?
        .flatten();
    let (mut game, details) = match saved {
        Some(saved) => (saved.timed(), Some(saved.details)),
        None => (contest.settings.rules().new_game(), None),
    };
    score.impose_result(&mut game, number);
    let seated = Seat::BOTH.map(|seat| &contest.entrants[both[entrant_index(number, seat)]]);
    let mut record = record_of(&game, seated.map(|entrant| entrant.name.as_str()));
    put_tag(&mut record, "Event", &contest.settings.name);
    put_tag(
        &mut record,
        "Date",
        details
            .as_ref()
            .map_or("????.??.??", |details| &details.date),
    );
    put_tag(&mut record, "Board", pairing.board + 1);
    put_tag(&mut record, "Game", number + 1);
    mark_programs(&mut record, seated.map(|entrant| entrant.program));
    if let Some(moves) = details
        .as_ref()
        .and_then(|details| details.opening)
        .filter(|&n| n > 0)
    {
        put_tag(&mut record, "OpeningMoves", moves);
    }
    if Score::of(&game, number) != Some(score) {
        let is_first_x = entrant_index(number, game.seat_of(Side::X)) == 0;
        let for_x = match score {
            Score::First if !is_first_x => Score::Second,
            Score::Second if !is_first_x => Score::First,
            same => same,
        };
        put_tag(&mut record, "Awarded", for_x.text());
    }
    let by_hand = slot
        .by_hand
        .then(|| "The organiser entered the result.".to_owned());
    let end_note = details.and_then(|details| details.end_note).map(|note| {
        let players = both.map(|index| contest.entrants[index].player);
        note.worded(players, &both.map(|index| contest.participant(index)))
            .text
    });
    if let Some(comment) = by_hand.or(end_note) {
        record
            .set_comment(game.steps().len(), &comment)
            .expect("a short comment");
    }
    Ok(Some(record))
}
