//! Saves games on a thread of its own, so that a slow disk never holds up the window.
//!
//! A game waits in the queue until it is on disk, and a newer state takes the place of an older
//! one. So the newest state always gets there, however slow the disk is or however often it fails.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use toml_edit::Value;

use super::library::{Library, Version};
use super::{GameId, Memory};
use crate::play::{Game, Record, Waker};
use crate::words::{Message, Result};

const RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// What a game's file should come to hold. `None` removes it.
pub type Change<G> = Option<Arc<Record<G>>>;

struct Queue<G: Game> {
    waiting: BTreeMap<GameId, Change<G>>,
    /// For `memory.toml`, by table and key.
    to_remember: BTreeMap<(&'static str, &'static str), String>,
    known: HashMap<GameId, Version>,
    /// The new id of each game whose file another copy of the program took over.
    renamed: HashMap<GameId, GameId>,
    failure: Option<Message>,
    is_due: bool,
    is_writing: bool,
    is_closed: bool,
}

struct Shared<G: Game> {
    queue: Mutex<Queue<G>>,
    changed: Condvar,
    library: Library,
    memory: Memory,
}

pub struct Autosave<G: Game>(Arc<Shared<G>>);

impl<G: Game> Autosave<G> {
    /// `waker` is told when saving starts or stops failing, and when a game is renamed.
    pub fn start(library: Library, memory: Memory, waker: Waker) -> Self {
        let queue = Queue {
            waiting: BTreeMap::new(),
            to_remember: BTreeMap::new(),
            known: HashMap::new(),
            renamed: HashMap::new(),
            failure: None,
            is_due: false,
            is_writing: false,
            is_closed: false,
        };
        let shared =
            Arc::new(Shared { queue: queue.into(), changed: Condvar::new(), library, memory });
        let theirs = shared.clone();
        if let Err(cause) = thread::Builder::new().spawn(move || theirs.serve(&waker)) {
            shared.lock().failure = Some(cause.into());
        }
        Self(shared)
    }

    /// Reads a game in order to go on with it.
    pub fn take(&self, id: &GameId) -> Result<Record<G>> {
        if let Some(Some(record)) = self.0.lock().waiting.get(id) {
            return Ok(Record::clone(record));
        }
        let (record, version) = self.0.library.read(id)?;
        let mut queue = self.0.lock();
        queue.renamed.remove(id);
        queue.known.insert(id.clone(), version);
        Ok(record)
    }

    pub fn submit(&self, id: &GameId, change: Change<G>) {
        self.0.hand_over(|queue| {
            let id = queue.renamed.get(id).unwrap_or(id).clone();
            queue.waiting.insert(id, change);
        });
    }

    pub fn remember(&self, table: &'static str, values: &[(&'static str, String)]) {
        let values = values.iter().map(|(key, value)| ((table, *key), value.clone()));
        self.0.hand_over(|queue| queue.to_remember.extend(values));
    }

    pub fn take_new_id(&self, id: &GameId) -> Option<GameId> {
        self.0.lock().renamed.remove(id)
    }

    /// The changes that are not on disk yet.
    pub fn waiting(&self) -> BTreeMap<GameId, Change<G>> {
        self.0.lock().waiting.clone()
    }

    /// Why the last try failed, if it did.
    pub fn failure(&self) -> Option<Message> {
        self.0.lock().failure.clone()
    }

    /// Tries whatever is waiting once more, and waits for that.
    pub fn flush(&self, patience: Duration) {
        self.0.hand_over(|_| {});
        let is_busy = |queue: &mut Queue<G>| queue.is_due || queue.is_writing;
        drop(self.0.changed.wait_timeout_while(self.0.lock(), patience, is_busy));
    }
}

impl<G: Game> Drop for Autosave<G> {
    fn drop(&mut self) {
        self.0.hand_over(|queue| queue.is_closed = true);
    }
}

impl<G: Game> Shared<G> {
    fn lock(&self) -> MutexGuard<'_, Queue<G>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn hand_over(&self, change: impl FnOnce(&mut Queue<G>)) {
        let mut queue = self.lock();
        change(&mut queue);
        queue.is_due = true;
        self.changed.notify_all();
    }

    fn serve(&self, waker: &Waker) {
        loop {
            let queue = self.lock();
            let patience = if queue.failure.is_some() { RETRY_INTERVAL } else { Duration::MAX };
            let waited = self.changed.wait_timeout_while(queue, patience, |queue| !queue.is_due);
            let (mut queue, _) = waited.unwrap_or_else(PoisonError::into_inner);
            (queue.is_due, queue.is_writing) = (false, true);
            let (changes, is_last) = (queue.waiting.clone(), queue.is_closed);
            drop(queue);

            // One game that cannot be saved must not keep the others from it.
            let results: Vec<Result<()>> =
                changes.into_iter().map(|(id, change)| self.apply(&id, change)).collect();
            let failure =
                results.into_iter().collect::<Result<()>>().and(self.write_memory()).err();

            let mut queue = self.lock();
            if failure != queue.failure || !queue.renamed.is_empty() {
                waker.wake();
            }
            (queue.failure, queue.is_writing) = (failure, false);
            self.changed.notify_all();
            if is_last {
                return;
            }
        }
    }

    fn apply(&self, id: &GameId, change: Change<G>) -> Result<()> {
        let known = self.lock().known.get(id).copied();
        let Some(record) = change else {
            self.library.discard(id, known);
            self.lock().waiting.retain(|other, change| other != id || change.is_some());
            return Ok(());
        };
        let written = self.library.write(id, &record, known)?;
        let mut queue = self.lock();
        if let Some(version) = written {
            queue.known.insert(id.clone(), version);
            let is_written = |newest: &Arc<Record<G>>| Arc::ptr_eq(newest, &record);
            queue
                .waiting
                .retain(|other, change| other != id || !change.as_ref().is_some_and(is_written));
        } else if let Some(newest) = queue.waiting.remove(id) {
            let new_id = GameId::new();
            queue.waiting.insert(new_id.clone(), newest);
            queue.renamed.insert(id.clone(), new_id);
            queue.is_due = true;
        }
        Ok(())
    }

    fn write_memory(&self) -> Result<()> {
        let batch = self.lock().to_remember.clone();
        let values = batch.iter().map(|((table, key), text)| {
            (*table, *key, text.parse::<i64>().map_or_else(|_| text.into(), Value::from))
        });
        if !batch.is_empty() {
            self.memory.set(values)?;
        }
        self.lock().to_remember.retain(|key, text| batch.get(key) != Some(text));
        Ok(())
    }
}
