//! Thinking off the UI thread.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use slint::{Timer, TimerMode};

use super::{App, Table};
use crate::play::{Thinker, Thought};
use crate::words::{Message, msg};

const POLLING: Duration = Duration::from_millis(16);

/// A search under way. Dropping it stops the search and loses its answer, so none comes late.
pub struct Job {
    thinker: Thinker,
    _polling: Timer,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.thinker.stop();
    }
}

impl<T: Table> App<T> {
    /// Starts `work`, and calls `deliver` with its answer. `deliver` should drop the job.
    pub(super) fn think<Answer: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Thinker) -> Thought<Answer> + Send + 'static,
        deliver: fn(&mut Self, Answer),
    ) -> Job {
        let moves = self.session.record().played().len();
        let thinker = Thinker::new(None, self.session.id().seed()).numbered(moves);
        let ((sender, answers), theirs) = (mpsc::channel(), thinker.clone());
        let search = move || drop(work(&theirs).map(|answer| sender.send(answer)));
        if let Err(cause) = thread::Builder::new().spawn(search) {
            self.frame.notices.problem(Message::from(cause).at(msg!("The computer cannot think")));
        }
        let (polling, handle) = (Timer::default(), self.handle.clone());
        polling.start(TimerMode::Repeated, POLLING, move || {
            if let Ok(answer) = answers.try_recv() {
                handle.update(|app| deliver(app, answer));
            }
        });
        Job { thinker, _polling: polling }
    }

    /// Makes a change after a pause, unless the timer is dropped first.
    pub(super) fn after(&self, pause: Duration, change: impl Fn(&mut Self) + 'static) -> Timer {
        let (timer, handle) = (Timer::default(), self.handle.clone());
        timer.start(TimerMode::SingleShot, pause, move || handle.update(&change));
        timer
    }
}
