//! Internal to inarow: files, text and a game's result, for every crate. It needs no AI.

mod decode;
mod end_cause;
mod files;
mod lines;
mod priority;
mod tags;
mod text;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use decode::decode_text;
pub use end_cause::EndCause;
pub use files::{
    FileError, RecordFile, RulesFileError, create_folder, data_folder, downloads_folder,
    prepare_bytes, read_bytes, read_records, read_records_as, read_rules_file, read_text,
    remove_file, rename_file, replace_bytes, replace_file, rewrite_text, usual_folders,
};
pub use lines::{LineError, Lines};
pub use priority::Priority;
pub use tags::{is_marked_human, mark_programs, put_tag, record_of, today};
pub use text::{excerpt, note, printable, single_spaced};

/// Called by a background thread when it has something for its owner to collect.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Locks a mutex and ignores poisoning. Use it only for a value that no panic leaves half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
