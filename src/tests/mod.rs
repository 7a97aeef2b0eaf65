//! The window, played through its real systems by injected mouse, touch, key and pad events.

mod career;
mod coach;
mod devices;
mod driver;
mod family;
mod games;
mod keeping;
mod languages;
mod large_boards;
mod large_text;
mod layout;
mod matches;
mod moves;
mod occasions;
#[cfg(feature = "server")]
mod online;
#[cfg(feature = "server")]
#[allow(dead_code)]
#[path = "../../tests/online/support/http.rs"]
mod organiser;
mod pacing;
mod pads;
mod people;
mod purposes;
mod puzzles;
mod random_presses;
mod random_progress;
mod reading;
mod results;
mod screen_reader;
mod screens;
mod sources;
mod storage;
mod study;
mod study_board;
mod study_keeping;
mod table;
mod two_moves;
mod windows;
mod workshop;
