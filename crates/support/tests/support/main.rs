//! Lines of text, and record files.

mod end_cause;
mod lines;
mod record_file;
