//! Gradient descent by Adam, with decoupled weight decay.

const MOMENTUM: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub struct AdamSettings {
    /// How much of the mean squared gradient each step keeps.
    pub square_momentum: f32,
    /// A weight whose gradients are well below this hardly moves. It must be above 1e-15.
    pub epsilon: f32,
    /// Each step takes this times its rate off each weight, as a share of the weight.
    pub weight_decay: f32,
    /// No weight goes further from 0.
    pub max_weight: f32,
}

impl Default for AdamSettings {
    fn default() -> Self {
        Self {
            square_momentum: 0.999,
            epsilon: 1e-8,
            weight_decay: 0.0,
            max_weight: f32::INFINITY,
        }
    }
}

/// The state for one slice of weights. Slices with other settings or rates each take their own.
pub struct Adam {
    settings: AdamSettings,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: usize, settings: AdamSettings) -> Self {
        Self {
            settings,
            means: vec![0.0; weights],
            squares: vec![0.0; weights],
            steps: 0,
        }
    }

    /// Moves each weight by about `rate` against its gradient, and zeroes the gradients.
    #[inline(always)]
    pub fn step(&mut self, weights: &mut [f32], gradients: &mut [f32], rate: f32) {
        assert!(weights.len() == self.means.len() && gradients.len() == self.means.len());
        let AdamSettings {
            square_momentum,
            epsilon,
            weight_decay,
            max_weight,
        } = self.settings;
        self.steps = self.steps.saturating_add(1);
        let bias_correction =
            (1.0 - square_momentum.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let (kept, rate) = (1.0 - rate * weight_decay, rate * bias_correction);

        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(moments) {
            *mean = flushed(MOMENTUM * *mean + (1.0 - MOMENTUM) * *gradient);
            let latest = *gradient * *gradient + epsilon * epsilon;
            *square = square_momentum * *square + (1.0 - square_momentum) * latest;
            let moved = *weight * kept - rate * *mean / square.sqrt();
            *weight = flushed(moved).clamp(-max_weight, max_weight);
            *gradient = 0.0;
        }
    }
}

/// Keeps a fading number from becoming subnormal, which is slow.
#[inline(always)]
fn flushed(number: f32) -> f32 {
    if number.abs() < 1e-20 { 0.0 } else { number }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_gradient_of_any_size_moves_a_weight_by_the_rate_from_the_first_step() {
        let (mut adam, mut weights) = (Adam::new(3, AdamSettings::default()), [0.0; 3]);
        for step in 1..=5 {
            let mut gradients = [0.01, -300.0, 0.0];
            adam.step(&mut weights, &mut gradients, 0.1);
            assert_eq!(gradients, [0.0; 3]);
            for (weight, sign) in weights.into_iter().zip([-1.0, 1.0, 0.0]) {
                assert!((weight - sign * 0.1 * step as f32).abs() < 1e-4, "{weight}");
            }
        }
    }

    #[test]
    fn weights_decay_to_zero_and_stay_within_their_limit() {
        let settings = AdamSettings {
            weight_decay: 0.5,
            max_weight: 1.0,
            ..AdamSettings::default()
        };
        let (mut adam, mut weights) = (Adam::new(2, settings), [1.0, 1.0]);
        adam.step(&mut weights, &mut [0.0, -1.0], 0.5);
        assert_eq!(weights, [0.75, 1.0]);
        for _ in 0..200 {
            adam.step(&mut weights, &mut [0.0, 1.0], 0.5);
        }
        assert_eq!(weights, [0.0, -1.0]);
    }
}
