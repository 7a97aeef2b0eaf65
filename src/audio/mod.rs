//! Gives events their sounds. It needs no sound device: without one the game plays on silently.

mod output;

use std::io::Cursor;
use std::sync::LazyLock;
use std::sync::mpsc::Sender;

use bevy::prelude::*;
use bevy_kira_audio::prelude::StaticSoundData;
use output::Request;

use crate::core::{Ending, FrameSet, GameEvent, UiEvent};
use crate::settings::Settings;

pub fn plugin(app: &mut App) {
    app.insert_resource(Output(output::start()))
        .add_systems(Update, play_sounds.in_set(FrameSet::Feedback));
}

#[derive(Resource)]
struct Output(Sender<Request>);

struct Sound {
    data: LazyLock<StaticSoundData>,
    /// A tune keeps its pitch. The others vary, so that repeats don't tire.
    is_tune: bool,
}

macro_rules! sound {
    ($file:literal, is_tune: $is_tune:literal) => {{
        static SOUND: Sound = Sound {
            data: LazyLock::new(|| {
                let bytes = Cursor::new(include_bytes!(concat!("../../assets/sounds/", $file)));
                StaticSoundData::from_cursor(bytes).expect("the embedded sounds are WAV files")
            }),
            is_tune: $is_tune,
        };
        &SOUND
    }};
}

fn tick() -> &'static Sound {
    sound!("tick.wav", is_tune: false)
}

fn sound_of(event: &GameEvent) -> &'static Sound {
    match event {
        GameEvent::Placed => sound!("place.wav", is_tune: false),
        GameEvent::Dropped => sound!("drop.wav", is_tune: false),
        GameEvent::TurnStarted => sound!("slide.wav", is_tune: false),
        GameEvent::Turned => sound!("settle.wav", is_tune: false),
        GameEvent::Refused => sound!("illegal.wav", is_tune: false),
        GameEvent::TakenBack | GameEvent::Ended(Ending::Reviewed) => tick(),
        GameEvent::Ended(Ending::Won) => sound!("win.wav", is_tune: true),
        GameEvent::Ended(Ending::Lost) => sound!("loss.wav", is_tune: true),
        GameEvent::Ended(Ending::Drawn) => sound!("draw.wav", is_tune: true),
        GameEvent::YourTurn | GameEvent::Challenged => sound!("call.wav", is_tune: true),
    }
}

fn play_sounds(
    mut game_events: MessageReader<GameEvent>,
    mut ui_events: MessageReader<UiEvent>,
    output: Res<Output>,
    settings: Res<Settings>,
) {
    // Amplitude as the square of the setting sounds like even steps.
    let decibels = 40.0 * (settings.volume as f32 / 100.0).log10();
    let play = |sound: &'static Sound| Request::Play {
        sound: &sound.data,
        decibels,
        rate: if sound.is_tune {
            1.0
        } else {
            0.95 + 0.1 * fastrand::f64()
        },
    };
    let from_ui = ui_events.read().map(|event| match event {
        UiEvent::Input => Request::Prepare,
        UiEvent::FocusMoved | UiEvent::Activated => play(tick()),
    });
    for request in from_ui.chain(game_events.read().map(sound_of).map(play)) {
        if !settings.mute && settings.volume > 0 {
            // The thread outlives the sender.
            let _ = output.0.send(request);
        }
    }
}
