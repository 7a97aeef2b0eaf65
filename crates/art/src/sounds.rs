//! Sounds of wood, glass, stone and chalk, made of fading overtones and filtered noise.

use std::f32::consts::{PI, TAU};
use std::path::Path;

pub const RATE: f32 = 44_100.0;

/// Each overtone's pitch, strength and length, relative to the lowest.
type Timbre = [(f32, f32, f32); 3];
const BLOCK: Timbre = [(1.0, 1.0, 1.0), (2.31, 0.5, 0.55), (4.1, 0.22, 0.3)];
const GLASS: Timbre = [(1.0, 1.0, 1.0), (1.62, 0.55, 0.7), (2.47, 0.3, 0.45)];
const MARIMBA: Timbre = [(1.0, 1.0, 1.0), (3.98, 0.2, 0.22), (9.9, 0.04, 0.08)];

struct Strike {
    at: f32,
    pitch: f32,
    strength: f32,
    /// Seconds to fade to about a third.
    ring: f32,
}

fn strikes(timbre: Timbre, strikes: impl IntoIterator<Item = Strike>) -> Vec<f32> {
    const ATTACK: f32 = 0.0012;
    let mut samples = Vec::new();
    for strike in strikes {
        let (start, length) = (
            (strike.at * RATE) as usize,
            (strike.ring * 7.0 * RATE) as usize,
        );
        samples.resize(samples.len().max(start + length), 0.0);
        for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
            let t = index as f32 / RATE;
            let overtones = timbre.map(|(pitch, strength, ring)| {
                strength
                    * (TAU * strike.pitch * pitch * t).sin()
                    * (-t / (strike.ring * ring)).exp()
            });
            *sample += strike.strength * (t / ATTACK).min(1.0) * overtones.iter().sum::<f32>();
        }
    }
    samples
}

/// Knocks on a block, each as its time, pitch and strength.
fn knocks(ring: f32, knocks: &[(f32, f32, f32)]) -> Vec<f32> {
    hits(BLOCK, ring, knocks)
}

fn hits(timbre: Timbre, ring: f32, hits: &[(f32, f32, f32)]) -> Vec<f32> {
    strikes(
        timbre,
        hits.iter().map(|&(at, pitch, strength)| Strike {
            at,
            pitch,
            strength,
            ring,
        }),
    )
}

/// The pitch that is `note` semitones from middle C.
pub fn hertz(note: i8) -> f32 {
    261.63 * (f32::from(note) / 12.0).exp2()
}

/// Chords on a marimba, each as its time, its ring and its notes.
fn chords(chords: &[(f32, f32, &[i8])]) -> Vec<f32> {
    let notes = chords.iter().flat_map(|&(at, ring, notes)| {
        // Rolled a little, so that the notes' peaks do not add up.
        (0u8..).zip(notes).map(move |(index, &note)| Strike {
            at: at + 0.011 * f32::from(index),
            pitch: hertz(note),
            strength: 1.0,
            ring,
        })
    });
    strikes(MARIMBA, notes)
}

/// Notes in semitones from middle C, `gap` seconds apart.
fn tune(gap: f32, notes: &[i8]) -> Vec<f32> {
    let notes = notes.iter().enumerate().map(|(index, &note)| Strike {
        at: index as f32 * gap,
        pitch: hertz(note),
        strength: 1.0,
        ring: if index + 1 == notes.len() { 0.16 } else { 0.1 },
    });
    strikes(MARIMBA, notes)
}

/// Sounds added up, each from its own time.
fn mixed(sounds: &[(f32, Vec<f32>)]) -> Vec<f32> {
    let mut samples = Vec::new();
    for (at, sound) in sounds {
        let start = (at * RATE) as usize;
        samples.resize(samples.len().max(start + sound.len()), 0.0);
        samples[start..]
            .iter_mut()
            .zip(sound)
            .for_each(|(sum, sample)| *sum += sample);
    }
    samples
}

/// A marble meets its hollow, and rattles to rest.
fn marble() -> Vec<f32> {
    let bounces = |pitch: f32, strength: f32| {
        [(0.0, 1.0), (0.052, 0.4), (0.088, 0.2), (0.112, 0.09)]
            .map(|(at, share)| (at, pitch * (1.0 + at), strength * share))
    };
    mixed(&[
        (0.0, knocks(0.013, &bounces(520.0, 1.0))),
        (0.0, hits(GLASS, 0.005, &bounces(2900.0, 0.45))),
    ])
}

/// One thing rubs on another: a band of noise round `pitch`, which swells and fades.
fn rub(seconds: f32, pitch: f32) -> Vec<f32> {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut low, mut band) = (0.0, 0.0);
    let length = (seconds * RATE) as usize;
    (0..length)
        .map(|index| {
            let swell = (PI * index as f32 / length as f32).sin().powi(2);
            let tuning = TAU * pitch * (0.48 + 0.52 * swell) / RATE;
            low += tuning * band;
            band += tuning * (random.f32() - 0.5 - low - 0.5 * band);
            swell * (0.6 * band + 0.4 * low)
        })
        .collect()
}

/// The RMS level of the loudest 50 ms, in decibels below full scale.
fn loudness(samples: &[f32]) -> f32 {
    let span = (0.05 * RATE) as usize;
    let energy = |start: usize| {
        samples[start..]
            .iter()
            .take(span)
            .map(|s| s * s)
            .sum::<f32>()
    };
    let loudest = (0..samples.len())
        .step_by(span / 10)
        .map(energy)
        .fold(0.0, f32::max);
    10.0 * (loudest / span as f32).log10()
}

fn at_level(decibels: f32, samples: Vec<f32>) -> Vec<f32> {
    let gain = 10f32.powf((decibels - loudness(&samples)) / 20.0);
    samples.into_iter().map(|sample| sample * gain).collect()
}

pub fn all() -> [(&'static str, Vec<f32>); 15] {
    [
        ("marble", at_level(-22.0, marble())),
        (
            "bowl",
            at_level(
                -32.0,
                hits(
                    GLASS,
                    0.007,
                    &[
                        (0.0, 3300.0, 1.0),
                        (0.03, 2700.0, 0.6),
                        (0.075, 3700.0, 0.35),
                    ],
                ),
            ),
        ),
        (
            "chalk",
            at_level(
                -27.0,
                mixed(&[
                    (0.0, knocks(0.004, &[(0.0, 1500.0, 0.7)])),
                    (0.0, rub(0.13, 3300.0)),
                    (0.14, rub(0.14, 2800.0)),
                ]),
            ),
        ),
        (
            "stone",
            at_level(
                -20.0,
                knocks(0.014, &[(0.0, 1150.0, 0.7), (0.0, 330.0, 1.0)]),
            ),
        ),
        (
            "drop",
            at_level(
                -20.0,
                knocks(
                    0.022,
                    &[(0.0, 380.0, 1.0), (0.0, 150.0, 0.6), (0.13, 420.0, 0.3)],
                ),
            ),
        ),
        ("slide", at_level(-26.0, rub(0.36, 800.0))),
        (
            "settle",
            at_level(
                -22.0,
                mixed(&[
                    (
                        0.0,
                        knocks(0.012, &[(0.0, 900.0, 0.5), (0.022, 470.0, 1.0)]),
                    ),
                    (
                        0.04,
                        hits(GLASS, 0.004, &[(0.0, 3000.0, 0.16), (0.035, 3400.0, 0.1)]),
                    ),
                ]),
            ),
        ),
        (
            "illegal",
            at_level(
                -22.0,
                knocks(0.025, &[(0.0, 160.0, 1.0), (0.09, 140.0, 0.7)]),
            ),
        ),
        ("win", at_level(-19.0, tune(0.1, &[7, 12, 16, 19, 24]))),
        (
            "fanfare",
            at_level(
                -18.0,
                chords(&[
                    (0.0, 0.08, &[0, 7]),
                    (0.1, 0.08, &[4, 12]),
                    (0.2, 0.08, &[7, 16]),
                    (0.3, 0.12, &[5, 12, 21]),
                    (0.52, 0.1, &[7, 14, 23]),
                    (0.72, 0.17, &[-12, 0, 16, 19, 24]),
                ]),
            ),
        ),
        (
            "medal",
            at_level(
                -23.0,
                chords(&[(0.0, 0.06, &[24]), (0.07, 0.12, &[28, 31, 36])]),
            ),
        ),
        ("loss", at_level(-21.0, tune(0.17, &[7, 3, 0]))),
        ("draw", at_level(-21.0, tune(0.18, &[7, 7]))),
        ("call", at_level(-23.0, tune(0.09, &[12, 19]))),
        (
            "tick",
            at_level(-31.0, knocks(0.006, &[(0.0, 1250.0, 1.0)])),
        ),
    ]
}

pub fn write(samples: &[f32], rate: f32, path: &Path) -> hound::Result<()> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: rate as u32,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = hound::WavWriter::create(path, spec)?;
    for sample in samples {
        file.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    file.finalize()
}

/// The samples of a file in the assets, which must be these.
#[cfg(test)]
pub fn assert_shipped(name: &str, samples: &[f32]) -> Vec<f32> {
    let path = format!(
        "{}/../../assets/sounds/{name}.wav",
        env!("CARGO_MANIFEST_DIR")
    );
    let file = hound::WavReader::open(path).unwrap().into_samples::<i16>();
    let shipped: Vec<f32> = file
        .map(|sample| f32::from(sample.unwrap()) / 32_767.0)
        .collect();
    assert_eq!(shipped.len(), samples.len(), "{name}");
    assert!(
        shipped
            .iter()
            .zip(samples)
            .all(|(a, b)| (a - b).abs() < 1e-3),
        "{name}"
    );
    shipped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_sounds_are_these_and_any_two_at_once_cannot_clip() {
        for (name, samples) in all() {
            let shipped = assert_shipped(name, &samples);
            assert!(shipped.iter().all(|sample| sample.abs() < 0.5), "{name}");
            assert!(
                shipped.last().unwrap().abs() < 1e-3,
                "{name} ends with a click"
            );
        }
    }
}
