//! The colours of the two themes.

use bevy::prelude::*;
use inarow_engine::Side;

use super::places::{self, Furnishing, PieceColours, Stuff};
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
    /// What stands for each side on a page.
    pub sides: [Color; 2],
    /// Of the pieces, and of the cross and the ring on them.
    pub bodies: [Color; 2],
    pub marks: [Color; 2],
    pub win: Color,
    pub good: Color,
    pub bad: Color,
    pub shadow: Color,
    /// How dark the table gets, away from the lamp and when that is turned down.
    pub dimming: f32,
    pub pieces: PieceSet,
    /// Under high contrast, nothing has grain, gloss or a shadow.
    pub is_plain: bool,
    /// In place of each game's own.
    pub(super) place: Option<BoardMaterial>,
    is_light: bool,
}

pub const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const DARK: Palette = Palette {
    ground: hex(0x110e0c),
    panel: hex(0x1b1714),
    panel_focused: hex(0x382d22),
    line: hex(0x43392e),
    text: hex(0xfbf5e9),
    muted: hex(0xd8cfbd),
    accent: hex(0xffb454),
    on_accent: hex(0x120a00),
    sides: [Color::NONE; 2],
    bodies: [Color::NONE; 2],
    marks: [Color::NONE; 2],
    win: hex(0xffd75e),
    good: hex(0x6fe3a0),
    bad: hex(0xff8f97),
    shadow: Color::srgba(0.0, 0.0, 0.0, 0.7),
    dimming: 0.86,
    pieces: PieceSet::Classic,
    is_plain: false,
    place: None,
    is_light: false,
};

const LIGHT: Palette = Palette {
    ground: hex(0xe9e3d8),
    panel: hex(0xfdfaf3),
    panel_focused: hex(0xfff0d6),
    line: hex(0xc4baa8),
    text: hex(0x1f1a15),
    muted: hex(0x463e34),
    accent: hex(0xa85200),
    on_accent: hex(0xffffff),
    good: hex(0x0d7a41),
    bad: hex(0xc2263a),
    shadow: Color::srgba(0.16, 0.12, 0.08, 0.45),
    dimming: 0.25,
    is_light: true,
    ..DARK
};

impl Palette {
    pub fn of(settings: &Settings) -> Palette {
        let light = settings.theme == Theme::Light;
        let PieceColours {
            sides,
            bodies,
            marks,
        } = places::pieces(settings.pieces, light);
        let theme = if light { LIGHT } else { DARK };
        let base = Palette {
            sides,
            bodies,
            marks,
            pieces: settings.pieces,
            place: settings.board,
            ..theme
        };
        if !settings.high_contrast {
            return base;
        }
        let (paper, ink) = if light {
            (Color::WHITE, Color::BLACK)
        } else {
            (Color::BLACK, Color::WHITE)
        };
        Palette {
            ground: paper,
            panel: paper,
            line: hex(0x8a8f9b),
            text: ink,
            muted: ink,
            win: ink,
            bodies: sides,
            marks: [Color::BLACK; 2],
            dimming: 0.0,
            is_plain: true,
            ..base
        }
    }

    pub fn side(&self, side: Side) -> Color {
        self.sides[side.index()]
    }

    /// Of the place where a game is played, whose own is `place`.
    pub fn furnishing(&self, place: BoardMaterial) -> Furnishing {
        let mut furnishing = places::furnishing(self.place.unwrap_or(place));
        if self.is_plain {
            let plain = |face, outline| Stuff {
                pattern: None,
                colours: [self.ground, face, outline],
                ..furnishing.tile
            };
            let face = hex(if self.is_light { 0xa9aeb9 } else { 0x565c6b });
            return Furnishing {
                table: plain(self.ground, self.ground),
                tray: plain(self.ground, self.line),
                tile: plain(face, face),
                props: [None; 2],
            };
        }
        if self.is_light {
            furnishing.table = furnishing.table.by_daylight();
        }
        furnishing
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
            for place in BoardMaterial::ALL {
                let [dark, usual, _] = palette.furnishing(place).table.colours;
                for table in [dark, usual] {
                    assert!(contrast(palette.muted, table) >= 4.5, "{place:?}");
                }
            }
            assert!(contrast(palette.on_accent, palette.accent) >= 4.5);
        }
    }
}
