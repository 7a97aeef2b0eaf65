//! How likely a position is to be won or lost, with perfect play.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::turning) struct Chances {
    pub win: f32,
    pub loss: f32,
}

impl Chances {
    pub const WON: Self = Self::new(1.0, 0.0);
    pub const DRAWN: Self = Self::new(0.0, 0.0);
    pub const LOST: Self = Self::new(0.0, 1.0);

    #[inline(always)]
    pub const fn new(win: f32, loss: f32) -> Self {
        Self { win, loss }
    }

    /// As the other side sees them.
    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self::new(self.loss, self.win)
    }

    /// For a side that can choose between the two.
    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self::new(self.win.max(other.win), self.loss.min(other.loss))
    }

    /// From -1 to 1.
    #[inline(always)]
    pub fn score(self) -> f32 {
        self.win - self.loss
    }

    /// How far off the score may be. It is 0 once the result is certain.
    #[inline(always)]
    pub fn doubt(self) -> f32 {
        (self.win * (1.0 - self.win) + self.loss * (1.0 - self.loss)).sqrt()
    }
}

/// Close to 1 / (1 + e^-x), and never 0 or 1. Unlike `exp`, it is the same on every system.
#[inline(always)]
pub(in crate::turning) fn logistic(x: f32) -> f32 {
    let power = (0..6).fold(1.0 + x.abs().min(16.0) / 64.0, |power, _| power * power);
    (if x < 0.0 { 1.0 } else { power }) / (1.0 + power)
}
