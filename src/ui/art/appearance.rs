//! What differs between things that share a material.

use inarow_engine::Side;

/// How a thing looks at one moment. Each number but the seed runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Appearance {
    pub opacity: f32,
    /// How much of a stroke or a beam is there.
    pub drawn: f32,
    /// Of a piece above the board.
    pub height: f32,
    /// The light of a win.
    pub glow: f32,
    pub dim: f32,
    /// As the last move.
    pub is_marked: bool,
    pub side: Side,
    /// Picks a part of the pattern.
    pub seed: usize,
}

impl Appearance {
    pub const PLAIN: Appearance = Appearance {
        opacity: 1.0,
        drawn: 1.0,
        height: 0.0,
        glow: 0.0,
        dim: 0.0,
        is_marked: false,
        side: Side::X,
        seed: 0,
    };

    /// As `unpack` in `art.wgsl` reads it.
    pub(super) fn packed(self) -> u32 {
        let field =
            |value: f32, bits: u32| (value.clamp(0.0, 1.0) * ((1 << bits) - 1) as f32 + 0.5) as u32;
        field(self.opacity, 6)
            | field(self.drawn, 6) << 6
            | field(self.height, 5) << 12
            | field(self.glow, 5) << 17
            | field(self.dim, 4) << 22
            | u32::from(self.is_marked) << 26
            | (self.side.index() as u32) << 27
            | (self.seed as u32 % 16) << 28
    }
}
