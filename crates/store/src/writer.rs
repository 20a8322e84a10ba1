//! A thread for small writes, such as settings, which it does in the order they were asked for.

use std::sync::mpsc::{self, SendError, Sender};
use std::thread;
use std::time::Duration;

type Job = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub struct Writer(Sender<Job>);

impl Writer {
    pub fn start() -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        thread::Builder::new().spawn(move || jobs.into_iter().for_each(|job| job())).ok();
        Self(sender)
    }

    /// Hands a job to the thread, or does it on this one if that thread is gone.
    pub fn run(&self, job: impl FnOnce() + Send + 'static) {
        if let Err(SendError(job)) = self.0.send(Box::new(job)) {
            job();
        }
    }

    /// Waits for the jobs so far.
    pub fn flush(&self, patience: Duration) {
        let (sender, done) = mpsc::channel::<()>();
        self.run(move || drop(sender));
        done.recv_timeout(patience).ok();
    }
}
