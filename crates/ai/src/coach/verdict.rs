//! How a move compares with the best.

use std::fmt;

use crate::{Distance, Value};

/// Falls in [`Value::advantage`] that are too small to tell from the best, and that are a mistake.
const AS_GOOD: f32 = 0.02;

const CLEARLY_WORSE: f32 = 0.25;

/// An ending this near is plain to see, so passing it up or walking into it is a mistake.
const OBVIOUS_DISTANCE: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Best,
    Good,
    Mistake,
    /// It changed the result.
    Blunder,
}

impl Verdict {
    pub(super) fn of(played: Value, best: Value) -> Self {
        use Value::{Draw, Estimate, Loss, Win};
        let matters = |near: Distance, far: Distance| {
            near.moves() <= OBVIOUS_DISTANCE
                && far.moves() > near.moves() + u8::from(near.moves() > 1)
        };
        match (played, best) {
            _ if played >= best => Self::Best,
            (Win(far), Win(near)) | (Loss(near), Loss(far)) => match () {
                _ if near.moves() == far.moves() => Self::Best,
                _ if matters(near, far) => Self::Mistake,
                _ => Self::Good,
            },
            (Loss(_), _) | (Draw, Win(_)) => Self::Blunder,
            // The move may yet win, beyond the search's reach.
            (Estimate(_), Win(_)) => Self::Mistake,
            _ => match best.advantage() - played.advantage() {
                ..AS_GOOD => Self::Best,
                ..CLEARLY_WORSE => Self::Good,
                _ => Self::Mistake,
            },
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_changed_result_is_a_blunder() {
        let (win, loss, guess) = (Value::win_in, Value::loss_in, Value::Estimate);
        for (played, best, verdict) in [
            (win(3), win(3), Verdict::Best),
            (win(9), win(5), Verdict::Good),
            (win(3), win(2), Verdict::Good),
            (win(2), win(1), Verdict::Mistake),
            (loss(1), loss(7), Verdict::Mistake),
            (loss(5), loss(7), Verdict::Good),
            (Value::Draw, win(9), Verdict::Blunder),
            (loss(9), Value::Draw, Verdict::Blunder),
            (loss(2), guess(-500), Verdict::Blunder),
            (guess(100), win(4), Verdict::Mistake),
            (guess(95), guess(100), Verdict::Best),
            (guess(0), guess(100), Verdict::Good),
            (guess(-400), Value::Draw, Verdict::Mistake),
        ] {
            assert_eq!(Verdict::of(played, best), verdict, "{played} for {best}");
        }
    }
}
