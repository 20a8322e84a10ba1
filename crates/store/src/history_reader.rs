//! Keeps the history of one game's saves up to date, on a thread of its own.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use brav_core::play::{Game, Task};
use brav_core::words::Result;

use super::{History, Saves};

pub struct HistoryReader<G: Game> {
    latest: Option<Arc<History<G>>>,
    reading: Option<Task<History<G>>>,
    /// A save has changed since the last reading began, so another reading must follow.
    is_stale: bool,
}

impl<G: Game> HistoryReader<G> {
    pub fn new() -> Self {
        Self { latest: None, reading: None, is_stale: true }
    }

    pub fn latest(&self) -> Option<&Arc<History<G>>> {
        self.latest.as_ref()
    }

    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Takes in a reading that ends within `patience`. The history is returned only if no save has
    /// changed while it was being read.
    pub fn collect(&mut self, patience: Duration) -> Result<Option<Arc<History<G>>>> {
        let Some(history) = Task::finished_within(&mut self.reading, patience) else {
            return Ok(None);
        };
        self.latest = Some(history?.into());
        Ok(self.latest.clone().filter(|_| !self.is_stale))
    }

    pub fn start_if_stale(&mut self, saves: &Saves<G>) {
        if self.reading.is_none() && mem::take(&mut self.is_stale) {
            let (library, earlier) = (saves.library.clone(), self.latest.clone());
            let unsaved = saves.queue.waiting();
            self.reading = Some(Task::spawn(saves.autosave.waker(), move |context| {
                History::read(&library, earlier.as_deref(), &unsaved, context)
            }));
        }
    }
}
