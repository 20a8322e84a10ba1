//! One game's saves, read from the disk and written in the background.

use std::path::Path;
use std::sync::Arc;

use brav_core::play::{Game, Record};
use brav_core::words::Result;

use super::game_queue::GameQueue;
use super::{Autosave, Library, Memory, SaveId};

#[derive(Clone)]
pub struct Saves<G: Game> {
    pub library: Library,
    pub autosave: Autosave,
    pub(super) memory: Memory,
    pub(super) queue: Arc<GameQueue<G>>,
}

impl<G: Game> Saves<G> {
    pub fn open(data: &Path, autosave: &Autosave) -> Self {
        let (library, memory) = (Library::new(data.join(G::NAME)), Memory::new(data));
        let queue = autosave.add(GameQueue::new(library.clone(), memory.clone()));
        Self { library, autosave: autosave.clone(), memory, queue }
    }

    /// Reads a game in order to change it.
    pub(super) fn read(&self, id: &SaveId) -> Result<Record<G>> {
        self.queue.take(id)
    }

    /// Reads a game, and brings it up to any copy of its file that has gone further.
    pub(super) fn read_furthest(&self, id: &SaveId) -> Result<Record<G>> {
        let record = self.queue.take_furthest(id)?;
        self.autosave.notify();
        Ok(record)
    }

    pub(super) fn write(&self, id: &SaveId, record: Record<G>) {
        self.queue.submit(id, Some(record.into()));
        self.autosave.notify();
    }

    pub(super) fn remove(&self, id: &SaveId) {
        self.queue.submit(id, None);
        self.autosave.notify();
    }

    /// Keeps a state of a game in a file of its own, before the game's file is set back from it.
    pub fn keep_copy(&self, id: &SaveId, record: Record<G>) {
        self.write(&id.fork(), record);
    }

    /// Adds a game that was played at another player's table, unless it is here already.
    pub fn receive(&self, id: &SaveId, record: Record<G>) {
        if !self.library.path(id).exists() {
            self.write(id, record);
        }
    }

    /// Replaces a game that [`Self::receive`] has added.
    pub fn amend(&self, id: &SaveId, record: Record<G>) {
        self.write(id, record);
    }

    /// The game that was on the table last time, or else the newest.
    pub(super) fn last_played(&self) -> Option<SaveId> {
        let name = self.memory.get("on_table", G::NAME);
        let remembered = name.and_then(|name| SaveId::from_name(&name));
        let existing = remembered.filter(|id| self.library.path(id).exists());
        existing.or_else(|| self.library.files().map(|(id, _)| id).max())
    }

    pub(super) fn set_last_played(&self, id: &SaveId) {
        self.queue.remember("on_table", G::NAME, id.name().into());
        self.autosave.notify();
    }

    /// Stores a small value of this game's in `memory.toml`.
    pub fn remember(&self, key: &'static str, value: String) {
        self.queue.remember(G::NAME, key, value);
        self.autosave.notify();
    }

    /// What `remember` has stored on disk.
    pub fn remembered(&self, key: &str) -> Option<String> {
        self.memory.get(G::NAME, key)
    }
}
