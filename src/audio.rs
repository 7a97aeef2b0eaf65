//! Plays sound cues through kira.

use std::io::Cursor;

use bevy::prelude::*;
use bevy_kira_audio::prelude::StaticSoundData;
use bevy_kira_audio::{
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, PlaybackState,
};

use crate::Stage;
use crate::settings::Settings;

/// Needs no sound device: without one the game plays on silently.
pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin)
        .init_resource::<Sounds>()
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
    include_bytes!("../assets/sounds/place.wav"),
    include_bytes!("../assets/sounds/drop.wav"),
    include_bytes!("../assets/sounds/slide.wav"),
    include_bytes!("../assets/sounds/settle.wav"),
    include_bytes!("../assets/sounds/illegal.wav"),
    include_bytes!("../assets/sounds/win.wav"),
    include_bytes!("../assets/sounds/loss.wav"),
    include_bytes!("../assets/sounds/draw.wav"),
    include_bytes!("../assets/sounds/tick.wav"),
    include_bytes!("../assets/sounds/call.wav"),
];

#[derive(Resource)]
struct Sounds([Handle<AudioSource>; FILES.len()]);

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Sounds {
        let mut sources = world.resource_mut::<Assets<AudioSource>>();
        Sounds(FILES.map(|bytes| {
            let sound = StaticSoundData::from_cursor(Cursor::new(bytes))
                .expect("the embedded sounds are WAV files");
            sources.add(AudioSource { sound })
        }))
    }
}

fn play(
    mut cues: MessageReader<SoundCue>,
    mut latest: Local<Option<Handle<AudioInstance>>>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
    audio: Res<Audio>,
) {
    // With no device nothing ever leaves kira's queue, which would grow for good.
    let is_stuck = latest
        .as_ref()
        .is_some_and(|sound| audio.state(sound) == PlaybackState::Queued);
    if is_stuck || settings.mute || settings.volume == 0 {
        cues.clear();
        return;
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
        let mut sound = audio.play(sounds.0[cue as usize].clone());
        *latest = Some(
            sound
                .with_volume(decibels)
                .with_playback_rate(pitch)
                .handle(),
        );
    }
}
