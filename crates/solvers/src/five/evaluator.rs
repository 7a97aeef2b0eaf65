//! The network in integers, brought up to date only at the points that moves have changed.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32};
use inarow_search::vector::{self, Row, WIDTH, fixed_point_square};

use super::board::{Board, POINTS, Point};
use super::lines::{CODES, Lines};
use super::network::{BLOCKS, CLIP, Features, Hidden, Network, POOLING, VIEWS};

/// What stands for 1 in a line's rows, in a point's features, and in the priors' weights.
const LINE_ONE: f32 = 2048.0;
const FEATURE_ONE: f32 = 512.0;
const WEIGHT_ONE: f32 = 512.0;
/// So many points' features can be summed in 16 bits.
const POINTS_PER_SUM: usize = 32;

/// A score of this much is odds of e to 1.
pub(super) const LOGIT: i32 = 256;
pub(super) const MAX_ESTIMATE: i32 = 12 * LOGIT;
/// Priors and depths are in 64ths of a nat.
pub(super) const NAT: i32 = 64;

/// x's view, and then o's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Numbers([[i16; WIDTH]; VIEWS]);

const ZEROS: Numbers = Numbers([[0; WIDTH]; VIEWS]);

/// A network made ready for one rule.
pub(super) struct Weights {
    network: Network,
    by_code: Box<[Numbers; CODES]>,
}

impl Weights {
    pub fn new(network: &Network, lines: &Lines) -> Self {
        let rounded = |row: Row| row.0.map(|weight| (weight * LINE_ONE).round() as i16);
        let all = (0..CODES).map(|code| Numbers(network.line(code, lines).map(rounded)));
        let by_code = Vec::from_iter(all).try_into().ok();
        Self {
            network: network.clone(),
            by_code: by_code.expect("there is one for each code"),
        }
    }

    pub fn shipped(lines: &Lines) -> &'static Self {
        fn of(is_exact: bool) -> Weights {
            Weights::new(Network::shipped(), Lines::of(is_exact))
        }
        static FREESTYLE: LazyLock<Weights> = LazyLock::new(|| of(false));
        static EXACT: LazyLock<Weights> = LazyLock::new(|| of(true));
        if lines.is_exact { &EXACT } else { &FREESTYLE }
    }
}

/// The state after so many of the board's moves.
#[derive(Clone, Copy)]
struct Frame {
    plies: usize,
    /// How many entries of `features` are in use.
    used: usize,
    sums: [[i32; WIDTH]; VIEWS],
}

pub(super) struct Evaluator<'a> {
    weights: &'a Weights,
    level: Level,
    /// Each point's place in `features`, where 0 holds zeros.
    slots: [u16; POINTS],
    /// New features are added at the end, so that taking a move back copies none.
    features: Vec<Numbers>,
    /// For each of `features`, its point and that point's slot before.
    replaced: Vec<[u16; 2]>,
    frames: Vec<Frame>,
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights, board: &Board) -> Self {
        let mut evaluator = Self {
            weights,
            level: Level::new(),
            slots: [0; POINTS],
            features: vec![ZEROS],
            replaced: vec![[0; 2]],
            frames: Vec::new(),
        };
        let mut frame = Frame {
            plies: board.played.len(),
            used: 1,
            sums: [[0; WIDTH]; VIEWS],
        };
        let points = board.span().filter(|&point| board.is_active(point));
        dispatch!(evaluator.level, simd => evaluator.refresh(simd, board, points, &mut frame));
        evaluator.frames.push(frame);
        evaluator
    }

    /// Call it when `board` has taken a move back.
    #[inline(always)]
    pub fn retract(&mut self, board: &Board) {
        if let [.., below, top] = &self.frames[..]
            && top.plies > board.played.len()
        {
            for &[point, slot] in self.replaced[below.used..top.used].iter().rev() {
                self.slots[usize::from(point) % POINTS] = slot;
            }
            self.frames.pop();
        }
    }

    /// For the side to move.
    pub fn estimate(&mut self, board: &Board) -> i32 {
        let value = dispatch!(self.level, simd => self.hidden(simd, board).value);
        ((value * LOGIT as f32) as i32).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// Sets `logits` to the log of each of `points`' priors, but for a constant.
    pub fn priors(&mut self, board: &Board, points: &[u16], logits: &mut [i32]) {
        dispatch!(self.level, simd => self.priors_in(simd, board, points, logits));
    }

    #[inline(always)]
    fn priors_in<S: Simd>(&mut self, simd: S, board: &Board, points: &[u16], logits: &mut [i32]) {
        const MOST_WEIGHT: f32 = 30.0;
        let hidden = self.hidden(simd, board);
        let by_view = self.weights.network.prior_weights(&hidden);
        let mut weights = ZEROS;
        for (view, row) in by_view.iter().enumerate() {
            let numbers = &mut weights.0[(view + board.to_move * BLOCKS) % VIEWS];
            for (number, weight) in numbers.iter_mut().zip(row.0) {
                *number =
                    vector::rounded(weight.clamp(-MOST_WEIGHT, MOST_WEIGHT) * WEIGHT_ONE) as i16;
            }
        }
        for (logit, &point) in logits.iter_mut().zip(points) {
            let features = &self.features[usize::from(self.slots[usize::from(point) % POINTS])];
            let pairs = features
                .0
                .as_flattened()
                .iter()
                .zip(weights.0.as_flattened());
            let dot = pairs.fold(0_i32, |sum, (&a, &b)| {
                sum.wrapping_add(i32::from(a) * i32::from(b))
            });
            *logit = dot >> ((FEATURE_ONE * WEIGHT_ONE) as i32 / NAT).ilog2();
        }
    }

    #[inline(always)]
    fn hidden<S: Simd>(&mut self, simd: S, board: &Board) -> Hidden {
        let mut frame = *self.frames.last().expect("the first frame stays");
        if frame.plies < board.played.len() {
            let taken = board.played[frame.plies..]
                .iter()
                .map(|played| played.point);
            let changed = board.changes_since(frame.plies).iter();
            let points = taken.chain(changed.map(|change| Point::from(change.point)));
            self.refresh(simd, board, points, &mut frame);
            frame.plies = board.played.len();
            self.frames.push(frame);
        }
        let mut pooled: Features = [Row::ZERO; VIEWS];
        for (view, row) in pooled.iter_mut().enumerate() {
            let sums = &frame.sums[(view + board.to_move * BLOCKS) % VIEWS];
            for (number, &sum) in row.0.iter_mut().zip(sums) {
                *number = sum as f32 * (POOLING / FEATURE_ONE);
            }
        }
        self.weights.network.hidden(&pooled)
    }

    #[inline(always)]
    fn refresh<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        mut points: impl Iterator<Item = Point>,
        frame: &mut Frame,
    ) {
        let load =
            |numbers: &Numbers, view: usize| i16x32::simd_from(simd, numbers.0[view % VIEWS]);
        let (zero, by_code) = (i16x32::splat(simd, 0), &*self.weights.by_code);
        loop {
            if self.features.len() < frame.used + POINTS_PER_SUM {
                self.features
                    .resize(2 * (frame.used + POINTS_PER_SUM), ZEROS);
                self.replaced.resize(self.features.len(), [0; 2]);
            }
            let (mut gains, first) = ([zero; VIEWS], frame.used);
            for point in points.by_ref().take(POINTS_PER_SUM) {
                let slot = std::mem::replace(&mut self.slots[point % POINTS], frame.used as u16);
                self.replaced[frame.used] = [point as u16, slot];
                let mut sums = [zero; VIEWS];
                for codes in board.codes(point) {
                    let x = &by_code[usize::from(codes[0]) % CODES];
                    let o = &by_code[usize::from(codes[1]) % CODES];
                    for (view, sum) in sums.iter_mut().enumerate() {
                        *sum += load(x, view) + load(o, view + BLOCKS);
                    }
                }
                let most = i16::from(board.is_active(point)) * (CLIP * LINE_ONE) as i16;
                for view in 0..VIEWS {
                    let clipped = sums[view].max(zero).min(i16x32::splat(simd, most));
                    let square = fixed_point_square(clipped + clipped);
                    gains[view] += square - load(&self.features[usize::from(slot)], view);
                    self.features[frame.used].0[view] = square.to_array();
                }
                frame.used += 1;
            }
            for (sums, gains) in frame.sums.iter_mut().zip(gains) {
                for (sum, gain) in sums.iter_mut().zip(gains.to_array()) {
                    *sum += i32::from(gain);
                }
            }
            if frame.used < first + POINTS_PER_SUM {
                return;
            }
        }
    }
}
