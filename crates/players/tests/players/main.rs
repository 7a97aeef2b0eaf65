//! Players, and the readers of what names and drives them.

mod player;
mod readers;
