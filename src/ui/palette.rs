//! The colours of the two themes.

use bevy::prelude::*;
use inarow_engine::Side;

use super::skins::{self, Surface};
use crate::settings::{BoardMaterial, PieceSet, Settings, Theme};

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
    pub pieces: PieceSet,
    /// In place of each game's own.
    board: Option<BoardMaterial>,
    is_light: bool,
    /// Under high contrast, every board's.
    plain_surface: Option<Surface>,
}

pub const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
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
    sides: [Color::NONE; 2],
    marks: [Color::NONE; 2],
    win: hex(0xffffff),
    good: hex(0x6fe3a0),
    bad: hex(0xff7d8a),
    shadow: Color::srgba(0.0, 0.0, 0.0, 0.8),
    fade: 0.78,
    pieces: PieceSet::Classic,
    board: None,
    is_light: false,
    plain_surface: None,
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
    sides: [Color::NONE; 2],
    marks: [Color::NONE; 2],
    win: hex(0x161a24),
    good: hex(0x0d7a41),
    bad: hex(0xc2263a),
    shadow: Color::srgba(0.16, 0.12, 0.08, 0.45),
    fade: 0.4,
    pieces: PieceSet::Classic,
    board: None,
    is_light: false,
    plain_surface: None,
};

impl Palette {
    pub fn of(settings: &Settings) -> Palette {
        let (light, high_contrast) = (settings.theme == Theme::Light, settings.high_contrast);
        let [sides, marks] = skins::pieces(settings.pieces, light);
        let theme = if light { LIGHT } else { DARK };
        let base = Palette {
            sides,
            marks,
            pieces: settings.pieces,
            board: settings.board,
            is_light: light,
            ..theme
        };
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
            plain_surface: Some(Surface {
                face,
                hollow: paper,
                glow: paper,
                grain: 0.0,
            }),
            ..base
        }
    }

    pub fn side(&self, side: Side) -> Color {
        self.sides[side.index()]
    }

    /// Of the arrow that shows the last turn: quiet, but plain to see.
    pub fn last_turn(&self) -> Color {
        self.muted.mix(&self.ground, 0.25)
    }

    pub fn surface(&self, material: BoardMaterial) -> Surface {
        self.plain_surface
            .unwrap_or_else(|| skins::surface(self.board.unwrap_or(material), self.is_light))
    }
}

#[cfg(test)]
pub(super) fn contrast(a: Color, b: Color) -> f32 {
    let (a, b) = (a.luminance() + 0.05, b.luminance() + 0.05);
    a.max(b) / a.min(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_meets_the_accessible_contrast_ratio_in_every_theme() {
        for (light, high) in [(false, false), (false, true), (true, false), (true, true)] {
            let palette = Palette::of(&Settings {
                theme: if light { Theme::Light } else { Theme::Dark },
                high_contrast: high,
                ..default()
            });
            for paper in [palette.ground, palette.panel, palette.panel_focused] {
                assert!(contrast(palette.text, paper) >= 7.0);
                assert!(contrast(palette.muted, paper) >= 4.5);
            }
            assert!(contrast(palette.last_turn(), palette.ground) >= 3.0);
            assert!(contrast(palette.on_accent, palette.accent) >= 4.5);
        }
    }
}
