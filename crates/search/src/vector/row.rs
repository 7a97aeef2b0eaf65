//! The networks' vectors. Sums are in a fixed order, so they are the same on every processor.

use std::array::from_fn;
use std::ops::{Add, AddAssign, Mul};

use bytemuck::{Pod, Zeroable};

pub const WIDTH: usize = 32;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [f32; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for at in 0..WIDTH {
            self.0[at] = combine(self.0[at], other.0[at]);
        }
        self
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    /// Its numbers where `gate` is positive, and else 0.
    #[inline(always)]
    pub fn where_positive(self, gate: Self) -> Self {
        self.zip(gate, |number, gate| if gate > 0.0 { number } else { 0.0 })
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        let all = (self * other).0;
        let half: [f32; 16] = from_fn(|at| all[at] + all[at + 16]);
        let quarter: [f32; 8] = from_fn(|at| half[at] + half[at + 8]);
        let [a, b, c, d] = from_fn(|at| quarter[at] + quarter[at + 4]);
        (a + c) + (b + d)
    }

    /// The sum of the first rows of `matrix`, each times one of its numbers.
    #[inline(always)]
    pub fn through(&self, matrix: &[Self]) -> Self {
        // Two sums, so that each waits less for the one before.
        let (mut even, mut odd, matrix) = (Self::ZERO, Self::ZERO, &matrix[..WIDTH]);
        for pair in 0..WIDTH / 2 {
            even += matrix[2 * pair] * self.0[2 * pair];
            odd += matrix[2 * pair + 1] * self.0[2 * pair + 1];
        }
        even + odd
    }
}

impl Add for Row {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, |a, b| a + b)
    }
}

impl AddAssign for Row {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Row {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, |a, b| a * b)
    }
}

impl Mul<f32> for Row {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self * Self([factor; WIDTH])
    }
}
