//! A sequential probability ratio test, over pairs of games.

use std::str::FromStr;

const USUAL_ERROR_RATE: f64 = 0.05;
const ELO_LIMIT: f64 = 1000.0;

/// Stands in for a count of 0, so that a distribution with any mean can be fitted.
const UNSEEN: f64 = 1e-3;

/// How many pairs gave 0, 1, 2, 3 and 4 half points.
pub(super) type Pairs = [u32; 5];

/// Whether the first WHO is stronger by `elo[0]` (H0) or by `elo[1]` (H1).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sprt {
    elo: [f64; 2],
    /// The log-likelihood ratios at which H0 and H1 are accepted.
    bounds: [f64; 2],
}

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Sprt, String> {
        let numbers = text.split(',').map(|number| number.trim().parse().ok());
        let numbers: Vec<f64> = numbers.collect::<Option<_>>().unwrap_or_default();
        let (low, high, alpha, beta) = match numbers[..] {
            [low, high] => (low, high, USUAL_ERROR_RATE, USUAL_ERROR_RATE),
            [low, high, alpha, beta] => (low, high, alpha, beta),
            _ => return Err("write ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, as in 0,10".to_owned()),
        };
        let are_ordered = -ELO_LIMIT <= low && low < high && high <= ELO_LIMIT;
        if !are_ordered {
            return Err(format!(
                "ELO0 must be below ELO1, and both within {ELO_LIMIT} of 0"
            ));
        } else if ![alpha, beta].iter().all(|&rate| 0.0 < rate && rate < 0.5) {
            return Err("ALPHA and BETA must be above 0 and below 0.5".to_owned());
        }
        Ok(Sprt {
            elo: [low, high],
            bounds: [(beta / (1.0 - alpha)).ln(), ((1.0 - beta) / alpha).ln()],
        })
    }
}

impl Sprt {
    pub(super) fn log_likelihood_ratio(&self, pairs: Pairs) -> f64 {
        let share = |elo: f64| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let [h0, h1] = self.elo.map(|elo| log_likelihood(pairs, share(elo)));
        h1 - h0
    }

    /// The name of the hypothesis that is accepted, once one is.
    pub(super) fn accepted(&self, pairs: Pairs) -> Option<&'static str> {
        match self.log_likelihood_ratio(pairs) {
            ratio if ratio <= self.bounds[0] => Some("H0"),
            ratio if ratio >= self.bounds[1] => Some("H1"),
            _ => None,
        }
    }

    pub(super) fn summary(&self, pairs: Pairs) -> String {
        let verdict = match self.accepted(pairs) {
            Some(hypothesis) => format!("{hypothesis} accepted"),
            None => "undecided".to_owned(),
        };
        let ([h0, h1], [low, high]) = (self.elo, self.bounds);
        let ratio = self.log_likelihood_ratio(pairs);
        format!(
            "SPRT: {verdict} (H0 {h0:+} Elo, H1 {h1:+} Elo; LLR {ratio:.2}, bounds {low:.2} and {high:.2})"
        )
    }
}

/// Under the likeliest distribution of a pair's score whose mean is `share`, less a constant.
///
/// That distribution is the observed one, divided by `1 + tilt * (score - share)` for some tilt.
fn log_likelihood(pairs: Pairs, share: f64) -> f64 {
    let terms: [(f64, f64); 5] = std::array::from_fn(|half_points| {
        let count = f64::from(pairs[half_points]).max(UNSEEN);
        (count, half_points as f64 / 4.0 - share)
    });
    let (mut low, mut high) = (-1.0 / (1.0 - share), 1.0 / share);
    for _ in 0..48 {
        let tilt = f64::midpoint(low, high);
        let excess = terms.map(|(count, off)| count * off / (1.0 + tilt * off));
        match excess.iter().sum::<f64>() > 0.0 {
            true => low = tilt,
            false => high = tilt,
        }
    }
    let tilt = f64::midpoint(low, high);
    let logarithms = terms.map(|(count, off)| -count * (tilt * off).ln_1p());
    logarithms.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_that_are_all_won_or_lost_give_walds_ratio() {
        let sprt: Sprt = "0,190.8485".parse().unwrap();
        let wald = 30.0 * (0.75_f64 / 0.5).ln() + 10.0 * (0.25_f64 / 0.5).ln();
        assert!((sprt.log_likelihood_ratio([10, 0, 0, 0, 30]) - wald).abs() < 0.01);
    }

    #[test]
    fn each_true_hypothesis_is_rejected_about_once_in_twenty() {
        let sprt: Sprt = "0,70.4365".parse().unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        for (share, wrong) in [(0.5, "H1"), (0.6, "H0")] {
            let mut run = || {
                let mut pairs = [0; 5];
                loop {
                    // Whoever has x is favoured, as in these games.
                    let wins = [0.2, -0.2].map(|bias| usize::from(random.f64() < share + bias));
                    pairs[2 * (wins[0] + wins[1])] += 1;
                    if let Some(hypothesis) = sprt.accepted(pairs) {
                        return hypothesis;
                    }
                }
            };
            let errors = (0..400).filter(|_| run() == wrong).count();
            assert!((8..=30).contains(&errors), "{errors}");
        }
    }
}
