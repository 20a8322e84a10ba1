//! Summaries of all the saved games of one kind. Reading a game replays it, so each is read once.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};
use std::{fs, mem, thread};

use super::{GameId, save};
use crate::play::{Duel, Finished, Game, Summary};
use crate::words::Message;

/// FAT keeps times to two seconds, so a younger file could change and keep its stamp.
const SETTLING: Duration = Duration::from_secs(2);

/// The games, oldest first, and what kept any from being read.
pub struct Shelf<G: Game> {
    pub games: BTreeMap<GameId, Arc<Summary<G>>>,
    pub unreadable: Vec<Message>,
}

impl<G: Game> Shelf<G> {
    pub fn finished(&self) -> impl Iterator<Item = &Summary<G>> {
        self.games.values().map(Arc::as_ref).filter(|game| game.is_result())
    }
}

impl<G: Duel> Shelf<G> {
    pub fn results(&self) -> Vec<Finished> {
        self.finished().filter_map(Finished::of).collect()
    }
}

/// When a file was last written, and its length.
type Stamp = (SystemTime, u64);
type Known<G> = HashMap<(GameId, Stamp), Arc<Summary<G>>>;

fn settled_stamp(path: &Path) -> Option<Stamp> {
    let file = fs::metadata(path).ok()?;
    let written = file.modified().ok()?;
    (written.elapsed().ok()? > SETTLING).then_some((written, file.len()))
}

/// Remembers each file's summary until the file changes.
#[derive(Clone)]
pub struct ShelfReader<G: Game>(Arc<Mutex<Known<G>>>);

impl<G: Game> ShelfReader<G> {
    /// Starts on `files` in the background, so that the end of the next game need not wait for them.
    pub fn reading_ahead(files: Vec<(GameId, PathBuf)>) -> Self {
        let reader = Self(Arc::default());
        if !files.is_empty() {
            let ahead = reader.clone();
            thread::Builder::new().spawn(move || drop(ahead.read(files))).ok();
        }
        reader
    }

    pub fn read(&self, files: Vec<(GameId, PathBuf)>) -> Shelf<G> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut before = mem::take(&mut *known);
        let mut shelf = Shelf { games: BTreeMap::new(), unreadable: Vec::new() };
        for (id, path) in files {
            let key = settled_stamp(&path).map(|stamp| (id.clone(), stamp));
            let read = || save::read(&path).map(|record| Arc::new(Summary::of(&record)));
            match key.as_ref().and_then(|key| before.remove(key)).map_or_else(read, Ok) {
                Ok(game) => {
                    known.extend(key.map(|key| (key, game.clone())));
                    shelf.games.insert(id, game);
                }
                Err(problem) => shelf.unreadable.push(problem),
            }
        }
        shelf
    }
}
