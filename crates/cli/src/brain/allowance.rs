//! The time, nodes and memory that the manager allows.

use std::time::Duration;

use inarow_coach::Limits;
use inarow_engine::Position;
use inarow_players::gomocup::UNLIMITED_TIME;
use inarow_solvers::Resources;

/// What the program takes beside its table.
const RESERVED_MEGABYTES: u64 = 24;
/// A larger table costs more time to fill than it saves.
const MOST_MEGABYTES: u64 = 512;

/// For the search to notice its limit, and for the answer to arrive.
fn margin(time: Duration) -> Duration {
    (Duration::from_millis(3) + time / 100).min(Duration::from_millis(250))
}

#[derive(Default)]
pub(super) struct Allowance {
    turn: Option<Duration>,
    whole_game: Option<Duration>,
    /// By the manager's last word, less what has been spent since.
    left: Option<Duration>,
    spent: Duration,
    nodes: Option<u64>,
    bytes: Option<u64>,
    threads: Option<u64>,
}

impl Allowance {
    /// What an `INFO` with this key does, if it sets a limit. A value of 0 mostly lifts it.
    pub(super) fn setter(key: &str) -> Option<fn(&mut Allowance, u64)> {
        fn unless_zero(value: u64) -> Option<u64> {
            (value > 0).then_some(value)
        }
        Some(match key {
            "TIMEOUT_TURN" => |it, value| it.turn = Some(Duration::from_millis(value)),
            "TIMEOUT_MATCH" => {
                |it, value| it.whole_game = unless_zero(value).map(Duration::from_millis)
            }
            "TIME_LEFT" => |it, value| {
                it.left = (value < UNLIMITED_TIME.into()).then(|| Duration::from_millis(value));
            },
            "MAX_NODE" => |it, value| it.nodes = unless_zero(value),
            "MAX_MEMORY" => |it, value| it.bytes = unless_zero(value),
            "THREAD_NUM" => |it, value| it.threads = unless_zero(value),
            _ => return None,
        })
    }

    pub(super) fn begin_game(&mut self) {
        (self.left, self.spent) = (None, Duration::ZERO);
    }

    pub(super) fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
        self.spent += time;
    }

    /// For a move that was asked for `elapsed` ago.
    pub(super) fn limits(&self, position: &Position, elapsed: Duration) -> Limits {
        let by_own_count = self.whole_game.map(|all| all.saturating_sub(self.spent));
        let share = (self.left.or(by_own_count))
            .and_then(|left| Limits::for_clock(position, left, Duration::ZERO).time);
        let turn = self.turn.map(|turn| turn.saturating_sub(margin(turn)));
        let time = turn.into_iter().chain(share).min();
        let threads = |wanted: u64| wanted.min(crate::options::cores() as u64) as usize;
        let limits = Limits {
            time: time.map(|time| time.saturating_sub(elapsed)),
            nodes: self.nodes,
            threads: self.threads.map_or(1, threads),
            ..Limits::NONE
        };
        limits.or_default()
    }

    /// The size of the search's table.
    pub(super) fn megabytes(&self) -> Result<usize, String> {
        let Some(bytes) = self.bytes else {
            return Ok(Resources::FOR_PLAY.megabytes);
        };
        match (bytes >> 20).saturating_sub(RESERVED_MEGABYTES) {
            0 => Err(format!(
                "max_memory {bytes} is too little: {} MB are needed",
                RESERVED_MEGABYTES + 1
            )),
            spare => Ok(spare.min(MOST_MEGABYTES) as usize),
        }
    }
}

#[cfg(test)]
mod tests {
    use inarow_engine::Variant;

    use super::*;

    fn told(info: &[(&str, u64)]) -> Allowance {
        let mut allowance = Allowance::default();
        for &(key, value) in info {
            Allowance::setter(key).unwrap()(&mut allowance, value);
        }
        allowance
    }

    fn milliseconds(allowance: &Allowance) -> Option<u128> {
        let limits = allowance.limits(&Position::new(Variant::GOMOKU), Duration::ZERO);
        limits.time.map(|time| time.as_millis())
    }

    #[test]
    fn a_turn_is_used_but_for_a_small_margin() {
        for (turn, used) in [(0, 0), (20, 16), (200, 195), (30_000, 29_750)] {
            let info = [
                ("TIMEOUT_TURN", turn),
                ("TIMEOUT_MATCH", 0),
                ("TIME_LEFT", UNLIMITED_TIME.into()),
            ];
            assert_eq!(milliseconds(&told(&info)), Some(used));
        }
        assert_eq!(milliseconds(&told(&[("MAX_NODE", 100)])), None);
    }

    #[test]
    fn a_clock_lasts_the_whole_game_whether_or_not_the_time_left_is_told() {
        for key in ["TIME_LEFT", "TIMEOUT_MATCH"] {
            let mut allowance = told(&[("TIMEOUT_TURN", 5000), (key, 10_000)]);
            assert!(milliseconds(&allowance) > Some(300));
            for _ in 0..200 {
                let used = milliseconds(&allowance).unwrap() as u64;
                allowance.spend(Duration::from_millis(used));
            }
            assert!(allowance.spent < Duration::from_millis(9950));
        }
    }

    #[test]
    fn the_table_leaves_room_for_the_program() {
        let megabytes = |limit: u64| told(&[("MAX_MEMORY", limit << 20)]).megabytes();
        assert_eq!([80, 4000].map(megabytes), [Ok(56), Ok(512)]);
        assert!(megabytes(10).is_err());
    }
}
