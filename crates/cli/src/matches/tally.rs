//! Scores and records the games in their order, whichever ends first.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use inarow_coach::Stop;
use inarow_players::record_with_failure;
use inarow_support::put_tag;
use indicatif::{ProgressBar, ProgressStyle};

use super::recorder::Recorder;
use super::score::Score;
use super::sprt::Sprt;
use super::table::Played;
use crate::error::{Result, note};

/// How soon a batch of records is written once it is due.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

pub(super) struct Tally {
    pub(super) score: Score,
    sprt: Option<Sprt>,
    recorder: Recorder,
    progress: ProgressBar,
    /// The games that wait for an earlier one, by their numbers.
    waiting: BTreeMap<u32, Played>,
    is_decided: bool,
}

impl Tally {
    pub(super) fn new(games: u32, sprt: Option<Sprt>, recorder: Recorder) -> Tally {
        // A sequential test ends when it will.
        let style = ProgressStyle::with_template(match sprt {
            Some(_) => "{pos} games  {msg}",
            None => "{wide_bar} {pos}/{len} games  {msg}  {eta} left",
        });
        Tally {
            score: Score::default(),
            sprt,
            recorder,
            progress: ProgressBar::new(games.into()).with_style(style.expect("it is valid")),
            waiting: BTreeMap::new(),
            is_decided: false,
        }
    }

    /// Takes games until the tables have ended or the test has decided, and then sets `stop`.
    /// After an error from a table, the games that others have finished still count.
    pub(super) fn collect(&mut self, results: Receiver<Result<Played>>, stop: &Stop) -> Result {
        let collected = self.receive_all(&results, stop);
        stop.stop();
        self.progress.finish_and_clear();
        self.recorder.flush().and(collected)
    }

    fn receive_all(&mut self, results: &Receiver<Result<Played>>, stop: &Stop) -> Result {
        let mut first_error = None;
        self.show_progress();
        while !self.is_decided {
            match results.recv_timeout(POLL_INTERVAL) {
                Ok(Ok(played)) => _ = self.waiting.insert(played.number, played),
                Ok(Err(error)) => {
                    first_error.get_or_insert(error);
                    stop.stop();
                }
                Err(RecvTimeoutError::Timeout) => self.recorder.flush_if_due()?,
                Err(RecvTimeoutError::Disconnected) => break,
            }
            while !self.is_decided
                && let Some(played) = self.waiting.remove(&(self.score.games() + 1))
            {
                self.add(&played)?;
            }
        }
        while !self.is_decided
            && let Some((_, played)) = self.waiting.pop_first()
        {
            self.add(&played)?;
        }
        first_error.map_or(Ok(()), Err)
    }

    fn add(&mut self, played: &Played) -> Result {
        if let Some(incident) = played.incident() {
            self.progress.suspend(|| note(incident));
        }
        let game = &played.game;
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let winner = winner.map(|side| (side, game.seat_of(side).index() == played.first_seat));
        self.score.add(played.number, winner);
        let pairs = self.score.pairs();
        self.is_decided = self.sprt.is_some_and(|sprt| sprt.accepted(pairs).is_some());
        self.progress.inc(1);
        self.show_progress();
        self.recorder.add(|| {
            let names = played.names.each_ref().map(String::as_str);
            let mut record = record_with_failure(game, names, played.failure.as_ref());
            put_tag(&mut record, "Event", "Match");
            put_tag(&mut record, "Round", played.number);
            record
        })
    }

    fn show_progress(&self) {
        let score = &self.score;
        self.progress.set_message(match self.sprt {
            Some(sprt) => format!("{score}  {}", sprt.summary(score.pairs())),
            None => score.to_string(),
        });
    }
}
