//! How a move compares with the best, as far as that is proved.

use std::fmt;

use inarow_engine::{Move, Side, Step};
use inarow_search::{Analysis, Value, turns_used};

use crate::Proofs;

/// A win this near is plain to see, so passing it up is a mistake even if the move still wins.
const OBVIOUS_WIN: u8 = 2;
/// Walking into a loss this near is a mistake even if the game was lost anyway.
const OBVIOUS_LOSS: u8 = 3;

/// Every verdict but the last rests on proofs alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Best,
    /// It keeps the result.
    Good,
    Mistake,
    /// It changed the result, or walked into a near loss where none was in sight.
    Blunder,
    /// Too little is proved to compare it with the other moves.
    Unproved,
}

impl Verdict {
    pub fn is_fault(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::Unproved => "unproved",
        })
    }
}

/// What the review found of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub step: Step,
    pub verdict: Verdict,
    /// Of the move that was played, for its maker.
    pub value: Value,
    /// A best move and its value. [`Verdict::Best`] has none, and [`Verdict::Unproved`] only a
    /// proved win, or after a proved loss a move that is not known to lose.
    pub better: Option<(Move, Value)>,
}

impl Judgement {
    /// Who was winning after the move: from -1 (`o`) to 1 (`x`).
    pub fn advantage_of_x(&self) -> f32 {
        match self.step.mover() {
            Side::X => self.value.advantage(),
            Side::O => -self.value.advantage(),
        }
    }

    /// `None` if `analysis` is not of the position before `step`.
    pub(super) fn of(step: Step, analysis: &Analysis, proofs: &Proofs) -> Option<Self> {
        let value = analysis.value_of(step.mv)?;
        let lasts = |mv| proofs.no_win_within(&step.before.after(mv), step.mover().other());
        let is_other_move = |&(mv, _): &(Move, Value)| step.before.after(mv) != step.after;
        let others = analysis.moves.iter().rev().copied().filter(is_other_move);
        // Against a loss, what counts is how long another move is proved to last.
        let rival = others.max_by_key(|&(mv, other)| match (value, other) {
            (Value::Loss(_), Value::Estimate(_)) => (Some(0), lasts(mv), other),
            (Value::Loss(_), Value::Draw | Value::Loss(_)) => (other.result(), lasts(mv), other),
            (_, Value::Estimate(_)) => (Some(0), 1, other),
            _ => (other.result(), 0, other),
        });
        let verdict = rival.map_or(Verdict::Best, |(mv, other)| {
            let played = Proved {
                value,
                lasts: lasts(step.mv),
                needs_more_than: proofs
                    .no_win_within(&step.after, step.mover())
                    .saturating_add(turns_used(&step.before)),
            };
            played.against(other, lasts(mv))
        });
        let better = rival.filter(|(_, other)| match verdict {
            Verdict::Best => false,
            Verdict::Unproved => matches!((value, other), (_, Value::Win(_)) | (Value::Loss(_), _)),
            _ => true,
        });
        Some(Self {
            step,
            verdict,
            value,
            better,
        })
    }
}

/// What is proved of the move that was played.
struct Proved {
    value: Value,
    /// It does not lose within this many moves.
    lasts: u8,
    /// It does not win within this many.
    needs_more_than: u8,
}

impl Proved {
    /// Compares it with the best other move, which does not lose within `other_lasts` moves.
    fn against(&self, other: Value, other_lasts: u8) -> Verdict {
        use Value::{Draw, Estimate, Loss, Win};
        match (self.value, other) {
            (Loss(_), Win(_) | Draw) | (Draw, Win(_)) => Verdict::Blunder,
            (Win(_) | Estimate(_), Win(near))
                if near.moves() <= OBVIOUS_WIN
                    && self.value < Value::win_in(1)
                    && self.needs_more_than >= clearly_beyond(near.moves()) =>
            {
                Verdict::Mistake
            }
            (Win(ours), Win(fastest)) if ours.moves() > fastest.moves() => Verdict::Good,
            (Win(_), _) | (Draw, Draw | Loss(_)) => Verdict::Best,
            (Loss(near), Estimate(_)) => match near.moves() {
                near @ ..=OBVIOUS_LOSS if other_lasts >= near + 2 => Verdict::Blunder,
                near if other_lasts >= clearly_beyond(near) => Verdict::Mistake,
                _ => Verdict::Unproved,
            },
            (Loss(near), Loss(far)) => match near.moves() {
                near @ ..=OBVIOUS_LOSS if other_lasts >= clearly_beyond(near) => Verdict::Mistake,
                near if near < far.moves() => Verdict::Good,
                _ => Verdict::Best,
            },
            // The only move that holds.
            (Estimate(_), Loss(far)) if self.lasts >= far.moves() => Verdict::Best,
            (Estimate(_), _) | (Draw, Estimate(_)) => Verdict::Unproved,
        }
    }
}

/// An ending that does not come within this many moves is clearly later than one in `moves`.
pub(super) fn clearly_beyond(moves: u8) -> u8 {
    moves + u8::from(moves > 1)
}

/// How long another move must last for a loss in `moves` to get its harshest verdict.
pub(super) fn lasting_needed(moves: u8) -> u8 {
    moves + 1 + u8::from(moves <= OBVIOUS_LOSS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_proofs_fault_a_move() {
        use Verdict::{Best, Blunder, Good, Mistake, Unproved};
        let (win, loss, guess) = (Value::win_in, Value::loss_in, Value::Estimate);
        // The number is how far both moves are proved not to win or lose.
        for (value, other, searched, verdict) in [
            (win(3), win(3), 2, Best),
            (win(1), win(1), 1, Best),
            (win(9), win(5), 8, Good),
            (win(3), win(2), 2, Good),
            (win(2), win(1), 1, Mistake),
            (loss(1), loss(7), 6, Mistake),
            (loss(5), loss(7), 6, Good),
            (loss(7), loss(5), 4, Best),
            (Value::Draw, win(9), 9, Blunder),
            (loss(9), Value::Draw, 9, Blunder),
            (loss(2), guess(-500), 4, Blunder),
            (loss(4), guess(-500), 5, Mistake),
            (loss(4), guess(900), 4, Unproved),
            (guess(100), win(2), 3, Mistake),
            (guess(100), win(2), 2, Unproved),
            (guess(-900), win(4), 5, Unproved),
            (guess(-900), guess(900), 5, Unproved),
            (guess(-400), Value::Draw, 5, Unproved),
            (guess(0), loss(3), 3, Best),
            (guess(0), loss(3), 2, Unproved),
        ] {
            let played = Proved {
                value,
                lasts: searched,
                needs_more_than: searched,
            };
            assert_eq!(
                played.against(other, searched),
                verdict,
                "{value} for {other}"
            );
        }
    }
}
