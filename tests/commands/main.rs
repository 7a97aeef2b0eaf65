//! The commands that need no window, through the real binaries.

mod analyse;
mod rules;
mod support;
