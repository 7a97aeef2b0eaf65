//! Where the two players sit: each with a card and a bowl, on either side of the board.

use bevy::prelude::*;

use super::{Card, Hud, WIDTH_IN_COLUMN};
use crate::ui::{Anchor, El, Slot, Ui};

/// Over the left and the right player's card. Each is [`Hud::note_width`] wide.
pub const CARD_NOTES: [Slot; 2] = [Slot("left-note"), Slot("right-note")];

impl Hud<'_, '_> {
    /// Of a card, and of a note beside it.
    pub fn note_width(&self, ui: &Ui) -> f32 {
        let [before, after] = self.layout.sides;
        match self.layout.is_upright {
            _ if ui.canvas.scrolls() => WIDTH_IN_COLUMN,
            true => (ui.canvas.size.x / 2.0 - 22.0).min(300.0),
            false => (before.width().min(after.width()) - 16.0)
                .min(208.0)
                .floor(),
        }
    }

    /// The two players, with the game's shapes.
    pub fn players(&self, cards: [Card; 2], ui: &mut Ui) -> El {
        let notes = CARD_NOTES.map(|slot| ui.take_slot(slot));
        let width = self.note_width(ui);
        if ui.canvas.scrolls() {
            El::column(8.0)
                .centred()
                .with_all(cards.map(|card| self.wide_card(card, width, ui)))
                .with_all(notes.into_iter().flatten())
                .with(self.goal(vec2(width, 160.0), ui))
        } else if self.layout.is_upright {
            self.above_and_below(cards, notes, width, ui)
        } else {
            self.on_either_side(cards, notes, width, ui)
        }
    }

    fn above_and_below(&self, cards: [Card; 2], notes: [Vec<El>; 2], width: f32, ui: &Ui) -> El {
        let [above, below] = self.layout.sides;
        let bowl = (below.height() - 20.0).min(140.0);
        let [left, right] = cards
            .each_ref()
            .map(|card| El::anchor(Anchor(card.side), bowl));
        let notes = Vec::from_iter(notes.into_iter().flatten());
        // A note takes the shapes' place, and two take the bowls' as well.
        let under = match notes.len() {
            0 => vec![
                left,
                self.goal(vec2(width, below.height() - 8.0), ui),
                right,
            ],
            1 => [left].into_iter().chain(notes).chain([right]).collect(),
            _ => notes,
        };
        El::sheet()
            .with(
                El::row(12.0)
                    .centred()
                    .at(above)
                    .with_all(cards.map(|card| self.wide_card(card, width, ui))),
            )
            .with(El::row(12.0).centred().at(below).with_all(under))
    }

    fn on_either_side(&self, cards: [Card; 2], notes: [Vec<El>; 2], width: f32, ui: &Ui) -> El {
        let left = self.layout.sides[0];
        let bowl = (0.27 * left.height()).min(width - 16.0).min(170.0).floor();
        let bowl_foot = left.min.y + 0.64 * left.height() + bowl / 2.0;
        let seats =
            cards
                .into_iter()
                .zip(notes)
                .zip(self.layout.sides)
                .map(|((card, notes), room)| {
                    let face = self
                        .face(&card)
                        .map(|portrait| portrait.draw(0.86 * bowl).shadow(ui.palette.shadow));
                    let anchor =
                        El::anchor(Anchor(card.side), bowl).node(|node| node.margin.top = px(10));
                    // Built from the bowl up, so that a note which comes and goes moves nothing.
                    El::column(8.0)
                        .centred()
                        .node(|node| node.justify_content = JustifyContent::End)
                        .at(Rect::new(room.min.x, 0.0, room.max.x, bowl_foot))
                        .with_all(notes)
                        .with_all(face)
                        .with_all([self.tall_card(card, width, ui), anchor])
                });
        let corner = Rect {
            min: left.min.with_y(bowl_foot + 18.0),
            ..left
        };
        let goal = El::column(0.0)
            .centred()
            .at(corner)
            .with(self.goal(vec2(width, corner.height()), ui));
        El::sheet().with_all(seats).with(goal)
    }
}
