//! Plays sound cues through kira.

mod output;

use std::io::Cursor;
use std::sync::mpsc::Sender;

use bevy::prelude::*;
use bevy_kira_audio::prelude::StaticSoundData;
use output::Request;

use crate::Stage;
use crate::input::{CurrentInput, Pointer};
use crate::settings::Settings;

/// Needs no sound device: without one the game plays on silently.
pub fn plugin(app: &mut App) {
    let sounds = FILES.map(|bytes| {
        StaticSoundData::from_cursor(Cursor::new(bytes)).expect("the embedded sounds are WAV files")
    });
    app.insert_resource(Sounds {
        sounds,
        output: output::start(),
    })
    .add_systems(Update, play.in_set(Stage::Audio));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundCue {
    Place,
    Drop,
    /// A quadrant starts to turn.
    Slide,
    /// It clicks home.
    Settle,
    Illegal,
    Win,
    Loss,
    Draw,
    Tick,
    /// It is your turn online, or someone challenges you.
    Call,
}

/// In the order of [`SoundCue`].
const FILES: [&[u8]; 10] = [
    include_bytes!("../../assets/sounds/place.wav"),
    include_bytes!("../../assets/sounds/drop.wav"),
    include_bytes!("../../assets/sounds/slide.wav"),
    include_bytes!("../../assets/sounds/settle.wav"),
    include_bytes!("../../assets/sounds/illegal.wav"),
    include_bytes!("../../assets/sounds/win.wav"),
    include_bytes!("../../assets/sounds/loss.wav"),
    include_bytes!("../../assets/sounds/draw.wav"),
    include_bytes!("../../assets/sounds/tick.wav"),
    include_bytes!("../../assets/sounds/call.wav"),
];

#[derive(Resource)]
struct Sounds {
    sounds: [StaticSoundData; FILES.len()],
    output: Sender<Request>,
}

fn play(
    mut cues: MessageReader<SoundCue>,
    (input, pointer): (Res<CurrentInput>, Res<Pointer>),
    sounds: Res<Sounds>,
    settings: Res<Settings>,
) {
    if settings.mute || settings.volume == 0 {
        return cues.clear();
    }
    if pointer.moved || input.0.is_some() {
        let _ = sounds.output.send(Request::Prepare);
    }
    // Amplitude as the square of the setting sounds like even steps.
    let decibels = 40.0 * (settings.volume as f32 / 100.0).log10();
    for &cue in cues.read() {
        let is_tune = matches!(
            cue,
            SoundCue::Win | SoundCue::Loss | SoundCue::Draw | SoundCue::Call
        );
        let pitch = if is_tune {
            1.0
        } else {
            0.95 + 0.1 * fastrand::f64()
        };
        let sound = Box::new(sounds.sounds[cue as usize].clone());
        let _ = sounds.output.send(Request::Play {
            sound,
            decibels,
            rate: pitch,
        });
    }
}
