//! Internal to inarow: whoever answers with a move, and the files that keep their games.

mod computer;
mod contestant;
mod failure;
mod files;
pub mod grid;
mod lines;
mod outside;
mod player;
mod tags;
mod text;
mod who;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use contestant::{Contestant, Interrupted, play_out};
pub use failure::Failure;
pub use files::{
    FileError, RecordFile, config_folder, data_folder, prepare_bytes, read_records, read_text,
    replace_bytes, rewrite_text,
};
pub use lines::{LineError, Lines};
pub use outside::{INTERRUPTED_CODE, Log, adopt_orphans, catch_interrupt};
pub use player::{Player, Reply, Settings, Wake};
pub use tags::{is_marked_human, mark_programs, put_tag, record_of, record_with_failure, today};
pub use text::{excerpt, note, printable, single_spaced};
pub use who::{CommandLine, Who, WhoError};

/// For a value that no panic leaves half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
