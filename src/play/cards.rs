//! The players' cards beside the board.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Game, Seat, Side};

use super::{Example, Hud};
use crate::core::{Phrase, phrase};
use crate::ui::{El, Ui};

/// With a clock.
const TALL_CARD_HEIGHT: f32 = 208.0;

pub struct Card {
    pub name: Phrase,
    pub detail: Phrase,
    pub side: Side,
    /// It is this player's turn, or their win is on show.
    pub is_lit: bool,
    pub clock: Option<Duration>,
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
        }
    }

    fn frame(&self, layout: El, ui: &Ui) -> El {
        let palette = &ui.palette;
        if self.is_lit {
            ui.panel(layout).border(2.5, palette.side(self.side))
        } else {
            layout
                .radius(18.0)
                .fill(palette.panel.with_alpha(0.35))
                .border(1.5, palette.line)
        }
    }

    fn clock_text(&self, ui: &Ui) -> Option<El> {
        let seconds = self.clock?.as_secs_f64().ceil() as u64;
        let colour = match seconds {
            ..=10 => ui.palette.bad,
            _ if self.is_lit => ui.palette.text,
            _ => ui.palette.muted,
        };
        let time = Phrase::Verbatim(format!("{}:{:02}", seconds / 60, seconds % 60));
        Some(El::text(time, 26.0, colour).bold())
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
    /// The two players, with the game's winning shapes if it pictures them.
    pub fn players(&self, cards: [Card; 2], ui: &Ui) -> El {
        let shapes = self.goal_pictures.iter().flat_map(|pictures| pictures.0);
        let shape = |example: &Example, size: f32| {
            let board = self
                .presentation()
                .picture(example.start, size, &ui.palette);
            [
                board,
                El::text(example.caption.clone(), 14.0, ui.palette.muted),
            ]
        };
        let [before, after] = self.layout.sides;
        if ui.canvas.is_portrait() {
            let width = (ui.canvas.size.x / 2.0 - 22.0).min(300.0);
            let above = El::row(12.0)
                .centred()
                .at(before)
                .with_all(cards.map(|card| self.wide_card(card, width, ui)));
            let below = shapes.map(|example| El::row(10.0).with_all(shape(example, 80.0)));
            return El::sheet()
                .with(above)
                .with(El::row(36.0).centred().at(after).with_all(below));
        }
        let width = (before.width().min(after.width()) - 20.0)
            .min(208.0)
            .floor();
        let cards = cards.into_iter().zip([before, after]);
        let cards = cards.map(|(card, room)| {
            El::column(0.0)
                .centred()
                .at(room)
                .with(self.tall_card(card, width, ui))
        });
        // In one corner, since under the cards each would look like one player's own goal.
        let corner = Rect {
            min: before
                .min
                .with_y(before.center().y + TALL_CARD_HEIGHT / 2.0),
            ..before
        };
        let size = (width / 2.0 - 5.0).min(corner.height() - 50.0).floor();
        let pictures = shapes.map(|example| {
            self.presentation()
                .picture(example.start, size, &ui.palette)
        });
        let goal = self.goal_pictures.as_ref().map(|_| {
            let caption = El::text(phrase!("either-shape-wins"), 14.0, ui.palette.muted);
            let column = El::column(6.0)
                .centred()
                .node(|node| node.justify_content = JustifyContent::End);
            column
                .at(corner)
                .with(El::row(10.0).with_all(pictures))
                .with(caption)
        });
        El::sheet().with_all(cards).with_all(goal)
    }

    fn tall_card(&self, card: Card, width: f32, ui: &Ui) -> El {
        let layout = El::column(4.0).centred().size(
            width,
            if card.clock.is_some() {
                TALL_CARD_HEIGHT
            } else {
                172.0
            },
        );
        let detail = El::text(card.detail.clone(), 14.0, ui.palette.muted)
            .wrapped(width - 12.0)
            .centred()
            // Or a card with no detail would be out of line with the other.
            .node(|node| node.min_height = px(18));
        let parts = [
            self.style.piece_icon(card.side, 54.0, &ui.palette),
            El::empty().height(6.0),
            card.name_text(width - 16.0, ui),
            detail,
        ];
        card.frame(layout, ui)
            .with_all(parts)
            .with_all(card.clock_text(ui))
    }

    fn wide_card(&self, card: Card, width: f32, ui: &Ui) -> El {
        let room = width - if card.clock.is_some() { 150.0 } else { 84.0 };
        let words = El::column(0.0)
            .grow()
            .with(card.name_text(room, ui))
            .with(El::text(card.detail.clone(), 13.0, ui.palette.muted).wrapped(room));
        card.frame(El::row(10.0).size(width, 68.0).pad(14.0, 0.0), ui)
            .with(self.style.piece_icon(card.side, 38.0, &ui.palette))
            .with(words)
            .with_all(card.clock_text(ui))
    }
}
