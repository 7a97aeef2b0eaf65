//! The colours of every board and set of pieces.

use bevy::prelude::*;

use super::hex;
use crate::settings::{BoardMaterial, PieceSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub face: Color,
    pub hollow: Color,
    /// The pool of light on the table under the board.
    pub glow: Color,
    /// The strength of its wood grain.
    pub grain: f32,
}

/// The face, the hollows and the glow in the dark theme, the same in the light one, and the grain.
#[rustfmt::skip]
pub(super) fn surface(material: BoardMaterial, light: bool) -> Surface {
    let (dark_colours, light_colours, grain) = match material {
        BoardMaterial::Slate => ([0x353d54, 0x1e2230, 0x20263a], [0xdde1ec, 0xbcc3d6, 0xf8f7f5], 0.0),
        BoardMaterial::Walnut => ([0x5e4130, 0x2e1f18, 0x2b2326], [0xe0c39c, 0xbd9c74, 0xfbf7ef], 0.75),
        BoardMaterial::Baize => ([0x2a4d44, 0x1a302c, 0x1a2a2c], [0xc5ddcd, 0xa9c6b4, 0xf5f8f1], 0.0),
        BoardMaterial::Plum => ([0x4c3c66, 0x191524, 0x27223c], [0xb9a9d8, 0xefebf5, 0xf9f6f8], 0.0),
        BoardMaterial::Lagoon => ([0x2c4658, 0x1b2b38, 0x1a2736], [0xc8dde6, 0xe9f1f4, 0xf5f8f7], 0.0),
        BoardMaterial::Birch => ([0xa88a5e, 0x4a3a26, 0x322a22], [0xf2e3c4, 0xd9c59e, 0xfdfaf2], 0.55),
        BoardMaterial::Terracotta => ([0x83432f, 0x3a1d16, 0x33211f], [0xe8ab8e, 0xf7e4d8, 0xfcf5f0], 0.12),
        BoardMaterial::Moss => ([0x4a5a2c, 0x222a16, 0x222a1e], [0xcfd9a4, 0xeef2da, 0xf8faef], 0.2),
        BoardMaterial::Driftwood => ([0x62666b, 0x2b2d31, 0x26282e], [0xd6d4cf, 0xb8b5ae, 0xf8f7f4], 1.0),
        BoardMaterial::Rosewood => ([0x63242e, 0x280e13, 0x2e1a21], [0xdba3a6, 0xf5e1e0, 0xfcf4f3], 0.9),
        BoardMaterial::Sapphire => ([0x23408f, 0x0f1a3d, 0x172247], [0xa9bdf0, 0xe6ecfb, 0xf4f6fd], 0.0),
        BoardMaterial::Ebony => ([0x2b2a2e, 0x0e0d10, 0x2e2a1f], [0x9d9893, 0xe0dcd5, 0xf7f3e8], 1.1),
    };
    let [face, hollow, glow] = if light { light_colours } else { dark_colours }.map(hex);
    Surface { face, hollow, glow, grain: if light { grain * 2.0 / 3.0 } else { grain } }
}

/// The sides' colours, and those of the cross and the ring on them.
#[rustfmt::skip]
pub(super) fn pieces(set: PieceSet, light: bool) -> [[Color; 2]; 2] {
    let (dark_sides, light_sides, marks) = match set {
        PieceSet::Classic => ([0xffb454, 0x59c2ff], [0xf99b25, 0x2a9df0], [0x552800, 0x042a4d]),
        PieceSet::Pebbles => ([0xf2e8d5, 0x7f93ad], [0xd9b06e, 0x6b84a6], [0x42351f, 0x060d18]),
        PieceSet::Swirls => ([0xff8fb0, 0x7be8c2], [0xf0628f, 0x35c997], [0x3d0418, 0x06382a]),
        PieceSet::Gems => ([0xff6f66, 0xb8f07a], [0xf0544a, 0x7cc936], [0x2e0303, 0x1c3606]),
        PieceSet::Coins => ([0xe8a92e, 0xdfe6f0], [0xdb9a1a, 0x9aa8bd], [0x3d2502, 0x161e2b]),
    };
    [if light { light_sides } else { dark_sides }, marks].map(|colours| colours.map(hex))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::palette::contrast;

    #[test]
    fn in_grey_every_mark_shows_on_its_piece_and_every_piece_on_every_board() {
        for (set, light) in PieceSet::ALL
            .into_iter()
            .flat_map(|set| [(set, false), (set, true)])
        {
            let [sides, marks] = pieces(set, light);
            for (side, mark) in sides.into_iter().zip(marks) {
                assert!(contrast(side, mark) >= 4.5, "{set:?}");
                for material in BoardMaterial::ALL {
                    // In the light theme it is the dark mark that tells a piece from a hollow.
                    let hollow = surface(material, light).hollow;
                    assert!(
                        contrast(if light { mark } else { side }, hollow) >= 3.0,
                        "{set:?} on {material:?}"
                    );
                }
            }
        }
    }
}
