//! Work on another thread, whose answer the owner collects when it is woken.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::SearchContext;
use crate::words::{Result, msg};

/// Tells the main thread that there is something to collect. Any thread may call it.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub fn wake(&self) {
        self.0();
    }
}

/// A task always ends in an answer or an error, even if its work panics. Dropping the task stops
/// the work and discards the answer, so that none arrives late.
pub struct Task<T> {
    context: SearchContext,
    answer: Receiver<Result<T>>,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(
        waker: &Waker,
        work: impl FnOnce(&SearchContext) -> Result<T> + Send + 'static,
    ) -> Self {
        let (context, (sender, answer)) = (SearchContext::new(None, 0), mpsc::channel());
        let run = {
            let (context, sender, waker) = (context.clone(), sender.clone(), waker.clone());
            move || {
                let result = panic::catch_unwind(AssertUnwindSafe(|| work(&context)));
                let failure = |_| Err(msg!("the program has a fault, and its log has the details"));
                if sender.send(result.unwrap_or_else(failure)).is_ok() {
                    waker.wake();
                }
            }
        };
        if let Err(cause) = thread::Builder::new().spawn(run) {
            sender.send(Err(cause.into())).ok();
            waker.wake();
        }
        Self { context, answer }
    }

    pub fn poll(&self) -> Option<Result<T>> {
        self.answer.try_recv().ok()
    }

    /// Takes the task out of `slot` if it has finished.
    pub fn finished(slot: &mut Option<Self>) -> Option<Result<T>> {
        Self::finished_within(slot, Duration::ZERO)
    }

    /// Like `finished`, but waits up to `patience`, for work that is nearly always quick.
    pub fn finished_within(slot: &mut Option<Self>, patience: Duration) -> Option<Result<T>> {
        let answer = slot.as_ref()?.answer.recv_timeout(patience).ok()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.context.stop();
    }
}
