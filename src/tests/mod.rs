//! The window, played through its real systems by injected mouse, key and pad events.

mod driver;
mod games;
mod hands;
#[cfg(feature = "server")]
mod online;
mod pads;
mod screens;
mod storage;
mod study;
