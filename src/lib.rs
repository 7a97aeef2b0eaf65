//! Internal to inarow: the window. `docs/architecture.md` shows how its parts fit.
#![cfg(feature = "gui")]
// Bevy hands a system everything it needs as arguments, and queries are types.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]

mod aids;
mod animation;
mod app;
mod audio;
mod board;
mod core;
mod game;
mod hud;
mod input;
mod menus;
mod modes;
mod occasions;
mod series;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod ui;
mod variants;

#[cfg(feature = "dev")]
#[allow(unused_imports, clippy::single_component_path_imports)]
use bevy_dylib;

pub use app::open;
#[doc(hidden)]
pub use app::{crowd::open_crowded, headless::HeadlessApp};
