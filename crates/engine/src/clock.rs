use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::ParseError;

/// The time that each player starts with, and gains with each turn.
///
/// It is written and parsed as `MINUTES+SECONDS`: `5+3`, or `0.5+0.1`.
///
/// ```
/// # use inarow_engine::TimeControl;
/// let clock: TimeControl = "5+3".parse()?;
/// assert_eq!((clock.base().as_secs(), clock.increment().as_secs()), (300, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    base: Duration,
    increment: Duration,
}

impl TimeControl {
    /// `base` for the game, and `increment` after each turn.
    pub const fn new(base: Duration, increment: Duration) -> TimeControl {
        TimeControl { base, increment }
    }

    /// The time on each clock at the start.
    pub const fn base(self) -> Duration {
        self.base
    }

    /// The time added after each turn.
    pub const fn increment(self) -> Duration {
        self.increment
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = self.base.as_millis() as f64 / 60_000.0;
        let seconds = self.increment.as_millis() as f64 / 1_000.0;
        write!(f, "{minutes}+{seconds}")
    }
}

impl FromStr for TimeControl {
    type Err = ParseError;

    /// Each part may be up to a week, and is rounded to a millisecond. `5` means `5+0`.
    fn from_str(text: &str) -> Result<TimeControl, ParseError> {
        const WEEK_IN_MILLISECONDS: f64 = 7.0 * 24.0 * 3_600_000.0;
        let read = |part: &str, unit: f64| {
            let milliseconds = (part.trim().parse::<f64>().ok()? * unit).round();
            (0.0..=WEEK_IN_MILLISECONDS)
                .contains(&milliseconds)
                .then(|| Duration::from_millis(milliseconds as u64))
        };
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let base = read(minutes, 60_000.0).filter(|base| !base.is_zero());
        match (base, read(seconds, 1_000.0)) {
            (Some(base), Some(increment)) => Ok(TimeControl { base, increment }),
            _ => {
                let advice = "write MINUTES+SECONDS, as in 5+3, above zero and up to a week";
                Err(ParseError::new(text, "a clock", advice))
            }
        }
    }
}
