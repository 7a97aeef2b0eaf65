//! A search on its own thread, which stops when nobody wants its results any more.

use std::sync::{Mutex, mpsc};

use inarow_coach::Stop;

use super::Waker;

pub struct Job<T> {
    stop: Stop,
    results: Mutex<mpsc::Receiver<T>>,
}

impl<T: Send + 'static> Job<T> {
    /// `work` reports each result through its second argument.
    pub fn start(waker: &Waker, work: impl FnOnce(&Stop, &dyn Fn(T)) + Send + 'static) -> Job<T> {
        let (stop, waker) = (Stop::new(), waker.clone());
        let (sender, results) = mpsc::channel();
        let job = Job {
            stop: stop.clone(),
            results: Mutex::new(results),
        };
        let report = move |result| {
            if sender.send(result).is_ok() {
                waker.wake();
            }
        };
        std::thread::spawn(move || work(&stop, &report));
        job
    }

    /// The earliest result that has not been taken.
    pub fn next(&self) -> Option<T> {
        self.results.lock().ok()?.try_recv().ok()
    }

    /// What it has reported since the last call.
    pub fn results(&self) -> Vec<T> {
        self.results
            .lock()
            .map_or(Vec::new(), |results| results.try_iter().collect())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.stop();
    }
}
