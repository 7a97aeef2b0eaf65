//! The players' cards beside the board.

use std::time::Duration;

use bevy::prelude::*;
use inarow_engine::{Game, Goal, Seat, Side};

use super::{Hud, Portrait, WIDTH_IN_COLUMN};
use crate::core::{Phrase, phrase};
use crate::game::{Example, wording};
use crate::ui::{El, Slot, Ui};

/// Under the left and the right player's card. Each is [`Hud::note_width`] wide.
pub const CARD_NOTES: [Slot; 2] = [Slot("left-note"), Slot("right-note")];

const CARD_HEIGHT: f32 = 172.0;
/// With a clock.
const TALL_CARD_HEIGHT: f32 = 208.0;

pub struct Card {
    pub name: Phrase,
    pub detail: Phrase,
    pub side: Side,
    /// It is this player's turn, or their win is on show.
    pub is_lit: bool,
    pub clock: Option<Duration>,
    pub portrait: Option<Portrait>,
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
    /// Of a card, and of a note under it.
    pub fn note_width(&self, ui: &Ui) -> f32 {
        let [before, after] = self.layout.sides;
        match self.layout.is_upright {
            _ if ui.canvas.scrolls() => WIDTH_IN_COLUMN,
            true => (ui.canvas.size.x / 2.0 - 22.0).min(300.0),
            false => (before.width().min(after.width()) - 20.0)
                .min(208.0)
                .floor(),
        }
    }

    /// A rival's face with its piece, or else the piece alone.
    fn emblem(&self, card: &Card, size: f32, ui: &Ui) -> El {
        let Some(portrait) = card.portrait else {
            return self.style.piece_icon(card.side, size, &ui.palette);
        };
        let piece = self.style.piece_icon(card.side, 0.52 * size, &ui.palette);
        portrait
            .draw(1.45 * size)
            .with(piece.around(Vec2::splat(1.27 * size)))
    }

    /// The two players, with the game's winning shapes if it pictures them.
    pub fn players(&self, cards: [Card; 2], ui: &mut Ui) -> El {
        let notes = CARD_NOTES.map(|slot| ui.take_slot(slot));
        let (ui, width) = (&*ui, self.note_width(ui));
        // The notes take the pictures' place.
        let goal_pictures = self
            .goal_pictures
            .as_ref()
            .filter(|_| notes[0].is_empty() && (notes[1].is_empty() || !self.layout.is_upright));
        let shapes = goal_pictures.iter().flat_map(|pictures| pictures.0);
        let shape = |example: &Example, size: f32| {
            let board = self
                .presentation()
                .picture(example.sample, size, &ui.palette);
            [
                board,
                El::text(example.caption.clone(), 14.0, ui.palette.muted),
            ]
        };
        let [before, after] = self.layout.sides;
        if ui.canvas.scrolls() {
            let shapes =
                shapes.map(|example| El::column(4.0).centred().with_all(shape(example, 100.0)));
            return El::column(8.0)
                .centred()
                .with_all(cards.map(|card| self.wide_card(card, width, ui)))
                .with_all(notes.into_iter().flatten())
                .with(El::row(16.0).with_all(shapes));
        }
        if self.layout.is_upright {
            let above = El::row(12.0)
                .centred()
                .at(before)
                .with_all(cards.map(|card| self.wide_card(card, width, ui)));
            let below = shapes.map(|example| El::row(10.0).with_all(shape(example, 80.0)));
            return El::sheet()
                .with(above)
                .with(El::row(36.0).centred().at(after).with_all(below))
                .with(
                    El::row(12.0)
                        .centred()
                        .at(after)
                        .with_all(notes.into_iter().flatten()),
                );
        }
        let under = |room: Rect| Rect {
            min: room.min.with_y(room.center().y + CARD_HEIGHT / 2.0 + 10.0),
            ..room
        };
        let notes = notes.into_iter().zip([before, after]).map(|(notes, room)| {
            El::column(8.0)
                .node(|node| node.align_items = AlignItems::Center)
                .at(under(room))
                .with_all(notes)
        });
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
                .picture(example.sample, size, &ui.palette)
        });
        let goal = goal_pictures.map(|_| {
            let caption = match (self.style.variant.goal(), self.style.variant.is_built_in()) {
                (Goal::Avoid, _) => phrase!("shapes-to-avoid"),
                (Goal::Make, false) => phrase!("shapes-to-make"),
                (Goal::Make, true) => phrase!("either-shape-wins"),
            };
            let caption = El::text(caption, 14.0, ui.palette.muted);
            let column = El::column(6.0)
                .centred()
                .node(|node| node.justify_content = JustifyContent::End);
            column
                .at(corner)
                .with(El::row(10.0).with_all(pictures))
                .with(caption)
        });
        El::sheet().with_all(cards).with_all(goal).with_all(notes)
    }

    fn tall_card(&self, card: Card, width: f32, ui: &Ui) -> El {
        let layout = El::column(4.0).centred().size(
            width,
            if card.clock.is_some() {
                TALL_CARD_HEIGHT
            } else {
                CARD_HEIGHT
            },
        );
        let detail = El::text(card.detail.clone(), 14.0, ui.palette.muted)
            .wrapped(width - 12.0)
            .centred()
            // Or a card with no detail would be out of line with the other.
            .node(|node| node.min_height = px(18));
        let parts = [
            self.emblem(&card, 54.0, ui),
            El::empty().height(6.0),
            card.name_text(width - 16.0, ui),
            detail,
        ];
        card.frame(layout, ui)
            .with_all(parts)
            .with_all(card.clock_text(ui))
    }

    fn wide_card(&self, card: Card, width: f32, ui: &Ui) -> El {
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
    }
}
