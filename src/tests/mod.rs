//! The window, played through its real systems by injected mouse, key and pad events.

mod driver;
mod games;
mod hands;
mod layout;
mod moves;
#[cfg(feature = "server")]
mod online;
#[cfg(feature = "server")]
#[allow(dead_code)]
#[path = "../../tests/online/support/http.rs"]
mod organiser;
mod pads;
mod screens;
mod storage;
mod study;
