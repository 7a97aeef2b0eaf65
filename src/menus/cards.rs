//! The large cards of the title screen, and of the screens that choose a game.

use bevy::prelude::*;

use crate::board::MENU_WIDTH;
use crate::core::Phrase;
use crate::ui::{ButtonEvent, El, Ui, WidgetId};

const GAP: f32 = 14.0;

/// One row of cards, two rows of three in an upright window, or a list beside the title screen's board.
#[derive(Clone, Copy)]
pub struct CardGrid {
    across: f32,
    width: f32,
    /// In a list.
    row_height: Option<f32>,
}

pub struct MenuCard {
    pub id: WidgetId,
    /// A square of [`CardGrid::picture_size`].
    pub picture: El,
    pub name: Phrase,
    pub caption: Phrase,
    /// From 0 to 1.
    pub progress: Option<f32>,
}

impl CardGrid {
    pub fn on_title(ui: &Ui) -> CardGrid {
        let room = if ui.canvas.is_portrait() {
            0.0
        } else {
            ui.canvas.body().height()
        };
        let row_height = ((room - 272.0) / 6.0).clamp(48.0, 76.0).floor();
        CardGrid {
            across: 1.0,
            width: MENU_WIDTH - 36.0,
            row_height: Some(row_height),
        }
    }

    pub fn of(count: usize, ui: &Ui) -> CardGrid {
        let canvas = *ui.canvas;
        let (across, widest) = match canvas.is_portrait() {
            true => (3.0, (canvas.body().height() / 2.0 - 222.0).min(216.0)),
            false => (count as f32, 216.0),
        };
        let width = ((canvas.size.x - 40.0 - GAP * (across - 1.0)) / across)
            .min(widest)
            .floor();
        CardGrid {
            across,
            width,
            row_height: None,
        }
    }

    pub fn height(self) -> f32 {
        let card = self.width + 90.0;
        if self.across > 3.0 {
            card
        } else {
            2.0 * card + GAP
        }
    }

    pub fn picture_size(self) -> f32 {
        self.row_height
            .map_or(self.width - 32.0, |height| height - 12.0)
    }

    pub fn arrange(self, cards: impl IntoIterator<Item = El>) -> El {
        if self.row_height.is_some() {
            return El::column(6.0).with_all(cards);
        }
        El::row(GAP)
            .centred()
            .flowing()
            .width(self.across * (self.width + GAP))
            .with_all(cards)
    }

    pub fn card(self, card: MenuCard, event: impl ButtonEvent, ui: &Ui) -> El {
        match self.row_height {
            Some(height) => self.row(card, height, event, ui),
            None => self.upright(card, event, ui),
        }
    }

    fn row(self, card: MenuCard, height: f32, event: impl ButtonEvent, ui: &Ui) -> El {
        let room = self.width - self.picture_size() - 42.0;
        let words = El::column(0.0).width(room).with_all([
            El::text(card.name, 19.0, ui.palette.text).bold().fit(room),
            El::text(card.caption, 14.0, ui.palette.muted),
        ]);
        let bar = card
            .progress
            .map(|done| ui.progress_bar(done, room).height(3.0));
        ui.choosable(El::row(14.0).size(self.width, height).pad(9.0, 0.0))
            .button(card.id, event)
            .with_all([card.picture, words.with_all(bar)])
    }

    fn upright(self, card: MenuCard, event: impl ButtonEvent, ui: &Ui) -> El {
        let (palette, width, inner) = (&ui.palette, self.width, self.picture_size());
        let (caption_size, words_height) = if width < 170.0 {
            (13.0, 76.0)
        } else {
            (15.0, 70.0)
        };
        let words = El::column(3.0)
            .node(|node| node.align_items = AlignItems::Center)
            .height(words_height)
            .with(
                El::text(card.name, (width / 8.0).min(20.0).floor(), palette.text)
                    .bold()
                    .fit(width - 12.0),
            )
            .with(
                El::text(card.caption, caption_size, palette.muted)
                    .wrapped(inner + 20.0)
                    .centred(),
            );
        let bar = card.progress.map(|done| {
            ui.progress_bar(done, inner)
                .around(vec2(width / 2.0 - 2.0, inner + words_height + 33.0))
        });
        ui.panel(El::column(12.0).centred().width(width).pad(0.0, 15.0))
            .border(2.0, palette.line)
            .when_focused(palette.panel, palette.accent)
            .raised_when_focused(6.0)
            .button(card.id, event)
            .with(card.picture)
            .with(words)
            .with_all(bar)
    }
}
