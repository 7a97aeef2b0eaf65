//! The players' cards beside the board.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Game, Seat, Side};

use super::{Hud, Portrait};
use crate::core::Phrase;
use crate::game::wording;
use crate::ui::{El, Ui};

pub struct Card {
    pub name: Phrase,
    pub detail: Phrase,
    pub side: Side,
    /// It is this player's turn, or their win is on show.
    pub is_lit: bool,
    pub clock: Option<Duration>,
    pub portrait: Option<Portrait>,
    /// Of this player's turn, where a turn has two. It is 0 while it is not theirs.
    pub moves_left: usize,
}

impl Card {
    pub fn new(name: Phrase, detail: Phrase, game: &Game, seat: Seat, has_ended: bool) -> Card {
        let side = game.side_of(seat);
        let is_lit = match game.outcome() {
            Some(outcome) => has_ended && outcome.winner == Some(side),
            None => game.seat_to_move() == seat,
        };
        Card {
            name,
            detail,
            side,
            is_lit,
            clock: game.remaining(seat),
            portrait: None,
            moves_left: if is_lit && game.outcome().is_none() && game.variant().moves_per_turn() > 1
            {
                game.position().moves_left()
            } else {
                0
            },
        }
    }

    fn frame(&self, layout: El, ui: &Ui) -> El {
        let palette = &ui.palette;
        if self.is_lit {
            ui.panel(layout).border(2.5, palette.side(self.side))
        } else {
            layout
                .radius(18.0)
                .fill(palette.panel.with_alpha(0.88))
                .border(2.5, palette.line.with_alpha(0.5))
        }
    }

    fn clock_text(&self, ui: &Ui) -> Option<El> {
        let left = self.clock?;
        let colour = match left.as_secs() {
            ..10 => ui.palette.bad,
            _ if self.is_lit => ui.palette.text,
            _ => ui.palette.muted,
        };
        Some(El::text(wording::clock(left), 26.0, colour).bold())
    }

    fn name_text(&self, width: f32, ui: &Ui) -> El {
        let size = if ui.text_width(&self.name, 20.0, true) > width {
            16.0
        } else {
            20.0
        };
        El::text(self.name.clone(), size, ui.palette.text)
            .bold()
            .fit(width)
    }
}

impl Hud<'_, '_> {
    /// A rival's face with its piece, or else the piece alone.
    fn emblem(&self, card: &Card, size: f32, ui: &Ui) -> El {
        let Some(portrait) = self.face(card) else {
            return self.style.piece_icon(card.side, size, &ui.palette);
        };
        let piece = self.style.piece_icon(card.side, 0.52 * size, &ui.palette);
        portrait
            .draw(1.45 * size)
            .with(piece.around(Vec2::splat(1.27 * size)))
    }

    /// A piece on the card's top edge for each move that is left of the turn.
    fn in_hand(&self, card: &Card, width: f32, ui: &Ui) -> Vec<El> {
        let piece = |index| {
            let piece = self.style.piece_icon(card.side, 16.0, &ui.palette);
            piece.around(vec2(width - 28.0 - 19.0 * index as f32, -1.0))
        };
        (0..card.moves_left).map(piece).collect()
    }

    pub(super) fn tall_card(&self, card: Card, width: f32, ui: &Ui) -> El {
        let name = El::row(7.0).with_all([
            self.style.piece_icon(card.side, 22.0, &ui.palette),
            card.name_text(width - 48.0, ui),
        ]);
        let detail = El::text(card.detail.clone(), 14.0, ui.palette.muted)
            .wrapped(width - 16.0)
            .centred();
        card.frame(El::column(1.0).centred().width(width).pad(0.0, 9.0), ui)
            .with(name)
            .with_all((card.detail != Phrase::EMPTY).then_some(detail))
            .with_all(card.clock_text(ui))
            .with_all(self.in_hand(&card, width, ui))
    }

    pub(super) fn wide_card(&self, card: Card, width: f32, ui: &Ui) -> El {
        let room = width
            - if card.clock.is_some() { 150.0 } else { 84.0 }
            - card.portrait.map_or(0.0, |_| 18.0);
        let words = El::column(0.0)
            .grow()
            .with(card.name_text(room, ui))
            .with(El::text(card.detail.clone(), 13.0, ui.palette.muted).wrapped(room));
        card.frame(El::row(10.0).size(width, 68.0).pad(14.0, 0.0), ui)
            .with(self.emblem(&card, 38.0, ui))
            .with(words)
            .with_all(card.clock_text(ui))
            .with_all(self.in_hand(&card, width, ui))
    }
}
