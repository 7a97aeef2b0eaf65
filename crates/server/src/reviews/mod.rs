//! Reviewing finished games, one at a time, on a thread that gives way to all others.
//!
//! The queue is in the store, so it takes no memory and outlasts a restart.

mod embargo;

use std::collections::VecDeque;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use inarow_coach::Stop;
use inarow_online::wire::GameId;
use inarow_support::Priority;

use crate::coaching::{Evidence, GameReview};
use crate::contest::ContestId;
use crate::model::ServerGame;
use crate::store::Store;

pub(crate) use embargo::ReviewRequest;

struct Attempt {
    priority: Priority,
    /// Of the nodes of each search.
    divisor: u64,
    time: Duration,
}

/// Each is made only if the one before it ran out of time. A game that is awaited skips the first.
const ATTEMPTS: [Attempt; 3] = [
    Attempt {
        priority: Priority::Idle,
        divisor: 1,
        time: Duration::from_secs(20),
    },
    Attempt {
        priority: Priority::Low,
        divisor: 1,
        time: Duration::from_secs(30),
    },
    Attempt {
        priority: Priority::Low,
        divisor: 40,
        time: Duration::from_secs(30),
    },
];
/// How long a review in spare time may keep an awaited one from starting.
const PATIENCE: Duration = Duration::from_secs(3);
const MOST_AWAITED_GAMES: usize = 256;
/// A competition's games are awaited for this long after the organiser has asked for its report.
const REPORT_AWAITED_FOR: Duration = Duration::from_secs(15);

type Findings = (Option<GameReview>, Option<Evidence>);

struct Job {
    game: GameId,
    attempt: usize,
    began: Instant,
    stop: Stop,
    thread: JoinHandle<Findings>,
}

pub(crate) struct Reviewer {
    uses_spare_time: bool,
    /// False only while the queue is known to be empty.
    may_have_work: bool,
    job: Option<Job>,
    /// An idle thread that was told to stop. On a busy machine it takes long to hear.
    stopping: Option<JoinHandle<Findings>>,
    awaited_games: VecDeque<GameId>,
    awaited_report: Option<(ContestId, Instant)>,
}

impl Reviewer {
    pub fn new(uses_spare_time: bool) -> Reviewer {
        Reviewer {
            uses_spare_time,
            may_have_work: true,
            job: None,
            stopping: None,
            awaited_games: VecDeque::new(),
            awaited_report: None,
        }
    }

    pub fn note_finished(&mut self, store: &mut Store, game: &ServerGame) {
        if game.has_played_move() {
            store.queue_review(game.details.id, game.details.place.map(|it| it.contest));
            self.may_have_work = true;
        }
    }

    /// Someone waits for this game's review.
    pub fn hurry_game(&mut self, game: GameId) {
        if self.awaited_games.len() < MOST_AWAITED_GAMES && !self.awaited_games.contains(&game) {
            self.awaited_games.push_back(game);
        }
    }

    /// The organiser waits for this competition's reviews.
    pub fn hurry_report(&mut self, contest: ContestId) {
        self.awaited_report = Some((contest, Instant::now() + REPORT_AWAITED_FOR));
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Stores a review that has ended, and starts the next.
    pub fn tick(&mut self, store: &mut Store, now: Instant) {
        self.stopping.take_if(|thread| thread.is_finished());
        if let Some(job) = self.job.take() {
            self.attend_to(job, store, now);
        }
        if self.job.is_some() || !self.may_have_work {
            return;
        }
        if let Some(game) = self.next_awaited(store, now) {
            self.start(store, game, 1, None);
        } else if self.uses_spare_time && self.stopping.is_none() {
            match store.reader.next_to_review() {
                Ok(Some(game)) => self.start(store, game, 0, None),
                _ => self.may_have_work = false,
            }
        }
    }

    fn attend_to(&mut self, job: Job, store: &mut Store, now: Instant) {
        let (attempt, age) = (&ATTEMPTS[job.attempt], now - job.began.min(now));
        let is_late = age > attempt.time;
        if job.thread.is_finished() {
            // A search that panics counts as one that ran out of time.
            let (review, evidence) = job.thread.join().unwrap_or_default();
            match review.is_some() || job.attempt + 1 == ATTEMPTS.len() {
                true => store.save_review(job.game, review.as_ref(), evidence.as_ref()),
                false => self.start(store, job.game, job.attempt + 1, evidence),
            }
        } else if attempt.priority == Priority::Idle
            && (is_late || age > PATIENCE && self.next_awaited(store, now).is_some())
        {
            job.stop.stop();
            self.stopping = Some(job.thread);
            if is_late {
                self.start(store, job.game, job.attempt + 1, None);
            }
        } else {
            if is_late {
                job.stop.stop();
            }
            self.job = Some(job);
        }
    }

    fn next_awaited(&mut self, store: &Store, now: Instant) -> Option<GameId> {
        while let Some(&game) = self.awaited_games.front() {
            if store.reader.awaits_review(game).unwrap_or(false) {
                return Some(game);
            }
            self.awaited_games.pop_front();
        }
        let (contest, _) = self.awaited_report.filter(|&(_, until)| now < until)?;
        store.reader.unreviewed_in(contest, 1).ok()?.pop()
    }

    /// An earlier attempt's `evidence` is kept, since it had more nodes.
    fn start(&mut self, store: &mut Store, id: GameId, attempt: usize, evidence: Option<Evidence>) {
        let Ok(Some(game)) = store.reader.finished_game(id) else {
            return store.save_review(id, None, None);
        };
        let plan = &ATTEMPTS[attempt];
        let stop = match plan.priority {
            Priority::Idle => Stop::yielding(),
            Priority::Low => Stop::new(),
        };
        let (priority, divisor, stopped) = (plan.priority, plan.divisor, stop.clone());
        let work = move || {
            priority.apply();
            let evidence = evidence.or_else(|| Evidence::of(&game, divisor, &stopped));
            (GameReview::of(&game, divisor, &stopped), evidence)
        };
        // With no thread to be had, the game stays in the queue for the next tick.
        let thread = thread::Builder::new().name("review".into()).spawn(work);
        self.job = thread.ok().map(|thread| Job {
            game: id,
            attempt,
            began: Instant::now(),
            stop,
            thread,
        });
    }
}

impl Drop for Reviewer {
    fn drop(&mut self) {
        self.job.iter().for_each(|job| job.stop.stop());
    }
}
