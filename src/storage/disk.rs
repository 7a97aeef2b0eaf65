//! The thread that reads and writes. A write that fails is tried again until it succeeds.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::*;

use crate::core::{Notices, Phrase, Waker};

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

type Delivery = Box<dyn FnOnce(&mut World) + Send>;

enum Job {
    Run(Box<dyn FnOnce() -> Option<Delivery> + Send>),
    Save(Save, Earlier),
}

struct Save {
    file: PathBuf,
    write: Box<dyn FnMut() -> Result<(), Failure> + Send>,
}

/// What becomes of the earlier writes to a file that have yet to succeed.
#[derive(Clone, Copy, PartialEq)]
pub enum Earlier {
    Dropped,
    GoFirst,
}

pub enum Failure {
    /// Such as a full disk.
    MayPass(Phrase),
    /// Such as a file of a newer version. It is reported, and not tried again.
    Final(Phrase),
}

#[derive(Resource)]
pub struct Disk {
    jobs: Arc<mpsc::Sender<Job>>,
    deliveries: Mutex<mpsc::Receiver<Delivery>>,
    thread: Option<JoinHandle<()>>,
}

/// For a resource that saves itself. It does not keep the thread alive.
pub(super) struct DiskHandle(Weak<mpsc::Sender<Job>>);

impl FromWorld for Disk {
    fn from_world(world: &mut World) -> Disk {
        let waker = world.resource::<Waker>().clone();
        let (jobs, queue) = mpsc::channel();
        let (done, deliveries) = mpsc::channel();
        let deliver = move |delivery| {
            if done.send(delivery).is_ok() {
                waker.wake();
            }
        };
        Disk {
            jobs: Arc::new(jobs),
            deliveries: Mutex::new(deliveries),
            thread: Some(thread::spawn(move || work(&queue, &deliver))),
        }
    }
}

fn work(queue: &mpsc::Receiver<Job>, deliver: &dyn Fn(Delivery)) {
    let (mut unsaved, mut shown) = (Vec::<Save>::new(), Vec::new());
    loop {
        let next = match unsaved.is_empty() {
            true => queue.recv().map_err(RecvTimeoutError::from),
            false => queue.recv_timeout(RETRY_INTERVAL),
        };
        let is_last = matches!(next, Err(RecvTimeoutError::Disconnected));
        let mut run = None;
        match next {
            Ok(Job::Save(save, earlier)) => {
                unsaved.retain(|old| old.file != save.file || earlier == Earlier::GoFirst);
                unsaved.push(save);
            }
            Ok(Job::Run(job)) => run = Some(job),
            Err(_) => {}
        }
        let problems = try_to_save(&mut unsaved, deliver);
        if problems != shown {
            shown = problems.clone();
            deliver(Box::new(|world| {
                world.resource_mut::<Notices>().set_unsaved(problems)
            }));
        }
        run.and_then(|job| job()).map(deliver);
        if is_last {
            return;
        }
    }
}

/// Gives the reasons why some are still unsaved.
fn try_to_save(unsaved: &mut Vec<Save>, deliver: &dyn Fn(Delivery)) -> Vec<Phrase> {
    let (mut stuck, mut problems) = (Vec::new(), Vec::new());
    unsaved.retain_mut(|save| {
        if !stuck.contains(&save.file) {
            match (save.write)() {
                Ok(()) => {}
                Err(Failure::Final(problem)) => deliver(Box::new(|world| {
                    world.resource_mut::<Notices>().report(problem)
                })),
                Err(Failure::MayPass(problem)) => {
                    stuck.push(save.file.clone());
                    problems.push(problem);
                }
            }
        }
        stuck.contains(&save.file)
    });
    problems
}

impl DiskHandle {
    fn send(&self, job: Job) -> bool {
        self.0.upgrade().is_some_and(|jobs| jobs.send(job).is_ok())
    }

    pub fn save(
        &self,
        file: PathBuf,
        earlier: Earlier,
        write: impl FnMut() -> Result<(), Failure> + Send + 'static,
    ) {
        let write = Box::new(write);
        self.send(Job::Save(Save { file, write }, earlier));
    }
}

impl Disk {
    pub(super) fn handle(&self) -> DiskHandle {
        DiskHandle(Arc::downgrade(&self.jobs))
    }

    /// Runs `job`, and hands its result to `then` at the start of a later frame.
    pub fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        self.handle().send(Job::Run(Box::new(move || {
            let result = job();
            Some(Box::new(move |world| then(result, world)))
        })));
    }

    /// Runs `write` until it succeeds. Meanwhile the screen says so, and play goes on.
    pub fn save(
        &self,
        file: PathBuf,
        earlier: Earlier,
        write: impl FnMut() -> Result<(), Failure> + Send + 'static,
    ) {
        self.handle().save(file, earlier, write);
    }

    /// A function for any thread, which waits until every job sent before its call has been tried.
    pub fn flusher(&self) -> impl Fn() + Send + use<> {
        let handle = self.handle();
        move || {
            let (done, wait) = mpsc::channel::<()>();
            let finish = Job::Run(Box::new(move || {
                drop(done);
                None
            }));
            if handle.send(finish) {
                let _ = wait.recv();
            }
        }
    }
}

impl Drop for Disk {
    /// Closing the window loses no move.
    fn drop(&mut self) {
        self.jobs = Arc::new(mpsc::channel().0);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

pub(super) fn deliver_results(world: &mut World) {
    let ready: Vec<Delivery> = world
        .resource::<Disk>()
        .deliveries
        .lock()
        .map_or(Vec::new(), |deliveries| deliveries.try_iter().collect());
    for delivery in ready {
        delivery(world);
    }
}
