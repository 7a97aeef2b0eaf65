//! Writes a match's games to its file, in batches when they are quick.

use std::path::Path;
use std::time::{Duration, Instant};

use inarow_engine::Record;
use inarow_support::RecordFile;

use crate::error::{Error, Result};

/// Each write waits for the disk. Playing this many times as long as the last one took keeps a
/// match of quick games quick, and still saves slow games one by one.
const PLAY_TO_WRITE_RATIO: u32 = 10;

pub(super) struct Recorder {
    file: Option<RecordFile>,
    unwritten: Vec<Record>,
    written_at: Instant,
    pause: Duration,
}

impl Recorder {
    pub(super) fn open(path: Option<&Path>) -> Result<Recorder> {
        Ok(Recorder {
            file: path
                .map(RecordFile::open)
                .transpose()
                .map_err(Error::data)?,
            unwritten: Vec::new(),
            written_at: Instant::now(),
            pause: Duration::ZERO,
        })
    }

    pub(super) fn add(&mut self, record: impl FnOnce() -> Record) -> Result {
        if self.file.is_some() {
            self.unwritten.push(record());
        }
        self.flush_if_due()
    }

    pub(super) fn flush_if_due(&mut self) -> Result {
        if self.written_at.elapsed() < self.pause {
            return Ok(());
        }
        self.flush()
    }

    pub(super) fn flush(&mut self) -> Result {
        let Some(file) = self.file.as_mut().filter(|_| !self.unwritten.is_empty()) else {
            return Ok(());
        };
        let started = Instant::now();
        file.add(&self.unwritten).map_err(|error| {
            let count = self.unwritten.len();
            Error::Data(format!("{error}; games played and not recorded: {count}"))
        })?;
        self.unwritten.clear();
        self.pause = started.elapsed() * PLAY_TO_WRITE_RATIO;
        self.written_at = Instant::now();
        Ok(())
    }
}
