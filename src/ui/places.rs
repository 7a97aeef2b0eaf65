//! What every place and every set of pieces is made of.

use bevy::prelude::*;

use super::art::{Pattern, Prop};
use super::hex;
use crate::settings::{BoardMaterial, PieceSet};

/// A material.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stuff {
    /// `None` under high contrast.
    pub pattern: Option<Pattern>,
    /// Where the pattern is dark, usual and light.
    pub colours: [Color; 3],
    /// How wide the pattern is: in cells, or for a table in the canvas's units.
    pub span: f32,
    pub gloss: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Furnishing {
    pub table: Stuff,
    /// Of the bowls too.
    pub tray: Stuff,
    pub tile: Stuff,
    pub props: [Option<Prop>; 2],
}

const fn stuff(pattern: Pattern, [dark, usual, light]: [u32; 3], span: f32, gloss: f32) -> Stuff {
    Stuff {
        pattern: Some(pattern),
        colours: [hex(dark), hex(usual), hex(light)],
        span,
        gloss,
    }
}

const WALNUT: Stuff = stuff(Pattern::Wood, [0x27120a, 0x5a3320, 0x8a5634], 4.5, 0.55);
const MAPLE: Stuff = stuff(Pattern::Wood, [0xb5823f, 0xe9c791, 0xfbe8c0], 5.0, 0.3);
const OAK: Stuff = stuff(Pattern::Wood, [0x71431c, 0xc08f52, 0xe3bd82], 5.5, 0.35);
const SMOKED_OAK: Stuff = stuff(Pattern::Wood, [0x42220e, 0x86552e, 0xb07d48], 5.5, 0.5);
pub const SLATE: Stuff = stuff(Pattern::Slate, [0x171c1f, 0x293134, 0x596365], 3.6, 0.0);
/// Of a neutral stone.
pub(super) const GRANITE: Color = hex(0x8d9096);
/// The classic stones of a lined board.
pub(super) const SLATE_AND_SHELL: [Color; 2] = [hex(0x232528), hex(0xf4f1e8)];

#[rustfmt::skip]
pub(super) fn furnishing(place: BoardMaterial) -> Furnishing {
    use {BoardMaterial as At, Pattern::*, Prop::*};
    let (table, tray, tile, props) = match place {
        At::Baize => (stuff(Felt, [0x124034, 0x1b5a49, 0x276e5a], 420.0, 0.0), WALNUT, MAPLE, [None, Some(Cup)]),
        At::Cherry => (
            stuff(Felt, [0x1a2c4e, 0x26406b, 0x345283], 420.0, 0.0),
            stuff(Wood, [0x3a120a, 0x7a3520, 0xa85a35], 4.5, 0.6),
            stuff(Wood, [0xbf9a62, 0xeedbb2, 0xfdf2d6], 4.0, 0.3),
            [None, Some(Book)],
        ),
        At::Oak => (stuff(Linen, [0x2c1f36, 0x453252, 0x5c466b], 380.0, 0.0), WALNUT, SMOKED_OAK, [None, Some(Cup)]),
        At::School => (stuff(Planks, [0x24140a, 0x64411f, 0x82592d], 760.0, 0.0), Stuff { span: 2.4, ..OAK }, SLATE, [None, Some(Pencil)]),
        At::Kitchen => (
            stuff(Linen, [0x173540, 0x24505e, 0x356575], 380.0, 0.0),
            OAK,
            stuff(Clay, [0xa99c84, 0xe2d9c5, 0xf7f1e3], 5.0, 0.6),
            [None, Some(Lemons)],
        ),
        At::Kaya => (
            stuff(Linen, [0x2e311b, 0x484b2b, 0x5d6039], 300.0, 0.0),
            stuff(Wood, [0x1e0d08, 0x452317, 0x6b3c26], 7.0, 0.7),
            stuff(Wood, [0xc79447, 0xe9bf76, 0xf6d798], 13.0, 0.25),
            [None, Some(Cup)],
        ),
        At::Birch => (
            stuff(Knit, [0x2b080c, 0x701a20, 0x9c5550], 470.0, 0.0),
            stuff(Wood, [0x5a3416, 0xa26f38, 0xc99a5c], 3.0, 0.15),
            stuff(Birch, [0x8a7a66, 0xe0d5bf, 0xfbf6ea], 4.5, 0.15),
            [Some(Candle), Some(Cup)],
        ),
        At::Terracotta => (
            stuff(Mosaic, [0x0c2430, 0x1b4e5e, 0x2f7078], 520.0, 0.0),
            stuff(Clay, [0x9a8b70, 0xd9cdb2, 0xf3ead6], 4.0, 0.3),
            stuff(Clay, [0x6e2a14, 0x964626, 0xd88f60], 4.0, 0.1),
            [Some(Lemons), Some(Cup)],
        ),
        At::Moss => (
            stuff(Moss, [0x0c1c08, 0x30501a, 0x587528], 560.0, 0.0),
            stuff(Clay, [0x1c1e20, 0x55585a, 0x9a9c98], 2.6, 0.15),
            stuff(Veins, [0x4d9878, 0x9fd2b6, 0xe4f5e6], 6.0, 1.0),
            [Some(Leaves), Some(Pebbles)],
        ),
        At::Driftwood => (
            stuff(Sand, [0x2e2a30, 0x5f5041, 0x7f6a4e], 560.0, 0.0),
            stuff(Driftwood, [0x0f2a33, 0x33707c, 0x86b3b0], 4.0, 0.05),
            stuff(Driftwood, [0x625c54, 0xcdc6b7, 0xefeadd], 5.0, 0.0),
            [Some(Starfish), Some(Shell)],
        ),
        At::Lagoon => (
            stuff(Water, [0x083044, 0x0f4f66, 0x3f97a3], 640.0, 0.0),
            stuff(Clay, [0x8c3a34, 0xd9776a, 0xf5b3a0], 2.2, 0.2),
            stuff(Veins, [0xb3b5d6, 0xe6e2ea, 0xfffbf0], 3.5, 1.4),
            [Some(Shell), Some(Pebbles)],
        ),
        At::Rosewood => (
            stuff(Leather, [0x2a170c, 0x57351c, 0x75502c], 400.0, 0.0),
            stuff(Wood, [0x8a6420, 0xb98f3a, 0xdcb865], 1.2, 1.6),
            stuff(Wood, [0x2a0a0a, 0x7a2d22, 0xad5a38], 5.5, 0.9),
            [Some(Book), Some(Candle)],
        ),
        At::Sapphire => (
            stuff(Stars, [0x070a20, 0x1a2354, 0x9aa3d0], 700.0, 0.0),
            stuff(Wood, [0x6c7482, 0x9aa3b2, 0xc8cfda], 1.2, 1.6),
            stuff(Veins, [0x0e1a5c, 0x24409c, 0xd8c078], 5.0, 1.0),
            [Some(Compass), Some(Book)],
        ),
        At::Ebony => (
            stuff(Veins, [0x2a0f1c, 0x4d2034, 0x96707c], 820.0, 0.0),
            stuff(Veins, [0xb9a984, 0xe8dcc0, 0xfffaec], 5.0, 1.0),
            stuff(Wood, [0x0a0808, 0x2b2523, 0x584a40], 4.5, 1.3),
            [Some(Candle), Some(Cup)],
        ),
    };
    Furnishing { table, tray, tile, props }
}

impl Stuff {
    /// Pale enough for dark text.
    pub(super) fn by_daylight(self) -> Stuff {
        let usual = Oklcha::from(self.colours[1]).lightness;
        let paled = |colour: Color| {
            let colour = Oklcha::from(colour);
            let lightness = (0.88 + 0.55 * (colour.lightness - usual)).min(0.97);
            colour
                .with_lightness(lightness)
                .with_chroma(0.5 * colour.chroma)
                .into()
        };
        Stuff {
            colours: self.colours.map(paled),
            ..self
        }
    }

    /// Black or white, whichever can be read on it.
    pub fn ink(self) -> Color {
        if self.colours[1].luminance() > 0.18 {
            Color::BLACK
        } else {
            Color::WHITE
        }
    }
}

pub(super) struct PieceColours {
    /// What stands for each side on a page.
    pub sides: [Color; 2],
    pub bodies: [Color; 2],
    /// Of the cross and the ring.
    pub marks: [Color; 2],
}

#[rustfmt::skip]
pub(super) fn pieces(set: PieceSet, light: bool) -> PieceColours {
    let (dark_sides, light_sides, bodies, marks) = match set {
        PieceSet::Classic => ([0xffc266, 0x74c8ff], [0xf99b25, 0x2a9df0], [0xffa526, 0x1a68dc], [0x4d1c00, 0xf2f8ff]),
        PieceSet::Pebbles => ([0xf2e8d5, 0x93a6bf], [0xd9b06e, 0x6b84a6], [0xf2ead9, 0x39414e], [0x42351f, 0xe8edf5]),
        PieceSet::Swirls => ([0xff8fb0, 0x7be8c2], [0xf0628f, 0x35c997], [0xff9dbb, 0x0b7a62], [0x3d0418, 0xf0fff9]),
        PieceSet::Gems => ([0xff6f66, 0xb8f07a], [0xf0544a, 0x7cc936], [0xc4141f, 0xa5e558], [0xfff0ee, 0x1c3606]),
        PieceSet::Coins => ([0xe8a92e, 0xdfe6f0], [0xdb9a1a, 0x9aa8bd], [0xe8a92e, 0xdfe6f0], [0x3d2502, 0x161e2b]),
    };
    PieceColours { sides: if light { light_sides } else { dark_sides }.map(hex), bodies: bodies.map(hex), marks: marks.map(hex) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::palette::contrast;

    #[test]
    fn in_grey_every_mark_shows_on_its_piece_and_every_piece_on_every_board() {
        for set in PieceSet::ALL {
            let PieceColours { bodies, marks, .. } = pieces(set, false);
            for (body, mark) in bodies.into_iter().zip(marks) {
                assert!(contrast(body, mark) >= 4.5, "{set:?}");
                for place in BoardMaterial::ALL {
                    let tile = furnishing(place).tile.colours[1];
                    assert!(
                        contrast(body, tile).max(contrast(mark, tile)) >= 3.0,
                        "{set:?} in {place:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn no_place_of_the_collection_is_another_recoloured() {
        let unlocked = BoardMaterial::ALL.into_iter().skip(6).map(furnishing);
        let tables =
            Vec::from_iter(BoardMaterial::ALL.map(|place| furnishing(place).table.pattern));
        for place in unlocked {
            assert_eq!(
                tables
                    .iter()
                    .filter(|&&table| table == place.table.pattern)
                    .count(),
                1
            );
        }
    }
}
