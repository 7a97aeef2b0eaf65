//! How much one server takes.

use std::time::{Duration, Instant};

/// The most bytes in a client's message.
pub(crate) const MESSAGE_BYTES: usize = 4096;
/// The most bytes in a request from the organiser, such as a list of entrants.
pub(crate) const BODY_BYTES: usize = 1024 * 1024;
/// The most entrants in a competition. Pairing needs memory by the square of this.
pub(crate) const ENTRANTS: usize = 1024;
/// Sign-ups from one address that wait for approval.
pub(crate) const WAITING_PER_ADDRESS: usize = 250;
pub(crate) const LIST_ROWS: usize = 5000;
pub(crate) const LIST_COLUMNS: usize = 100;
pub(crate) const LIST_SHEETS: usize = 250;
pub(crate) const LIST_UNPACKED_BYTES: usize = 20 << 20;
/// The text in one sheet's cells, which can share a string that the file has once.
pub(crate) const LIST_TEXT_BYTES: usize = 4 << 20;
/// A campus is one address, so a proxy's client may ask as often as this many connections.
const CONNECTIONS_PER_PROXIED_ADDRESS: u32 = 250;
/// Beyond this, the oldest block is forgotten.
pub(crate) const BLOCKED_PLAYERS: usize = 200;
pub(crate) const CHALLENGES_RECEIVED: usize = 20;
/// For how many designs openings are made, in friendly games and again in competitions.
pub(crate) const DESIGNS_WITH_OPENINGS: usize = 1000;
/// File descriptors kept free for the database, the listener and refusals.
const SPARE_FILES: u64 = 128;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub connections: usize,
    /// High, since a campus or a reverse proxy is one address.
    pub connections_per_address: usize,
    pub names: usize,
    pub names_per_address_per_day: u32,
    /// Once this many designs are in memory, only the organiser can add more.
    pub designs: usize,
    pub designs_per_address_per_day: u32,
    /// On each connection, after a burst of five times as many. Legal moves are free.
    pub messages_per_second: u32,
    /// A connection that says nothing for this long is closed. Pings come three times as often.
    pub silence: Duration,
    /// In a friendly game with no clock, a player who has waited this long for a move may leave.
    pub move_without_clock: Duration,
    /// How long a clock waits for a player who is reading the rules.
    pub ready_wait: Duration,
    /// A player who is away for this long has left their friendly game.
    pub friendly_away: Duration,
    /// For this long, challenges and a wait for a quick match outlast their player's connection.
    pub offer_grace: Duration,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            connections: 16_000,
            connections_per_address: 8_000,
            names: 200_000,
            names_per_address_per_day: 10_000,
            designs: 10_000,
            designs_per_address_per_day: 100,
            messages_per_second: 20,
            silence: Duration::from_secs(30),
            move_without_clock: Duration::from_secs(120),
            ready_wait: Duration::from_secs(90),
            friendly_away: Duration::from_secs(300),
            offer_grace: Duration::from_secs(30),
        }
    }
}

impl Limits {
    /// Raises the process's limit on open files, and lowers `connections` to what that allows.
    pub(crate) fn within_open_files(mut self) -> Limits {
        let wanted = self.connections as u64 + SPARE_FILES;
        let allowed = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
        self.connections = self
            .connections
            .min(allowed.saturating_sub(SPARE_FILES) as usize);
        self
    }

    pub(crate) fn proxied_requests_per_second(&self) -> u32 {
        self.messages_per_second
            .saturating_mul(CONNECTIONS_PER_PROXIED_ADDRESS)
    }

    pub(crate) fn message_limit(&self) -> RateLimit {
        RateLimit::new(5 * self.messages_per_second, Duration::from_secs(5))
    }
}

/// A token bucket.
pub(crate) struct RateLimit {
    most: f64,
    per_second: f64,
    left: f64,
    counted: Instant,
}

impl RateLimit {
    /// `most` at once, and `most` in each `period`.
    pub(crate) fn new(most: u32, period: Duration) -> RateLimit {
        let most = f64::from(most);
        RateLimit {
            most,
            per_second: most / period.as_secs_f64(),
            left: most,
            counted: Instant::now(),
        }
    }

    pub(crate) fn take(&mut self) -> bool {
        let since = std::mem::replace(&mut self.counted, Instant::now());
        let earned = (self.counted - since).as_secs_f64() * self.per_second;
        self.left = self.most.min(self.left + earned);
        let is_allowed = self.left >= 1.0;
        self.left -= f64::from(u8::from(is_allowed));
        is_allowed
    }

    pub(crate) fn give_back(&mut self) {
        self.left += 1.0;
    }
}
