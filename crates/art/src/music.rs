//! The background music: a marimba over slow chords, in the key of the sounds.
//!
//! Whatever rings past the end is added to the beginning, so the loop has no seam.

use std::f32::consts::{PI, TAU};

use crate::sounds::hertz;

pub const RATE: f32 = 22_050.0;

/// Seconds. The music has a beat a second.
const CHORD: f32 = 8.0;
const PEAK: f32 = 0.09;

/// The bass and three upper notes, in semitones from middle C.
const CHORDS: [[i8; 4]; 8] = [
    [-12, -5, 4, 11],
    [-15, -5, 0, 4],
    [-19, -3, 0, 4],
    [-17, -5, -1, 2],
    [-20, -5, -1, 2],
    [-15, -5, 0, 4],
    [-10, -3, 0, 5],
    [-17, -5, 0, 2],
];

/// Over each chord, the beats and notes of a phrase. No two are alike, and each ends in a rest.
const PHRASES: [&[(f32, i8)]; 8] = [
    &[(1.0, 7), (2.0, 12), (2.5, 14), (3.0, 16), (5.0, 14)],
    &[(1.0, 12), (2.5, 9), (3.0, 7), (4.0, 9)],
    &[
        (0.5, 9),
        (1.0, 12),
        (2.0, 16),
        (3.5, 19),
        (4.0, 16),
        (6.0, 12),
    ],
    &[(1.0, 14), (3.0, 11), (4.0, 7)],
    &[(2.0, 19), (3.0, 16), (3.5, 14), (4.0, 11), (5.5, 14)],
    &[(0.0, 16), (1.5, 12), (2.0, 9), (4.0, 12)],
    &[(1.0, 17), (2.0, 16), (2.5, 12), (3.0, 14), (5.0, 9)],
    &[(1.0, 7), (2.0, 12), (4.0, 14)],
];

/// Each echo's delay in seconds, and its strength.
const ECHOES: [(f32, f32); 4] = [(0.0, 1.0), (0.083, 0.12), (0.75, 0.2), (1.5, 0.06)];

/// Adds `seconds` of `wave`, a function of time, beginning at `at`.
fn add(samples: &mut [f32], at: f32, seconds: f32, wave: impl Fn(f32) -> f32) {
    let start = (at.rem_euclid(samples.len() as f32 / RATE) * RATE) as usize;
    for index in 0..(seconds * RATE) as usize {
        samples[(start + index) % samples.len()] += wave(index as f32 / RATE);
    }
}

/// A bar struck with a soft mallet. It fades to a third in `ring` seconds.
fn strike(samples: &mut [f32], at: f32, note: i8, strength: f32, ring: f32) {
    const ATTACK: f32 = 0.012;
    for (delay, echo) in ECHOES {
        add(samples, at + delay, 9.0 * ring, |t| {
            let (phase, fade) = (TAU * hertz(note) * t, (-t / ring).exp());
            let tone = phase.sin() + 0.1 * (4.0 * phase).sin() * fade.powi(4);
            let attack = (PI / 2.0 * (t / ATTACK).min(1.0)).sin().powi(2);
            strength * echo * attack * fade * tone
        });
    }
}

/// A note that swells and fades over a chord's time, overlapping the chords on either side.
fn hold(samples: &mut [f32], at: f32, note: i8) {
    const OVERLAP: f32 = 1.5;
    let seconds = CHORD + 2.0 * OVERLAP;
    add(samples, at - OVERLAP, seconds, |t| {
        let phase = TAU * hertz(note) * t;
        let tone = phase.sin() + 0.25 * (1.002 * phase).sin() + 0.15 * (2.0 * phase).sin();
        let swell = (t.min(seconds - t) / (2.0 * OVERLAP)).min(1.0);
        0.07 * (PI / 2.0 * swell).sin().powi(2) * tone
    });
}

pub fn compose() -> Vec<f32> {
    let mut samples = vec![0.0; (CHORD * RATE) as usize * CHORDS.len()];
    let mut random = fastrand::Rng::with_seed(1);
    for (index, (chord, phrase)) in CHORDS.into_iter().zip(PHRASES).enumerate() {
        // The first stroke comes a moment in, so that the music starts softly.
        let at = index as f32 * CHORD + 0.5;
        for note in chord {
            hold(&mut samples, at, note);
        }
        strike(&mut samples, at, chord[0], 0.5, 1.2);
        for beat in [[4.0, 6.5], [3.0, 6.0]][index % 2] {
            strike(
                &mut samples,
                at + beat,
                chord[random.usize(1..3)],
                0.25,
                0.7,
            );
        }
        for &(beat, note) in phrase {
            // A player is never quite even.
            let (late, strength) = (0.03 * random.f32(), 0.45 + 0.2 * random.f32());
            strike(&mut samples, at + beat + late, note, strength, 0.55);
        }
    }
    let gain = PEAK
        / samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak));
    samples.into_iter().map(|sample| sample * gain).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_music_is_this_and_is_quiet_and_has_no_seam() {
        let shipped = crate::sounds::assert_shipped("music", &compose());
        let power =
            shipped.iter().map(|sample| sample * sample).sum::<f32>() / shipped.len() as f32;
        assert!(10.0 * power.log10() < -33.0);
        // A click is a sudden bend in the wave.
        let bend = |three: &[f32]| (three[0] - 2.0 * three[1] + three[2]).abs();
        let seam = [&shipped[shipped.len() - 2..], &shipped[..2]].concat();
        assert!(seam.windows(3).all(|three| bend(three) < 3e-4));
    }
}
