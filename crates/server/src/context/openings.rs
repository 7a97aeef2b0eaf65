//! Balanced openings. A design or a large board has no list, so a thread makes one.

use std::collections::{HashMap, HashSet};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock, Weak};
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
/// It ends when its list is dropped.
type Job = (Variant, Weak<OnceLock<List>>);

/// The lists of one kind of game, made one at a time. A finished one lasts until the server stops.
pub(crate) struct Openings {
    count: usize,
    lists: HashMap<Variant, Arc<OnceLock<List>>>,
    /// The lists that [`take_finished`](Self::take_finished) has yet to report.
    awaited: Vec<Variant>,
    jobs: Option<Sender<Job>>,
}

impl Openings {
    /// Each list has up to `count` openings.
    pub fn new(count: usize) -> Openings {
        Openings {
            count,
            lists: HashMap::new(),
            awaited: Vec::new(),
            jobs: None,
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
        let jobs = (self.jobs).get_or_insert_with(|| start_thread(self.count));
        if jobs.send((variant, Arc::downgrade(list))).is_err() {
            // With no thread, games begin from the empty board rather than never.
            list.get_or_init(Vec::new);
        }
        self.awaited.push(variant);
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
        let is_finished = |variant: &mut Variant| self.lists[variant].get().is_some();
        self.awaited.extract_if(.., is_finished).count() > 0
    }

    /// Gives up the unfinished lists of all games but `wanted`, so that they hold up no other.
    pub fn drop_unwanted(&mut self, wanted: impl Iterator<Item = Variant>) {
        if !self.awaited.is_empty() {
            let wanted = HashSet::<Variant>::from_iter(wanted);
            for variant in self.awaited.extract_if(.., |it| !wanted.contains(it)) {
                self.lists.remove(&variant);
            }
        }
    }
}

fn start_thread(count: usize) -> Sender<Job> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let _ = thread::Builder::new().spawn(move || {
        Priority::Low.apply();
        for (variant, list) in jobs.iter().filter(|(_, list)| list.strong_count() > 0) {
            let made = make_list(variant, count, || list.strong_count() > 0);
            if let Some(list) = list.upgrade() {
                list.get_or_init(|| made);
            }
        }
    });
    sender
}

/// The fairest of those that it has tried when its time is up.
fn make_list(variant: Variant, count: usize, is_wanted: impl Fn() -> bool) -> List {
    let (stop, deadline) = (
        Stop::new(),
        Instant::now() + TIME_FOR_AN_OPENING * count as u32,
    );
    thread::scope(|scope| {
        // A secret seed, so that no entrant can work the list out.
        let search = scope.spawn(|| fairest_openings(variant, count, fastrand::u64(..), &stop));
        while !search.is_finished() && Instant::now() < deadline && is_wanted() {
            thread::sleep(Duration::from_millis(20));
        }
        stop.stop();
        search.join().unwrap_or_default()
    })
}

#[cfg(test)]
mod tests {
    use inarow_engine::Design;

    use super::*;

    #[test]
    fn a_list_that_nobody_wants_is_dropped_and_the_next_is_made() {
        let design = |side: usize| {
            let shape = "[[shape]]\npicture = 'xxxx/x...'";
            let text = format!("rows = {side}\ncolumns = {side}\nmechanic = 'drop'\n{shape}");
            Design::from_toml(&text).unwrap().variant().unwrap()
        };
        let (mut openings, unwanted, wanted) = (Openings::new(1), design(20), design(5));
        assert!(openings.prepare(unwanted) && openings.prepare(wanted));
        let job = Arc::downgrade(&openings.lists[&unwanted]);
        openings.drop_unwanted([wanted].into_iter());
        while !openings.take_finished() {
            thread::sleep(Duration::from_millis(5));
        }
        assert_eq!(job.strong_count(), 0);
        assert!(!openings.lists.contains_key(&unwanted));
        assert_eq!(openings.get(wanted).unwrap().len(), 1);
    }
}
