//! Balanced openings. A design or a large board has no list, so a thread makes one.

use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use inarow_coach::{
    Stop, balanced_opening_images, balanced_openings, fairest_openings, has_embedded_list,
};
use inarow_engine::{Start, Variant};
use inarow_support::Priority;

use crate::limits::DESIGNS_WITH_OPENINGS;

/// A large design would take hours, and hold up every list behind it.
const TIME_FOR_AN_OPENING: Duration = Duration::from_secs(3);

/// For each opening, its images.
type List = Vec<Vec<Start>>;
type Job = (Variant, Arc<OnceLock<List>>);

/// The lists of one kind of game, made one at a time. They last until the server stops.
pub(crate) struct Openings {
    count: usize,
    lists: HashMap<Variant, Arc<OnceLock<List>>>,
    /// The lists that [`take_finished`](Self::take_finished) has yet to report.
    awaited: Vec<Arc<OnceLock<List>>>,
    jobs: Option<Sender<Job>>,
    stop: Stop,
}

impl Openings {
    /// Each list has up to `count` openings.
    pub fn new(count: usize) -> Openings {
        Openings {
            count,
            lists: HashMap::new(),
            awaited: Vec::new(),
            jobs: None,
            stop: Stop::new(),
        }
    }

    /// Starts to make the list of `variant`, if it needs one. False if there are too many.
    pub fn prepare(&mut self, variant: Variant) -> bool {
        if has_embedded_list(variant) || self.lists.contains_key(&variant) {
            return true;
        } else if self.lists.len() >= DESIGNS_WITH_OPENINGS {
            return false;
        }
        let list = self.lists.entry(variant).or_default();
        let jobs = (self.jobs).get_or_insert_with(|| start_thread(self.count, self.stop.clone()));
        if jobs.send((variant, list.clone())).is_err() {
            // With no thread, games begin from the empty board rather than never.
            list.get_or_init(Vec::new);
        }
        self.awaited.push(list.clone());
        true
    }

    /// `None` while the list is being made. A game may have no opening.
    pub fn get(&mut self, variant: Variant) -> Option<List> {
        if has_embedded_list(variant) || !self.prepare(variant) {
            return Some(balanced_opening_images(variant));
        }
        self.lists[&variant].get().cloned()
    }

    /// Whether [`get`](Self::get) is known to give no opening.
    pub fn has_none(&self, variant: Variant) -> bool {
        match self.lists.get(&variant) {
            Some(list) => list.get().is_some_and(Vec::is_empty),
            None if has_embedded_list(variant) => balanced_openings(variant).is_empty(),
            None => self.lists.len() >= DESIGNS_WITH_OPENINGS,
        }
    }

    /// Whether a list has been finished since the last call.
    pub fn take_finished(&mut self) -> bool {
        let finished = self.awaited.extract_if(.., |list| list.get().is_some());
        finished.count() > 0
    }
}

fn start_thread(count: usize, stop: Stop) -> Sender<Job> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let _ = thread::Builder::new().spawn(move || {
        Priority::Low.apply();
        for (variant, list) in jobs.iter().take_while(|_| !stop.is_stopped()) {
            list.get_or_init(|| make_list(variant, count, &stop));
        }
    });
    sender
}

/// The fairest of those that it has tried when its time is up.
fn make_list(variant: Variant, count: usize, server_stop: &Stop) -> List {
    let (stop, deadline) = (
        Stop::new(),
        Instant::now() + TIME_FOR_AN_OPENING * count as u32,
    );
    thread::scope(|scope| {
        // A secret seed, so that no entrant can work the list out.
        let search = scope.spawn(|| fairest_openings(variant, count, fastrand::u64(..), &stop));
        while !search.is_finished() && Instant::now() < deadline && !server_stop.is_stopped() {
            thread::sleep(Duration::from_millis(20));
        }
        stop.stop();
        search.join().unwrap_or_default()
    })
}

impl Drop for Openings {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
