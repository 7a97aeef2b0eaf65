//! Lines of text, and record files.

mod lines;
mod record_file;
