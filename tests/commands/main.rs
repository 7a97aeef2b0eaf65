//! The commands that need no window, through the real binaries.

mod analyse;
#[cfg(unix)]
mod check_bot;
mod connect4;
mod designs;
mod engine;
#[cfg(unix)]
mod gomocup;
mod help;
#[cfg(target_os = "linux")]
mod learn;
mod matches;
mod openings;
mod pbrain;
#[cfg(target_os = "linux")]
mod players;
#[cfg(unix)]
mod programs;
#[cfg(unix)]
mod progress;
mod records;
mod rules;
mod solve;
mod support;
mod term;
mod turning;
