//! Gives events their sounds. It needs no sound device: without one the game plays on silently.

mod output;

use std::io::Cursor;
use std::sync::LazyLock;
use std::sync::mpsc::Sender;

use bevy::prelude::*;
use bevy_kira_audio::prelude::StaticSoundData;
use output::{Music, Request};

use crate::core::{Ending, FrameSet, GameEvent, Impact, SoundPosition, UiEvent};
use crate::settings::Settings;

/// Of a sound at the board's edge. At 1 it would be in one ear alone.
const WIDEST_PANNING: f32 = 0.55;

pub fn plugin(app: &mut App) {
    app.insert_resource(Output(output::start())).add_systems(
        Update,
        (
            follow_music_volume.run_if(resource_changed::<Settings>),
            play_sounds,
        )
            .in_set(FrameSet::Feedback),
    );
}

#[derive(Resource)]
struct Output(Sender<Request>);

impl Output {
    fn send(&self, request: Request) {
        // The thread outlives the sender.
        let _ = self.0.send(request);
    }
}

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
        GameEvent::PickedUp => sound!("bowl.wav", is_tune: false),
        GameEvent::Placed(Impact::Glass) => sound!("marble.wav", is_tune: false),
        GameEvent::Placed(Impact::Stone) => sound!("stone.wav", is_tune: false),
        GameEvent::Placed(Impact::Chalk) => sound!("chalk.wav", is_tune: false),
        GameEvent::Dropped => sound!("drop.wav", is_tune: false),
        GameEvent::TurnStarted => sound!("slide.wav", is_tune: false),
        GameEvent::Turned => sound!("settle.wav", is_tune: false),
        GameEvent::Refused => sound!("illegal.wav", is_tune: false),
        GameEvent::TakenBack | GameEvent::Ended(Ending::Reviewed) => tick(),
        GameEvent::Ended(Ending::Won) => sound!("win.wav", is_tune: true),
        GameEvent::Ended(Ending::Triumph) => sound!("fanfare.wav", is_tune: true),
        GameEvent::MedalWon => sound!("medal.wav", is_tune: true),
        GameEvent::Ended(Ending::Lost) => sound!("loss.wav", is_tune: true),
        GameEvent::Ended(Ending::Drawn) => sound!("draw.wav", is_tune: true),
        GameEvent::YourTurn | GameEvent::Challenged => sound!("call.wav", is_tune: true),
    }
}

/// `None` for silence.
fn decibels(percent: usize, settings: &Settings) -> Option<f32> {
    // Amplitude as the square of the setting sounds like even steps.
    (percent > 0 && !settings.mute).then(|| 40.0 * (percent as f32 / 100.0).log10())
}

fn follow_music_volume(output: Res<Output>, settings: Res<Settings>, mut last: Local<Option<f32>>) {
    let wanted = decibels(settings.music_volume, &settings);
    if std::mem::replace(&mut *last, wanted) != wanted {
        let sound = &sound!("music.wav", is_tune: true).data;
        output.send(Request::Music(
            wanted.map(|decibels| Music { sound, decibels }),
        ));
    }
}

fn play_sounds(
    mut game_events: MessageReader<GameEvent>,
    mut ui_events: MessageReader<UiEvent>,
    output: Res<Output>,
    (settings, position): (Res<Settings>, Res<SoundPosition>),
) {
    let volume = decibels(settings.volume, &settings);
    let play = |sound: &'static Sound, position: f32| Request::Play {
        panning: if sound.is_tune {
            0.0
        } else {
            WIDEST_PANNING * position
        },
        sound: &sound.data,
        decibels: volume.unwrap_or_default(),
        rate: if sound.is_tune {
            1.0
        } else {
            0.95 + 0.1 * fastrand::f64()
        },
    };
    let from_ui = ui_events.read().map(|event| match event {
        UiEvent::Input => Request::Prepare,
        UiEvent::FocusMoved | UiEvent::Activated => play(tick(), 0.0),
    });
    for request in from_ui.chain(
        game_events
            .read()
            .map(|event| play(sound_of(event), position.0)),
    ) {
        let is_for_music = matches!(request, Request::Prepare)
            && decibels(settings.music_volume, &settings).is_some();
        if volume.is_some() || is_for_music {
            output.send(request);
        }
    }
}
