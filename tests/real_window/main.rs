//! The real binary in real time, on private displays. `scripts/test` installs what this needs.
#![cfg(target_os = "linux")]

mod desktop;
mod display;
mod input;
#[cfg(feature = "server")]
mod online;
mod play;
mod screen_reader;
mod sound;
mod time;
