//! Days are local, and count from 1 January 1970.

use std::time::SystemTime;

pub fn today() -> u32 {
    day_of(SystemTime::now())
}

/// A day beyond the calendar's end gives its last.
pub fn date_of(day: u32) -> jiff::civil::Date {
    let since = jiff::SignedDuration::from_hours(24 * i64::from(day));
    jiff::civil::date(1970, 1, 1).saturating_add(since)
}

pub(crate) fn day_of(time: SystemTime) -> u32 {
    let days = |time: jiff::Zoned| (time.date() - jiff::civil::date(1970, 1, 1)).get_days();
    jiff::Zoned::try_from(time).map_or(0, days).max(0) as u32
}
