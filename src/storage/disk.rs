//! The thread that reads and writes.

use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};

use bevy::prelude::*;

use crate::core::{Notices, Phrase, Waker};

type Delivery = Box<dyn FnOnce(&mut World) + Send>;
type Job = Box<dyn FnOnce() -> Option<Delivery> + Send>;

#[derive(Resource)]
pub struct Disk {
    jobs: Arc<mpsc::Sender<Job>>,
    deliveries: Mutex<mpsc::Receiver<Delivery>>,
    thread: Option<JoinHandle<()>>,
}

impl FromWorld for Disk {
    fn from_world(world: &mut World) -> Disk {
        let waker = world.resource::<Waker>().clone();
        let (jobs, queue) = mpsc::channel::<Job>();
        let (done, deliveries) = mpsc::channel();
        let thread = thread::spawn(move || {
            for delivery in queue.iter().filter_map(|job| job()) {
                if done.send(delivery).is_ok() {
                    waker.wake();
                }
            }
        });
        Disk {
            jobs: Arc::new(jobs),
            deliveries: Mutex::new(deliveries),
            thread: Some(thread),
        }
    }
}

impl Disk {
    fn send(&self, job: Job) {
        // The thread outlives the sender.
        let _ = self.jobs.send(job);
    }

    /// Runs `job`, and hands its result to `then` at the start of a later frame.
    pub fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        self.send(Box::new(move || {
            let result = job();
            Some(Box::new(move |world| then(result, world)))
        }));
    }

    /// Runs `job`. A failure is reported, and play goes on.
    pub fn write(&self, job: impl FnOnce() -> Result<(), Phrase> + Send + 'static) {
        self.send(Box::new(move || {
            let problem = job().err()?;
            Some(Box::new(move |world| {
                world.resource_mut::<Notices>().report(problem)
            }))
        }));
    }

    /// A function for any thread, which waits for every job sent before its call.
    pub fn flusher(&self) -> impl Fn() + Send + use<> {
        let jobs = Arc::downgrade(&self.jobs);
        move || {
            let (done, wait) = mpsc::channel::<()>();
            let finish: Job = Box::new(move || {
                drop(done);
                None
            });
            if jobs.upgrade().is_some_and(|jobs| jobs.send(finish).is_ok()) {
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
