//! The games of one kind that wait for the disk. A newer state takes the place of an older one.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use brav_core::play::{Game, Record, Waker};
use brav_core::words::{Result, msg};

use super::autosave::{Queue, Unsaved, UnsavedKind, locked, try_all};
use super::disk::Version;
use super::library::{Library, Written};
use super::{Memory, SaveId, copies, save};

/// What a game's file should come to hold. `None` removes it.
pub type Change<G> = Option<Arc<Record<G>>>;

/// How a game goes on after something else has taken over its file.
#[derive(Clone)]
pub struct Fork {
    pub id: SaveId,
    /// The player had help with this game in another copy of the program.
    pub is_assisted: bool,
}

struct State<G: Game> {
    waiting: BTreeMap<SaveId, Change<G>>,
    /// The values to write to `memory.toml`, by table and key.
    to_remember: BTreeMap<(&'static str, &'static str), String>,
    known: HashMap<SaveId, Version>,
    forks: HashMap<SaveId, Fork>,
}

pub struct GameQueue<G: Game> {
    state: Mutex<State<G>>,
    library: Library,
    memory: Memory,
}

impl<G: Game> GameQueue<G> {
    pub fn new(library: Library, memory: Memory) -> Self {
        let state = State {
            waiting: BTreeMap::new(),
            to_remember: BTreeMap::new(),
            known: HashMap::new(),
            forks: HashMap::new(),
        };
        Self { state: state.into(), library, memory }
    }

    /// Reads a game in order to go on with it.
    pub fn take(&self, id: &SaveId) -> Result<Record<G>> {
        if let Some(Some(record)) = locked(&self.state).waiting.get(id) {
            return Ok(Record::clone(record));
        }
        let (record, version) = self.library.read(id)?;
        let mut state = locked(&self.state);
        state.forks.remove(id);
        state.known.insert(id.clone(), version);
        Ok(record)
    }

    /// Like `take`, but if a copy of the game's file has gone further, the game is brought up to
    /// that.
    pub fn take_furthest(&self, id: &SaveId) -> Result<Record<G>> {
        let record = self.take(id)?;
        let Some(further) = copies::further(&self.library, id, &record) else { return Ok(record) };
        self.submit(id, Some(further.clone().into()));
        Ok(further)
    }

    pub fn submit(&self, id: &SaveId, change: Change<G>) {
        let mut state = locked(&self.state);
        let id = state.forks.get(id).map_or(id, |fork| &fork.id).clone();
        state.waiting.insert(id, change);
    }

    pub fn remember(&self, table: &'static str, key: &'static str, value: String) {
        locked(&self.state).to_remember.insert((table, key), value);
    }

    pub fn take_fork(&self, id: &SaveId) -> Option<Fork> {
        locked(&self.state).forks.remove(id)
    }

    /// The changes that are not on disk yet.
    pub fn waiting(&self) -> BTreeMap<SaveId, Change<G>> {
        locked(&self.state).waiting.clone()
    }

    fn apply(&self, id: &SaveId, change: Change<G>, waker: &Waker) -> Result<()> {
        let known = locked(&self.state).known.get(id).copied();
        let Some(record) = change else {
            self.library.discard(id, known);
            locked(&self.state).waiting.retain(|other, change| other != id || change.is_some());
            return Ok(());
        };
        let written = self.library.write(id, &record, known)?;
        let mut state = locked(&self.state);
        match written {
            Written::As(version) => {
                state.known.insert(id.clone(), version);
                let is_written = |newest: &Arc<Record<G>>| Arc::ptr_eq(newest, &record);
                state.waiting.retain(|other, change| {
                    other != id || !change.as_ref().is_some_and(is_written)
                });
                Ok(())
            }
            Written::TakenOver { is_assisted } => {
                let newest = state.waiting.remove(id).flatten();
                // Two copies that began from one untouched game have played different games.
                let fork =
                    Fork { id: id.fork(), is_assisted: is_assisted && record.line().len() > 1 };
                state.waiting.insert(fork.id.clone(), newest.clone());
                state.forks.insert(id.clone(), fork.clone());
                drop(state);
                waker.wake();
                self.apply(&fork.id, newest, waker)
            }
        }
    }

    fn write_memory(&self) -> Result<()> {
        let batch = locked(&self.state).to_remember.clone();
        if !batch.is_empty() {
            self.memory
                .set(batch.iter().map(|((table, key), text)| (*table, *key, text.into())))?;
        }
        locked(&self.state).to_remember.retain(|key, text| batch.get(key) != Some(text));
        Ok(())
    }
}

impl<G: Game> Queue for GameQueue<G> {
    fn write(&self, waker: &Waker) -> Result<()> {
        let writes = self.waiting().into_iter().map(|(id, change)| self.apply(&id, change, waker));
        let place = || msg!("Games cannot be saved in {}", self.library.folder().display());
        try_all(writes).and(self.write_memory()).map_err(|cause| cause.at(place()))
    }

    fn unsaved(&self) -> Vec<Unsaved> {
        let unsaved = |(id, change): (SaveId, Change<G>)| {
            let record = change.filter(|record| !record.is_blank())?;
            let file_name = format!("{}-{}.{}", G::NAME, id.name(), save::EXTENSION);
            Some(Unsaved { kind: UnsavedKind::Game, file_name, text: save::to_text(&record) })
        };
        self.waiting().into_iter().filter_map(unsaved).collect()
    }
}
