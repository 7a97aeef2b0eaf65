//! Sound devices that can be listened to.

use std::fs::File;
use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::{Desktop, Process, rest, wait_for};

/// The loudest sample that has been played, as the bits of an `f32`.
pub struct Speaker(Arc<AtomicU32>);

impl Speaker {
    /// The peak since the last call.
    pub fn take_peak(&self) -> f32 {
        f32::from_bits(self.0.swap(0, Ordering::Relaxed))
    }
}

impl Desktop {
    /// Makes ALSA play into a pipe that is read at the speed of sound.
    pub fn plug_in_speaker(&self) -> Speaker {
        self.run("mkfifo sound").unwrap();
        let pipe = self.home().join("sound");
        self.write(
            "alsa.conf",
            &format!(
                "pcm.!default {{ type file slave.pcm {{ type null }} file {pipe:?} format raw }}"
            ),
        );
        let peak = Arc::new(AtomicU32::new(0));
        let heard = peak.clone();
        std::thread::spawn(move || {
            let mut block = [0; 48_000 * 8 / 50];
            while let Ok(mut sound) = File::open(&pipe) {
                while sound.read_exact(&mut block).is_ok() {
                    for sample in block.as_chunks::<4>().0 {
                        let level = f32::from_le_bytes(*sample).abs();
                        heard.fetch_max(level.to_bits(), Ordering::Relaxed);
                    }
                    rest(0.02);
                }
            }
        });
        Speaker(peak)
    }

    /// PulseAudio with a null sink, as ALSA's default device.
    pub fn start_sound_server(&self) -> Process {
        self.write("alsa.conf", "pcm.!default { type pulse }");
        self.write("pulse/client.conf", "autospawn = no");
        let server = self.spawn(
            "pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no \
             -L module-null-sink -L module-native-protocol-unix",
        );
        wait_for("the sound server", || self.run("pactl info").is_some());
        server
    }
}
