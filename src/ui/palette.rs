//! Every colour in the game.

use bevy::prelude::*;
use inarow_engine::Side;

/// What a game's board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardMaterial {
    Slate,
    Walnut,
    Baize,
    Plum,
    Lagoon,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub face: Color,
    pub hollow: Color,
    /// The pool of light on the table under the board.
    pub glow: Color,
    /// The strength of its wood grain.
    pub grain: f32,
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Palette {
    pub ground: Color,
    pub panel: Color,
    pub panel_focused: Color,
    pub line: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub sides: [Color; 2],
    /// The cross and the ring on the pieces.
    pub marks: [Color; 2],
    pub win: Color,
    pub good: Color,
    pub bad: Color,
    pub shadow: Color,
    /// How much a stone fades when it is no part of a win.
    pub fade: f32,
    /// In the order of [`BoardMaterial`].
    surfaces: [Surface; 5],
}

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const fn surface(face: u32, hollow: u32, glow: u32, grain: f32) -> Surface {
    Surface {
        face: hex(face),
        hollow: hex(hollow),
        glow: hex(glow),
        grain,
    }
}

const DARK: Palette = Palette {
    ground: hex(0x0f1118),
    panel: hex(0x1f2431),
    panel_focused: hex(0x2d3448),
    line: hex(0x323a4e),
    text: hex(0xe8eaf0),
    muted: hex(0x9aa3b8),
    accent: hex(0xffb454),
    on_accent: hex(0x120a00),
    sides: [hex(0xffb454), hex(0x59c2ff)],
    marks: [hex(0x6b3606), hex(0x0a3a66)],
    win: hex(0xffffff),
    good: hex(0x6fe3a0),
    bad: hex(0xff7d8a),
    shadow: Color::srgba(0.0, 0.0, 0.0, 0.8),
    fade: 0.78,
    surfaces: [
        surface(0x353d54, 0x1e2230, 0x20263a, 0.0),
        surface(0x5e4130, 0x2e1f18, 0x2b2326, 0.75),
        surface(0x2a4d44, 0x1a302c, 0x1a2a2c, 0.0),
        surface(0x4c3c66, 0x191524, 0x27223c, 0.0),
        surface(0x2c4658, 0x1b2b38, 0x1a2736, 0.0),
    ],
};

const LIGHT: Palette = Palette {
    ground: hex(0xe4dfd6),
    panel: hex(0xfdfcf9),
    panel_focused: hex(0xfff3df),
    line: hex(0xd0c9bc),
    text: hex(0x1c202b),
    muted: hex(0x555b6a),
    accent: hex(0xb85c00),
    on_accent: hex(0xffffff),
    sides: [hex(0xf99b25), hex(0x2a9df0)],
    marks: [hex(0x552800), hex(0x042a4d)],
    win: hex(0x161a24),
    good: hex(0x0d7a41),
    bad: hex(0xc2263a),
    shadow: Color::srgba(0.16, 0.12, 0.08, 0.45),
    fade: 0.4,
    surfaces: [
        surface(0xdde1ec, 0xbcc3d6, 0xf8f7f5, 0.0),
        surface(0xe0c39c, 0xbd9c74, 0xfbf7ef, 0.5),
        surface(0xc5ddcd, 0xa9c6b4, 0xf5f8f1, 0.0),
        surface(0xb9a9d8, 0xefebf5, 0xf9f6f8, 0.0),
        surface(0xc8dde6, 0xe9f1f4, 0xf5f8f7, 0.0),
    ],
};

impl Palette {
    pub fn new(light: bool, high_contrast: bool) -> Palette {
        let base = if light { LIGHT } else { DARK };
        if !high_contrast {
            return base;
        }
        let (paper, ink) = if light {
            (Color::WHITE, Color::BLACK)
        } else {
            (Color::BLACK, Color::WHITE)
        };
        let face = hex(if light { 0xa9aeb9 } else { 0x565c6b });
        Palette {
            ground: paper,
            panel: paper,
            line: hex(0x8a8f9b),
            text: ink,
            muted: ink,
            marks: [Color::BLACK; 2],
            surfaces: [Surface {
                face,
                hollow: paper,
                glow: paper,
                grain: 0.0,
            }; 5],
            ..base
        }
    }

    pub fn side(&self, side: Side) -> Color {
        self.sides[side.index()]
    }

    pub fn surface(&self, material: BoardMaterial) -> Surface {
        self.surfaces[material as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_meets_the_accessible_contrast_ratio_in_every_theme() {
        let contrast = |a: Color, b: Color| {
            let (a, b) = (a.luminance() + 0.05, b.luminance() + 0.05);
            a.max(b) / a.min(b)
        };
        for (light, high) in [(false, false), (false, true), (true, false), (true, true)] {
            let palette = Palette::new(light, high);
            for paper in [palette.ground, palette.panel, palette.panel_focused] {
                assert!(contrast(palette.text, paper) >= 7.0);
                assert!(contrast(palette.muted, paper) >= 4.5);
            }
            assert!(contrast(palette.on_accent, palette.accent) >= 4.5);
        }
    }
}
