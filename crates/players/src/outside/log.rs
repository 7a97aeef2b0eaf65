use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use inarow_support::{lock, printable};

/// A file that keeps the dialogue with outside programs. Clones write to the same file.
///
/// A line is the seconds since the start, the label, a mark and the text.
#[derive(Clone, Debug)]
pub struct Log {
    /// After a failed write this holds the error, and nothing more is written.
    file: Arc<Mutex<io::Result<File>>>,
    started: Instant,
    label: &'static str,
    /// Which of several games at once the lines belong to.
    table: Option<u32>,
}

impl Log {
    /// Adds to the file at `path`.
    pub fn open(path: &Path) -> io::Result<Log> {
        let file = File::options().create(true).append(true).open(path)?;
        Ok(Log {
            file: Arc::new(Mutex::new(Ok(file))),
            started: Instant::now(),
            label: "-",
            table: None,
        })
    }

    /// A clone whose lines carry `label`.
    pub fn labelled(&self, label: &'static str) -> Log {
        Log {
            label,
            ..self.clone()
        }
    }

    /// A clone whose labels end in a dot and `table`.
    pub fn at_table(&self, table: u32) -> Log {
        Log {
            table: Some(table),
            ..self.clone()
        }
    }

    /// Writes a line of our own, marked `#`.
    pub fn remark(&self, text: &str) {
        self.write('#', text);
    }

    /// Why the log stops early, if it does.
    pub fn error(&self) -> Option<String> {
        lock(&self.file).as_ref().err().map(io::Error::to_string)
    }

    pub(super) fn write(&self, mark: char, text: &str) {
        let (seconds, label) = (self.started.elapsed().as_secs_f64(), self.label);
        let table = self
            .table
            .map(|table| format!(".{table}"))
            .unwrap_or_default();
        let line = format!("{seconds:.3} {label}{table} {mark} {}\n", printable(text));
        let mut state = lock(&self.file);
        if let Ok(file) = &mut *state
            && let Err(error) = file.write_all(line.as_bytes())
        {
            *state = Err(error);
        }
    }
}
