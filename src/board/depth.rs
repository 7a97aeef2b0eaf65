//! What lies on what, from the table up. Things that share a material share a depth, and so a draw call.

pub const TABLE: f32 = -4.0;
pub const PROPS: f32 = -3.0;
pub const BOWLS: f32 = -2.0;
pub const TRAY: f32 = 0.0;
pub const PLATE: f32 = 1.0;
pub const LIFTED_SHADOW: f32 = 2.0;
pub const LIFTED_PLATE: f32 = 3.0;
pub const DUSK: f32 = 4.0;
pub const BEAMS: f32 = 5.0;
/// Above its plate: a stone in flight, or one that a win lights.
pub const RAISED_STONE: f32 = 5.0;
pub const MARK_EDGE: f32 = 8.9;
pub const MARKS: f32 = 9.0;

/// Above their plate.
pub const CORE: f32 = -0.1;
pub const GHOST: f32 = 0.1;
pub const STONE: f32 = 0.2;
pub const RACK_FACE: f32 = 0.3;
