//! Runs searches in order on a thread, which leaves the engine free to read commands.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use inarow_coach::{Analysis, Computer, Level, Limits, Stop, Value};
use inarow_engine::{Game, Variant};

use super::say;

/// How many searches may be queued. Adding one more stops them all.
const QUEUE_LIMIT: usize = 1024;

pub(super) struct Search {
    pub(super) game: Game,
    pub(super) level: Level,
    pub(super) seed: u64,
    pub(super) limits: Limits,
    /// Whether the answer waits for a stop.
    pub(super) infinite: bool,
}

/// Every search gets exactly one `bestmove`.
pub(super) struct Searcher {
    queue: Sender<(Search, Stop)>,
    answered: Receiver<()>,
    thread: Thread,
    unanswered: usize,
    /// Shared by the unanswered searches.
    stop: Stop,
    is_infinite: bool,
}

impl Searcher {
    pub(super) fn start() -> Searcher {
        let (queue, searches) = mpsc::channel::<(Search, Stop)>();
        let (report, answered) = mpsc::channel();
        let worker = thread::spawn(move || {
            let mut cached: Option<((Level, u64), Computer)> = None;
            for (search, stop) in searches {
                let (level, seed) = (search.level, search.seed);
                cached.take_if(|(made_for, _)| *made_for != (level, seed));
                let (_, computer) = cached.get_or_insert_with(|| {
                    let computer = Computer::new(search.game.variant(), level, seed);
                    ((level, seed), computer)
                });
                answer(computer, &search, &stop);
                let _ = report.send(());
            }
        });
        Searcher {
            queue,
            answered,
            thread: worker.thread().clone(),
            unanswered: 0,
            stop: Stop::new(),
            is_infinite: false,
        }
    }

    pub(super) fn add(&mut self, search: Search) {
        self.unanswered -= self.answered.try_iter().count();
        if self.is_infinite || self.unanswered == QUEUE_LIMIT {
            self.stop();
        }
        self.is_infinite = search.infinite;
        self.unanswered += 1;
        let _ = self.queue.send((search, self.stop.clone()));
    }

    /// Ends every search, and returns once each has answered.
    pub(super) fn stop(&mut self) {
        std::mem::take(&mut self.stop).stop();
        self.thread.unpark();
        self.is_infinite = false;
        self.wait(Duration::MAX);
    }

    /// Lets the searches that have limits run on for `time` at most.
    pub(super) fn finish_within(&mut self, time: Duration) {
        if !self.is_infinite {
            self.wait(time);
        }
        self.stop();
    }

    fn wait(&mut self, most: Duration) {
        let started = Instant::now();
        let left = || most.saturating_sub(started.elapsed());
        while self.unanswered > 0 && self.answered.recv_timeout(left()).is_ok() {
            self.unanswered -= 1;
        }
    }
}

fn answer(computer: &mut Computer, search: &Search, stop: &Stop) {
    let variant = search.game.variant();
    let mut last = None;
    let action = computer.act_with(&search.game, search.limits, stop, &mut |analysis| {
        let latest = Some((analysis.depth, analysis.best()));
        if std::mem::replace(&mut last, latest) != latest
            && let Some(info) = info(variant, analysis)
            && say(info).is_err()
        {
            stop.stop();
        }
    });
    while search.infinite && action.is_some() && !stop.is_stopped() {
        thread::park();
    }
    let text = action.map_or("none".to_owned(), |action| variant.write_action(action));
    let _ = say(format_args!("bestmove {text}"));
}

fn info(variant: Variant, analysis: &Analysis) -> Option<String> {
    let (mv, value) = analysis.best()?;
    let score = match value {
        Value::Win(distance) => format!("mate {}", distance.moves()),
        Value::Loss(distance) => format!("mate -{}", distance.moves()),
        Value::Draw => "cp 0".to_owned(),
        Value::Estimate(score) => format!("cp {score}"),
    };
    let (depth, nodes, time) = (analysis.depth, analysis.nodes, analysis.elapsed.as_millis());
    let mv = variant.write_move(mv);
    Some(format!(
        "info depth {depth} score {score} time {time} nodes {nodes} pv {mv}"
    ))
}
