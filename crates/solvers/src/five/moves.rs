//! The moves of a position, with how likely each is to be the best.

use inarow_search::vector;

use super::board::{Board, POINTS, Point};
use super::evaluator::NAT;
use super::threats::Danger;

/// The moves not yet tried, on a stack that the whole line shares.
pub(super) struct Moves {
    first: usize,
    end: usize,
    /// The log of the sum of their priors.
    total: i32,
}

/// Adds the moves worth a look: those that meet `danger`, or else all that are in line with a stone.
#[inline(always)]
pub(super) fn add_candidates(board: &Board, danger: Option<&Danger>, points: &mut Vec<u16>) {
    if let Some(danger) = danger {
        return points.extend(danger.defences.iter().map(|point| point as u16));
    }
    let mut count = points.len();
    points.resize(count + board.span().len(), 0);
    for point in board.span() {
        points[count] = point as u16;
        count += usize::from(board.is_active(point));
    }
    points.truncate(count);
}

/// The empty points that are in line with no stone. Only a proof needs them.
pub(super) fn remote_points(board: &Board) -> impl Iterator<Item = Point> {
    (board.span()).filter(|&point| board.is_empty(point) && !board.is_active(point))
}

impl Moves {
    /// `stack` holds the logits of `points` from `first` on.
    #[inline(always)]
    pub fn new(stack: &mut [i32], first: usize, points: &[u16]) -> Self {
        let logits = &mut stack[first..];
        let total = vector::run(
            #[inline(always)]
            || {
                let top = logits.iter().copied().fold(i32::MIN, i32::max);
                let mut sum = 0;
                for (logit, &point) in logits.iter_mut().zip(points) {
                    sum += share(top - *logit);
                    *logit = *logit * POINTS as i32 + i32::from(point);
                }
                top.saturating_add(log(sum))
            },
        );
        Self {
            first,
            end: stack.len(),
            total,
        }
    }

    /// The likeliest that is left, with its surprise: the log of one over its prior.
    #[inline(always)]
    pub fn next(&mut self, stack: &mut [i32]) -> Option<(Point, i32)> {
        let left = &mut stack[self.first..self.end];
        let last = *left.last()?;
        let best = vector::run(
            #[inline(always)]
            || {
                let best = left.iter().copied().fold(i32::MIN, i32::max);
                for each in left.iter_mut() {
                    *each = if *each == best { last } else { *each };
                }
                best
            },
        );
        self.end -= 1;
        let logit = best.div_euclid(POINTS as i32);
        Some((
            best.rem_euclid(POINTS as i32) as Point,
            (self.total - logit).max(0),
        ))
    }
}

const SHARE_BITS: i32 = 20;
/// 2^16 times the bits in one of a logit's units.
const BITS_PER_UNIT: i32 = (65536.0 * std::f32::consts::LOG2_E) as i32 / NAT;

/// About `2^SHARE_BITS / e^below`, by a straight line between powers of two.
#[inline(always)]
fn share(below: i32) -> i32 {
    let bits = below.min(12 * NAT) * BITS_PER_UNIT;
    ((1 << SHARE_BITS) - ((bits & 0xffff) << (SHARE_BITS - 17))) >> (bits >> 16)
}

/// The inverse, for a sum of shares.
#[inline(always)]
fn log(sum: i32) -> i32 {
    let bits = (sum.max(1) as f32).to_bits() as i32 - ((1 << SHARE_BITS) as f32).to_bits() as i32;
    (bits >> 7) / BITS_PER_UNIT
}
