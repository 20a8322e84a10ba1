//! The one writer of all that a player makes: games, progress, mazes and drawings.
//!
//! The writer runs on a thread of its own, so that a slow disk never holds up the window. A change
//! waits in its queue until it is on disk, and is tried again however often that fails. Whatever
//! still waits can be listed, so that quitting can ask about it.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use brav_core::play::Waker;
use brav_core::words::{Message, Result};

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// Changes of one kind that wait for the disk.
pub trait Queue: Send + Sync {
    /// Writes all that waits, but never over anything that this copy of the program has not seen.
    fn write(&self, waker: &Waker) -> Result<()>;
    /// What would be lost if the program ended now.
    fn unsaved(&self) -> Vec<Unsaved>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnsavedKind {
    Game,
    Progress,
    Maze,
}

/// Something that is not on disk yet, as a file that could be written elsewhere.
#[derive(Debug)]
pub struct Unsaved {
    pub kind: UnsavedKind,
    pub file_name: String,
    pub text: String,
}

#[derive(Default)]
struct State {
    queues: Vec<Arc<dyn Queue>>,
    failure: Option<Message>,
    is_due: bool,
    is_writing: bool,
    is_closed: bool,
}

struct Shared {
    state: Mutex<State>,
    changed: Condvar,
    waker: Waker,
}

/// Dropping the owner makes the thread write once more, and end.
struct Owner(Arc<Shared>);

#[derive(Clone)]
pub struct Autosave(Arc<Owner>);

/// Locks a mutex even if it is poisoned, since a panic on another thread must not stop the saving.
pub(super) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Autosave {
    /// Starts the writer. `waker` is woken when saving starts or stops failing, and when a queue
    /// has news.
    pub fn start(waker: Waker) -> Self {
        let shared = Arc::new(Shared { state: Mutex::default(), changed: Condvar::new(), waker });
        let theirs = shared.clone();
        if let Err(cause) = thread::Builder::new().spawn(move || theirs.serve()) {
            locked(&shared.state).failure = Some(cause.into());
        }
        Self(Arc::new(Owner(shared)))
    }

    fn shared(&self) -> &Shared {
        &self.0.0
    }

    pub fn waker(&self) -> &Waker {
        &self.shared().waker
    }

    pub(super) fn add<Q: Queue + 'static>(&self, queue: Q) -> Arc<Q> {
        let queue = Arc::new(queue);
        self.shared().hand_over(|state| state.queues.push(queue.clone()));
        queue
    }

    /// Tells the thread that a queue has something to write.
    pub(super) fn notify(&self) {
        self.shared().hand_over(|_| {});
    }

    /// Why the last try failed, if it did.
    pub fn failure(&self) -> Option<Message> {
        locked(&self.shared().state).failure.clone()
    }

    /// Tries whatever is waiting once more, and waits for that.
    pub fn flush(&self, patience: Duration) {
        self.notify();
        let Shared { state, changed, .. } = self.shared();
        let is_busy = |state: &mut State| state.is_due || state.is_writing;
        drop(changed.wait_timeout_while(locked(state), patience, is_busy));
    }

    pub fn unsaved(&self) -> Vec<Unsaved> {
        let queues = locked(&self.shared().state).queues.clone();
        queues.iter().flat_map(|queue| queue.unsaved()).collect()
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.0.hand_over(|state| state.is_closed = true);
    }
}

impl Shared {
    fn hand_over(&self, change: impl FnOnce(&mut State)) {
        let mut state = locked(&self.state);
        change(&mut state);
        state.is_due = true;
        self.changed.notify_all();
    }

    fn serve(&self) {
        loop {
            let state = locked(&self.state);
            let patience = if state.failure.is_some() { RETRY_INTERVAL } else { Duration::MAX };
            let waited = self.changed.wait_timeout_while(state, patience, |state| !state.is_due);
            let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
            (state.is_due, state.is_writing) = (false, true);
            // A queue that only this list holds gets no more changes, so it can go once it is written.
            let forsaken: Vec<bool> =
                state.queues.iter().map(|queue| Arc::strong_count(queue) == 1).collect();
            let (queues, is_last) = (state.queues.clone(), state.is_closed);
            drop(state);

            let failure = try_all(queues.iter().map(|queue| queue.write(&self.waker))).err();

            let mut state = locked(&self.state);
            if failure.is_none() {
                let mut forsaken = forsaken.into_iter();
                state.queues.retain(|_| forsaken.next() != Some(true));
            }
            if failure != state.failure {
                self.waker.wake();
            }
            (state.failure, state.is_writing) = (failure, false);
            self.changed.notify_all();
            if is_last {
                return;
            }
        }
    }
}

/// Tries every write before returning the first failure, so that one failure does not hold up the
/// others.
pub(super) fn try_all(writes: impl Iterator<Item = Result<()>>) -> Result<()> {
    writes.collect::<Vec<Result<()>>>().into_iter().collect()
}
