//! The commands that need no window, through the real binaries.

mod analyse;
mod connect4;
mod engine;
mod help;
mod matches;
#[cfg(unix)]
mod programs;
mod records;
mod rules;
mod solve;
mod support;
mod term;
mod turning;
