//! Players, readers of text, and record files.

mod player;
mod readers;
mod record_file;
