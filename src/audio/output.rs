//! The thread that owns the sound device.
//!
//! kira keeps its stream open for as long as its app lives, which costs an idle window 2% of a
//! core, and never recovers from a sound server's restart. So it runs in a small app of its own,
//! which is dropped after a silence or a stall, and made again for the next sound.

use std::collections::VecDeque;
use std::sync::LazyLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_kira_audio::prelude::StaticSoundData;
use bevy_kira_audio::{
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, AudioTween, PlaybackState,
};

const CLOSE_AFTER: Duration = Duration::from_secs(5);
/// A sound that is this late in ending shows that the device is gone.
const STALL: Duration = Duration::from_secs(1);
/// A sound server may take seconds to start a stream, and then reads it in long stretches.
const MUSIC_STALL: Duration = Duration::from_secs(4);
const FADE: Duration = Duration::from_millis(400);
const CHECK_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub struct Music {
    pub sound: &'static LazyLock<StaticSoundData>,
    pub decibels: f32,
}

pub enum Request {
    /// Loops it, changes its volume, or with `None` stops it. The device stays open while it plays.
    Music(Option<Music>),
    /// Opens the device ahead of a sound, so that the sound is not late.
    Prepare,
    Play {
        sound: &'static LazyLock<StaticSoundData>,
        decibels: f32,
        rate: f64,
        /// From -1 on the left to 1 on the right.
        panning: f32,
    },
}

pub fn start() -> Sender<Request> {
    #[cfg(target_os = "linux")]
    silence_alsa();
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        let mut music = None;
        while let Ok(first) = requests.recv() {
            Device::open().serve(first, &requests, &mut music);
        }
    });
    sender
}

/// With no sound card, ALSA would print a dozen lines on each attempt to open one.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn ignore() {}
    // SAFETY: cpal links ALSA, and a C function may ignore the arguments that it is given.
    unsafe { snd_lib_error_set_handler(ignore) };
}

struct Device {
    app: App,
    /// Each sound that may still be playing, and when it must have ended.
    playing: VecDeque<(Handle<AudioInstance>, Instant)>,
    looping: Option<Looping>,
}

struct Looping {
    instance: Handle<AudioInstance>,
    /// Where the music was last seen to be, and since when.
    position: (Option<f64>, Instant),
}

impl Device {
    fn open() -> Device {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin));
        let playing = VecDeque::new();
        Device {
            app,
            playing,
            looping: None,
        }
    }

    fn serve(mut self, first: Request, requests: &Receiver<Request>, music: &mut Option<Music>) {
        let (mut request, mut last_used) = (Ok(first), Instant::now());
        loop {
            match request {
                Ok(request) => {
                    if let Request::Music(wanted) = request {
                        *music = wanted;
                    }
                    if matches!(request, Request::Music(_)) || self.looping.is_none() {
                        self.set_music(*music);
                    }
                    self.handle(request);
                    last_used = Instant::now();
                }
                Err(RecvTimeoutError::Timeout) => self.app.update(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if self.is_stalled()
                || self.is_music_stalled()
                || (music.is_none() && last_used.elapsed() > CLOSE_AFTER)
            {
                return;
            }
            request = requests.recv_timeout(CHECK_INTERVAL);
        }
    }

    fn handle(&mut self, request: Request) {
        if let Request::Play {
            sound,
            decibels,
            rate,
            panning,
        } = request
        {
            let deadline = Instant::now() + sound.duration() + STALL;
            let source = self.app.world_mut().add_asset(AudioSource {
                sound: (**sound).clone(),
            });
            let mut play = self.app.world().resource::<Audio>().play(source);
            let instance = play
                .with_volume(decibels)
                .with_playback_rate(rate)
                .with_panning(panning)
                .handle();
            drop(play);
            self.playing.push_back((instance, deadline));
            self.app.update();
        }
    }

    fn set_music(&mut self, music: Option<Music>) {
        let world = self.app.world_mut();
        let mut instances = world.resource_mut::<Assets<AudioInstance>>();
        let instance = self
            .looping
            .as_ref()
            .and_then(|looping| instances.get_mut(&looping.instance));
        match (music, instance.map(|instance| instance.into_inner())) {
            (None, None) => {}
            (None, Some(instance)) => {
                instance.stop(AudioTween::linear(FADE));
                self.looping = None;
            }
            (Some(music), Some(instance)) => {
                instance.set_decibels(music.decibels, AudioTween::linear(FADE))
            }
            (Some(music), None) => {
                let source = world.add_asset(AudioSource {
                    sound: (**music.sound).clone(),
                });
                let instance = world
                    .resource::<Audio>()
                    .play(source)
                    .looped()
                    .with_volume(music.decibels)
                    .fade_in(AudioTween::linear(FADE))
                    .handle();
                self.looping = Some(Looping {
                    instance,
                    position: (None, Instant::now()),
                });
                self.app.update();
            }
        }
    }

    fn is_music_stalled(&mut self) -> bool {
        let Some(Looping { instance, position }) = &mut self.looping else {
            return false;
        };
        let now = self
            .app
            .world()
            .resource::<Assets<AudioInstance>>()
            .get(&*instance)
            .and_then(|instance| instance.state().position());
        if now != position.0 {
            *position = (now, Instant::now());
        }
        position.1.elapsed() > MUSIC_STALL
    }

    fn is_stalled(&mut self) -> bool {
        let now = Instant::now();
        let Some((instance, _)) = self.playing.pop_front_if(|(_, deadline)| *deadline < now) else {
            return false;
        };
        self.app.update();
        self.app.world().resource::<Audio>().state(&instance) != PlaybackState::Stopped
    }
}
