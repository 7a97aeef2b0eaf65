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
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, PlaybackState,
};

const CLOSE_AFTER: Duration = Duration::from_secs(5);
/// A sound that is this late in ending shows that the device is gone.
const STALL: Duration = Duration::from_secs(1);
const CHECK_INTERVAL: Duration = Duration::from_millis(250);

pub enum Request {
    /// Opens the device ahead of a sound, so that the sound is not late.
    Prepare,
    Play {
        sound: &'static LazyLock<StaticSoundData>,
        decibels: f32,
        rate: f64,
    },
}

pub fn start() -> Sender<Request> {
    #[cfg(target_os = "linux")]
    silence_alsa();
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        while let Ok(first) = requests.recv() {
            Device::open().serve(first, &requests);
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
}

impl Device {
    fn open() -> Device {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin));
        let playing = VecDeque::new();
        Device { app, playing }
    }

    fn serve(mut self, first: Request, requests: &Receiver<Request>) {
        let (mut request, mut last_used) = (Ok(first), Instant::now());
        loop {
            match request {
                Ok(request) => {
                    self.handle(request);
                    last_used = Instant::now();
                }
                Err(RecvTimeoutError::Timeout) => self.app.update(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if self.is_stalled() || last_used.elapsed() > CLOSE_AFTER {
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
        } = request
        {
            let deadline = Instant::now() + sound.duration() + STALL;
            let source = self.app.world_mut().add_asset(AudioSource {
                sound: (**sound).clone(),
            });
            let mut play = self.app.world().resource::<Audio>().play(source);
            let instance = play.with_volume(decibels).with_playback_rate(rate).handle();
            drop(play);
            self.playing.push_back((instance, deadline));
            self.app.update();
        }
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
