//! A page of small boards, for a list of puzzles or lessons.

use bevy::prelude::*;

use crate::core::Phrase;
use crate::ui::{El, Ui};

const GAP: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct BoardTiles {
    tile: Vec2,
    across: usize,
    down: usize,
}

impl BoardTiles {
    /// For a list of at `most` so many. `heading` is the height that the rest of the page takes.
    pub fn new(most: usize, heading: f32, ui: &Ui) -> BoardTiles {
        let room = (ui.canvas.body().size() - vec2(24.0, heading)).min(vec2(1000.0, 900.0));
        let tile = vec2(132.0, 160.0);
        let [across, down] = ((room + GAP) / (tile + GAP))
            .to_array()
            .map(|count| count as usize);
        // A short list is centred, in a width that still holds its heading.
        let across = across.min(most.max(4));
        BoardTiles {
            tile,
            across,
            down: down.min(most.div_ceil(across)).max(1),
        }
    }

    pub fn per_page(self) -> usize {
        self.across * self.down
    }

    pub fn width(self) -> f32 {
        self.across as f32 * (self.tile.x + GAP) - GAP + 1.0
    }

    pub fn picture_size(self) -> f32 {
        self.tile.x - 30.0
    }

    pub fn tile(self, picture: El, caption: Phrase, colour: Color, ui: &Ui) -> El {
        let caption = El::text(caption, 13.0, colour)
            .wrapped(self.tile.x - 10.0)
            .centred();
        ui.choosable(El::column(4.0).centred().size(self.tile.x, self.tile.y))
            .with(picture)
            .with(El::column(0.0).centred().height(36.0).with(caption))
    }

    pub fn arrange(self, tiles: impl IntoIterator<Item = El>) -> El {
        let height = self.down as f32 * (self.tile.y + GAP) - GAP;
        El::column(0.0)
            .size(self.width(), height)
            .with(El::row(GAP).flowing().with_all(tiles))
    }
}
