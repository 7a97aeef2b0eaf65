//! A game in a list: its board, its players, when and what it was, and how it ended.

use inarow_engine::{Position, Record, Side};

use crate::core::{Phrase, phrase};
use crate::game::Games;
use crate::modes::study::SideNames;
use crate::series::{GameKind, was_helped};
use crate::ui::{El, Ui};

pub(super) const HEIGHT: f32 = 104.0;
const PICTURE: f32 = 86.0;

/// `when` is the day, with the time if that is known.
pub(super) fn card(
    record: &Record,
    when: Phrase,
    if_unfinished: Phrase,
    width: f32,
    games: &Games,
    ui: &Ui,
) -> El {
    let (game, palette, room) = (record.game(), &ui.palette, room_for_words(width));
    let sides = SideNames::of(&games.get(game.variant()).style, palette);
    let names = Side::BOTH.map(|side| sides.player(record, side));
    let helped = Side::BOTH.map(|side| was_helped(record, side));
    let (result, colour) = match game.outcome().map(|outcome| outcome.winner) {
        None => (if_unfinished, palette.accent),
        Some(None) if helped == [false; 2] => (phrase!("drawn"), palette.text),
        Some(None) => (phrase!("drawn-with-help"), palette.text),
        Some(Some(side)) => {
            let name = |side: Side, width| ui.shortened(&names[side.index()], width);
            let result = match [side, side.other()].map(|side| helped[side.index()]) {
                [true, _] => phrase!("won-with-help", winner = name(side, room - 120.0)),
                [_, true] => phrase!("lost-with-help", loser = name(side.other(), room - 150.0)),
                _ => phrase!("won-by", winner = name(side, room - 120.0)),
            };
            (result, palette.text)
        }
    };
    let [first, second] = names.map(|name| ui.shortened(&name, room / 2.0 - 6.0));
    let facts = |facts: [Phrase; 2]| El::text(Phrase::list(facts), 14.0, palette.muted).fit(room);
    let words = El::column(1.0).with_all([
        El::text(
            phrase!("versus", first = first, second = second),
            16.0,
            palette.text,
        )
        .bold()
        .fit(room),
        El::text(result, 15.0, colour).fit(room),
        facts([Phrase::game(game.variant()), GameKind::of(record).label()]),
        facts([when, phrase!("move-count", count = game.steps().len())]),
    ]);
    with_board(&game.position(), words, width, games, ui)
}

/// What a card of `width` leaves beside its board.
pub(super) fn room_for_words(width: f32) -> f32 {
    width - PICTURE - 34.0
}

pub(super) fn with_board(position: &Position, words: El, width: f32, games: &Games, ui: &Ui) -> El {
    let board = games
        .get(position.variant())
        .style
        .picture(position, PICTURE, &ui.palette);
    ui.choosable(El::row(12.0).size(width, HEIGHT).pad(9.0, 0.0))
        .with(board)
        .with(words)
}
