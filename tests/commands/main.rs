//! The commands that need no window, through the real binaries.

mod rules;
mod support;
